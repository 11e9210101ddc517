#pragma once

#include "read/porymap/project.hpp"
#include "support/art.hpp"

namespace mazelint::detail::porymap {

/// A layout as Porymap shows it. Only the cells that a picture asks for are ever drawn.
/// Throws `Error` if a tileset's picture cannot be read.
std::shared_ptr<const Art> art_of(const ProjectFolder& folder,
                                  std::shared_ptr<const MapLayout> layout);

}  // namespace mazelint::detail::porymap
