#include "game/baseline.hpp"

#include <utf8.h>
#include <nlohmann/json.hpp>

#include "catalogue/questions.hpp"
#include "maze/grid.hpp"
#include "maze/world/addresses.hpp"
#include "mazelint/lint.hpp"
#include "support/sort_unique.hpp"
#include "support/words.hpp"

namespace mazelint {
namespace detail {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kBaselineHead = "mazelint baseline ";
constexpr std::string_view kBaselineVersion = "1";

std::pair<std::string, std::string> owner_of(const Game& game, const FileSystem& files,
                                             const std::filesystem::path& baseline) {
  if (game.is_world()) return {};
  const std::string file = game.file == kNoFile
                               ? game.file
                               : files.relative(game.file, baseline.parent_path()).generic_string();
  // As it is after a way through JSON, which has no room for bytes that are not UTF-8.
  return {utf8::replace_invalid(file), game.level.value_or("")};
}

std::string written_cell(const Game& game, Cell cell) {
  const Address address = grid_of(game.maze).address(cell);
  return game.is_world() ? to_string(address)
                         : std::to_string(cell.x) + "," + std::to_string(cell.y);
}

/// Nothing if its map or cell is gone.
std::optional<Cell> find_cell(const Game& game, const std::string& address) try {
  if (game.world) return game.world->find(address);
  const std::optional<Cell> cell = WrittenAddress(":" + address).cell;
  return cell && game.maze.contains(*cell) ? cell : std::nullopt;
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

Baseline::Baseline(const FileSystem& files, const std::filesystem::path& file)
    : files_(files), file_(file) {
  Input input = files.open(file);
  input.decode_text();
  Place place{file.generic_string(), 0, 1};
  const std::string_view text = input.whole(kMaxHeldBytes);
  for (const std::string_view line : split(text, text.find('\n') < text.size() ? '\n' : '\r')) {
    if (++place.line > 1) {
      if (!trimmed(line).empty()) read_line(line, place);
    } else if (!is_baseline(line)) {
      throw Error(say::not_a_baseline(), place);
    } else if (trimmed(line.substr(kBaselineHead.size())) != kBaselineVersion) {
      throw Error(say::later_baseline(), place);
    }
  }
}

void Baseline::read_line(std::string_view line, const Place& place) {
  const auto refuse = [&](const Message& why) { throw Error(say::damaged_baseline(why), place); };
  // An entry is flat, and the parser's values are freed by recursion.
  const auto is_flat = [](int depth, Json::parse_event_t, const Json&) { return depth < 2; };
  const Json entry = Json::parse(line, is_flat, false);
  if (!entry.is_object()) refuse(say::no_baseline_entry());
  std::map<std::string, std::string> texts;
  Item item;
  for (const auto& [key, value] : entry.items()) {
    constexpr std::array kTexts{"at", "code", "file", "from", "level", "reached"};
    if (key == "size" && value.is_number_unsigned()) {
      item.size = value;
    } else if (value.is_string() && std::ranges::count(kTexts, key) > 0) {
      texts[key] = value;
    } else {
      refuse(say::bad_baseline_field(key));
    }
  }
  for (const char* key : {"at", "from"}) {
    if (texts.contains(key) &&
        !WrittenAddress(texts.contains("file") ? ":" + texts[key] : texts[key]).cell)
      refuse(say::bad_baseline_field(key));
  }
  item.from = texts["from"];
  item.at = texts["reached"];
  if (item.at.empty()) {
    item.at = texts["at"];
    item.code = code_named(texts["code"]).value_or(Code::none);
    if (item.code == Code::none) refuse(say::bad_baseline_field("code"));
    if (!item.from.empty() && (item.at.empty() || item.code != Code::trap))
      refuse(say::bad_baseline_field("from"));
  } else if (entry.size() > 1) {
    refuse(say::bad_baseline_field("reached"));
  }
  items_[{texts["file"], texts["level"]}].push_back(std::move(item));
}

Known Baseline::known_in(const Game& game) const {
  Known known{.file = file_.generic_string(), .allowance = {.reason = "baseline"}};
  const auto own = items_.find(owner_of(game, files_, file_));
  if (own == items_.end()) return known;
  std::map<std::string, std::size_t> maps;
  for (std::size_t map = 0; map < game.maps.size(); ++map)
    maps.emplace(grid_of(game.maze).label(map), map);
  for (const auto& [code, at, from, size] : own->second) {
    const std::optional<Cell> cell = code != Code::none ? find_cell(game, at) : std::nullopt;
    const std::optional<Cell> before = from.empty() ? std::nullopt : find_cell(game, from);
    if (code == Code::none && maps.contains(at)) {
      known.reached_maps.push_back(maps.at(at));
    } else if (cell && before) {
      known.allowance.entries.push_back({*before, *cell});
    } else if (from.empty() && (cell || at.empty())) {
      known.allowance.findings.push_back({code, cell, size});
    } else {
      ++known.outdated;
    }
  }
  std::ranges::sort(known.reached_maps);
  return known;
}

}  // namespace detail

bool is_baseline(std::string_view head) { return head.starts_with(detail::kBaselineHead); }

std::vector<std::string> baseline_lines(const Game& game, const std::filesystem::path& baseline) {
  using namespace detail;
  std::vector<std::string> lines;
  if (!game.known) return lines;
  const auto [file, level] = owner_of(game, *disk(), baseline);
  const auto add = [&, &own_file = file, &own_level = level](const nlohmann::ordered_json& fields) {
    auto entry = nlohmann::ordered_json::object();
    if (!own_file.empty()) entry["file"] = own_file;
    if (!own_level.empty()) entry["level"] = own_level;
    entry.update(fields);
    lines.push_back(entry.dump(-1, ' ', false, Json::error_handler_t::replace));
  };
  for (const auto [from, to] : game.known->allowance.entries)
    add({{"at", written_cell(game, to)}, {"code", "trap"}, {"from", written_cell(game, from)}});
  for (const auto& [code, cell, size] : game.known->allowance.findings) {
    auto fields = nlohmann::ordered_json::object();
    if (cell) fields["at"] = written_cell(game, *cell);
    fields["code"] = name_of(code);
    if (size != UINT64_MAX) fields["size"] = size;
    add(fields);
  }
  for (const std::size_t map : game.known->reached_maps)
    add({{"reached", grid_of(game.maze).label(map)}});
  return lines;
}

std::string baseline_text(std::vector<std::string> lines) {
  detail::sort_unique(lines);
  std::string text = std::string(detail::kBaselineHead).append(detail::kBaselineVersion) + "\n";
  for (const std::string& line : lines) text.append(line).append("\n");
  return text;
}

}  // namespace mazelint
