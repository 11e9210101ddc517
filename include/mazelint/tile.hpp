#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazelint {

/// A cell: x grows to the right, y downwards. Cells sort in reading order.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
    return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
  }
};

/// The four directions, clockwise.
enum class Direction : std::uint8_t { up, right, down, left };

/// The hand that a follower keeps on the wall.
enum class Hand : std::uint8_t { left, right };

/// A set of directions, or of the sides of a cell.
class Directions {
 public:
  constexpr Directions() = default;
  constexpr Directions(std::initializer_list<Direction> directions) {
    for (const Direction direction : directions) add(direction);
  }
  static constexpr Directions all() {
    return {Direction::up, Direction::right, Direction::down, Direction::left};
  }

  [[nodiscard]] constexpr bool contains(Direction direction) const {
    return (bits_ & bit(direction)) != 0;
  }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  constexpr void add(Direction direction) { bits_ |= bit(direction); }
  constexpr void remove(Direction direction) { bits_ &= ~bit(direction); }

  friend constexpr auto operator<=>(Directions, Directions) = default;

 private:
  static constexpr unsigned bit(Direction direction) {
    return 1U << static_cast<unsigned>(direction);
  }
  unsigned bits_ = 0;
};

/// A wall until the player enters it with a key, which is then spent.
struct Lock {
  std::string key{};
  std::string id{};  ///< If not empty, all cells with this id are one lock, and open together.

  friend auto operator<=>(const Lock&, const Lock&) = default;
};

/// A way to a place on any map of a world: `MAP:X,Y`, `MAP:NAME` or `MAP`.
struct Warp {
  /// For a door mat, the direction to press while standing on it. Empty if it acts on entry.
  std::optional<Direction> when{};
  std::string place{};

  friend auto operator<=>(const Warp&, const Warp&) = default;
};

/// What a cell does to the player. The default is plain floor. Later releases may add members.
struct Tile {
  bool wall = false;                          ///< Never entered.
  Directions exit_to = Directions::all();     ///< The directions in which the player may leave.
  Directions enter_from = Directions::all();  ///< The sides through which the player may enter.
  Directions thin_walls{};                    ///< The sides that are blocked both ways.
  bool start = false;
  bool goal = false;                    ///< Does not stop the player. Cannot be a teleporter.
  bool ice = false;                     ///< The player slides on while the next step is legal.
  bool respawn = false;                 ///< A teleporter to the first start.
  std::string teleport{};               ///< If not empty, entering ends on the cell of this name.
  std::vector<std::string> names{};     ///< What teleporters call this cell.
  std::vector<std::string> keys{};      ///< Taken on touch. Only once, if a lock uses the name.
  std::vector<std::string> doors{};     ///< The cell is a wall until all these keys are held.
  std::vector<std::string> barriers{};  ///< The cell is a wall while any of these keys is held.
  std::vector<std::string> drops{};     ///< Taken away on touch.
  std::vector<std::string> toggles{};   ///< On touch, each is given, or taken away if it is held.
  std::vector<Lock> locks{};
  std::optional<Direction> push{};  ///< The only exit, by which a player who enters is moved on.
  std::vector<Warp> warps{};        ///< They do nothing in a maze that is no `World`.
  bool fixed = false;               ///< `fix` never edits it.

  friend auto operator<=>(const Tile&, const Tile&) = default;
};

/// Reads traits as flags and config files write them, such as `enter_from=up exit_to=down`.
/// Throws `Error` with the code `bad-trait` for a word that it does not know.
Tile parse_tile(std::string_view traits);

}  // namespace mazelint
