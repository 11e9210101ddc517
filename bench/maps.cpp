// Writes one large map in a judge's format. usage: bench_maps csp|poj FAMILY SIDE SEED

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <map>

#include "bits/direction.hpp"
#include "practice/generate.hpp"

namespace {

using namespace mazelint;
using namespace mazelint::detail;

/// A square of walls with an odd side. Floor is '+', and '.' a drop that only the CSP maps have.
class Families {
 public:
  Families(int side, bool has_drops, std::uint64_t seed)
      : side_(side), has_drops_(has_drops), random_(seed), rows_(filled(side, side, '#')) {}

  /// Hardly any walls.
  void open() { scatter(std::string(94, '+') + (has_drops_ ? "#####." : "+#####")); }

  /// Dense random tiles, with millions of traps.
  void noise() { scatter(has_drops_ ? "++++++++++--||..###" : "+++#"); }

  /// Rooms of 28 by 28 cells. Four walls in five have a door, and a third of those below are drops.
  void rooms() {
    constexpr int kPitch = 29;
    const auto is_wall = [&](int at) { return at % kPitch == 0 && at < side_ - 3; };
    for_inner_cells(
        [&](Cell cell) { at(rows_, cell) = is_wall(cell.x) || is_wall(cell.y) ? '#' : '+'; });
    for (int wall = kPitch; wall < side_ - 3; wall += kPitch) {
      for (int from = 0; from + 3 < side_; from += kPitch) {
        const bool near_an_end = std::max(wall, from) < 200 || std::min(wall, from) > side_ - 200;
        const auto door = [&] {
          return random_.between(from + 1, std::min(from + kPitch - 1, side_ - 2));
        };
        const bool drop = has_drops_ && !near_an_end && random_.chance(1.0 / 3);
        if (near_an_end || random_.chance(0.8)) at(rows_, {door(), wall}) = drop ? '.' : '+';
        if (near_an_end || random_.chance(0.8)) at(rows_, {wall, door()}) = '+';
      }
    }
  }

  /// Carved depth first: long winding corridors, and no loop.
  void perfect() {
    Rows carved = random_poj_maze({side_, side_}, 0, random_);
    for_inner_cells([&](Cell cell) { at(rows_, cell) = at(carved, cell) == '#' ? '#' : '+'; });
    add_drops();
  }

  /// One corridor, down and up the columns.
  void snake() {
    for_inner_cells([&](Cell cell) {
      if (cell.x % 2 == 1 || cell.y == (cell.x % 4 == 0 ? 1 : side_ - 2)) at(rows_, cell) = '+';
    });
    add_drops();
  }

  /// One corridor that winds inwards. The goal is at its inner end.
  void spiral() {
    Cell cell{1, 1};
    at(rows_, cell) = '+';
    for (int leg = 0, length = side_ - 3; length > 0; ++leg) {
      for (int step = 0; step < length; ++step) {
        cell = next_to(cell, turned(Direction::right, static_cast<unsigned>(leg)));
        at(rows_, cell) = '+';
      }
      if (leg >= 2 && leg % 2 == 0) length -= 2;
    }
    goal_ = cell;
    add_drops();
  }

  /// Diagonal corridors, which turn at every cell, joined along the top and left.
  void stairs() {
    for_inner_cells([&](Cell cell) {
      if ((cell.x - cell.y + 3 * side_) % 3 != 2 || cell.x == 1 || cell.y == 1)
        at(rows_, cell) = '+';
    });
    add_drops();
  }

  Rows finish() && {
    if (has_drops_) {
      at(rows_, {1, 1}) = 'S';
      at(rows_, goal_) = 'T';
    } else {
      for (std::string& row : rows_) std::ranges::replace(row, '+', '.');
      at(rows_, {1, 0}) = 'S';
      at(rows_, goal_.y == side_ - 2 ? next_to(goal_, Direction::down) : goal_) = 'E';
    }
    return std::move(rows_);
  }

 private:
  template <class Visit>
  void for_inner_cells(Visit visit) const {
    for (int y = 1; y < side_ - 1; ++y) {
      for (int x = 1; x < side_ - 1; ++x) visit(Cell{x, y});
    }
  }

  /// The corners stay clear, so that both ends join the large component.
  void scatter(const std::string& bag) {
    for_inner_cells([&](Cell cell) {
      const bool near_an_end =
          std::max(cell.x, cell.y) < 40 || std::min(cell.x, cell.y) >= side_ - 40;
      at(rows_, cell) = near_an_end ? '+' : random_.pick(bag);
    });
  }

  /// Pockets in the bottom border, and at some dead ends that hang down.
  void add_drops() {
    if (!has_drops_) return;
    for_inner_cells([&](Cell cell) {
      const auto is_wall = [&](Direction side) { return at(rows_, next_to(cell, side)) == '#'; };
      if (at(rows_, cell) != '+') return;
      if (is_wall(Direction::left) && is_wall(Direction::right) && is_wall(Direction::down) &&
          random_.chance(1.0 / 64)) {
        at(rows_, cell) = '.';
      } else if (cell.y == side_ - 2 && at(rows_, {cell.x - 1, side_ - 1}) == '#' &&
                 random_.chance(1.0 / 8)) {
        at(rows_, {cell.x, side_ - 1}) = '.';
      }
    });
  }

  int side_;
  bool has_drops_;
  Random random_;
  Rows rows_;
  Cell goal_{side_ - 2, side_ - 2};
};

}  // namespace

int main(int argc, char** argv) {
  const std::map<std::string, void (Families::*)()> makers{
      {"open", &Families::open},       {"rooms", &Families::rooms}, {"noise", &Families::noise},
      {"perfect", &Families::perfect}, {"snake", &Families::snake}, {"spiral", &Families::spiral},
      {"stairs", &Families::stairs}};
  if (argc != 5 || !makers.contains(argv[2]) || std::atoi(argv[3]) < 5) {
    std::cerr << "usage: bench_maps csp|poj FAMILY SIDE SEED\n";
    return 2;
  }
  const Problem problem = std::string_view(argv[1]) == "csp" ? Problem::csp : Problem::poj;
  Families families(std::atoi(argv[3]) | 1, problem == Problem::csp,
                    std::strtoull(argv[4], nullptr, 10));
  std::invoke(makers.at(argv[2]), families);
  std::cout << (problem == Problem::poj ? "1\n" : "")
            << sized_text(problem, std::move(families).finish());
}
