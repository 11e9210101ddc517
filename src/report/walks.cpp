#include "report/walks.hpp"

#include <fmt/format.h>

#include <map>

#include "maze/move.hpp"
#include "report/excerpt.hpp"
#include "report/journey.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using Column = std::array<std::string, 5>;

Column column_of(const Walk& walk, Hand hand, const std::optional<Path>& shortest) {
  Column column{fmt::format("{} hand", name_of(hand)), std::string(name_of(walk.outcome)), "-", "-",
                "-"};
  if (!walk.moves) return column;
  column[2] = std::to_string(*walk.moves);
  column[3] = std::to_string(*walk.moves + 1);
  if (walk.outcome != Outcome::arrived || !shortest) return column;
  column[4] = fmt::format("+{}", *walk.moves - shortest->moves);
  if (*walk.moves > shortest->moves && shortest->moves > 0) {
    column[4] += fmt::format(
        " ({:.1f}x)", static_cast<double>(*walk.moves) / static_cast<double>(shortest->moves));
  }
  return column;
}

void print_table(const SolveResult& result, const Style& style, const Print& print) {
  const Column labels{"", "outcome", "moves", "cells visited", "longer by"};
  Column best{"shortest", "no route", "-", "-", "-"};
  if (result.shortest) {
    best = {"shortest", "arrived", std::to_string(result.shortest->moves),
            std::to_string(result.shortest->moves + 1), "-"};
  }
  const std::array columns{best, column_of(result.left, Hand::left, result.shortest),
                           column_of(result.right, Hand::right, result.shortest)};
  for (std::size_t row = 0; row < labels.size(); ++row) {
    std::string line = fmt::format("  {:<13}", labels[row]);
    for (const Column& column : columns) {
      const std::size_t width = std::max({std::size_t{10}, column[3].size(), column[4].size()}) + 3;
      Ink ink = row == 0 ? Ink::strong : Ink::plain;
      if (row == 1) ink = column[row] == "arrived" ? Ink::good : Ink::bad;
      line += style.paint(ink, fmt::format("{:>{}}", column[row], width));
    }
    print(line + "\n");
  }
}

std::string why_it_loops(const Map& map, LoopCause cause) {
  constexpr std::array kSentences{
      "No goal can be reached at all.",
      "With no wall under its hand, it keeps turning the same way.",
      "The walls and one-way moves that it follows lead round without passing a goal.",
      "The wall that it follows leads round without passing a goal: an island lies between."};
  const bool by_design = cause == LoopCause::island && source_of(map).micromouse;
  return std::string(kSentences[static_cast<std::size_t>(cause)]) +
         (by_design ? "\n  Contest mazes are built so, to defeat wall followers." : "");
}

void print_failures(const Map& map, const SolveResult& result, const Print& print) {
  std::string reason;
  for (const Hand hand : {Hand::left, Hand::right}) {
    const Walk& walk = hand == Hand::left ? result.left : result.right;
    const std::string next = walk.loop_cause ? why_it_loops(map, *walk.loop_cause) : "";
    if (!reason.empty() && next != reason) print("  " + reason + "\n");
    reason = next;
    if (walk.outcome == Outcome::stuck) {
      print(fmt::format("  The {} hand is stuck at {}, where no move is legal.\n", name_of(hand),
                        printable(describe(map, walk.end))));
    } else if (walk.outcome == Outcome::loops) {
      print(fmt::format("  The {} hand is back at {} after {}, and repeats the last {} for ever.\n",
                        name_of(hand), printable(describe(map, walk.end)),
                        counted(walk.route.size(), "move"), walk.loop_moves));
    }
  }
  if (!reason.empty()) print("  " + reason + "\n");
}

