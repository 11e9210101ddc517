#include "practice/textbook.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "bits/layout.hpp"

namespace mazelint::detail {
namespace {

char glyph_at(const Rows& rows, Cell cell) {
  const bool is_inside =
      cell.x >= 0 && cell.y >= 0 && cell.x < width_of(rows) && cell.y < height_of(rows);
  return is_inside ? rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)] : '#';
}

Cell find(const Rows& rows, char glyph) {
  const auto row = std::ranges::find_if(
      rows, [&](const std::string& each) { return each.find(glyph) != std::string::npos; });
  return {static_cast<int>(row->find(glyph)), static_cast<int>(row - rows.begin())};
}

/// For each cell that is reached, the cells on a shortest way to it.
template <class Admit>
std::map<Cell, int> search(const Rows& rows, char from, Admit admit) {
  std::vector<Cell> queue{find(rows, from)};
  std::map<Cell, int> lengths{{queue.front(), 1}};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    for (const Direction side : kDirections) {
      const Cell other = next_to(cell, side);
      if (glyph_at(rows, other) != '#' &&
          admit(glyph_at(rows, cell), glyph_at(rows, other), side) &&
          lengths.try_emplace(other, lengths[cell] + 1).second)
        queue.push_back(other);
    }
  }
  return lengths;
}

bool always(char /*from*/, char /*to*/, Direction /*side*/) { return true; }

int follow(const Rows& rows, Hand hand, Counting counting) {
  std::vector<Cell> cells{find(rows, 'S')};
  for (Direction heading = Direction::up; glyph_at(rows, cells.back()) != 'E';) {
    const std::array order = preferences(heading, hand);
    heading = *std::ranges::find_if(
        order, [&](Direction side) { return glyph_at(rows, next_to(cells.back(), side)) != '#'; });
    const Cell next = next_to(cells.back(), heading);
    if (counting == Counting::without_dead_ends)
      cells.erase(std::ranges::find(cells, next), cells.end());
    cells.push_back(next);
  }
  return static_cast<int>(
      counting == Counting::visits ? cells.size() : std::set(cells.begin(), cells.end()).size());
}

constexpr std::string_view kLimited = "-|.";

/// A glyph that the solution does not know is a wall to it.
Rows as_seen(Rows rows, const CspSlips& slips) {
  for (std::size_t index = 0; index < kLimited.size(); ++index) {
    if (slips.exits[index] != nullptr) continue;
    for (std::string& row : rows) std::ranges::replace(row, kLimited[index], '#');
  }
  return rows;
}

}  // namespace

int textbook_csp(const Rows& given, const CspSlips& slips) {
  const Rows rows = as_seen(given, slips);
  const auto allows = [&](char glyph, Direction side) {
    const std::size_t index = kLimited.find(glyph);
    return index == std::string_view::npos ||
           std::string_view(slips.exits[index]).find(letter_of(side)) != std::string_view::npos;
  };
  const auto can_step = [&](char from, char to, Direction side) {
    return (!slips.limits_exit || allows(from, side)) && (!slips.limits_entry || allows(to, side));
  };
  const std::map<Cell, int> reached = search(rows, 'S', [&](char from, char to, Direction side) {
    return (!slips.stops_at_goal || from != 'T') && can_step(from, to, side);
  });
  if (!reached.contains(find(rows, 'T'))) return -1;
  const std::map<Cell, int> winning =
      search(rows, 'T', [&](char in_hand, char neighbour, Direction side) {
        const Direction asked = slips.asks_opposite ? opposite(side) : side;
        return slips.asks_neighbour ? can_step(neighbour, in_hand, asked)
                                    : can_step(in_hand, neighbour, asked);
      });
  const int farthest = reached.at(find(rows, 'T')) + slips.horizon;
  const auto counts = [&](Cell cell) {
    if (slips.counts_unreachable) return slips.counts_walls || glyph_at(rows, cell) != '#';
    if (slips.enters_walls && glyph_at(rows, cell) == '#') {
      return std::ranges::any_of(kDirections, [&](Direction side) {
        const Cell from = next_to(cell, opposite(side));
        return reached.contains(from) && allows(glyph_at(rows, from), side);
      });
    }
    return reached.contains(cell) && reached.at(cell) <= farthest;
  };
  int traps = 0;
  Layout(width_of(rows), height_of(rows), {}).for_each_cell([&](Cell cell) {
    traps += counts(cell) && !winning.contains(cell) ? 1 : 0;
  });
  return traps;
}

std::array<int, 3> textbook_poj(const Rows& rows, Counting counting) {
  return {follow(rows, Hand::left, counting), follow(rows, Hand::right, counting),
          search(rows, 'S', always).at(find(rows, 'E'))};
}

bool has_loops(const Rows& poj_rows) {
  const std::map<Cell, int> reached = search(poj_rows, 'S', always);
  std::size_t joins = 0;
  for (const auto& [cell, length] : reached)
    joins += reached.count(next_to(cell, Direction::right)) +
             reached.count(next_to(cell, Direction::down));
  return joins >= reached.size();
}

}  // namespace mazelint::detail
