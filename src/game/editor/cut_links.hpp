#pragma once

// What makes a level checkable on its own.

#include "game/draft.hpp"

namespace mazelint::detail {

/// A teleporter into another level becomes a goal, and its target a start.
void cut_teleporters(Drafts& drafts);

/// In a level with no goal, the open cells that face open cells of a neighbour become both ends.
void cut_seams(Drafts& drafts);

/// Opens the doors and locks whose keys are not in the level, with a note.
void open_keyless_doors(Draft& draft);

}  // namespace mazelint::detail
