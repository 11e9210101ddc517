#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mazelint/check.hpp"

namespace mazelint {

namespace detail {
struct Playing;
}

enum class EventKind : std::uint8_t { take, unlock, lose, switch_on, switch_off };

/// As JSON writes it.
constexpr std::string_view name_of(EventKind kind) {
  constexpr std::array<std::string_view, 5> names{"take", "unlock", "lose", "switch-on",
                                                  "switch-off"};
  return names[static_cast<std::size_t>(kind)];
}

/// A change to the player's keys.
struct Event {
  EventKind kind = EventKind::take;
  std::string key{};  ///< For a lock, the name of the key that it uses up.
  Cell cell{};
  std::uint64_t move = 0;  ///< Counted from 1. What lies on the start has 0.
};

/// The story of a route, in order. Throws `Error` as `Maze::walk` does, if the maze has keys.
std::vector<Event> events_on(const Maze& maze, Cell start, std::string_view route);

/// Somebody at rest in a maze. Immutable and cheap to copy, so an old one is an undo.
class Player {
 public:
  /// On one of the maze's starts, by default the first. Of the options, only the limits count.
  /// Throws `Error` (`no-start`) if there is no such start.
  explicit Player(const Maze& maze, std::optional<Cell> start = {},
                  const CheckOptions& options = {});

  /// After one key press, with all that it forces. Empty if it is not legal.
  [[nodiscard]] std::optional<Player> moved(Direction direction) const {
    return pressed(letter_of(direction));
  }
  /// The same for a letter of a route, which may be that of the action key.
  [[nodiscard]] std::optional<Player> pressed(char letter) const;

  [[nodiscard]] Cell cell() const { return crossed_.back(); }
  /// The cells that the last move touched, after the one where it began. At first, the start.
  [[nodiscard]] const std::vector<Cell>& crossed() const { return crossed_; }
  /// Sorted; counted ones repeat.
  [[nodiscard]] std::vector<std::string> keys() const;

  /// Whether a goal can still be reached. The first call searches and throws as `check` does. After
  /// that it takes a moment for each key of the game, for all who came from the same first player.
  [[nodiscard]] bool can_win() const;

 private:
  Player(std::shared_ptr<detail::Playing> game, std::vector<Cell> crossed, std::uint64_t keys)
      : game_(std::move(game)), crossed_(std::move(crossed)), keys_(keys) {}

  std::shared_ptr<detail::Playing> game_;
  std::vector<Cell> crossed_;
  std::uint64_t keys_ = 0;
};

}  // namespace mazelint
