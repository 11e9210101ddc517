#pragma once

#include "game/loader.hpp"
#include "mazelint/lint.hpp"

namespace mazelint::detail {

/// Hands over all maps of these paths as one game, or else a failure for each that cannot be read.
/// The loader's options must give no starts or goals, and keep the tiles.
void load_world(Loader& loader, const std::vector<std::string>& paths, const LintOptions& options,
                unsigned threads, const TakeLoaded& take);

}  // namespace mazelint::detail
