#include "mazelint/player.hpp"

#include <mutex>

#include "analysis/ends.hpp"
#include "analysis/floods/reach.hpp"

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

Player::Player(const Maze& maze, std::optional<Cell> start, const CheckOptions& options)
    : game_(std::make_shared<detail::Playing>(maze, options)),
      crossed_{start.value_or(detail::grid_of(maze).first_start)} {
  const detail::Grid& grid = detail::grid_of(maze);
  if (!grid.is_start(cell()))
    throw Error(start ? detail::say::no_start_at(*start) : detail::say::maze_without_start());
  keys_ = detail::state_at(grid, cell()).keys;
}

std::optional<Player> Player::moved(Direction direction) const {
  const detail::Grid& grid = detail::grid_of(game_->maze);
  detail::Track track;
  const std::optional<detail::State> end =
      detail::move(grid, {grid.layout.spot(cell()), keys_}, direction, &track);
  if (!end) return std::nullopt;
  std::vector<Cell> crossed;
  for (const detail::Footstep& step : track) crossed.push_back(grid.layout.cell(step.spot));
  return Player(game_, std::move(crossed), end->keys);
}

std::vector<std::string> Player::keys() const {
  return detail::key_names(detail::grid_of(game_->maze), keys_);
}

bool Player::can_win() const {
  return !game_->is_trapped({detail::grid_of(game_->maze).layout.spot(cell()), keys_});
}

}  // namespace mazelint
