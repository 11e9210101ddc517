#include "report/terminal/sections.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "game/source.hpp"
#include "maze/move.hpp"
#include "maze/traits.hpp"
#include "report/terminal/excerpt.hpp"

namespace mazelint::detail {
namespace {

/// Prints about one map of a game.
struct Viewer {
  void title(const Message& text) const {
    const GameMap& own = game.maps[map];
    print(style.paint(Ink::strong, style.heading({own.file}, own.level) + ":") + " " + style(text) +
          "\n");
  }
  [[nodiscard]] Excerpt excerpt() const { return {game, style, part}; }

  void flood(const CellSet& cells, const Phrase<Number>& what) const;
  void moves() const;
  void rules() const;
  void masks() const;
  void distances(const std::vector<std::int64_t>& moves) const;
  /// A line for each row, with a word for each cell.
  void table(const std::function<std::string(Cell)>& word, std::string_view separator) const;

  const Game& game;
  std::size_t map;
  const Style& style;
  const Print& print;
  const Layout& part = grid_of(game.maze).layout.maps()[map];
};

void Viewer::flood(const CellSet& cells, const Phrase<Number>& what) const {
  std::uint64_t count = 0;
  part.for_each_cell([&](Cell cell) { count += cells.contains(cell) ? 1U : 0U; });
  title(what(count));
  excerpt().print(
      [&](Cell cell) {
        return cells.contains(cell) ? std::optional(Mark{"o", Ink::route}) : std::nullopt;
      },
      print);
  print("\n");
}

/// Runs of cells, joined into rectangles where they stack.
Message list_cells(std::vector<CellRun> runs, const Style& style) {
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
  List parts;
  for (const auto& [first, last] : boxes)
    parts.push_back(first == last ? to_string(first) : style(say::cells_from_to(first, last)));
  return first_few(std::move(parts), 8);
}

void print_glyph_meanings(const Grid& grid, const Style& style, const Print& print) {
  std::vector<bool> used(grid.legend->size());
  grid.layout.for_each_cell([&](Cell cell) { used[grid.kind(cell)] = true; });
  std::set<std::string> lines;
  for (Kind kind = 0; kind < used.size(); ++kind) {
    if (!used[kind] || grid.legend->glyph(kind).empty()) continue;
    Tile tile = grid.legend->tile(kind);
    tile.names.clear();
    lines.insert("  " + style(say::glyph_is(grid.legend->glyph(kind), to_string(tile))));
  }
  for (const std::string& line : lines) print(line + "\n");
}

void Viewer::moves() const {
  const Grid& grid = grid_of(game.maze);
  const KeySet keys = grid.mechanics ? grid.mechanics->keys.openers() : 0;
  title(say::legal_moves(keys != 0));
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
  title(say::own_exits());
  table(
      [&](Cell cell) {
        const Tile tile = game.maze.tile(cell);
        return style.paint(tile.wall ? Ink::faint : Ink::plain, std::string{exit_digit(tile)});
      },
      "");
}

void Viewer::distances(const std::vector<std::int64_t>& moves) const {
  const Grid& grid = grid_of(game.maze);
  const std::size_t width = std::to_string(std::ranges::max(moves)).size();
  title(say::fewest_moves());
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
    print(fmt::format("  {}: {}\n      {}\n",
                      style.paint(Ink::strong, style(described(meaning.traits))),
                      style(say::things_by(meaning.things, meaning.origin)),
                      style(list_cells(std::move(cells[number]), style))));
  }
  List idle;
  for (const Place& rule : painting.idle_rules)
    idle.push_back(fmt::format("{}:{}", rule.file, rule.line));
  if (!idle.empty()) print("  " + style(say::rules_without_match(idle)) + "\n");
}

void Viewer::rules() const {
  title(say::what_gave_meaning());
  print_glyph_meanings(grid_of(game.own_maze(map)), style, print);
  if (const auto& painting = source_of(game.maps[map]).painting)
    print_meanings(*painting, style, print);
  excerpt().print([](Cell) { return std::nullopt; }, print);
  print("\n");
}

}  // namespace

void print_view(View view, const Report& report, const Style& style, const Print& print) {
  const Game& game = *report.map();
  const CheckResult* result = report.is_summary() ? nullptr : report.checked();
  const SolveResult* solved = report.solved();
  for (std::size_t map = 0; map < game.maps.size(); ++map) {
    const Viewer viewer{game, map, style, print};
    if (view == View::rules) viewer.rules();
    if (view == View::moves) viewer.moves();
    if (view == View::masks) viewer.masks();
    if (view == View::distances && solved != nullptr && !solved->distances.empty())
      viewer.distances(solved->distances);
    if (view == View::from_start && result != nullptr)
      viewer.flood(result->reachable, say::marks_reachable);
    if (view == View::to_goal && result != nullptr) {
      viewer.flood(result->winning,
                   grid_of(game.maze).mechanics ? say::marks_safe : say::marks_winning);
    }
  }
}

}  // namespace mazelint::detail
