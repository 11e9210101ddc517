#include "wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::cli {
namespace {

using detail::joined;
using detail::split;

struct Flag {
  std::string name;
  std::string form{};
};

Flag flag_of(Option option) {
  switch (option) {
    case Option::format: return {"--format"};
    case Option::starts: return {"--start", " X,Y"};
    case Option::goals: return {"--goal", " X,Y"};
    case Option::tiles: return {"--tile", " GLYPH=TRAITS"};
    case Option::level: return {"--level"};
    case Option::encoding: return {"--encoding", " NAME"};
    case Option::max_cells: return {"--max-cells"};
    case Option::cell_size: return {"--cell-size"};
    case Option::invert: return {"--invert"};
    case Option::max_key_sets: return {"--max-key-sets"};
    case Option::max_memory: return {"--max-memory"};
    case Option::world: return {"--world"};
    case Option::effort: return {"--effort"};
    case Option::max_traps: return {"--max-traps"};
    case Option::json: break;
  }
  return {"--json"};
}

}  // namespace

std::string flag_for(const Advice& advice) {
  const Flag flag = flag_of(advice.option);
  std::vector<std::string> uses;
  uses.reserve(advice.values.size());
  for (const std::string& value : advice.values)
    uses.push_back(flag.name + " " + shell_word(value, "=,:"));
  return uses.empty() ? flag.name + flag.form : joined(uses, " ");
}

std::string shell_word(std::string_view word, std::string_view also_plain) {
  const bool plain = !word.empty() && std::ranges::all_of(word, [&](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           ("./_-+" + std::string(also_plain)).find(letter) != std::string::npos;
  });
  if (plain) return std::string(word);
  if (detail::printable(word) != word) {
    std::string escaped;
    for (const char letter : word) {
      const bool is_itself = letter >= ' ' && letter <= '~' && letter != '\'' && letter != '\\';
      escaped += is_itself        ? std::string{letter}
                 : letter == '\n' ? "\\n"
                                  : fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
    }
    return "$'" + escaped + "'";
  }
  const std::vector<std::string_view> pieces = split(word, '\'');
  return "'" + joined(std::vector<std::string>(pieces.begin(), pieces.end()), R"('\'')") + "'";
}

std::string printable_with_tabs(std::string_view line) {
  std::vector<std::string> pieces;
  for (const std::string_view piece : split(line, '\t')) pieces.push_back(detail::printable(piece));
  return joined(pieces, "\t");
}

}  // namespace mazelint::cli
