// Reads a file in any format, with its config, and says how each of its maps fares.

#include <iostream>
#include <mazelint/read.hpp>
#include <mazelint/report.hpp>

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: read_file MAP\n";
    return 2;
  }
  const std::filesystem::path file = argv[1];
  try {
    const mazelint::ReadOptions options{.config = mazelint::find_config(file.parent_path())};
    for (const mazelint::Map& map : mazelint::read_file(file, options)) {
      const mazelint::CheckResult result = mazelint::check(map.maze, {.allow = map.allow});
      const std::optional<mazelint::Path> way = mazelint::solve(map.maze).shortest;
      std::cout << (way ? std::to_string(way->moves) + " moves" : "no way") << " to the goal; "
                << result.trap_cells << " trap cells\n";
    }
  } catch (const mazelint::Error& error) {
    std::cerr << mazelint::diagnostics({file.string(), std::nullopt, error});
    return 2;
  }
}
