// Builds a maze in memory, checks it, and tells how to walk into its first trap.

#include <iostream>
#include <mazelint/check.hpp>

int main() {
  const auto maze = mazelint::Maze::from_rows({"S...E",  //
                                               "##v##",  //
                                               "##..#"});
  const mazelint::CheckResult result = mazelint::check(maze);
  if (result.verdict != mazelint::Verdict::traps) return 0;
  const mazelint::Trap& trap = result.traps.front();
  std::cout << trap.size << " cells are a trap; the way in is " << trap.route << '\n';
}
