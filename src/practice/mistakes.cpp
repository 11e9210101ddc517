#include "practice/diagnose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "practice/textbook.hpp"

namespace mazelint::detail {
namespace {

using Output = std::function<std::string(const TestInput&)>;

constexpr bool kMayCrash = true;
constexpr const char* kStuck = "I'm stuck!\n";

Output csp(const CspSlips& slips) {
  return [slips](const TestInput& input) {
    const int traps = textbook_csp(input.maps.front(), slips);
    return traps < 0 ? kStuck : fmt::format("{}\n", traps);
  };
}

/// The right answer, but for one.
Output replacing(const std::string& answer, const std::string& instead) {
  return [=](const TestInput& input) {
    const std::string right = answer_to(input);
    return right == answer ? instead : right;
  };
}

/// A breadth-first search that ends at T has all nearer cells, and some of the next two levels.
std::string breaking_off_at_goal(const TestInput& input) {
  const int least = textbook_csp(input.maps.front(), {.stops_at_goal = true, .horizon = -1});
  const int most = textbook_csp(input.maps.front(), {.stops_at_goal = true, .horizon = 1});
  if (least < 0) return kStuck;
  return least == most ? fmt::format("{}\n", least) : fmt::format("{}*{}\n", least, most);
}

/// In `line`, small letters count cells and capitals count moves.
Output poj(std::string_view line, Counting counting = Counting::visits) {
  return [=](const TestInput& input) {
    std::string text;
    for (const Rows& rows : input.maps) {
      const auto [left, right, shortest] = textbook_poj(rows, counting);
      text += fmt::format(fmt::runtime(line), fmt::arg("l", left), fmt::arg("r", right),
                          fmt::arg("s", shortest), fmt::arg("L", left - 1),
                          fmt::arg("R", right - 1), fmt::arg("S", shortest - 1)) +
              "\n";
    }
    return text;
  };
}

std::string first_answer(const TestInput& input) {
  return answer_to({input.problem, {input.maps.front()}});
}

std::string right_only_at_first(const TestInput& input) {
  std::string text = first_answer(input);
  for (std::size_t later = 1; later < input.maps.size(); ++later) text += "* * *\n";
  return text;
}

std::string right_only_without_loops(const TestInput& input) {
  std::string text;
  for (const Rows& rows : input.maps)
    text += poj(has_loops(rows) ? "{l} {r} *" : "{l} {r} {s}")({input.problem, {rows}});
  return text;
}

std::string right_only_on_squares(const TestInput& input) {
  const auto is_square = [](const Rows& rows) { return width_of(rows) == height_of(rows); };
  return std::ranges::all_of(input.maps, is_square) ? answer_to(input) : kAnything;
}

std::vector<Mistake> csp_mistakes() {
  constexpr std::string_view kAskTheNeighbour =
      "Going back from T in direction i, a neighbour joins if its own mask has the direction "
      "(i + 2) % 4, the one that leads to the cell in hand.";
  constexpr std::string_view kBothFloods =
      "Count a cell only if the flood from S has it, and the flood back from T does not.";
  constexpr std::string_view kOnlyExits =
      "Any cell but '#' may be entered from any side. Test only the glyph of the cell that is "
      "left.";
  return {
      {"stops at T",
       "The player may walk on through T. Let the flood from S go on from there, as from a '+'.",
       csp({.stops_at_goal = true})},
      {"floods forward from T",
       "That finds where T leads. You need the cells that lead to T, so take each step backward: a "
       "neighbour joins if it may leave towards the cell in hand.",
       csp({.asks_neighbour = false, .asks_opposite = false})},
      {"tests the wrong cell in the backward flood", kAskTheNeighbour,
       csp({.asks_neighbour = false})},
      {"tests the wrong direction in the backward flood", kAskTheNeighbour,
       csp({.asks_opposite = false})},
      {"counts cells that cannot be reached", kBothFloods, csp({.counts_unreachable = true})},
      {"counts walls and cells that cannot be reached", kBothFloods,
       csp({.counts_unreachable = true, .counts_walls = true})},
      {"limits entry instead of exit", kOnlyExits,
       csp({.limits_exit = false, .limits_entry = true})},
      {"limits entry as well as exit", kOnlyExits, csp({.limits_entry = true})},
      {"swaps '-' and '|'",
       "'-' may be left sideways and '|' up or down. See whether your x is the row or the column.",
       csp({.exits = {"UD", "LR", "D"}})},
      {"takes '.' as open floor", "In this problem '.' may be left only downward.",
       csp({.exits = {"LR", "UD", "URDL"}})},
      {"takes '.' as a wall", "'.' may be entered from any side, and left downward.",
       csp({.exits = {"LR", "UD", nullptr}})},
      {"lets '.' lead up", "Down is the next row of the input: row + 1.",
       csp({.exits = {"LR", "UD", "U"}})},
      {"swaps rows and columns in its moves",
       "'-' changes the column, while '|' and '.' change the row. See which of your x and y is "
       "which.",
       csp({.exits = {"UD", "LR", "R"}})},
      {"prints I'm stuck! when there is no trap",
       "Print that only if T cannot be reached from S. With no trap, print 0.",
       replacing("0\n", kStuck)},
      {"stops at T",
       "Do not end the search from S when it finds T: every cell that can be reached is needed.",
       breaking_off_at_goal},
      {"is wrong only where T cannot be reached",
       "There, print exactly I'm stuck! and no number, with an ASCII apostrophe and exclamation "
       "mark.",
       replacing(kStuck, kAnything)},
      {"mixes up the width and the height",
       "It is right on square maps. The input gives the rows first; check the reading, the loops "
       "and the test for the map's edge.",
       right_only_on_squares, kMayCrash}};
}

std::vector<Mistake> poj_mistakes() {
  constexpr std::string_view kCountCells =
      "Count S as well: the cells visited are the moves plus one.";
  constexpr std::string_view kEveryVisit =
      "A follower keeps no visited marks. Count every cell that it steps on, each time, the way "
      "back from a dead end too.";
  constexpr std::string_view kOtherHand =
      "The left hand tries left, ahead, right, back, and the right hand right, ahead, left, back.";
  return {
      {"swaps the hands",
       "The left hand comes first. With rows counted downward, one who faces up has the "
       "smaller column on the left.",
       poj("{r} {l} {s}")},
      {"uses the left hand twice", kOtherHand, poj("{l} {l} {s}")},
      {"uses the right hand twice", kOtherHand, poj("{r} {r} {s}")},
      {"prints the shortest path first", "The order is left hand, right hand, shortest.",
       poj("{s} {l} {r}")},
      {"counts moves instead of cells", kCountCells, poj("{L} {R} {S}")},
      {"counts moves instead of cells in the shortest path", kCountCells, poj("{l} {r} {S}")},
      {"counts moves instead of cells in the followers", kCountCells, poj("{L} {R} {s}")},
      {"counts each cell only once", kEveryVisit, poj("{l} {r} {s}", Counting::distinct_cells)},
      {"leaves out the dead ends", kEveryVisit, poj("{l} {r} {s}", Counting::without_dead_ends)},
      {"answers only the first maze",
       "The first number of the input is how many mazes follow. Print a line for each.",
       first_answer},
      {"keeps state between mazes",
       "It is right on any maze alone. Before each one, clear the visited marks, the queue and the "
       "counts, and see that no line end of the last is still to be read.",
       right_only_at_first, kMayCrash},
      {"finds a way that is not the shortest",
       "It is right where there is only one way. Use a breadth-first search, and mark a cell "
       "when it joins the queue.",
       right_only_without_loops},
      {"mixes up the width and the height",
       "It is right on square mazes. The input gives the width first; check the reading, the "
       "loops and the test for the maze's edge.",
       right_only_on_squares, kMayCrash}};
}

}  // namespace

std::span<const Mistake> mistakes_in(Problem problem) {
  static const std::array all{csp_mistakes(), poj_mistakes()};
  return all[static_cast<std::size_t>(problem)];
}

}  // namespace mazelint::detail
