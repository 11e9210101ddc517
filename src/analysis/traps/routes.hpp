#pragma once

// Routes to what a check has found. With many sets of keys, the shortest may be out of reach.

#include <functional>

#include "analysis/reach.hpp"
#include "analysis/walks/wavefront.hpp"

namespace mazelint::detail {

/// Gets each front in turn, and returns whether it has seen enough.
using Watch = std::function<bool(const Wavefront&)>;

/// Breadth first from the starts. False if the search's limits ended it before the watcher did.
bool watch_shortest_routes(Search& search, const Reach& reach, const Watch& watch);

/// For a game with keys: breadth first from each waypoint to the next, and then on from the last,
/// until the watcher has seen enough or all has been seen that its keys lead to.
void watch_routes_by(Search& search, const KeySearch& keys,
                     const std::vector<KeySearch::Waypoint>& way, const Watch& watch);

}  // namespace mazelint::detail
