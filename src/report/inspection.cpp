#include "report/inspection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "maze/move.hpp"
#include "maze/traits.hpp"
#include "report/excerpt.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

void print_title(const Map& map, std::string_view title, const Style& style, const Print& print) {
  print(fmt::format("{} {}\n", style.paint(Ink::strong, heading(map) + ":"), title));
}

void print_flood(const Map& map, const CellSet& cells, std::string_view what, const Style& style,
                 const Print& print) {
  std::uint64_t count = 0;
  grid_of(map.maze).layout.for_each_cell(
      [&](Cell cell) { count += cells.contains(cell) ? 1U : 0U; });
  print_title(map, fmt::format("'o' marks the {} {}", counted(count, "cell"), what), style, print);
  Excerpt(map, style)
      .print(
          [&](Cell cell) {
            return cells.contains(cell) ? std::optional(Mark{"o", Ink::route}) : std::nullopt;
          },
          print);
  print("\n");
}

/// Runs of cells, joined into rectangles where they stack.
std::string list_cells(std::vector<CellRun> runs) {
  constexpr std::size_t kMostListed = 8;
  std::ranges::sort(runs, {}, [](const CellRun& run) {
    return std::tuple(run.first.x, run.length, run.first.y);
  });
  std::vector<std::pair<Cell, Cell>> boxes;
  for (const CellRun& run : runs) {
    const Cell last{run.first.x + run.length - 1, run.first.y};
    if (!boxes.empty() && boxes.back().first.x == run.first.x && boxes.back().second.x == last.x &&
        boxes.back().second.y + 1 >= last.y) {
      boxes.back().second = last;
    } else {
      boxes.emplace_back(run.first, last);
    }
  }
  std::ranges::sort(boxes);
  std::vector<std::string> parts;
  for (const auto& [first, last] : std::span(boxes).first(std::min(boxes.size(), kMostListed))) {
    parts.push_back(first == last ? to_string(first) : to_string(first) + " to " + to_string(last));
  }
  if (boxes.size() > kMostListed)
    parts.push_back(fmt::format("and {} more", boxes.size() - kMostListed));
  return joined(parts, ", ");
}

void print_glyph_meanings(const Map& map, const Print& print) {
  const Grid& grid = grid_of(map.maze);
  std::vector<bool> used(grid.legend->size());
  grid.layout.for_each_cell([&](Cell cell) { used[grid.kind(cell)] = true; });
  std::set<std::string> lines;
  for (Kind kind = 0; kind < used.size(); ++kind) {
    if (!used[kind] || grid.legend->glyph(kind).empty()) continue;
    Tile tile = grid.legend->tile(kind);
    tile.names.clear();
    lines.insert(printable(fmt::format("  '{}' is {}", grid.legend->glyph(kind), to_string(tile))));
  }
  for (const std::string& line : lines) print(line + "\n");
}

void print_moves(const Map& map, const Style& style, const Print& print) {
  const Grid& grid = grid_of(map.maze);
  const KeySet keys = grid.mechanics ? grid.mechanics->keys.openers() : 0;
  print_title(map,
              fmt::format("the legal moves of each cell: Up, Right, Down, Left{}",
                          keys != 0 ? ", with every key held" : ""),
              style, print);
  const Excerpt excerpt(map, style);
  const Cell origin = map.maze.origin();
  for (int y = origin.y; y < origin.y + map.maze.height(); ++y) {
    std::string line = excerpt.gutter(excerpt.row_label(y));
    for (int x = origin.x; x < origin.x + map.maze.width(); ++x) {
      std::string moves;
      for (const Direction direction : kDirections) {
        moves +=
            move(grid, {grid.layout.spot({x, y}), keys}, direction) ? letter_of(direction) : '.';
      }
      line += (grid.tile({x, y}).wall ? style.paint(Ink::faint, "####") : moves) + " ";
    }
    line.back() = '\n';
    print(line);
  }
  print("\n");
}

void print_meanings(const Painting& painting, const Style& style, const Print& print) {
  std::vector<std::vector<CellRun>> cells(painting.meanings.size());
  painting.layout.for_each_cell([&](Cell cell) {
    for (Painting::Top at = painting.top(cell); at != 0; at = painting.coats[at].below) {
      std::vector<CellRun>& runs = cells[painting.coats[at].meaning];
      const int behind = runs.empty() || runs.back().first.y != cell.y
                             ? 1
                             : cell.x - runs.back().first.x - runs.back().length;
      if (behind > 0) runs.push_back({cell, 0});
      if (behind >= 0) ++runs.back().length;
    }
  });
  for (std::size_t number = 0; number < cells.size(); ++number) {
    const Meaning& meaning = painting.meanings[number];
    if (cells[number].empty()) continue;
    print(fmt::format("  {}: {}, by {}\n      {}\n",
                      style.paint(Ink::strong, printable(to_string(meaning.traits))),
                      printable(meaning.things), printable(meaning.origin),
                      list_cells(std::move(cells[number]))));
  }
}

void print_rules(const Map& map, const Style& style, const Print& print) {
  print_title(map, "what gave the cells their meaning, from the bottom up", style, print);
  print_glyph_meanings(map, print);
  if (source_of(map).painting) print_meanings(*source_of(map).painting, style, print);
  std::vector<std::string> idle;
  for (const Place& rule : source_of(map).idle_rules)
    idle.push_back(fmt::format("{}:{}", rule.file, rule.line));
  if (!idle.empty()) print("  rules that matched nothing: " + printable(joined(idle, ", ")) + "\n");
  Excerpt(map, style).print([](Cell) { return std::nullopt; }, print);
  print("\n");
}

}  // namespace

void print_view(View view, const Map& map, const CheckResult* result, const Style& style,
                const Print& print) {
  if (view == View::rules) return print_rules(map, style, print);
  if (view == View::moves) return print_moves(map, style, print);
  if (result == nullptr) return;
  if (view == View::from_start)
    return print_flood(map, result->reachable, "that the player can reach", style, print);
  print_flood(map, result->winning,
              grid_of(map.maze).mechanics ? "on which the player can be and still reach a goal"
                                          : "from which a goal can be reached",
              style, print);
}

}  // namespace mazelint::detail
