#include "mazelint/problems.hpp"

#include "maze/move.hpp"

namespace mazelint {

std::string csp_answer(const CheckResult& result) {
  return result.verdict == Verdict::unsolvable ? "I'm stuck!\n"
                                               : std::to_string(result.trap_cells) + "\n";
}

std::string poj_answer(const SolveResult& result) {
  const auto cells = [](bool arrives, std::uint64_t moves) {
    return arrives ? std::to_string(moves + 1) : "-1";
  };
  const auto walked = [&](const Walk& walk) {
    return cells(walk.outcome == Outcome::arrived, walk.moves.value_or(0));
  };
  return walked(result.left) + " " + walked(result.right) + " " +
         cells(result.shortest.has_value(), result.shortest ? result.shortest->moves : 0) + "\n";
}

std::vector<std::int64_t> distances_to_goals(const Maze& maze) {
  const detail::Grid& grid = detail::grid_of(maze);
  if (grid.mechanics) return {};
  const detail::Layout& layout = grid.layout;
  std::vector<std::int64_t> distances(layout.cells(), -1);
  std::vector<Cell> queue = grid.goals;
  for (const Cell goal : queue) distances[layout.index(goal)] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    for (const Direction side : kDirections) {
      const Cell before = next_to(cell, side);
      if (!layout.contains(before) || distances[layout.index(before)] >= 0 ||
          !detail::allows(grid.steps, layout.spot(before), opposite(side)))
        continue;
      distances[layout.index(before)] = distances[layout.index(cell)] + 1;
      queue.push_back(before);
    }
  }
  return distances;
}

std::vector<std::string> choices_on(const Walk& walk, Hand hand) {
  std::vector<std::string> choices;
  Direction heading = walk.heading;
  for (const char letter : walk.route) {
    const Direction taken = direction_of(letter).value_or(heading);
    std::string& letters = choices.emplace_back();
    for (const Direction tried : detail::tried_up_to(taken, heading, hand))
      letters += letter_of(tried);
    heading = taken;
  }
  return choices;
}

}  // namespace mazelint
