#include "mazelint/player.hpp"

#include <mutex>

#include "analysis/ends.hpp"
#include "analysis/reach.hpp"

namespace mazelint {

struct detail::Playing {
  Playing(Maze played, CheckOptions given) : maze(std::move(played)), options(std::move(given)) {}

  bool is_trapped(State state) {
    const std::scoped_lock lock(mutex);
    if (!reach) {
      require_ends(grid_of(maze));
      reach.emplace(search.emplace(grid_of(maze), options.max_key_sets, options.max_memory),
                    options.threads);
    }
    return reach->is_trapped(state);
  }

  Maze maze;
  CheckOptions options;
  std::mutex mutex;
  std::optional<Search> search;
  std::optional<Reach> reach;
};

namespace {

EventKind kind_of_event(detail::Clause::Kind cause, bool is_held) {
  if (cause == detail::Clause::toggles)
    return is_held ? EventKind::switch_on : EventKind::switch_off;
  if (cause == detail::Clause::unlocks) return EventKind::unlock;
  return is_held ? EventKind::take : EventKind::lose;
}

}  // namespace

Player::Player(const Maze& maze, std::optional<Cell> start, const CheckOptions& options)
    : game_(std::make_shared<detail::Playing>(maze, options)),
      crossed_{start.value_or(detail::grid_of(maze).first_start)} {
  const detail::Grid& grid = detail::grid_of(maze);
  if (!grid.is_start(cell()))
    throw Error(start ? detail::say::no_start_at(*start) : detail::say::maze_without_start());
  keys_ = detail::state_at(grid, cell()).keys;
}

std::optional<Player> Player::pressed(char letter) const {
  const detail::Grid& grid = detail::grid_of(game_->maze);
  detail::Track track;
  const std::optional<detail::State> end =
      detail::try_letter(grid, {grid.layout.spot(cell()), keys_}, letter, &track);
  if (!end) return std::nullopt;
  std::vector<Cell> crossed;
  for (const detail::Footstep& step : track) crossed.push_back(grid.layout.cell(step.spot));
  return Player(game_, std::move(crossed), end->keys);
}

std::vector<std::string> Player::keys() const {
  return detail::key_names(detail::grid_of(game_->maze), keys_);
}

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

bool Player::can_win() const {
  return !game_->is_trapped({detail::grid_of(game_->maze).layout.spot(cell()), keys_});
}

}  // namespace mazelint
