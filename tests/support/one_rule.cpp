#include "one_rule.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "analysis/reach.hpp"
#include "compare.hpp"
#include "fix/board.hpp"

namespace mazelint::test {
namespace {

using namespace detail;

/// Each state that moves lead to from the starts, with those from which they do.
std::map<State, std::vector<State>> states_by_move(const Grid& grid) {
  std::map<State, std::vector<State>> states;
  std::vector<State> work;
  const auto meet = [&](State state) -> std::vector<State>& {
    if (!states.contains(state)) work.push_back(state);
    return states[state];
  };
  for (const Cell start : grid.starts) meet(state_at(grid, start));
  while (!work.empty()) {
    const State from = work.back();
    work.pop_back();
    for (const Press press : kPresses) {
      if (const std::optional<State> to = try_letter(grid, from, letter_for(press)))
        meet(*to).push_back(from);
    }
  }
  return states;
}

void expect_board_to_move_as_edited(const Board& board, const Maze& maze) {
  std::vector<Edit> edits;
  for (const EditId edit : board.made()) edits.push_back(board.describe(edit));
  const Maze changed = edited(maze, edits);
  const Grid& grid = grid_of(changed);
  // An edit can take away the only landing on a key. The others are then numbered anew, and the
  // states of the two cannot be compared.
  const auto keys_in = [](const Grid& each) {
    return each.mechanics ? each.mechanics->keys.size() : 0;
  };
  if (keys_in(grid) != keys_in(grid_of(maze))) return;
  for (const auto& [state, origins] : states_by_move(grid)) {
    for (const Direction direction : kDirections) {
      ASSERT_EQ(board.move(state, direction), move(grid, state, direction))
          << name_of(direction) << " from " << to_string(board.cell(state.spot));
    }
  }
}

}  // namespace

void expect_floods_to_follow_move(const Maze& maze) {
  const Grid& grid = grid_of(maze);
  const std::map<State, std::vector<State>> states = states_by_move(grid);
  std::set<State> winning;
  std::vector<State> work;
  for (const auto& [state, origins] : states) {
    if (grid.is_goal(grid.layout.cell(state.spot))) work.push_back(state);
  }
  while (!work.empty()) {
    const State state = work.back();
    work.pop_back();
    if (winning.insert(state).second) std::ranges::copy(states.at(state), back_inserter(work));
  }

  Search search(grid, SIZE_MAX, UINT64_MAX);
  const Reach reach(search, 1);
  Plane cells(grid.layout.blocks());
  for (const auto& [state, origins] : states) {
    ASSERT_NE(reach.is_trapped(state), winning.contains(state));
    put(cells, state.spot);
  }
  for (std::size_t block = 0; block < cells.size(); ++block)
    ASSERT_EQ(reach.reached(block), cells[block]);
}

void expect_fix_to_follow_move(const Maze& maze, std::mt19937& random) {
  Board board(grid_of(maze), {});
  for (int round = 0; round < 3; ++round) {
    for (EditId edit = 0; edit < 4 * board.spots(); ++edit) {
      if (board.is_free(edit) && below(random, slot_of(edit) == Slot::close ? 30 : 6) == 0)
        board.make(edit);
    }
    board.undo_to(random() % (board.made().size() + 1));
    ASSERT_NO_FATAL_FAILURE(expect_board_to_move_as_edited(board, maze));
  }

  FixOptions options{.edits = static_cast<EditKinds>(below(random, 3)), .effort = 2000};
  for (const Trap& trap : check(maze).traps) {
    if (below(random, 3) != 0) continue;
    options.check.allow.push_back({trap.entries});
    if (!trap.entries.empty() && below(random, 2) == 0)
      options.check.allow.back().entries.pop_back();
  }
  ASSERT_NO_THROW(fix(maze, options));
}

}  // namespace mazelint::test
