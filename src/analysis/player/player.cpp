#include "mazelint/player.hpp"

#include <mutex>

#include "analysis/ends.hpp"
#include "analysis/player/beginnings.hpp"
#include "analysis/reach.hpp"
#include "analysis/walks/goal_distances.hpp"

namespace mazelint {

/// What all who came from one first player share.
struct detail::Playing {
  Playing(Maze given, Maze played, const CheckOptions& options)
      : original(std::move(given)),
        maze(std::move(played)),
        threads(options.threads),
        fresh(grid, options.max_key_sets, options.max_memory, options.poll) {}

  bool is_trapped(State state) {
    const std::scoped_lock lock(mutex);
    if (!reach) {
      require_ends(grid);
      reach.emplace(for_reach.emplace(fresh), threads);
    }
    return reach->is_trapped(state);
  }

  std::optional<std::uint64_t> moves_from(State state) {
    const std::scoped_lock lock(mutex);
    if (!distances) {
      require_ends(grid);
      GoalDistances found(for_distances.emplace(fresh));
      for (const Cell start : grid.starts) found.explore(state_at(grid, start));
      found.measure();
      distances.emplace(std::move(found));
    }
    return distances->moves_from(state);
  }

  Maze original;
  Maze maze;  ///< The same, but the first player is on one of its starts, and has its keys.
  const Grid& grid = grid_of(maze);
  unsigned threads;
  Search fresh;  ///< Each try gets a copy, so that one which was cut short leaves nothing behind.
  std::mutex mutex;
  std::optional<Search> for_reach;
  std::optional<Reach> reach;
  std::optional<Search> for_distances;
  std::optional<GoalDistances> distances;
};

namespace {

Cell first_start_of(const Maze& maze) {
  if (maze.starts().empty()) throw Error(detail::say::maze_without_start());
  return detail::grid_of(maze).first_start;
}

}  // namespace

Player::Player(const Maze& maze, std::optional<Cell> start, const std::optional<KeyNames>& keys,
               const CheckOptions& options)
    : game_(std::make_shared<detail::Playing>(
          maze, detail::begun_at(maze, start ? *start : first_start_of(maze), keys), options)),
      crossed_{start.value_or(game_->grid.first_start)},
      keys_(detail::state_at(game_->grid, cell()).keys) {}

std::optional<Player> Player::pressed(char letter) const {
  const detail::Grid& grid = game_->grid;
  detail::Track track;
  const std::optional<detail::State> end =
      detail::try_letter(grid, {grid.layout.spot(cell()), keys_}, letter, &track);
  if (!end) return std::nullopt;
  std::vector<Cell> crossed;
  for (const detail::Footstep& step : track) crossed.push_back(grid.layout.cell(step.spot));
  return Player(game_, std::move(crossed), end->keys);
}

KeyNames Player::keys() const { return detail::key_names(game_->grid, keys_); }

bool Player::can_win() const {
  return !game_->is_trapped({game_->grid.layout.spot(cell()), keys_});
}

std::string Player::safe_moves() const {
  std::string letters;
  if (!can_win()) return letters;
  for (const detail::Press press : detail::kPresses) {
    const std::optional<Player> next = pressed(detail::letter_for(press));
    if (next && next->can_win()) letters += detail::letter_for(press);
  }
  return letters;
}

std::optional<std::uint64_t> Player::moves_to_goal() const {
  return game_->moves_from({game_->grid.layout.spot(cell()), keys_});
}

std::string Player::state() const {
  using namespace detail;
  std::string text;
  const auto add = [&](auto number) { text += std::to_string(number) + ' '; };
  add(cell().x);
  add(cell().y);
  if (!game_->grid.mechanics) return text;
  const Keys& all = game_->grid.mechanics->keys;
  const auto add_name = [&](const std::string& name) {
    add(name.size());
    text += name;
  };
  add(all.height_in(keys_));
  add(all.afloat() && all.has(keys_, all.afloat().value_or(0)) ? 1 : 0);
  for (const std::string& name : all.held(keys_)) add_name(name);
  for (const Key key : all.keys_in(keys_)) {
    const Keys::Family& family = all.family(key);
    if (family.locks.empty() || all.has(all.at_start(), key)) continue;
    // The keys that a player begins with are numbered first, so the maze's count from the end.
    const std::vector<Key>& alike = all.is_lock(key) ? family.locks : family.keys;
    text += all.is_lock(key) ? 'L' : 'K';
    add(alike.end() - std::ranges::lower_bound(alike, key));
    add_name(family.name);
  }
  return text;
}

bool Player::operator==(const Player& other) const {
  if (game_ == other.game_) return cell() == other.cell() && keys_ == other.keys_;
  return &detail::grid_of(game_->original) == &detail::grid_of(other.game_->original) &&
         state() == other.state();
}

Player::Saved Player::saved() const {
  Saved saved{crossed_, {}};
  const detail::Mechanics* mechanics = game_->grid.mechanics.get();
  for (detail::Key key = 0; mechanics != nullptr && key < mechanics->keys.size(); ++key) {
    if (mechanics->keys.has(keys_, key)) saved.keys.push_back(key);
  }
  return saved;
}

Player Player::restored(Saved saved) const {
  const detail::Mechanics* mechanics = game_->grid.mechanics.get();
  const detail::Key count = mechanics != nullptr ? mechanics->keys.size() : 0;
  if (saved.crossed.empty() || !game_->maze.contains(saved.crossed.back()) ||
      std::ranges::any_of(saved.keys, [&](detail::Key key) { return key >= count; }))
    throw Error(detail::say::foreign_player());
  return {game_, std::move(saved.crossed), count > 0 ? mechanics->keys.set_of(saved.keys) : 0};
}

}  // namespace mazelint
