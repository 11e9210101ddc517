#pragma once

// The naive twin: the rules of docs/model.md, a cell at a time. It shares no code with the library,
// and includes none of its headers.

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace twin {

/// Sides and directions are 0 to 3: up, right, down, left. Cells are numbered in reading order.
struct Square {
  bool wall = false;
  bool start = false;
  bool goal = false;
  bool ice = false;
  bool respawn = false;
  std::array<bool, 4> exit{true, true, true, true};
  std::array<bool, 4> entry{true, true, true, true};
  std::array<bool, 4> thin_wall{};
  int teleport = -1;
  int key = -1;  ///< 0 to 2, as are the next four.
  int door = -1;
  int barrier = -1;
  int drop = -1;
  int toggle = -1;
  /// A counted key and a lock each have a number from 3 up, which only the cells of a wide lock
  /// share. Odd keys open odd locks.
  int coin = -1;
  int lock = -1;
  int push = -1;
  int spin = -1;
  bool stop = false;
  std::array<bool, 4> jump{};
  int height = 0;  ///< 1 to 3, with 0 for none.
  bool bridge = false;
  int drift = -1;
  int water = 0;  ///< The height from which it is boarded.
  bool shore = false;
  bool visit = false;
  bool off_limits = false;
  int after = -1;
  std::array<int, 5> mat{-1, -1, -1, -1, -1};  ///< The last is for the action key.
  std::array<int, 4> seam{-1, -1, -1, -1};     ///< The neighbour on another map.
  int map = 0;                                 ///< -1 between the maps of a world.
};

struct Board {
  int width = 0;
  int height = 0;
  std::vector<Square> squares;

  [[nodiscard]] const Square& at(int cell) const { return squares[static_cast<std::size_t>(cell)]; }
  Square& at(int cell) { return squares[static_cast<std::size_t>(cell)]; }
  [[nodiscard]] int size() const { return width * height; }
};

/// Rows in the glyphs of either founding problem. `dot_is_floor` tells which.
Board board_of(const std::vector<std::string>& rows, bool dot_is_floor);

struct Player {
  int cell = 0;
  int keys = 0;  ///< A bit for each key held, coin taken and lock opened.
  int height = 0;
  bool afloat = false;

  friend auto operator<=>(const Player&, const Player&) = default;
};

/// A cell that a move touches, and the keys just before.
struct Touch {
  int cell = 0;
  int keys = 0;
};

struct Trap {
  std::set<int> cells;
  int distance = -1;
  std::set<std::pair<int, int>> entries;  ///< Cell and direction.
  std::set<std::pair<int, int>> moves;    ///< The same, as the cells where they begin and end.
};

struct Walk {
  std::string outcome;
  std::string route;
  int start = 0;
  int heading = 0;  ///< At the start.
  int end = 0;
  int loop_moves = 0;
};

class Game {
 public:
  explicit Game(const Board& board);

  [[nodiscard]] Player player_at(int cell) const { return land_on(cell, {}); }
  std::optional<Player> move(Player player, int direction,
                             std::vector<Touch>* touches = nullptr) const;
  /// Empty if a move is not legal.
  [[nodiscard]] std::optional<Player> replay(int start, const std::string& route) const;

  /// As the library names them: "0" to "2", then "even" and "odd" once for each unspent coin.
  [[nodiscard]] std::vector<std::string> names(int keys) const;
  /// A bit for each number that an open square has in this member. With `landings`, the walls
  /// behind ledges count too.
  [[nodiscard]] int all(int Square::* member, bool landings = false) const;
  [[nodiscard]] bool is_behind_a_ledge(int cell) const;
  /// -1 off the map.
  [[nodiscard]] int beside(int cell, int direction) const;

  /// Nearest first.
  [[nodiscard]] const std::vector<Player>& reached() const { return reached_; }
  [[nodiscard]] int distance(Player player) const { return distance_[number(player)]; }
  /// Whether plain steps lead from the cell to a goal, be it reachable or not.
  [[nodiscard]] std::vector<bool> cells_that_lead_to_a_goal() const;
  /// Whether some step cannot be taken back.
  [[nodiscard]] bool has_one_way_steps() const;

  [[nodiscard]] bool is_trapped(Player player) const;
  [[nodiscard]] int reachable_cells() const;
  [[nodiscard]] int trap_cells() const;
  /// -1 if there is no route.
  [[nodiscard]] int shortest() const;
  /// By distance, then by first cell.
  [[nodiscard]] std::vector<Trap> traps() const;
  [[nodiscard]] Walk follow(bool left_hand) const;

 private:
  [[nodiscard]] Player put_on(int cell, Player player) const;
  [[nodiscard]] Player land_on(int cell, Player player) const;
  [[nodiscard]] bool is_apart(Player player, int cell) const;

  [[nodiscard]] bool faces_a_ledge(int cell, int direction) const;
  [[nodiscard]] int coins_left(int keys, int parity) const;
  [[nodiscard]] int step(Player player, int direction, bool is_chosen = false) const;
  [[nodiscard]] std::size_t number(Player player) const;
  void search();

  const Board& board_;
  int first_start_ = -1;
  int useful_keys_ = 0;
  int locks_ = 0;
  int heights_ = 1;
  int modes_ = 1;
  std::vector<Player> reached_;  ///< Nearest first.
  std::vector<int> distance_;
  std::vector<bool> wins_;
};

}  // namespace twin
