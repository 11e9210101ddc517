#pragma once

#include <string_view>
#include <vector>

#include "draw/scene_builder.hpp"

namespace mazelint::detail {

/// The lines that show a route: a new one begins after each teleport. `hug` shifts them to the
/// player's right, in cells, so that a follower's line runs along its wall. A very long route is
/// thinned to a bounded number of points.
std::vector<std::vector<Point>> route_lines(const SceneBuilder& scene, const Grid& grid, Cell start,
                                            std::string_view route, double hug);

}  // namespace mazelint::detail
