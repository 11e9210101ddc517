#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "mazelint/check.hpp"

namespace mazelint {

enum class EditKind : std::uint8_t {
  open,   ///< Takes away a cell's wall, one-way limits, ice, conveyor and jumps; or one thin wall.
  close,  ///< Makes the cell a wall that cannot be jumped.
};

/// As JSON writes it.
constexpr std::string_view name_of(EditKind kind) {
  return kind == EditKind::open ? "open" : "close";
}

struct Edit {
  Cell cell{};
  EditKind kind = EditKind::open;
  std::optional<Direction> side{};  ///< Of a thin wall that opens. `fix` gives `right` or `down`.

  friend auto operator<=>(const Edit&, const Edit&) = default;
};

/// A copy of the maze with these edits, in order. It keeps its starts and goals and, for a world,
/// its links. Time and memory are linear in the cells.
/// Throws `Error` for a cell off the map (`off-map`), and for closing a side, a start, a goal or
/// the target of a link (`bad-edit`, `bad-teleport`).
Maze edited(const Maze& maze, const std::vector<Edit>& edits);

enum class EditKinds : std::uint8_t { any, open, close };

struct FixOptions {
  EditKinds edits = EditKinds::any;  ///< The kinds that are allowed.
  /// How many states the search for fewer edits may visit. Default: 3 million, and 200 a cell.
  /// A first fix is looked for even with 0.
  std::optional<std::uint64_t> effort{};
  /// No wall on the border is opened. Such a frame is also kept if it is all wall, start and goal.
  bool keep_border = false;
  std::vector<Edit> forbidden{};  ///< These are never made.
  std::vector<Cell>
      avoided{};  ///< No edit lets the player reach one of these who could not before.
  std::size_t max_explained = 20;  ///< How many edits get an entry in `FixResult::traps_fixed`.
  /// For the checks before and after. Its `max_memory` also bounds the search, at 128 bytes a
  /// state.
  CheckOptions check{};
};

struct FixResult {
  /// Of the maze as it came, with all its traps listed.
  CheckResult before{};
  /// In reading order. Empty for a clean maze, and none if no fix was found.
  std::optional<std::vector<Edit>> edits{};
  /// No fix has fewer edits. None if it is proved that there is no fix.
  std::optional<std::uint64_t> lower_bound{};
  bool minimal = false;  ///< The fix meets the bound, or none exists.
  /// For each of the first edits, the indices in `before.traps` of those that stay without it.
  std::vector<std::vector<std::size_t>> traps_fixed{};
  bool ran_out_of_effort = false;  ///< More might give fewer edits, or a higher bound.
  std::vector<Edit> causes{};      ///< Those of the edits that take a wall off a goal or a warp.
  /// Doors and locks that no win did without, and that one does after the edits.
  std::vector<Cell> skipped_doors{};
};

/// Finds the fewest edits after which the maze is clean, and each cell that was reachable and no
/// trap is still reachable or is closed. docs/fix.md says which cells are never edited.
/// The edits never make a breach, and lead round a needed door only if no others were found.
/// The result is the same on every run, and `check` has confirmed it; if it could not, that would
/// be a bug, and `std::logic_error` is thrown. Throws `Error` as `check` does, if the states
/// need more than `max_memory` (`too-large`), and for water or a warp of the action key
/// (`bad-edit`).
FixResult fix(const Maze& maze, const FixOptions& options = {});

}  // namespace mazelint
