#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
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

/// A finding that is accepted. For `trap`, the cell is a start that is itself trapped.
struct AllowedFinding {
  Code code = Code::none;
  std::optional<Cell> cell{};  ///< Any of its cells. None for a finding that has no cell.
  /// If it is set, only so many cells of a breach are accepted, from `cell` to the right, and all
  /// its cells must be. Of findings without a cell, so many are accepted.
  std::uint64_t size = UINT64_MAX;

  friend auto operator<=>(const AllowedFinding&, const AllowedFinding&) = default;
};

/// What is deliberate. A trap is allowed only if every way into it is listed.
struct Allowance {
  std::vector<Entry> entries{};
  std::string reason{};
  std::vector<AllowedFinding> findings{};
};

struct CheckOptions {
  /// Only the verdict and the counts: no traps are listed and no cell sets are kept.
  bool summary = false;
  /// How many traps to list, and how many breaches; 0 lists all. Of traps they are the nearest, or
  /// in a world the largest. Allowed traps give way to the others.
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
  /// For `CheckResult::touched`. If a slide might cross one, that takes a search as for `visit`.
  std::vector<Cell> watched{};
  /// Once the routes have this many moves in all, further traps get only their last move. That
  /// does not hold in a game with keys or bridges, where a last move means nothing alone.
  std::uint64_t max_moves = UINT64_MAX;
  bool open_edges = false;           ///< The game does not stop the player at the edge of a map.
  std::vector<Cell> joined_edges{};  ///< Cells beyond the edge that are part of another map.
  /// In a world: traps that lie wholly in these maps give way to the others. Sorted.
  std::vector<std::size_t> minor_maps{};
  /// Called often during a long search or a fix, on the thread that runs it. What it throws ends
  /// the work, and is passed on.
  std::function<void()> poll{};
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
  std::string route{};  ///< A way in, as the letters `U D L R A`.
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

  /// Where `route` ends.
  [[nodiscard]] Cell focus() const { return entry ? entry->to : start; }
};

/// How close the player gets in a maze that cannot be solved.
struct Approach {
  Cell cell{};  ///< The reachable cell nearest to `goal`, counting rows and columns.
  Cell goal{};
  Cell start{};
  std::string route{};  ///< A way from `start` to `cell`.
  RouteKind route_kind = RouteKind::shortest;
};

enum class BreachKind : std::uint8_t {
  unreachable,  ///< Cells with `visit` that the player cannot get to.
  off_limits,   ///< Cells with `off_limits` that the player can touch.
  open_edge,    ///< Cells from which the player can step off the map.
  too_early,    ///< Cells with `after` that the player can touch without their keys.
};

constexpr Code code_of(BreachKind kind) {
  if (kind == BreachKind::unreachable) return Code::unreachable;
  return kind == BreachKind::too_early ? Code::too_early : Code::out_of_bounds;
}

/// Neighbouring cells at which the maze does not keep to what its designer says of it.
struct Breach {
  BreachKind kind = BreachKind::unreachable;
  Cell cell{};  ///< The one that is entered first or, if none is, the first in reading order.
  std::uint64_t size = 0;
  std::vector<Cell> cells{};    ///< The first 1,000, in reading order.
  std::optional<Cell> start{};  ///< Where `route` begins. None if the cells are unreachable.
  std::string route{};          ///< Its last move touches `cell`.
  RouteKind route_kind = RouteKind::shortest;
  std::vector<std::string> missing_keys{};  ///< Those of `after` that the route arrives without.
  std::optional<Direction> side{};          ///< Of `cell`, where the edge is open.
};

enum class Verdict : std::uint8_t {
  clean,       ///< The player can win from everywhere, but for allowed traps.
  traps,       ///< The player can win, and can also get stuck.
  unsolvable,  ///< No start reaches a goal.
  broken,      ///< It would be clean, but for a breach.
};

/// As JSON writes it.
constexpr std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 4> names{"clean", "traps", "unsolvable", "broken"};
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

  std::vector<Breach> breaches{};  ///< The largest first.
  std::uint64_t breach_count = 0;  ///< Listed or not, and without the allowed ones.
  std::uint64_t allowed_breaches = 0;
  std::set<BreachKind> breach_kinds{};
  std::map<BreachKind, CellSet> breached{};     ///< The cells of all of them.
  std::set<AllowedFinding> allowed_findings{};  ///< Those of the options that had a use.

  std::vector<Cell> unreachable_goals{};        ///< In reading order.
  std::vector<std::string> unreachable_keys{};  ///< Needed by a door or lock, and never had.
  std::vector<Entry> unused_allowances{};       ///< Listed entries that lead into no trap.

  CellSet reachable{};
  CellSet touched{};  ///< Those of `CheckOptions::watched` that the player rests on or slides over.
  /// Cells from which a goal can be reached. With keys or forced moves: the reachable ones.
  /// With keys, a cell may be both winning and trapped, so steer a player by `guide` instead.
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

/// What it takes, besides `options.allow`, to accept all that `check` finds. Throws as that does.
Allowance allowance_for(const Maze& maze, const CheckOptions& options = {});

}  // namespace mazelint
