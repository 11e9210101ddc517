#pragma once

// A doubt's other reading is tried by taking its choice, just as a user would. So what the printed
// lines or options are said to give is what they do give.

#include <functional>

#include "game/draft.hpp"

namespace mazelint::detail {

struct Readings {
  Maze first;  ///< A game with any other maze has been changed by hand, and has no readings.
  /// The game if these choices are taken. Throws `Error` if there is none.
  std::function<Game(const std::vector<Choice>&)> with;
};

inline bool has_readings(const Game& game) {
  return game.readings && &grid_of(game.readings->first) == &grid_of(game.maze);
}

/// A setting with more choices taken.
class Trial {
 public:
  Trial(const Setting& first, const std::vector<Choice>& choices);
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  /// The map of a finished draft, under this setting. Throws `Error`.
  [[nodiscard]] Game again(const Draft& first) const;

 private:
  void take(const Advice& option);
  void take(const Config& lines);

  ReadOptions options_;
  Setting setting_;
};

}  // namespace mazelint::detail
