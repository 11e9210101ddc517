#include "read/formats.hpp"

#include <algorithm>

#include "catalogue/doubts.hpp"
#include "catalogue/text.hpp"
#include "read/io/lines.hpp"
#include "read/sample.hpp"
#include "read/text/legend/guess.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// Spaces at the ends of rows are floor only if nothing else is.
bool uses_space_as_floor(const CellRows& cells) {
  return std::ranges::any_of(cells.rows(), [&](const CellRow& row) {
    return (cells.has_floor_glyph() ? trimmed(row.cells) : row.cells).find(' ') != kNowhere;
  });
}

bool has_blank_lines_between_all_rows(const CellRows& cells) {
  const std::vector<CellRow>& rows = cells.rows();
  for (std::size_t y = 1; y < rows.size(); y += 2) {
    if (!trimmed(rows[y].cells).empty()) return false;
  }
  return rows.size() > 3;
}

/// Where a space is floor, a short row has only lost its last spaces.
void check_row_lengths(const Reading& reading, const CellRows& cells) {
  if (uses_space_as_floor(cells)) return;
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

/// `first` was taken for a title. If it begins as the rows do, returns the lines with that
/// beginning.
std::optional<TextLines> with_title_as_row(TextLine first, const TextLines& rest,
                                           const Alphabet& alphabet) {
  const std::size_t width = std::ranges::max(rest.filled() | std::views::transform(&TextLine::end));
  const std::string_view row = first.kinds.substr(0, width);
  const bool is_known = std::ranges::all_of(
      row, [&](char kind) { return alphabet.knows(kind) || kSeparators.find(kind) != kNowhere; });
  if (!is_known || first.end() <= width ||
      std::ranges::none_of(row, [&](char kind) { return alphabet.is_wall(kind) || kind == '.'; }) ||
      count_glyphs(row) < 2 || first.number + 1 != rest.lines().front().number)
    return std::nullopt;
  std::vector<std::pair<TextLine, std::string>> lines{{first, std::string(row)}};
  for (const TextLine& line : rest.lines()) lines.emplace_back(line, line.kinds);
  return rest.with_kinds(std::move(lines));
}

/// Takes away the sides of the map below, if each is a line of its own, or one stands for both.
void drop_sides(const Reading& reading, TextLines& lines, const Alphabet& alphabet) {
  TextLines rest = lines;
  std::vector<std::uint64_t> sides;
  while (sides.size() < 2 && rest.first_filled(3).size() == 3) {
    const std::vector<std::uint64_t> numbers = numbers_in(rest.lines().front().text);
    if (numbers.size() != 1 || numbers[0] < 2) return;
    sides.push_back(numbers[0]);
    rest.drop_first();
    if (std::ranges::count(sides, rest.count_filled()) == 0) continue;
    Reading trial{
        reading, reading.input, reading.sample, reading.take, {}};  // Its remarks are dropped.
    if (!SizeLine{sides.front(), sides.back()}.matches(CellRows(trial, rest, alphabet, {}).width(),
                                                       rest.count_filled()))
      continue;
    lines = rest;
    return;
  }
}

/// Takes away a title and a size line, and returns one of two numbers, or else one with no line.
SizeLine drop_heading(const Reading& reading, TextLines& lines, const Alphabet& alphabet) {
  if (const std::optional<SizeLine> size = lines.drop_size_line(alphabet)) return *size;
  drop_sides(reading, lines, alphabet);
  lines.drop_title(alphabet);
  if (lines.title()) drop_sides(reading, lines, alphabet);
  return {};
}

void halve_if_doubled(Reading& reading, CellRows& cells, const Alphabet& alphabet) {
  if (reading.options.format != Format::automatic || !cells.is_doubled(alphabet)) return;
  for (Kind kind = 0; kind < alphabet.legend()->size(); ++kind) {
    if (cells.count(static_cast<char>(kind)) == 0 ||
        !is_named(reading, alphabet.legend()->glyph(kind)))
      continue;
    return reading.note(say::cells_seem_two_wide());
  }
  cells.halve(alphabet);
  reading.writing.is_doubled = true;
  reading.assume(say::took_two_as_one(), {{.option = Option::format, .values = {"text"}}});
}

/// The cells of the input, as far as an alphabet tells them from what stands around them.
struct FoundCells {
  FoundCells(Reading& reading, const Alphabet& alphabet)
      : lines(reading.sample.lines(alphabet)), cells(find_cells(reading, alphabet)) {}

  TextLines lines;
  SizeLine size;
  CellRows cells;

 private:
  CellRows find_cells(Reading& reading, const Alphabet& alphabet) {
    const std::optional<ArrayStart> array = find_array(lines, alphabet);
    const TextLine first = lines.lines().front();
    if (!array) size = drop_heading(reading, lines, alphabet);
    const std::optional<TextLines> longer =
        lines.title() ? with_title_as_row(first, lines, alphabet) : std::nullopt;
    if (longer && reading.doubts().takes_other({say::title_may_be_row(trimmed(first.text))})) {
      lines = *longer;
    } else {
      reading.note_title(lines.title());
    }
    return {reading, lines, alphabet, array};
  }
};

void tidy(Reading& reading, CellRows& cells, const Alphabet& alphabet) {
  if (has_blank_lines_between_all_rows(cells) && reading.doubts().takes_other({say::blank_lines()}))
    cells.drop_odd_rows();
  check_size(cells.width(), cells.rows().size(), reading.options.max_cells);
  halve_if_doubled(reading, cells, alphabet);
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
  CellRows& cells = found->cells;
  tidy(reading, cells, alphabet);

  Builder builder = build(reading, cells, alphabet, guess);
  refuse_mixed_letters(reading, builder.grid(), true);
  refuse_mixed_letters(reading, builder.grid(), false);
  check_row_lengths(reading, cells);
  check_size_line(reading, found->size, cells);
  doubt_glyphs(reading, cells, alphabet, guess);
  reading.emit(std::move(builder), {.start_glyph = "'S'", .goal_glyph = "'E'", .openings = true});
}

}  // namespace mazelint::detail