void print_route_map(const Map& map, const Path& path, const Style& style, const Print& print) {
  const Excerpt excerpt(map, style, grid_of(map.maze).layout);
  if (!excerpt.fits_terminal()) return;
  constexpr std::array<const char*, 4> kArrows{"↑", "→", "↓", "←"};
  const Grid& grid = grid_of(map.maze);
  std::map<Cell, Direction> leaving;
  replay(grid, path.start, path.route,
         [&](const Move& made) { leaving[grid.layout.cell(made.from.spot)] = made.direction; });
  leaving.erase(path.start);
  excerpt.print(
      [&](Cell cell) -> std::optional<Mark> {
        const auto found = leaving.find(cell);
        if (found == leaving.end()) return std::nullopt;
        return Mark{kArrows[index_of(found->second)], Ink::route};
      },
      print);
}

}  // namespace

void print_walks(const Map& map, const SolveResult& result, const Style& style,
                 const Print& print) {
  const std::vector<Cell>& goals = map.maze.goals();
  const Atlas* atlas = atlas_of(map);
  const std::string size = atlas != nullptr
                               ? counted(atlas->parts().size(), "map")
                               : fmt::format("{} by {} cells", map.maze.width(), map.maze.height());
  print(style.paint(Ink::strong, heading(map) + ":") +
        printable(fmt::format(" {}, from {} to {}", size, describe(map, result.left.start),
                              goals.size() == 1 ? describe(map, goals.front())
                                                : "any of " + counted(goals.size(), "goal"))) +
        "\n");
  print_table(result, style, print);
  if (style.summary) return;
  print_failures(map, result, print);
  if (!result.shortest) return;
  const Path& path = *result.shortest;
  if (atlas != nullptr) {
    print("  shortest route, map by map:\n");
    for (const std::string& leg : legs_of(map, path.start, path.route, style))
      print("    " + printable(leg) + "\n");
    return;
  }
  if (path.moves > 0) {
    print(fmt::format("  shortest route{}: {}\n",
                      path.start == result.left.start ? "" : ", from " + describe(map, path.start),
                      readable_route(path.route, style)));
  }
  print_route_map(map, path, style, print);
}

void print_trace(const Map& map, const SolveResult& result, Hand hand, const Style& style,
                 const Print& print) {
  const Walk& walk = hand == Hand::left ? result.left : result.right;
  const Grid& grid = grid_of(map.maze);
  const auto line = [](const auto& move, std::string_view cell, std::string_view heading,
                       std::string_view tried, std::string_view turn, std::string_view made) {
    return fmt::format("{:>7}  {:<12} {:<8} {:<22} {:<6} {}", move, cell, heading, tried, turn,
                       made);
  };
  print(fmt::format("{} the {} hand, step by step\n", style.paint(Ink::strong, heading(map) + ":"),
                    name_of(hand)));
  print(style.paint(Ink::strong, line("move", "cell", "heading", "tried", "turn", "made")) + "\n");
  constexpr std::array kTurns{"ahead", "right", "back", "left"};
  Direction heading = walk.heading;
  std::uint64_t count = 0;
  replay(grid, walk.start, walk.route, [&](const Move& made) {
    std::vector<std::string> tried;
    for (const Direction direction : tried_up_to(made.direction, heading, hand))
      tried.emplace_back(name_of(direction));
    print(line(++count, printable(coordinates(map, grid.layout.cell(made.from.spot))),
               name_of(heading), joined(tried, " "),
               kTurns[(index_of(made.direction) - index_of(heading)) % 4],
               fmt::format("{} to {}\n", letter_of(made.direction),
                           printable(coordinates(map, grid.layout.cell(made.to.spot))))));
    heading = made.direction;
  });
  constexpr std::array<const char*, 3> kEndings{"arrived", "stuck: no move is legal",
                                                "loops: it has been here before, facing this way"};
  print(fmt::format("{:>7}  {:<12} {:<8} {}\n\n", "", printable(coordinates(map, walk.end)),
                    name_of(heading), kEndings[static_cast<std::size_t>(walk.outcome)]));
}

}  // namespace mazelint::detail
