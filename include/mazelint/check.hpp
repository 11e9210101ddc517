#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mazelint/maze.hpp"

namespace mazelint {

/// One move into a trap: the cell where it begins and the cell where it ends.
struct Entry {
  Cell from{};
  Cell to{};

  friend constexpr auto operator<=>(const Entry&, const Entry&) = default;
};

/// Deliberate ways into a trap. A trap is allowed only if every way into it is listed.
struct Allowance {
  std::vector<Entry> entries{};
  std::string reason{};
};

struct CheckOptions {
  /// Only the verdict and the counts: no traps are listed and no cell sets are kept.
  bool summary = false;
  /// How many traps to list, nearest first; 0 lists all. Allowed traps give way to the others.
  std::size_t max_traps = 20;
  /// How many different sets of keys the search for shortest routes may go through. Beyond that,
  /// other routes are given.
  std::size_t max_key_sets = 65536;
  /// The most threads to use; 0 means one a core. Small mazes use one.
  unsigned threads = 0;
  std::vector<Allowance> allow{};
  /// The bytes that the search of a game with keys or bridges may take.
  std::uint64_t max_memory = std::uint64_t{1} << 30U;
  bool keep_cells = false;  ///< Even a summary has the cell sets.
  /// Once the routes have this many moves in all, further traps get only their last move. That
  /// does not hold in a game with keys or bridges, where a last move means nothing alone.
  std::uint64_t max_moves = UINT64_MAX;
};

enum class RouteKind : std::uint8_t {
  shortest,
  unproved,   ///< There were too many sets of keys to tell whether another is shorter.
  last_move,  ///< See `CheckOptions::max_moves`.
};

/// A group of cells that the player can reach and from which no goal can be reached.
struct Trap {
  std::uint64_t size = 0;     ///< The number of cells.
  std::vector<Cell> cells{};  ///< The first 1,000, in reading order.
  Cell top_left{};            ///< With `bottom_right`, the corners of the whole trap.
  Cell bottom_right{};
  Cell start{};         ///< Where `route` begins.
  std::string route{};  ///< A way in, as the letters `U D L R`.
  RouteKind route_kind = RouteKind::shortest;
  std::vector<std::string> keys{};  ///< Held at the route's end, sorted; counted ones repeat.
  /// Keys that could have been fetched first, and with which the route's end is no trap. Sorted.
  std::vector<std::string> missing_keys{};
  /// The route's last move, the point of no return. Empty where a start is itself trapped.
  std::optional<Entry> entry{};
  Directions safe_moves{};  ///< The moves that could have been made in its place, and lose nothing.
  /// The (cell, direction) pairs by which a player who can still win gets in.
  std::uint64_t entry_count = 0;
  std::vector<Entry> entries{};          ///< The first 1,000 of those moves, sorted.
  std::optional<std::string> allowed{};  ///< The reason, if the trap is deliberate.
  std::vector<std::size_t> maps{};       ///< Those that it has cells in, in order. A lone map is 0.
};

/// How close the player gets in a maze that cannot be solved.
struct Approach {
  Cell cell{};  ///< The reachable cell nearest to `goal`, counting rows and columns.
  Cell goal{};
  Cell start{};
  std::string route{};  ///< A way from `start` to `cell`.
  RouteKind route_kind = RouteKind::shortest;
};

enum class Verdict : std::uint8_t {
  clean,       ///< The player can win from everywhere, but for allowed traps.
  traps,       ///< The player can win, and can also get stuck.
  unsolvable,  ///< No start reaches a goal.
};

/// As JSON writes it.
constexpr std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 3> names{"clean", "traps", "unsolvable"};
  return names[static_cast<std::size_t>(verdict)];
}

struct CheckResult {
  Verdict verdict = Verdict::clean;
  std::uint64_t reachable_cells = 0;
  std::uint64_t trap_cells = 0;     ///< Without the allowed ones. 0 if unsolvable.
  std::uint64_t allowed_cells = 0;  ///< The cells of allowed traps.
  /// By length of route, then by first cell.
  std::vector<Trap> traps{};
  bool traps_truncated = false;
  /// Only if unsolvable, and not in a summary. In a `World`, only if a goal's map can be reached.
  std::optional<Approach> approach{};

  std::vector<Cell> unreachable_goals{};        ///< In reading order.
  std::vector<std::string> unreachable_keys{};  ///< Needed by a door or lock, and never had.
  std::vector<Entry> unused_allowances{};       ///< Listed entries that lead into no trap.

  CellSet reachable{};
  /// Cells from which a goal can be reached. With keys or forced moves: the reachable ones.
  CellSet winning{};
  CellSet trapped{};  ///< The cells of all traps, listed or not, allowed or not.
  CellSet allowed{};
  std::vector<std::size_t> unreachable_maps{};  ///< Those with no reachable cell.
  std::uint64_t states = 0;  ///< Those that can be reached, counted up to 2^32. 0 in a summary.
};

/// Finds where the player can get stuck.
/// Throws `Error` if the maze has no start (`no-start`) or no goal (`no-goal`), or if a game with
/// keys is too hard for `max_memory` (`too-many-key-sets`).
/// Without keys, time is linear in the cells, plus those that the listed routes cross.
/// docs/limits.md has the rest.
CheckResult check(const Maze& maze, const CheckOptions& options = {});

}  // namespace mazelint
