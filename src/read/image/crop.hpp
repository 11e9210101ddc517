#pragma once

// Step 2: where in the picture the maze may be.

#include <optional>
#include <vector>

#include "read/image/tones.hpp"

namespace mazelint::detail {

/// Pixels along one axis, up to but without `end`.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
  friend bool operator==(Span, Span) = default;
};

/// Its columns, then its rows.
using Area = std::array<Span, 2>;

inline Area whole_area(const Inks& inks) {
  return {{{0, inks.bitmap->width}, {0, inks.bitmap->height}}};
}

/// The smallest that has all ink. None if there is no ink.
std::optional<Area> inked_area(const Inks& inks);

/// What long straight lines enclose in the area, which leaves out captions, ticks and specks.
/// Each part has most of the ink. The largest comes first.
std::vector<Area> walled_parts(const Inks& inks, const Area& area);

/// If a frame that nothing touches runs around the area, what it holds.
std::optional<Area> inside_frame(const Inks& inks, const Area& area);

}  // namespace mazelint::detail
