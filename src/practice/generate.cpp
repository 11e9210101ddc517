#include "practice/generate.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "bits/direction.hpp"
#include "bits/layout.hpp"
#include "maze/builder.hpp"

namespace mazelint::detail {
namespace {

Cell random_cell(Size size, Random& random) {
  const int x = random.between(0, size.width - 1);
  return {x, random.between(0, size.height - 1)};
}

void lay_path(Rows& rows, Cell from, Cell to, Random& random) {
  while (from != to) {
    const int across = std::abs(to.x - from.x);
    if (random.between(1, across + std::abs(to.y - from.y)) <= across) {
      from.x += to.x > from.x ? 1 : -1;
    } else {
      from.y += to.y > from.y ? 1 : -1;
    }
    if (from != to) at(rows, from) = '+';
  }
}

/// Gives the goal neighbours that can be entered, but not left towards it.
void shut_in(Rows& rows, Cell goal, Random& random) {
  constexpr std::array<std::string_view, 4> kBlockers{"-#", "|.#", "-.#", "|.#"};
  for (const Direction side : kDirections) {
    const Cell cell = next_to(goal, side);
    if (!Layout(width_of(rows), height_of(rows), {}).contains(cell) || at(rows, cell) == 'S')
      continue;
    at(rows, cell) = random.pick(kBlockers[index_of(side)]);
  }
}

void wall_up_traps(Rows& rows) {
  const CellSet trapped = check(maze_of(Problem::csp, rows), {.max_traps = 1}).trapped;
  Layout(width_of(rows), height_of(rows), {}).for_each_cell([&](Cell cell) {
    if (trapped.contains(cell)) at(rows, cell) = '#';
  });
}

/// A maze of `rooms`, which lie at odd coordinates with walls between them.
class Carver {
 public:
  Carver(Size rooms, Random& random)
      : rows_(filled(2 * rooms.width + 1, 2 * rooms.height + 1, '#')),
        rooms_(rooms),
        random_(random) {}

  Rows carve(double loops) && {
    const Cell first = random_cell(rooms_, random_);
    at(rows_, place_of(first)) = '.';
    for (std::vector<Cell> stack{first}; !stack.empty();) {
      const Cell room = stack.back();
      const auto sides = sides_where(
          room, [&](Direction side) { return at(rows_, place_of(next_to(room, side))) == '#'; });
      if (sides.empty()) {
        stack.pop_back();
      } else {
        stack.push_back(open(room, random_.pick(sides)));
      }
    }
    Layout(rooms_.width, rooms_.height, {}).for_each_cell([&](Cell room) { braid(room, loops); });
    return std::move(rows_);
  }

 private:
  static Cell place_of(Cell room) { return {2 * room.x + 1, 2 * room.y + 1}; }

  template <class Test>
  [[nodiscard]] std::vector<Direction> sides_where(Cell room, Test test) const {
    std::vector<Direction> sides;
    for (const Direction side : kDirections) {
      if (Layout(rooms_.width, rooms_.height, {}).contains(next_to(room, side)) && test(side))
        sides.push_back(side);
    }
    return sides;
  }

  Cell open(Cell room, Direction side) {
    at(rows_, next_to(place_of(room), side)) = at(rows_, place_of(next_to(room, side))) = '.';
    return next_to(room, side);
  }

  void braid(Cell room, double loops) {
    const auto is_shut = [&](Direction side) {
      return at(rows_, next_to(place_of(room), side)) == '#';
    };
    if (std::ranges::count_if(kDirections, is_shut) != 3 || !random_.chance(loops)) return;
    if (const auto sides = sides_where(room, is_shut); !sides.empty())
      open(room, random_.pick(sides));
  }

  Rows rows_;
  Size rooms_;
  Random& random_;
};

/// A border cell beside a room.
Cell random_door(const Rows& rows, Random& random) {
  const Size rooms{width_of(rows) / 2, height_of(rows) / 2};
  const Cell room = random_cell(rooms, random);
  switch (random.pick(kDirections)) {
    case Direction::up: return {2 * room.x + 1, 0};
    case Direction::right: return {2 * rooms.width, 2 * room.y + 1};
    case Direction::down: return {2 * room.x + 1, 2 * rooms.height};
    default: return {0, 2 * room.y + 1};
  }
}

/// Reaches an even height by doubling a row of walls, which only lengthens the passages through it.
void add_row(Rows& rows, Random& random) {
  const int y = 2 * random.between(1, std::max(1, height_of(rows) / 2 - 1));
  std::string copy = rows[static_cast<std::size_t>(y)];
  std::ranges::replace_if(copy, [](char glyph) { return glyph != '#'; }, '.');
  rows.insert(rows.begin() + y, copy);
}

}  // namespace

bool can_be_read_back(Size size) {
  return std::int64_t{size.width} * size.height <= std::int64_t{kMaxCells} &&
         std::max(size.width, size.height) <= kMaxSide / 4;
}

Size random_size(Problem problem, Random& random) {
  const auto [least, most] = bounds_of(problem);
  const int width = random.between(least, most);
  return {width, random.between(width == 1 ? 2 : least, most)};
}

Rows random_csp_map(Size size, Random& random) {
  constexpr std::array<std::string_view, 4> kBags{"++++++++++--||..###", "++++++-|.#", "++++--||..",
                                                  "+++++.##"};
  const std::string_view bag = random.pick(kBags);
  Rows rows = filled(size.width, size.height, '#');
  for (std::string& row : rows) std::ranges::generate(row, [&] { return random.pick(bag); });
  const Cell start = random_cell(size, random);
  Cell goal = start;
  while (goal == start) goal = random_cell(size, random);
  at(rows, start) = 'S';
  at(rows, goal) = 'T';

  const int fate = random.between(1, 5);
  if (fate == 1) {
    shut_in(rows, goal, random);
  } else {
    lay_path(rows, start, goal, random);
  }
  if (fate == 2) wall_up_traps(rows);
  return rows;
}

Rows random_poj_maze(Size size, double loops, Random& random) {
  Rows rows = Carver({(size.width - 1) / 2, (size.height - 1) / 2}, random).carve(loops);
  const Cell start = random_door(rows, random);
  Cell exit = start;
  while (exit == start) exit = random_door(rows, random);
  at(rows, start) = 'S';
  at(rows, exit) = 'E';
  if (size.height % 2 == 0) add_row(rows, random);
  if (size.width % 2 == 0) {
    rows = transposed(rows);
    add_row(rows, random);
    rows = transposed(rows);
  }
  return rows;
}

Rows random_lattice(Size size, double loops, Random& random) {
  Rows blocks = Carver(size, random).carve(loops);
  at(blocks, {1, 1}) = 'S';
  at(blocks, {2 * size.width - 1, 2 * size.height - 1}) = 'G';
  for (bool posts = true; std::string & row : blocks) {
    std::string line;
    for (bool between = true; const char glyph : row) {
      if (between && posts) {
        line += '+';
      } else if (between) {
        line += glyph == '#' ? '|' : ' ';
      } else {
        line += glyph == '#' ? "---" : std::string{' ', glyph == '.' ? ' ' : glyph, ' '};
      }
      between = !between;
    }
    row = std::move(line);
    posts = !posts;
  }
  return blocks;
}

}  // namespace mazelint::detail
