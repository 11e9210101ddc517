// Makes a random level with ledges, a key and a door, fixes its softlocks, and prints it.
// usage: level_generator [SEED]

#include <cstdlib>
#include <iostream>
#include <mazelint/fix.hpp>
#include <mazelint/solve.hpp>
#include <random>

namespace {

std::vector<std::string> random_level(std::mt19937& random) {
  constexpr std::string_view kBag = "..............####v";
  std::vector<std::string> rows(7, std::string(15, '.'));
  for (std::string& row : rows) {
    for (char& glyph : row) glyph = kBag[random() % kBag.size()];
  }
  rows[0][0] = 'S';
  rows[random() % 6][1 + random() % 14] = 'k';
  rows[5][14] = '#';
  rows[6].replace(13, 2, "DE");
  return rows;
}

}  // namespace

int main(int argc, char** argv) {
  std::mt19937 random(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 1);
  std::vector<std::string> rows = random_level(random);
  const auto maze = mazelint::Maze::from_rows(rows, {{'k', "key=gold"}, {'D', "door=gold"}});
  const auto edits = mazelint::fix(maze).edits;
  if (!edits) return 1;

  for (const mazelint::Edit& edit : *edits) {
    rows[static_cast<std::size_t>(edit.cell.y)][static_cast<std::size_t>(edit.cell.x)] =
        edit.kind == mazelint::EditKind::open ? '.' : '#';
  }
  for (const std::string& row : rows) std::cout << row << '\n';
  if (const auto path = mazelint::solve(mazelint::edited(maze, *edits)).shortest)
    std::cout << "par: " << path->moves << " moves; edits made: " << edits->size() << '\n';
}
