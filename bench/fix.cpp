// `fix` on random maps of the CSP problem's glyphs that have traps, each from memory with the
// default effort. Prints: side, maps, median and longest time in seconds, mean edits, mean lower
// bound, proofs.

#include <algorithm>
#include <chrono>
#include <iostream>

#include "mazelint/fix.hpp"
#include "practice/random.hpp"

namespace {

using namespace mazelint;

Maze map_with_traps(int side, detail::Random& random) {
  const std::map<char, std::string> legend{
      {'+', "floor"}, {'-', "exit_to=left,right"}, {'|', "exit_to=up,down"}, {'.', "exit_to=down"}};
  constexpr std::string_view kBag = "++++++##-|..";
  for (;;) {
    std::vector rows(static_cast<std::size_t>(side),
                     std::string(static_cast<std::size_t>(side), ' '));
    for (std::string& row : rows) {
      for (char& glyph : row) glyph = kBag[random.next() % kBag.size()];
    }
    for (const char end : {'S', 'T'})
      rows[random.next() % rows.size()][random.next() % rows.size()] = end;
    Maze maze = Maze::from_rows(rows, legend);
    if (maze.starts().empty()) continue;
    const CheckResult result = check(maze, {.summary = true});
    // A start in a pocket would make the map a small one.
    if (result.verdict == Verdict::traps && 3 * result.reachable_cells > rows.size() * rows.size())
      return maze;
  }
}

}  // namespace

int main() {
  detail::Random random(1);
  for (const auto& [side, maps] : {std::pair(16, 200), {50, 50}, {500, 3}}) {
    std::vector<double> times;
    double edits = 0;
    double bounds = 0;
    int proofs = 0;
    for (int count = 0; count < maps; ++count) {
      const Maze maze = map_with_traps(side, random);
      const auto began = std::chrono::steady_clock::now();
      const FixResult result = fix(maze);
      times.push_back(
          std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
      if (!result.edits) {
        std::cerr << "found no fix for a map of side " << side << '\n';
        return 1;
      }
      edits += static_cast<double>(result.edits->size());
      bounds += static_cast<double>(result.lower_bound.value_or(0));
      proofs += result.minimal ? 1 : 0;
    }
    std::ranges::sort(times);
    std::cout << side << ' ' << maps << ' ' << times[times.size() / 2] << ' ' << times.back() << ' '
              << edits / maps << ' ' << bounds / maps << ' ' << proofs << '\n';
  }
}
