#pragma once

#include <optional>
#include <string_view>

#include "practice/problem.hpp"

namespace mazelint::detail {

/// The first bound or guarantee that a rectangle of the problem's glyphs breaks. The error's line
/// counts from 0 at the size line.
std::optional<Error> find_breach(Problem problem, const Rows& rows);

/// The first way in which a text departs from the statement: its layout, a bound or a guarantee.
/// The error's place has no file.
std::optional<Error> validate_strictly(Problem problem, std::string_view text);

}  // namespace mazelint::detail
