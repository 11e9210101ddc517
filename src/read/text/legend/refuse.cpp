#include "read/text/legend/guess.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalogue/text.hpp"
#include "read/sample.hpp"
#include "read/text/legend/glyph_counts.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// Lists of edges or of each cell's walls, and prose, spread over many glyphs.
bool looks_like_grid(const GlyphCounts& all) {
  std::vector<std::size_t> counts{0, 0};
  std::size_t drawn = 0;
  std::size_t starts = 0;
  std::size_t goals = 0;
  for (const GlyphCounts::Glyph& glyph : all.glyphs()) {
    counts.push_back(glyph.count);
    if (glyph.tile == nullptr) continue;
    starts += glyph.tile->start ? glyph.count : 0;
    goals += glyph.tile->goal ? glyph.count : 0;
    const bool is_in_any_file = std::string_view(" 01").find(glyph.text) != kNowhere;
    drawn += is_in_any_file || glyph.tile->start || glyph.tile->goal ? 0 : glyph.count;
  }
  std::ranges::sort(counts, std::greater());
  const bool is_row_with_ends = starts == 1 && goals == 1 && all.glyphs().size() < 12;
  return all.frame() != nullptr || 5 * drawn >= all.cells() || is_row_with_ends ||
         (all.has_inside() && 4 * (counts[0] + counts[1]) >= 3 * all.cells());
}

/// Beyond the guess, what crowds the border is wall, or else the commonest there if there is no
/// wall, what stands once is an end that is lacking, and the rest is floor.
List whole_legend(const GlyphCounts& all, Meanings meanings) {
  const auto has = [&](bool Tile::* trait, const char* word) {
    return std::ranges::any_of(all.glyphs(), [&](const GlyphCounts::Glyph& glyph) {
      return meanings.contains(glyph.text) ? meanings[glyph.text] == word
                                           : glyph.tile != nullptr && glyph.tile->*trait;
    });
  };
  const auto border_of_tone = [&](const GlyphCounts::Glyph& glyph) {
    return glyph.tile == nullptr && glyph.count > 1 ? 1 + glyph.on_border : 0;
  };
  const GlyphCounts::Glyph& outer = *std::ranges::max_element(all.glyphs(), {}, border_of_tone);
  if (border_of_tone(outer) > 0 &&
      (3 * outer.on_border > 2 * all.border() || !has(&Tile::wall, "wall")))
    meanings.emplace(outer.text, "wall");
  List legend;
  for (const GlyphCounts::Glyph& glyph : all.glyphs()) {
    if (glyph.tile != nullptr && !meanings.contains(glyph.text)) continue;
    const char* meaning = "floor";
    if (glyph.count == 1 && !has(&Tile::goal, "goal")) meaning = "goal";
    if (glyph.count == 1 && !has(&Tile::start, "start")) meaning = "start";
    legend.push_back(glyph.text + "=" + meanings.emplace(glyph.text, meaning).first->second);
  }
  return legend;
}

}  // namespace

void refuse_glyph(Reading& reading, const CellRows& cells, const Alphabet& alphabet,
                  const LegendGuess& guess, const CellRow& row, std::size_t x) {
  const TextLine& line = cells.line(row);
  const std::uint64_t column = cells.column(row, x);
  const GlyphCounts all(cells, alphabet);
  Message fault = say::found_glyph(describe_glyph(line.text, column),
                                   say::expected_glyphs(reading.sample.alphabet().list()));
  if (!is_utf8(line.text)) {
    reading.map.invalid_lines.insert(line.number);
    reading.fail(fault, line.number, column);
  }
  if (!looks_like_grid(all))
    reading.fail(say::no_grid(describe_glyph(line.text, column)), line.number, column);
  List counts;
  std::size_t once_on_border = 0;
  for (const GlyphCounts::Glyph& glyph : all.glyphs()) {
    if (glyph.tile != nullptr) continue;
    if (printable(glyph.text) != glyph.text) reading.fail(fault, line.number, column);
    counts.push_back(fmt::format("{} {}", glyph.count, in_quotes(glyph.text)));
    once_on_border += glyph.on_border == 1 ? 1 : 0;
  }
  if (&row == &cells.rows().front() && cells.rows().size() > 1 && once_on_border > 2)
    fault = say::may_be_wide_title(fault);
  reading.fail(
      say::all_unknown_glyphs(fault, counts), line.number, column,
      {{say::if_glyphs_are_as_guessed(), Option::tiles, whole_legend(all, guess.likelier)}});
}

}  // namespace mazelint::detail
