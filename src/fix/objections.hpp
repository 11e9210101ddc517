#pragma once

#include "maze/grid.hpp"
#include "mazelint/fix.hpp"

namespace mazelint::detail {

/// What a designer would have against edits that do remove every trap.
class Objections {
 public:
  Objections(const Maze& maze, const CheckResult& before, const FixOptions& options);

  /// Whether they make a breach, add to one, or lead to a cell that is to be avoided.
  [[nodiscard]] bool make_a_breach(const std::vector<Edit>& edits) const;
  /// How many doors and locks there are that no win does without. Those with one key also count as
  /// one.
  [[nodiscard]] std::size_t needed_gates() const { return needed_.size(); }
  /// Whether a win does without that one after the edits.
  [[nodiscard]] bool skip(const std::vector<Edit>& edits, std::size_t gate) const;
  /// The edits that would each lead round it.
  [[nodiscard]] std::vector<Edit> ways_round(std::size_t gate) const;
  /// The first cell of each that they skip.
  [[nodiscard]] std::vector<Cell> skipped_doors(const std::vector<Edit>& edits) const;

 private:
  /// One door, or all that take the same key.
  using Gate = std::set<Cell>;
  struct Needed {
    Gate gate;
    CellSet before_it;
  };

  [[nodiscard]] CheckResult with_shut(const Maze& maze, const Gate& gate) const;

  const Maze& maze_;
  const CheckResult& before_;
  CheckOptions options_;
  std::vector<Cell> avoided_;
  CellSet winning_;
  std::vector<Needed> needed_;
};

/// A copy of the maze with other tiles, and with its ends and links.
Maze with_tiles(const Maze& maze, const std::map<Cell, Tile>& tiles);

}  // namespace mazelint::detail
