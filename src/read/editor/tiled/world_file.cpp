#include "read/editor/tiled/world_file.hpp"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <array>
#include <functional>
#include <memory>
#include <set>

#include "catalogue/io.hpp"
#include "read/editor/document.hpp"
#include "read/folder.hpp"
#include "read/io/lines.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

constexpr std::uint32_t kMatchLimit = 100'000;

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

PCRE2_SPTR units_of(const std::string& text) { return reinterpret_cast<PCRE2_SPTR>(text.data()); }

std::string complaint_of(int status) {
  std::array<char, 256> text{};
  pcre2_get_error_message(status, reinterpret_cast<PCRE2_UCHAR*>(text.data()), text.size());
  return text.data();
}

void add_matches(const Node& pattern, const std::set<std::filesystem::path>& beside,
                 const std::function<Place()>& place, std::vector<PlacedFile>& maps) {
  const std::string regexp = pattern["regexp"].name();
  int status = 0;
  std::size_t offset = 0;
  const Owned<pcre2_code> code(pcre2_compile(units_of(regexp), regexp.size(),
                                             PCRE2_MATCH_INVALID_UTF, &status, &offset, nullptr),
                               pcre2_code_free);
  if (!code) throw Error(say::broken_regexp(regexp, complaint_of(status)), place());
  const Owned<pcre2_match_data> found(pcre2_match_data_create_from_pattern(code.get(), nullptr),
                                      pcre2_match_data_free);
  const Owned<pcre2_match_context> limits(pcre2_match_context_create(nullptr),
                                          pcre2_match_context_free);
  if (!found || !limits) throw std::bad_alloc();
  if (pcre2_get_ovector_count(found.get()) != 3)
    throw Error(say::regexp_needs_two_groups(regexp), place());
  pcre2_set_match_limit(limits.get(), kMatchLimit);
  for (const std::filesystem::path& file : beside) {
    const std::string name = file.filename().string();
    status = pcre2_match(code.get(), units_of(name), name.size(), 0, 0, found.get(), limits.get());
    if (status == PCRE2_ERROR_NOMATCH) continue;
    if (status < 0) throw Error(say::costly_regexp(regexp, name, complaint_of(status)), place());
    const auto number = [&](std::size_t group) -> double {
      const std::size_t* ends = pcre2_get_ovector_pointer(found.get()) + 2 * group;
      if (ends[0] == PCRE2_UNSET) return 0;
      const std::string digits = name.substr(ends[0], ends[1] - ends[0]);
      return parse_number<int>(digits.substr(digits.starts_with('+') ? 1 : 0)).value_or(0);
    };
    maps.push_back({file.generic_string(),
                    {number(1) * pattern["multiplierX"].number(1) + pattern["offsetX"].number(0),
                     number(2) * pattern["multiplierY"].number(1) + pattern["offsetY"].number(0)}});
  }
}

}  // namespace

bool is_world_file(const std::string& path) { return lowered(path).ends_with(".world"); }

std::vector<PlacedFile> read_world_file(const FileSystem& files, const std::string& path) {
  Input input = files.open(path);
  input.decode_text();
  const Document world(input);
  std::vector<PlacedFile> maps;
  for (const Node& map : world.root()["maps"].children()) {
    const std::filesystem::path file = (world.folder() / map["fileName"].text()).lexically_normal();
    static_cast<void>(files.open_regular(file, say::map_of_world_file(path)));
    maps.push_back({file.generic_string(), {map["x"].number(0), map["y"].number(0)}});
  }
  const std::vector<Node> patterns = world.root()["patterns"].children();
  std::set<std::filesystem::path> beside;
  if (!patterns.empty()) {
    for (const FileSystem::Entry& entry :
         files.list(world.folder().empty() ? "." : world.folder())) {
      if (entry.kind == FileKind::regular && is_map(files, entry.path, entry.kind, Format::tiled))
        beside.insert(entry.path.lexically_normal());
    }
  }
  for (std::size_t at = 0; const Node& pattern : patterns) {
    at = input.window().find("\"regexp\"", at + 1);  // A node does not know its place.
    add_matches(pattern, beside, [&] { return place_of(input.window(), at, path); }, maps);
  }
  if (maps.empty()) throw Error(say::world_file_is_empty(), {path});
  return maps;
}

}  // namespace mazelint::detail
