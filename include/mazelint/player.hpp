#pragma once

#include <cstdint>
#include <functional>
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

/// The names of keys. A counted one may repeat.
using KeyNames = std::vector<std::string>;

/// Somebody at rest in a maze. Immutable and cheap to copy, so an old one is an undo.
///
/// `can_win`, `safe_moves` and `moves_to_goal` search on their first call, and then serve all who
/// came from the same first player. They throw `Error` if the maze has no goal, or passes a limit.
class Player {
 public:
  /// On any open cell, by default the first start. Of the options, only the limits count.
  /// Throws `Error` if there is no such cell (`no-start`, `off-map`, `on-wall`).
  explicit Player(const Maze& maze, std::optional<Cell> start = {},
                  const CheckOptions& options = {})
      : Player(maze, start, std::nullopt, options) {}
  /// Holding these keys, in place of those that a new game begins with. The keys on other cells
  /// still lie there, and all locks are shut. Also throws for a key that no tile knows.
  Player(const Maze& maze, std::optional<Cell> start, const std::optional<KeyNames>& keys,
         const CheckOptions& options);

  /// After one key press, with all that it forces. Empty if it is not legal.
  [[nodiscard]] std::optional<Player> moved(Direction direction) const {
    return pressed(letter_of(direction));
  }
  /// The same for a letter of a route, which may be that of the action key.
  [[nodiscard]] std::optional<Player> pressed(char letter) const;

  [[nodiscard]] Cell cell() const { return crossed_.back(); }
  /// The cells that the last move touched, after the one where it began. At first, the start.
  [[nodiscard]] const std::vector<Cell>& crossed() const { return crossed_; }
  /// Sorted.
  [[nodiscard]] KeyNames keys() const;

  /// Whether a goal can still be reached. It takes any game that `check` does.
  [[nodiscard]] bool can_win() const;
  /// The letters of the presses that are legal, and after which the player can still win.
  [[nodiscard]] std::string safe_moves() const;
  /// The fewest, or none if the player cannot win. Its search is that of `guide`.
  [[nodiscard]] std::optional<std::uint64_t> moves_to_goal() const;

  /// Opaque. Two players of a maze have the same exactly if they have the same cell, height and
  /// keys, and have taken the same counted keys and opened the same locks, however they began.
  [[nodiscard]] std::string state() const;
  /// They must be in the same maze, or in copies of it.
  bool operator==(const Player& other) const;

  /// Only this release can read it.
  struct Saved {
    std::vector<Cell> crossed;
    std::vector<std::uint32_t> keys;
  };
  [[nodiscard]] Saved saved() const;
  /// The player who gave `saved`. This one must have begun in the same way, in an equal maze.
  [[nodiscard]] Player restored(Saved saved) const;

 private:
  Player(std::shared_ptr<detail::Playing> game, std::vector<Cell> crossed, std::uint64_t keys)
      : game_(std::move(game)), crossed_(std::move(crossed)), keys_(keys) {}

  std::shared_ptr<detail::Playing> game_;
  std::vector<Cell> crossed_;
  std::uint64_t keys_ = 0;
};

/// What a player on each cell can do, for each cell that the maze contains, in reading order.
struct Guide {
  std::vector<std::int64_t> moves_to_goal{};  ///< The fewest, or -1 if there is no way.
  std::vector<Directions> safe_moves{};       ///< The legal moves after which one can still win.
};

/// Each cell gets the worst of all states in which a player can be there, or with `keys` of those
/// in which the player holds just these. So no safe move loses for anybody. Where there is no such
/// state, it is for a player who is put there with `keys`; without, only in a game that has no keys
/// or bridges. Any other cell has -1 and no moves.
/// Of the options, only the limits count. Throws `Error` as `solve` does. Time and memory are
/// linear in cells times sets of keys, at about four bytes for each.
Guide guide(const Maze& maze, const std::optional<KeyNames>& keys = {},
            const CheckOptions& options = {});

}  // namespace mazelint

template <>
struct std::hash<mazelint::Player> {
  std::size_t operator()(const mazelint::Player& player) const {
    return std::hash<std::string>()(player.state());
  }
};
