#pragma once

#include <optional>
#include <string_view>

#include "practice/problem.hpp"

namespace mazelint::detail {

/// A bound or guarantee that a map breaks, and the cell where it does, if there is one.
struct Breach {
  Message message;
  std::optional<Cell> cell{};
};

/// The first breach in a rectangle of the problem's glyphs.
std::optional<Breach> find_breach(Problem problem, const Rows& rows);

/// The first way in which a text departs from the statement: its layout, a bound or a guarantee.
/// The error's place has no file.
std::optional<Error> validate_strictly(Problem problem, std::string_view text);

}  // namespace mazelint::detail
