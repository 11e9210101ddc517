#include "read/text/text_lines.hpp"

#include <array>

#include "read/text/dialects.hpp"

namespace mazelint::detail {

Survey::Survey(const TextLines& lines, const Alphabet& alphabet)
    : all(lines), rows(lines), size(rows.drop_size_line(alphabet)) {
  if (!size) rows.drop_title(Alphabet(with_tiles(text_glyphs(), drawing_glyphs())));
  std::array<bool, 256> seen{};
  for (const TextLine& line : rows.lines()) {
    for (const char kind : line.kinds) seen[static_cast<std::uint8_t>(kind)] = true;
  }
  for (std::size_t kind = 0; kind < seen.size(); ++kind) {
    if (seen[kind] && kind != ' ' && kind != '\t') glyphs += static_cast<char>(kind);
  }
  is_code = find_array(all, alphabet) || has_decimal_words(rows);
  if (is_code) return;
  for (const char pipe : {'+', '-', '|'})
    has_pipes = has_pipes || (seen[static_cast<std::uint8_t>(pipe)] && !alphabet.knows(pipe));
}

}  // namespace mazelint::detail
