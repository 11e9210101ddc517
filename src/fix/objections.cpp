#include "fix/objections.hpp"

namespace mazelint::detail {
namespace {

std::set<std::set<Cell>> gates_of(const Grid& grid) {
  std::map<std::string, std::set<Cell>> by_key;
  grid.layout.for_each_cell([&](Cell cell) {
    const Tile& tile = grid.tile(cell);
    if (tile.wall) return;
    for (const std::string& key : tile.doors) by_key[key].insert(cell);
    for (const Lock& lock : tile.locks) by_key[lock.key].insert(cell);
  });
  std::set<std::set<Cell>> gates;
  for (auto& [key, left] : by_key) {
    gates.insert(left);
    while (!left.empty()) {
      std::vector door{left.extract(left.begin()).value()};
      // NOLINTNEXTLINE(modernize-loop-convert): the list grows
      for (std::size_t done = 0; done < door.size(); ++done) {
        for (const Direction side : kDirections) {
          if (left.erase(next_to(door[done], side)) > 0) door.push_back(next_to(door[done], side));
        }
      }
      gates.emplace(door.begin(), door.end());
    }
  }
  return gates;
}

Maze without_doors(const Maze& maze, const std::set<std::set<Cell>>& gates) {
  std::map<Cell, Tile> tiles;
  for (const std::set<Cell>& gate : gates) {
    for (const Cell cell : gate) {
      Tile& tile = tiles[cell] = grid_of(maze).tile(cell);
      tile.doors = {};
      tile.locks = {};
    }
  }
  return with_tiles(maze, tiles);
}

}  // namespace

Objections::Objections(const Maze& maze, const CheckResult& before, const FixOptions& options)
    : maze_(maze), before_(before), options_(options.check), avoided_(options.avoided) {
  std::erase_if(avoided_, [&](Cell cell) { return before.reachable.contains(cell); });
  options_.summary = options_.keep_cells = true;
  if (!grid_of(maze).mechanics) return;
  const std::set<Gate> gates = gates_of(grid_of(maze));
  if (gates.empty()) return;
  // Where no win is left, a door is needed if it would be once every key can be had.
  const Maze solvable = before.verdict == Verdict::unsolvable ? without_doors(maze, gates) : maze;
  const CheckResult whole = check(solvable, options_);
  if (whole.verdict == Verdict::unsolvable) return;
  winning_ = whole.winning;
  for (const Gate& gate : gates) {
    if (const CheckResult shut = with_shut(solvable, gate); shut.verdict == Verdict::unsolvable)
      needed_.push_back({gate, shut.reachable});
  }
  std::ranges::stable_sort(needed_, {}, [](const Needed& each) { return each.gate.size(); });
}

CheckResult Objections::with_shut(const Maze& maze, const Gate& gate) const {
  std::map<Cell, Tile> tiles;
  // A wall would not do, since a link may lead there.
  for (const Cell cell : gate) (tiles[cell] = grid_of(maze).tile(cell)).enter_from = {};
  return check(with_tiles(maze, tiles), options_);
}

bool Objections::make_a_breach(const std::vector<Edit>& edits) const {
  const Grid& grid = grid_of(maze_);
  if (!options_.open_edges && !grid.legend->asks_questions() && avoided_.empty()) return false;
  const CheckResult after = check(edited(maze_, edits), options_);
  bool is_new =
      std::ranges::any_of(avoided_, [&](Cell cell) { return after.reachable.contains(cell); });
  for (const auto& breached : after.breached) {
    const auto old = before_.breached.find(breached.first);
    grid.layout.for_each_cell([&](Cell cell) {
      is_new = is_new || (breached.second.contains(cell) &&
                          (old == before_.breached.end() || !old->second.contains(cell)));
    });
  }
  return is_new;
}

bool Objections::skip(const std::vector<Edit>& edits, std::size_t gate) const {
  return with_shut(edited(maze_, edits), needed_[gate].gate).verdict != Verdict::unsolvable;
}

std::vector<Cell> Objections::skipped_doors(const std::vector<Edit>& edits) const {
  std::set<Cell> cells;
  for (std::size_t number = 0; number < needed_.size(); ++number) {
    const Gate& gate = needed_[number].gate;
    const auto is_told = [&](Cell cell) { return cells.contains(cell); };
    if (std::ranges::none_of(gate, is_told) && skip(edits, number)) cells.insert(*gate.begin());
  }
  return {cells.begin(), cells.end()};
}

std::vector<Edit> Objections::ways_round(std::size_t gate) const {
  const Grid& grid = grid_of(maze_);
  const Needed& needed = needed_[gate];
  const auto is_near = [&](Cell cell) { return needed.before_it.contains(cell); };
  const auto is_beyond = [&](Cell cell) {
    return winning_.contains(cell) && !is_near(cell) && !needed.gate.contains(cell);
  };
  std::vector<Edit> ways;
  grid.layout.for_each_cell([&](Cell cell) {
    const auto borders = [&](auto test) {
      return std::ranges::any_of(kDirections,
                                 [&](Direction side) { return test(next_to(cell, side)); });
    };
    if (grid.tile(cell).wall && borders(is_near) && borders(is_beyond)) ways.push_back({cell});
    for (const Direction side : {Direction::right, Direction::down}) {
      const Cell next = next_to(cell, side);
      if ((is_near(cell) && is_beyond(next)) || (is_beyond(cell) && is_near(next)))
        ways.push_back({cell, EditKind::open, side});
    }
  });
  return ways;
}

}  // namespace mazelint::detail
