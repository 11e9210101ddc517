#include "report/terminal/sections.hpp"

#include <fmt/format.h>

#include <map>

#include "maze/move.hpp"
#include "report/causes.hpp"
#include "report/terminal/excerpt.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using Column = std::array<std::string, 5>;

Direction side_of(Hand hand) { return hand == Hand::left ? Direction::left : Direction::right; }

Column column_of(const Walk& walk, Hand hand, const std::optional<Path>& shortest,
                 const Style& style) {
  constexpr std::array kOutcomes{&say::arrived, &say::stuck, &say::loops};
  Column column{style(say::hand(side_of(hand))),
                style((*kOutcomes[static_cast<std::size_t>(walk.outcome)])()), "-", "-", "-"};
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
  const Column labels{"", style(say::outcome()), style(say::moves()), style(say::cells_visited()),
                      style(say::longer_by())};
  Column best{style(say::shortest()), style(say::no_route()), "-", "-", "-"};
  if (result.shortest) {
    best = {best[0], style(say::arrived()), std::to_string(result.shortest->moves),
            std::to_string(result.shortest->moves + 1), "-"};
  }
  const std::array columns{best, column_of(result.left, Hand::left, result.shortest, style),
                           column_of(result.right, Hand::right, result.shortest, style)};
  for (std::size_t row = 0; row < labels.size(); ++row) {
    std::string line = fmt::format("  {:<13}", labels[row]);
    for (const Column& column : columns) {
      const std::size_t width = std::max({std::size_t{10}, column[3].size(), column[4].size()}) + 3;
      Ink ink = row == 0 ? Ink::strong : Ink::plain;
      if (row == 1) ink = column[row] == style(say::arrived()) ? Ink::good : Ink::bad;
      line += style.paint(ink, fmt::format("{:>{}}", column[row], width));
    }
    print(line + "\n");
  }
}

std::string why_it_loops(const Game& game, LoopCause cause, const Style& style) {
  constexpr std::array kCauses{&say::loops_without_route, &say::loops_in_the_open,
                               &say::loops_one_way, &say::loops_round_island};
  const bool by_design = cause == LoopCause::island && game.maps.front().ends == Ends::micromouse;
  return style((*kCauses[static_cast<std::size_t>(cause)])()) +
         (by_design ? "\n  " + style(say::built_so()) : "");
}

void print_failures(const Game& game, const SolveResult& result, const Style& style,
                    const Print& print) {
  std::string reason;
  for (const Hand hand : {Hand::left, Hand::right}) {
    const Walk& walk = hand == Hand::left ? result.left : result.right;
    const std::string next = walk.loop_cause ? why_it_loops(game, *walk.loop_cause, style) : "";
    if (!reason.empty() && next != reason) print("  " + reason + "\n");
    reason = next;
    if (walk.outcome == Outcome::arrived) continue;
    const Address end = game.address(walk.end);
    print("  " +
          style(walk.outcome == Outcome::stuck
                    ? say::hand_is_stuck(side_of(hand), end)
                    : say::hand_loops(side_of(hand), end, walk.route.size(), walk.loop_moves)) +
          "\n");
  }
  if (!reason.empty()) print("  " + reason + "\n");
}

void print_route_map(const Game& game, const Path& path, const Style& style, const Print& print) {
  const Excerpt excerpt(game, style, grid_of(game.maze).layout);
  if (!excerpt.fits_terminal()) return;
  constexpr std::array<const char*, 4> kArrows{"↑", "→", "↓", "←"};
  const Grid& grid = grid_of(game.maze);
  std::map<Cell, Direction> leaving;
  replay(grid, path.start, path.route, [&](const Move& made) {
    if (made.direction) leaving[grid.layout.cell(made.from.spot)] = *made.direction;
  });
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

void print_walks(const Game& game, const SolveResult& result, const Style& style,
                 const Print& print) {
  const std::vector<Cell>& goals = game.maze.goals();
  const Message size = game.is_world() ? say::size_in_maps(game.maps.size())
                                       : say::size_in_cells(game.maze.width(), game.maze.height());
  const Address start = game.address(result.left.start);
  print(style.paint(Ink::strong, style.heading(game) + ":") + " " +
        style(goals.size() == 1 ? say::trip(size, start, game.address(goals.front()))
                                : say::trip_to_any(size, start, goals.size())) +
        "\n");
  print_table(result, style, print);
  if (style.summary) return;
  print_failures(game, result, style, print);
  if (!result.shortest) return;
  const Path& path = *result.shortest;
  if (game.is_world()) {
    print("  " + style(say::shortest_by_map()) + "\n");
    for (const Message& leg : legs_of(game, path.start, path.route))
      print("    " + style(leg) + "\n");
    return;
  }
  if (const Message route = readable_route(path.route); path.moves > 0)
    print("  " +
          style(path.start == result.left.start
                    ? say::shortest_route(route)
                    : say::shortest_route_from(game.address(path.start), route)) +
          "\n");
  print_route_map(game, path, style, print);
}

void print_trace(const Game& game, const SolveResult& result, Hand hand, const Style& style,
                 const Print& print) {
  const Walk& walk = hand == Hand::left ? result.left : result.right;
  const Grid& grid = grid_of(game.maze);
  const auto line = [](const auto& move, std::string_view cell, std::string_view heading,
                       std::string_view tried, std::string_view turn, std::string_view made) {
    return fmt::format("{:>7}  {:<12} {:<8} {:<22} {:<6} {}", move, cell, heading, tried, turn,
                       made);
  };
  print(style.paint(Ink::strong, style.heading(game) + ":") + " " +
        style(say::step_by_step(side_of(hand))) + "\n");
  const std::string titles = style(say::trace_columns());
  const std::vector<std::string_view> title = split(titles, '|');
  print(style.paint(Ink::strong, line(title[0], title[1], title[2], title[3], title[4], title[5])) +
        "\n");
  const std::string turns = style(say::turns());
  const auto name = [&](Direction direction) { return style(say::direction(direction)); };
  const auto at = [&](State state) { return grid.address(grid.layout.cell(state.spot)); };
  Direction heading = walk.heading;
  std::uint64_t count = 0;
  replay(grid, walk.start, walk.route, [&](const Move& made) {
    std::vector<std::string> tried;
    const Direction taken = made.direction.value_or(heading);
    for (const Direction direction : tried_up_to(taken, heading, hand))
      tried.push_back(name(direction));
    print(line(++count, printable(to_string(at(made.from))), name(heading), joined(tried, " "),
               split(turns, '|')[(index_of(taken) - index_of(heading)) % 4],
               style(say::step_to(std::string{letter_of(taken)}, at(made.to))) + "\n"));
    heading = taken;
  });
  constexpr std::array kEndings{&say::arrived, &say::ends_stuck, &say::ends_in_loop};
  print(fmt::format("{:>7}  {:<12} {:<8} {}\n\n", "", printable(to_string(grid.address(walk.end))),
                    name(heading), style((*kEndings[static_cast<std::size_t>(walk.outcome)])())));
}

}  // namespace mazelint::detail
