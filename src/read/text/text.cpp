#include "read/formats.hpp"

#include <algorithm>

#include "catalogue/doubts.hpp"
#include "catalogue/text.hpp"
#include "read/sample.hpp"
#include "read/text/found_cells.hpp"
#include "read/text/legend/guess.hpp"

namespace mazelint::detail {
namespace {

/// Where a space is floor, a short row has only lost its last spaces.
void check_row_lengths(const Reading& reading, const CellRows& cells) {
  if (cells.uses_space_as_floor()) return;
  for (const CellRow& row : cells.rows()) {
    if (row.cells.size() == cells.width()) continue;
    reading.fail(say::unlike_longest_row(row.cells.size(), cells.width()), cells.line(row).number,
                 cells.column(row, row.cells.size()));
  }
}

Builder build(Reading& reading, const CellRows& cells, const Alphabet& alphabet,
              const LegendGuess& guess) {
  Builder builder({static_cast<int>(cells.width()), static_cast<int>(cells.rows().size()), {}},
                  alphabet.legend());
  std::string kinds;
  for (int y = 0; const CellRow& row : cells.rows()) {
    kinds.assign(row.cells).resize(cells.width(), ' ');
    if (const std::optional<std::size_t> x = builder.add_row(kinds))
      refuse_glyph(reading, cells, alphabet, guess, row, *x);
    reading.writing.rows.add(y++, cells.line(row).number, cells.columns(row));
  }
  return builder;
}

/// Letters that mean the same in different traditions do not meet in one real map.
void refuse_mixed_letters(const Reading& reading, const Grid& grid, bool is_start) {
  std::string first;
  for (const Cell cell : is_start ? grid.starts : grid.goals) {
    const std::string& glyph = grid.legend->glyph(grid.kind(cell));
    if (is_named(reading, glyph)) continue;
    if (first.empty()) first = glyph;
    if (glyph == first) continue;
    throw Error(say::two_letters_for_end(first, glyph, is_start),
                reading.writing.rows.place(reading.input.name(), cell),
                {{say::remove_title_or_define(), Option::tiles, {first + "=floor"}}});
  }
}

void doubt_glyphs(Reading& reading, const CellRows& cells, const Alphabet& alphabet,
                  const LegendGuess& guess) {
  tell_guess(reading, guess);
  const auto is_own = [&](char glyph) {
    return cells.count(glyph) > 0 && !is_named(reading, {glyph}) &&
           !guess.likelier.contains({glyph});
  };
  if (cells.count('0') > 0 && is_own(' ') && !alphabet.is_wall('0')) {
    reading.doubt_glyphs(say::blank_may_be_wall(), Doubt::Second::shuts,
                         {say::as_floor(), {" =floor"}}, {say::as_wall(), {" =wall"}});
  }
  if (is_own('1') && cells.count('0') > 0) {
    reading.note(say::took_one_as_wall());
    reading.doubt_glyphs(say::one_may_be_floor(), Doubt::Second::excuses,
                         {say::as_wall(), {"1=wall", "0=floor"}},
                         {say::as_floor(), {"1=floor", "0=wall"}});
  }
  if (cells.has_only("%P. G") && std::ranges::all_of(std::string_view("%P. G"), is_own)) {
    reading.doubt_glyphs(say::like_pacman(), Doubt::Second::opens,
                         {say::with_g_as_goal(), {"G=goal"}},
                         {say::with_food_as_goal(), {".=goal", "G=floor"}});
  }
}

void check_size_line(Reading& reading, const SizeLine& size, const CellRows& cells) {
  if (size.line == 0) return;
  if (!size.matches(cells.width(), cells.rows().size()))
    reading.fail(say::unlike_size_line(size.first, size.second, cells.rows().size(), cells.width()),
                 size.line, 1);
  const bool is_like_poj = size.first == cells.width() && cells.has_only("#.SE") &&
                           cells.count('S') == 1 && cells.count('E') == 1;
  if (is_like_poj && reading.options.format == Format::automatic)
    reading.note(say::poj_without_count());
}

}  // namespace

bool is_text(Sample& sample) { return sample.whole_survey() != nullptr; }

void read_text(Reading& reading) {
  const std::vector<Remark> earlier_notes = reading.map.notes;
  auto found = std::make_unique<FoundCells>(reading, reading.sample.alphabet());
  const LegendGuess guess = guess_legend(reading, found->cells, reading.sample.alphabet());
  const Alphabet alphabet = reading.sample.alphabet().with(guess.likelier);
  if (!guess.likelier.empty()) {
    // What is a title, and which cells are two wide, shows only now that the walls are known.
    reading.map.notes = earlier_notes;
    reading.map.doubts.clear();
    found.reset();
    found = std::make_unique<FoundCells>(reading, alphabet);
  }
  const CellRows& cells = found->cells;
  found->tidy(reading, alphabet);

  Builder builder = build(reading, cells, alphabet, guess);
  refuse_mixed_letters(reading, builder.grid(), true);
  refuse_mixed_letters(reading, builder.grid(), false);
  check_row_lengths(reading, cells);
  check_size_line(reading, found->size, cells);
  doubt_glyphs(reading, cells, alphabet, guess);
  reading.emit(std::move(builder), {.start_glyph = "'S'", .goal_glyph = "'E'", .openings = true});
}

}  // namespace mazelint::detail
