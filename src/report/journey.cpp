#include "report/causes.hpp"

#include "catalogue/findings.hpp"
#include "maze/move.hpp"
#include "mazelint/player.hpp"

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

Message sentence_for(const Game& game, const Event& event,
                     const std::map<std::string, std::size_t>& supplies) {
  const Address at = game.address(event.cell);
  switch (event.kind) {
    case EventKind::take:
      return say::key_taken(supplies.contains(event.key) && supplies.at(event.key) > 1, event.key,
                            at);
    case EventKind::unlock: return say::key_used(at, supplies.at(event.key), event.key);
    case EventKind::lose: return say::key_lost(event.key, at);
    default: return say::switched(event.key, event.kind == EventKind::switch_on, at);
  }
}

/// The last few in full, after one sentence for the others.
void tell_events(const Game& game, const std::vector<Event>& events, std::vector<Message>& notes) {
  constexpr std::size_t kMostTold = 12;
  if (events.empty()) return;
  const Keys& keys = grid_of(game.maze).mechanics->keys;
  std::map<std::string, std::size_t> supplies;
  for (Key key = keys.first(); key < keys.size(); ++key) {
    if (keys.is_lock(key)) supplies[keys.family(key).name] = keys.family(key).keys.size();
  }
  const std::span all(events);
  const std::size_t told = events.size() > kMostTold + 1 ? kMostTold : events.size();
  if (told < all.size()) notes.push_back(say::earlier_events(all.size() - told, Option::json));
  for (const Event& event : all.last(told)) notes.push_back(sentence_for(game, event, supplies));
}

}  // namespace

Message readable_route(std::string_view route) {
  constexpr std::size_t kWhole = 160;
  constexpr std::size_t kInRuns = 1000;
  constexpr std::size_t kEnd = 40;
  if (route.size() > kWhole && route.size() <= 100 * kInRuns) {
    if (std::string runs = in_runs(route); runs.size() <= std::min(kInRuns, route.size()))
      return Message(runs);
  }
  if (route.size() <= kInRuns) return Message(std::string(route));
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
    legs.back().second += letter_for(made.direction);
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

std::vector<Message> story_of(const Game& game, Cell start, std::string_view route,
                              RouteKind kind) {
  if (kind == RouteKind::last_move) return {say::route_left_out(Option::json)};
  std::vector<Message> notes;
  if (game.is_world()) {
    for (const Message& leg : legs_of(game, start, route))
      notes.push_back(say::route_leg(notes.empty(), leg));
  } else if (!route.empty()) {
    notes.push_back(game.maze.starts().size() == 1
                        ? say::route_from_start(readable_route(route))
                        : say::route_from_start_at(game.address(start), readable_route(route)));
  }
  if (kind == RouteKind::unproved) notes.push_back(say::may_not_be_shortest(Option::max_key_sets));
  tell_events(game, events_on(game.maze, start, route), notes);
  return notes;
}

}  // namespace mazelint::detail
