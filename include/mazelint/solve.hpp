#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "mazelint/maze.hpp"

namespace mazelint {

struct SolveOptions {
  /// Only outcomes and counts: routes stay empty, and `Walk::end` of a loop is any cell on it.
  bool summary = false;
  /// Where the followers face at first. By default inward if the start lies on exactly one side
  /// of the border, else up.
  std::optional<Direction> heading{};
  /// How many different sets of keys may be reached.
  std::size_t max_key_sets = 65536;
  /// The most threads to use; 0 means one a core. Small mazes use one.
  unsigned threads = 0;
  /// The bytes that a search over several sets of keys may take. Each set needs 1 a cell.
  std::uint64_t max_memory = std::uint64_t{1} << 30U;
  bool keep_distances = false;  ///< Fills `SolveResult::distances`, at eight bytes a cell.
};

/// A shortest way from any start to any goal.
struct Path {
  std::uint64_t moves = 0;
  Cell start{};
  std::string route{};  ///< A letter of `U D L R A` for each move.
};

enum class Outcome : std::uint8_t {
  arrived,  ///< It rests on a goal.
  stuck,    ///< No move is legal.
  loops,    ///< Its cell, keys and heading repeat, so it never arrives.
};

/// As JSON writes it.
constexpr std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 3> names{"arrived", "stuck", "loops"};
  return names[static_cast<std::size_t>(outcome)];
}

/// Why a follower never arrives.
enum class LoopCause : std::uint8_t {
  no_route,     ///< No goal can be reached at all.
  open_ground,  ///< It has no wall under its hand, and keeps turning the same way.
  one_way,      ///< The maze has one-way steps, moves that are no plain steps, or several maps.
  island,       ///< The wall that it follows passes no goal.
};

/// What a player does who keeps one hand on the wall, from the first start.
struct Walk {
  Outcome outcome = Outcome::arrived;
  std::optional<std::uint64_t> moves{};  ///< Empty if it loops.
  std::uint64_t loop_moves = 0;          ///< The length of one round, if it loops.
  Cell start{};
  Direction heading = Direction::up;      ///< Where it faced at the start.
  Cell end{};                             ///< Where the route ends.
  std::string route{};                    ///< If it loops, up to the first repeat.
  std::optional<LoopCause> loop_cause{};  ///< If it loops, and not in a summary.
};

struct SolveResult {
  std::optional<Path> shortest{};  ///< Empty if no start reaches a goal.
  Walk left{};
  Walk right{};
  /// For each cell that the maze contains, in reading order: the fewest moves from a start to rest
  /// on it, or -1 if there is no way.
  std::vector<std::int64_t> distances{};
};

/// Finds a shortest path and walks both wall followers.
/// Throws `Error` if the maze has no start (`no-start`) or no goal (`no-goal`), or if the sets of
/// keys that are reached pass `max_key_sets` or `max_memory` (`too-many-key-sets`).
/// Time is linear in cells times sets of keys reached.
SolveResult solve(const Maze& maze, const SolveOptions& options = {});

}  // namespace mazelint
