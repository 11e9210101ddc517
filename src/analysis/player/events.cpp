#include "maze/move.hpp"
#include "mazelint/player.hpp"

namespace mazelint {
namespace {

EventKind kind_of_event(detail::Clause::Kind cause, bool is_held) {
  if (cause == detail::Clause::toggles)
    return is_held ? EventKind::switch_on : EventKind::switch_off;
  if (cause == detail::Clause::unlocks) return EventKind::unlock;
  return is_held ? EventKind::take : EventKind::lose;
}

}  // namespace

std::vector<Event> events_on(const Maze& maze, Cell start, std::string_view route) {
  using namespace detail;
  const Grid& grid = grid_of(maze);
  std::vector<Event> events;
  if (!grid.mechanics || grid.mechanics->keys.size() == 0) return events;
  const Keys& keys = grid.mechanics->keys;
  std::uint64_t moves = 0;
  const auto note = [&](KeySet before, const Footstep& step) {
    const Effect* effect = grid.mechanics->effect_at(step.spot);
    if (effect == nullptr || before == step.keys) return;
    std::map<Key, Clause::Kind> causes;
    for (const auto* clauses : {&effect->gates, &effect->changes}) {
      for (const auto [kind, key] : *clauses) {
        if (kind >= Clause::unlocks && keys.has(before, key) != keys.has(step.keys, key))
          causes[key] = kind;
      }
    }
    for (const auto& [key, cause] : causes)
      events.push_back({kind_of_event(cause, keys.has(step.keys, key)), keys.family(key).name,
                        grid.layout.cell(step.spot), moves});
  };
  require_on_map(grid.layout, start);
  note(keys.at_start(), {.spot = grid.layout.spot(start), .keys = state_at(grid, start).keys});
  replay(grid, start, route, [&](const Move& made) {
    ++moves;
    for (KeySet before = made.from.keys; const Footstep& step : made.track)
      note(std::exchange(before, step.keys), step);
  });
  return events;
}

}  // namespace mazelint
