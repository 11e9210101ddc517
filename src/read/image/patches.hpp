#pragma once

#include "read/image/crop.hpp"
#include "support/geometry.hpp"

namespace mazelint::detail {

/// Pixels of one other colour that touch.
struct Patch {
  std::size_t colour = 0;
  std::size_t pixels = 0;
  Area box{};
  Point middle{};
};

/// The largest first.
std::vector<Patch> patches_of(const Inks& inks);

}  // namespace mazelint::detail
