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

/// Prints about one of `maps_of` its grid.
struct Viewer {
  void title(std::string_view text) const {
    print(fmt::format("{} {}\n", style.paint(Ink::strong, heading(home()) + ":"), text));
  }
  [[nodiscard]] const Map& home() const { return home_of(map, part.origin()).map; }
  [[nodiscard]] Excerpt excerpt() const { return {map, style, part}; }

  void flood(const CellSet& cells, std::string_view what) const;
  void moves() const;
  void rules() const;
  void masks() const;
  void distances(const std::vector<std::int64_t>& moves) const;
  /// A line for each row, with a word for each cell.
  void table(const std::function<std::string(Cell)>& word, std::string_view separator) const;

  const Map& map;
  Layout part;
  const Style& style;
  const Print& print;
};

void Viewer::flood(const CellSet& cells, std::string_view what) const {
  std::uint64_t count = 0;
  part.for_each_cell([&](Cell cell) { count += cells.contains(cell) ? 1U : 0U; });
  title(fmt::format("'o' marks the {} {}", counted(count, "cell"), what));
  excerpt().print(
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

void Viewer::moves() const {
  const Grid& grid = grid_of(map.maze);
  const KeySet keys = grid.mechanics ? grid.mechanics->keys.openers() : 0;
  title(fmt::format("the legal moves of each cell: Up, Right, Down, Left{}",
                    keys != 0 ? ", with every key held" : ""));
  table(
      [&](Cell cell) {
        std::string legal;
        for (const Direction direction : kDirections)
          legal +=
              move(grid, {grid.layout.spot(cell), keys}, direction) ? letter_of(direction) : '.';
        return grid.tile(cell).wall ? style.paint(Ink::faint, "####") : legal;
      },
      " ");
}

void Viewer::masks() const {
  title("each tile's own exits: right 1, up 2, left 4, down 8");
  table(
      [&](Cell cell) {
        const Tile tile = map.maze.tile(cell);
        return style.paint(tile.wall ? Ink::faint : Ink::plain, std::string{exit_digit(tile)});
      },
      "");
}

void Viewer::distances(const std::vector<std::int64_t>& moves) const {
  const Grid& grid = grid_of(map.maze);
  const std::size_t width = std::to_string(std::ranges::max(moves)).size();
  title("the fewest moves to each cell; the cells visited are one more");
  table(
      [&](Cell cell) {
        const std::int64_t distance = moves[grid.layout.index(cell)];
        if (distance >= 0)
          return style.paint(grid.is_goal(cell) ? Ink::good : Ink::plain,
                             fmt::format("{:>{}}", distance, width));
        return style.paint(Ink::faint, grid.tile(cell).wall ? std::string(width, '#')
                                                            : fmt::format("{:>{}}", '.', width));
      },
      " ");
}

void Viewer::table(const std::function<std::string(Cell)>& word, std::string_view separator) const {
  const Cell origin = part.origin();
  const Excerpt margin = excerpt();
  for (int y = origin.y; y < origin.y + part.height(); ++y) {
    std::string line = margin.gutter(margin.row_label(y));
    for (int x = origin.x; x < origin.x + part.width(); ++x)
      line.append(x > origin.x ? separator : "").append(word({x, y}));
    print(line + "\n");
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

void Viewer::rules() const {
  title("what gave the cells their meaning, from the bottom up");
  print_glyph_meanings(home(), print);
  const Source& source = source_of(home());
  if (source.painting) print_meanings(*source.painting, style, print);
  std::vector<std::string> idle;
  idle.reserve(source.idle_rules.size());
  for (const Place& rule : source.idle_rules)
    idle.push_back(fmt::format("{}:{}", rule.file, rule.line));
  if (!idle.empty()) print("  rules that matched nothing: " + printable(joined(idle, ", ")) + "\n");
  excerpt().print([](Cell) { return std::nullopt; }, print);
  print("\n");
}

}  // namespace

void print_view(View view, const Report& report, const Style& style, const Print& print) {
  const Map& map = *report.map();
  const CheckResult* result = report.is_summary() ? nullptr : report.checked();
  const SolveResult* solved = report.solved();
  for (const Layout& part : maps_of(grid_of(map.maze))) {
    const Viewer viewer{map, part, style, print};
    if (view == View::rules) viewer.rules();
    if (view == View::moves) viewer.moves();
    if (view == View::masks) viewer.masks();
    if (view == View::distances && solved != nullptr && !solved->distances.empty())
      viewer.distances(solved->distances);
    if (view == View::from_start && result != nullptr)
      viewer.flood(result->reachable, "that the player can reach");
    if (view == View::to_goal && result != nullptr) {
      viewer.flood(result->winning, grid_of(map.maze).mechanics
                                        ? "on which the player can be and still reach a goal"
                                        : "from which a goal can be reached");
    }
  }
}

}  // namespace mazelint::detail
