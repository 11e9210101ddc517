// A map a move at a time: as a game, and as the working of the two problems.

#include "replies.hpp"

#include <algorithm>

#include "cells.hpp"
#include "mazelint/problems.hpp"

namespace mazelint::web {
namespace {

bool can_move(const Maze& maze, Cell from, Direction way) try {
  return maze.walk(from, std::string{letter_of(way)}).size() > 1;
} catch (const Error&) {
  return false;
}

/// For each cell, the letter of the move for which the backward flood takes it, or a space.
std::string first_moves(const Maze& maze, const std::vector<std::int64_t>& to_goal) {
  const auto wave_of = [&](Cell cell) {
    return maze.contains(cell) ? to_goal[static_cast<std::size_t>(index_of(maze, cell))] : -1;
  };
  std::string letters;
  for_each_cell(maze, [&](Cell cell) {
    const auto way = std::ranges::find_if(kDirections, [&](Direction each) {
      return wave_of(cell) > 0 && wave_of(next_to(cell, each)) == wave_of(cell) - 1 &&
             can_move(maze, cell, each);
    });
    letters += way != kDirections.end() ? letter_of(*way) : ' ';
  });
  return letters;
}

}  // namespace

Json play(Opened& opened, const std::string& route) {
  const Maze& maze = opened.game().maze;
  Player player = opened.player();
  Json line = Json::array({index_of(maze, player.cell())});
  const auto lost_at = [&](std::size_t move) {
    return Json{{"move", move}, {"from", index_of(maze, player.cell())}};
  };
  Json lost = player.can_win() ? Json() : lost_at(0);
  std::string made;
  bool was_blocked = false;
  for (const char letter : route) {
    const std::optional<Player> next = player.pressed(letter);
    was_blocked = !next;
    if (!next) continue;
    made += letter;
    if (lost.is_null() && !next->can_win()) lost = lost_at(made.size());
    player = *next;
    add_indices(maze, player.crossed(), line);
  }
  return {{"route", made},
          {"wasBlocked", was_blocked},
          {"canAct", player.pressed('A').has_value()},
          {"line", line},
          {"keys", player.keys()},
          {"hasWon", std::ranges::binary_search(maze.goals(), player.cell())},
          {"lost", lost}};
}

Json working(const Opened& opened) {
  constexpr std::uint64_t kMostCells = 1U << 16U;
  const Maze& maze = opened.game().maze;
  if (opened.game().world || area_of(maze) > kMostCells) return {};
  const std::vector<std::int64_t> to_goal = distances_to_goals(maze);
  if (to_goal.empty()) return {};
  const SolveResult result = solve(maze, {.keep_distances = true});
  std::string masks;
  for_each_cell(maze, [&](Cell cell) { masks += exit_digit(maze.tile(cell)); });
  const auto follower = [&](const Walk& walk, Hand hand) {
    return Json{{"heading", std::string{letter_of(walk.heading)}},
                {"line", line_of(maze, walk.start, walk.route)},
                {"choices", choices_on(walk, hand)}};
  };
  return {{"masks", masks},
          {"fromStart", result.distances},
          {"toGoal", to_goal},
          {"towardsGoal", first_moves(maze, to_goal)},
          {"left", follower(result.left, Hand::left)},
          {"right", follower(result.right, Hand::right)}};
}

}  // namespace mazelint::web
