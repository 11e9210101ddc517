#pragma once

// Which edits a maze permits.

#include "maze/grid.hpp"
#include "mazelint/fix.hpp"

namespace mazelint::detail {

/// The edits that one cell can have.
enum class Slot : std::uint8_t { open, close, right, down };

constexpr std::uint8_t bit_of(Slot slot) {
  return static_cast<std::uint8_t>(1U << static_cast<unsigned>(slot));
}

constexpr Slot slot_for(const Edit& edit) {
  if (edit.side) return edit.side == Direction::right ? Slot::right : Slot::down;
  return edit.kind == EditKind::open ? Slot::open : Slot::close;
}

/// For each spot, the bits of the edits that are permitted there and would change something.
std::vector<std::uint8_t> permitted_edits(const Grid& grid, const FixOptions& options);

}  // namespace mazelint::detail
