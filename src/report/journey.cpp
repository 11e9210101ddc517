#include "report/causes.hpp"

#include <deque>

#include "catalogue/findings.hpp"
#include "maze/move.hpp"

namespace mazelint::detail {
namespace {

std::string in_runs(std::string_view route) {
  std::string text;
  while (!route.empty()) {
    const std::size_t length = std::min(route.find_first_not_of(route[0]), route.size());
    text.append(text.empty() ? "" : " ").append(1, route[0]).append(std::to_string(length));
    route.remove_prefix(length);
  }
  return text;
}

std::deque<Message> losses_on(const Grid& grid, Cell start, std::string_view route) {
  if (!grid.mechanics || !grid.mechanics->keys.can_be_lost()) return {};
  const Keys& keys = grid.mechanics->keys;
  constexpr std::size_t kMostTold = 4;
  std::deque<Message> told;
  const auto tell = [&](const Footstep& step, unsigned bit) {
    const KeySet key = KeySet{1} << bit;
    const std::string& name = keys.name(bit);
    const Address at = grid.address(grid.layout.cell(step.spot));
    if ((key & keys.locks()) != 0) {
      told.push_back(say::key_used(keys.count_of(name), name, at));
    } else if ((key & grid.mechanics->effect_at(step.spot)->toggles) != 0) {
      told.push_back(say::switched(name, (step.keys & key) != 0, at));
    } else if ((step.keys & key) == 0) {
      told.push_back(say::key_lost(name, at));
    }
    if (told.size() > kMostTold) told.pop_front();
  };
  replay(grid, start, route, [&](const Move& made) {
    for (KeySet held = made.from.keys; const Footstep& step : made.track)
      for_each_bit(std::exchange(held, step.keys) ^ step.keys,
                   [&](unsigned bit) { tell(step, bit); });
  });
  return told;
}

}  // namespace

Message readable_route(std::string_view route) {
  constexpr std::size_t kWhole = 160;
  constexpr std::size_t kInRuns = 1000;
  constexpr std::size_t kEnd = 40;
  if (route.size() > kWhole && route.size() <= 100 * kInRuns) {
    if (std::string runs = in_runs(route); runs.size() <= std::min(kInRuns, route.size()))
      return runs;
  }
  if (route.size() <= kInRuns) return std::string(route);
  return say::long_route(route.substr(0, kEnd), route.substr(route.size() - kEnd), route.size(),
                         Option::json);
}

std::vector<Message> legs_of(const Game& game, Cell start, std::string_view route) {
  const Grid& grid = grid_of(game.maze);
  std::vector<std::pair<Cell, std::string>> legs;
  replay(grid, start, route, [&](const Move& made) {
    const Cell from = grid.layout.cell(made.from.spot);
    if (legs.empty() || grid.layout.map_at(legs.back().first) != grid.layout.map_at(from))
      legs.emplace_back(from, "");
    legs.back().second += letter_of(made.direction);
  });
  constexpr std::size_t kAtEachEnd = 8;
  std::vector<Message> lines;
  for (std::size_t at = 0; at < legs.size(); ++at) {
    if (at == kAtEachEnd && legs.size() > 2 * kAtEachEnd + 1) {
      lines.push_back(say::more_legs(legs.size() - 2 * kAtEachEnd, Option::json));
      at = legs.size() - kAtEachEnd;
    }
    lines.push_back(say::leg_from(game.address(legs[at].first), readable_route(legs[at].second)));
  }
  return lines;
}

std::vector<Message> story_of(const Game& game, Cell start, std::string_view route) {
  std::vector<Message> notes;
  if (game.is_world()) {
    for (const Message& leg : legs_of(game, start, route))
      notes.push_back(say::route_leg(notes.empty(), leg));
  } else if (!route.empty()) {
    notes.push_back(game.maze.starts().size() == 1
                        ? say::route_from_start(readable_route(route))
                        : say::route_from_start_at(game.address(start), readable_route(route)));
  }
  std::ranges::move(losses_on(grid_of(game.maze), start, route), std::back_inserter(notes));
  return notes;
}

}  // namespace mazelint::detail
