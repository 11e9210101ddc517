#pragma once

#include "maze/grid.hpp"
#include "mazelint/fix.hpp"

namespace mazelint::detail {

/// What a designer would have against edits that do remove every trap.
class Objections {
 public:
  Objections(const Maze& maze, const CheckResult& before, const CheckOptions& options);

  /// Whether they make a breach, or add to one.
  [[nodiscard]] bool make_a_breach(const std::vector<Edit>& edits) const;
  /// The first cell of each door or lock that no win did without, and that one now does.
  [[nodiscard]] std::vector<Cell> skipped_doors(const std::vector<Edit>& edits) const;
  /// The edits that would each lead round such a door.
  [[nodiscard]] std::vector<Edit> ways_round(const std::vector<Edit>& edits) const;

 private:
  /// One door, or all that take the same key.
  using Gate = std::set<Cell>;
  struct Needed {
    Gate gate;
    CellSet before_it;
  };

  [[nodiscard]] CheckResult with_shut(const Maze& maze, const Gate& gate) const;
  [[nodiscard]] std::vector<const Needed*> skipped(const std::vector<Edit>& edits) const;

  const Maze& maze_;
  const CheckResult& before_;
  CheckOptions options_;
  CellSet winning_;
  std::vector<Needed> needed_;
};

/// A copy of the maze with other tiles, and with its ends and links.
Maze with_tiles(const Maze& maze, const std::map<Cell, Tile>& tiles);

}  // namespace mazelint::detail
