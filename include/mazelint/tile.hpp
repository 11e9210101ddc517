#pragma once

#include <array>
#include <compare>
#include <cstddef>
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

inline constexpr std::array kDirections{Direction::up, Direction::right, Direction::down,
                                        Direction::left};

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>((static_cast<unsigned>(direction) + 2) & 3U);
}

constexpr Cell next_to(Cell cell, Direction direction) {
  constexpr std::array<Cell, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  const Cell offset = offsets[static_cast<std::size_t>(direction)];
  return {cell.x + offset.x, cell.y + offset.y};
}

/// As traits and JSON write it.
constexpr std::string_view name_of(Direction direction) {
  constexpr std::array<std::string_view, 4> names{"up", "right", "down", "left"};
  return names[static_cast<std::size_t>(direction)];
}

/// As routes write it.
constexpr char letter_of(Direction direction) { return "URDL"[static_cast<unsigned>(direction)]; }

/// As routes write a press of the action key, which only fires a warp that waits for it.
inline constexpr char kActionLetter = 'A';

constexpr std::optional<Direction> direction_of(char letter) {
  for (const Direction direction : kDirections) {
    if (letter_of(direction) == letter) return direction;
  }
  return std::nullopt;
}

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

/// A way to an address on any map of a world: `MAP:X,Y`, `MAP:X,Ypx`, `MAP:NAME`, `MAP:@back` or
/// `MAP`.
struct Warp {
  /// For a door mat, the direction to press while standing on it. Empty if it acts on entry.
  std::optional<Direction> when{};
  std::string address{};
  bool is_action = false;  ///< It acts not on entry, but when the player presses the action key.

  [[nodiscard]] bool acts_on_entry() const { return !when && !is_action; }

  friend auto operator<=>(const Warp&, const Warp&) = default;
};

/// What a cell does to the player. The default is plain floor. Later releases may add members.
struct Tile {
  bool wall = false;                          ///< Never stepped onto.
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
  /// Sends the player that way over any ground, until a step is illegal or a `stop` is entered.
  std::optional<Direction> spin{};
  bool stop = false;
  std::optional<Direction> drift{};  ///< As `push`, but a player at rest may leave any way.
  Directions jumps{};           ///< A step onto it in these directions lands on the cell behind.
  std::optional<int> height{};  ///< A player who has another height cannot step onto it.
  bool bridge = false;          ///< Admits any height, and the player keeps it.
  /// A player on foot at this height may step onto it whatever its own, and is then afloat.
  std::optional<int> water{};
  bool shore =
      false;  ///< A player afloat may step onto it whatever its height, and is then on foot.
  std::vector<Warp> warps{};  ///< They do nothing in a maze that is no `World`.
  bool fixed = false;         ///< `fix` never edits it.
  // What the designer says of the cell. These change no move.
  bool visit = false;  ///< The player must be able to touch it or, if it is a wall, rest beside it.
  /// A wall with `visit` needs no visit of its own, once each of these has had one on some cell.
  std::vector<std::string> things{};
  bool off_limits = false;           ///< The player must never touch it.
  std::vector<std::string> after{};  ///< The player must not touch it without all these keys.

  friend auto operator<=>(const Tile&, const Tile&) = default;
};

/// Reads traits as flags and config files write them, such as `enter_from=up exit_to=down`.
/// Throws `Error` with the code `bad-trait` for a word that it does not know.
Tile parse_tile(std::string_view traits);

/// The words that `parse_tile` would read as this tile, without its thin walls.
std::string to_string(const Tile& tile);

/// The tile's own exits as tutorials write them: right 1, up 2, left 4, down 8, in hexadecimal.
char exit_digit(const Tile& tile);

}  // namespace mazelint
