#include "read/text/cell_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalogue/text.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

template <class Test>
bool has_tile(const CellRows& cells, const Alphabet& alphabet, Test test) {
  for (Kind kind = 0; kind < 256; ++kind) {
    if (cells.count(static_cast<char>(kind)) > 0 && alphabet.legend()->knows(kind) &&
        test(alphabet.legend()->tile(kind))) {
      return true;
    }
  }
  return false;
}

struct Unknown {
  std::string glyph;
  std::size_t count = 0;
  std::size_t on_border = 0;
  const char* meaning = "floor";
};

/// In reading order, and no more than a legend can hold.
std::vector<Unknown> find_unknowns(const CellRows& cells, const Alphabet& alphabet) {
  constexpr std::size_t kMost = 100;
  std::vector<Unknown> unknowns;
  std::map<std::string, std::size_t> numbers;
  for (const CellRow& row : cells.rows()) {
    const bool has_wide = row.cells.find(static_cast<char>(kForeignKind)) != kNowhere;
    const auto written =
        has_wide ? glyphs_in(cells.line(row).text) : std::vector<std::string_view>();
    for (std::size_t x = 0; x < row.cells.size(); ++x) {
      if (alphabet.knows(row.cells[x])) continue;
      const bool is_wide = static_cast<std::uint8_t>(row.cells[x]) == kForeignKind;
      const std::string glyph(is_wide ? written[cells.column(row, x) - 1] : row.cells.substr(x, 1));
      if (numbers.size() == kMost && !numbers.contains(glyph)) continue;
      const auto [entry, is_new] = numbers.try_emplace(glyph, unknowns.size());
      if (is_new) unknowns.push_back({glyph});
      ++unknowns[entry->second].count;
      if (x == 0 || x + 1 == cells.width() || &row == &cells.rows().front() ||
          &row == &cells.rows().back())
        ++unknowns[entry->second].on_border;
    }
  }
  return unknowns;
}

/// What crowds the border is wall, what stands once is an end that is lacking, and the rest is
/// floor.
void guess_meanings(std::vector<Unknown>& unknowns, const CellRows& cells,
                    const Alphabet& alphabet) {
  const auto width = static_cast<double>(cells.width());
  const auto height = static_cast<double>(cells.rows().size());
  const double inside = std::max(0.0, width - 2) * std::max(0.0, height - 2);
  const double border = width * height - inside;
  std::vector<const char*> lacking;
  if (!has_tile(cells, alphabet, [](const Tile& tile) { return tile.start; }))
    lacking.push_back("start");
  if (!has_tile(cells, alphabet, [](const Tile& tile) { return tile.goal; }))
    lacking.push_back("goal");
  std::vector<Unknown*> singles;
  for (Unknown& unknown : unknowns) {
    const double share = static_cast<double>(unknown.on_border) / border;
    if (unknown.count == 1) {
      singles.push_back(&unknown);
    } else if (share > 0.2 &&
               share * inside >= static_cast<double>(unknown.count - unknown.on_border)) {
      unknown.meaning = "wall";
    }
  }
  // Lower-case start and goal letters have the first claim.
  std::ranges::stable_sort(singles, {}, [](const Unknown* single) {
    return std::string_view("segtf").find(single->glyph);
  });
  for (std::size_t index = 0; index < std::min(singles.size(), lacking.size()); ++index)
    singles[index]->meaning = lacking[index];
}

}  // namespace

bool is_named(const Reading& reading, const std::string& glyph) {
  return reading.options.tiles.contains(glyph) || reading.config.legend.contains(glyph);
}

std::map<std::string, std::string> dialect_tiles(Reading& reading, const CellRows& cells,
                                                 const Alphabet& alphabet) {
  std::map<std::string, std::string> tiles;
  const auto take = [&](const std::string& glyph, const char* meaning) {
    tiles[glyph] = meaning;
    reading.assume(say::took_glyph_as(glyph, meaning), {{.option = Option::tiles}});
  };
  const auto stands_once = [&](char glyph) {
    return cells.count(glyph) == 1 && !alphabet.knows(glyph);
  };
  if (stands_once('F') && !has_tile(cells, alphabet, [](const Tile& tile) { return tile.goal; }))
    take("F", "goal");
  if (stands_once('2') && stands_once('3') && cells.has_only("0123 ")) {
    take("2", "start");
    take("3", "goal");
  }
  if (cells.count('0') > 0 && cells.count(' ') > 0 && !cells.is_separated() &&
      !is_named(reading, "0") && !is_named(reading, " ") &&
      !has_tile(cells, alphabet, [](const Tile& tile) { return tile.wall; })) {
    take("0", "wall");
  }
  return tiles;
}

void refuse_glyphs(Reading& reading, const CellRows& cells, const Alphabet& alphabet,
                   const CellRow& row, std::size_t x) {
  const TextLine& line = cells.line(row);
  if (!is_utf8(line.text)) reading.map.has_invalid_text = true;
  std::vector<Unknown> unknowns = find_unknowns(cells, alphabet);
  guess_meanings(unknowns, cells, alphabet);
  std::vector<std::string> counts;
  std::vector<Advice> advice{{say::if_glyphs_are_as_guessed(), Option::tiles}};
  for (const Unknown& unknown : unknowns) {
    counts.push_back(fmt::format("{} {}", unknown.count, in_quotes(unknown.glyph)));
    advice.front().values.push_back(unknown.glyph + "=" + unknown.meaning);
  }
  const bool can_be_named = std::ranges::all_of(
      unknowns, [](const Unknown& unknown) { return printable(unknown.glyph) == unknown.glyph; });
  const bool may_be_title = &row == &cells.rows().front() && cells.rows().size() > 1 &&
                            std::ranges::count(unknowns, 1U, &Unknown::on_border) > 2;
  Message fault = say::found_glyph(describe_glyph(line.text, cells.column(row, x)),
                                   say::expected_glyphs(alphabet.list()));
  if (may_be_title) fault = say::may_be_wide_title(fault);
  if (can_be_named) fault = say::all_unknown_glyphs(fault, counts);
  reading.fail(fault, line.number, cells.column(row, x),
               can_be_named ? advice : std::vector<Advice>());
}

}  // namespace mazelint::detail
