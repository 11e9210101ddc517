#pragma once

#include "game/draft.hpp"

namespace mazelint::detail {

/// Settles the starts and goals of a map whose rows have all been added. `missing` is null for a
/// level from an editor, which may do without them.
Maze with_ends(Draft& draft, const Setting& setting, Builder builder, const MissingEnds* missing);

}  // namespace mazelint::detail
