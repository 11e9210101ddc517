#include "practice/diagnose.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "catalogue/program/mistakes.hpp"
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
  return {
      {say::stops_at_goal(), say::walk_on_through_goal(), csp({.stops_at_goal = true})},
      {say::floods_forward(), say::flood_backward(),
       csp({.asks_neighbour = false, .asks_opposite = false})},
      {say::tests_wrongly(true), say::ask_the_neighbour(), csp({.asks_neighbour = false})},
      {say::tests_wrongly(false), say::ask_the_neighbour(), csp({.asks_opposite = false})},
      {say::counts_unreachable(false), say::use_both_floods(), csp({.counts_unreachable = true})},
      {say::counts_unreachable(true), say::use_both_floods(),
       csp({.counts_unreachable = true, .counts_walls = true})},
      {say::enters_walls(), say::test_for_walls(), csp({.enters_walls = true})},
      {say::limits_entry(true), say::limit_only_exits(),
       csp({.limits_exit = false, .limits_entry = true})},
      {say::limits_entry(false), say::limit_only_exits(), csp({.limits_entry = true})},
      {say::swaps_pipes(), say::meaning_of_pipes(), csp({.exits = {"UD", "LR", "D"}})},
      {say::dot_as_floor(), say::dot_leads_down(), csp({.exits = {"LR", "UD", "URDL"}})},
      {say::dot_as_wall(), say::dot_is_open(), csp({.exits = {"LR", "UD", nullptr}})},
      {say::dot_leads_up(), say::down_is_next_row(), csp({.exits = {"LR", "UD", "U"}})},
      {say::swaps_axes(), say::meaning_of_axes(), csp({.exits = {"UD", "LR", "R"}})},
      {say::zero_is_stuck(), say::print_zero(), replacing("0\n", kStuck)},
      {say::stops_at_goal(), say::search_on_after_goal(), breaking_off_at_goal},
      {say::never_stuck(), say::print_stuck(), replacing(kStuck, kAnything)},
      {say::swaps_sides(), say::order_of_sides(true), right_only_on_squares, kMayCrash}};
}

std::vector<Mistake> poj_mistakes() {
  return {
      {say::swaps_hands(), say::left_comes_first(), poj("{r} {l} {s}")},
      {say::one_hand_twice(Direction::left), say::order_of_turns(), poj("{l} {l} {s}")},
      {say::one_hand_twice(Direction::right), say::order_of_turns(), poj("{r} {r} {s}")},
      {say::shortest_first(), say::order_of_numbers(), poj("{s} {l} {r}")},
      {say::counts_moves(), say::count_cells(), poj("{L} {R} {S}")},
      {say::counts_moves_in(true), say::count_cells(), poj("{l} {r} {S}")},
      {say::counts_moves_in(false), say::count_cells(), poj("{L} {R} {s}")},
      {say::counts_once(), say::count_every_visit(), poj("{l} {r} {s}", Counting::distinct_cells)},
      {say::skips_dead_ends(), say::count_every_visit(),
       poj("{l} {r} {s}", Counting::without_dead_ends)},
      {say::answers_one_maze(), say::answer_each_maze(), first_answer},
      {say::keeps_state(), say::clear_state(), right_only_at_first, kMayCrash},
      {say::not_shortest(), say::search_breadth_first(), right_only_without_loops},
      {say::swaps_sides(), say::order_of_sides(false), right_only_on_squares, kMayCrash}};
}

}  // namespace

std::span<const Mistake> mistakes_in(Problem problem) {
  static const std::array all{csp_mistakes(), poj_mistakes()};
  return all[static_cast<std::size_t>(problem)];
}

}  // namespace mazelint::detail
