#pragma once

#include <cstddef>
#include <optional>
#include <variant>

#include "mazelint/check.hpp"

namespace mazelint {

/// A trap, by its index in `CheckResult::traps`.
struct TrapNumber {
  std::size_t index = 0;
};

/// One reason why a game fails its check. `explain` in report.hpp puts it into words.
struct Finding {
  Code code = Code::trap;
  /// For a trap, where its point of no return ends. For an unsolvable game, the reachable cell
  /// nearest to the goal. None in a summary, and where no goal's map can be reached.
  std::optional<Cell> cell{};
  /// A `Message` for a fault. Nothing for a finding that stands for all traps, or for no route.
  std::variant<std::monostate, TrapNumber, Approach, Message> data{};
};

}  // namespace mazelint
