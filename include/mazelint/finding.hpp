#pragma once

#include <cstddef>
#include <optional>
#include <variant>

#include "mazelint/check.hpp"

namespace mazelint {

/// A trap, by its index in `CheckResult::traps`.
struct TrapNumber {
  std::size_t index = 0;
  std::vector<std::size_t> alike{};  ///< The traps of `Finding::others`.
};

/// A breach, by its index in `CheckResult::breaches`.
struct BreachNumber {
  std::size_t index = 0;
};

/// One reason why a game fails its check. `explain` in report.hpp puts it into words.
struct Finding {
  Code code = Code::trap;
  /// For a trap, where its point of no return ends. For an unsolvable game, the reachable cell
  /// nearest to the goal. None in a summary, and where no goal's map can be reached.
  std::optional<Cell> cell{};
  /// A `Message` for a fault. Nothing for a finding that stands for all traps, or for no route.
  std::variant<std::monostate, TrapNumber, Approach, Message, BreachNumber> data{};
  std::vector<Cell> others{};  ///< Where the same cause gives more findings, which are not listed.
  Place place{};               ///< If it has a file, that is where a fault without a cell lies.
};

}  // namespace mazelint
