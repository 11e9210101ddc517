#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "maze/census.hpp"
#include "maze/world/addresses.hpp"
#include "maze/world/seams.hpp"
#include "maze/world/way_back.hpp"
#include "mazelint/world.hpp"

namespace mazelint::detail {

/// Finds the addresses of a world, and holds what was noticed when it was joined.
struct Atlas {
  explicit Atlas(const std::vector<WorldMap>& maps);

  /// Throws `Error`: `no-such-place`, `off-map` or `ambiguous-map`.
  /// A relative path is first looked for beside the map `from`.
  [[nodiscard]] Location find(std::string_view address, std::optional<std::size_t> from = {}) const;

  MapNames names;
  std::vector<Maze> mazes;
  std::vector<Census> censuses;
  std::vector<std::optional<PixelFrame>> frames;
  std::vector<OpenChoice> open_choices;
  std::vector<Remark> warnings;
  std::vector<Remark> notes;
};

/// `World`'s constructor, for maps that meet where an editor says.
World join(const std::vector<WorldMap>& maps, const std::vector<Seam>& seams,
           const WorldOptions& options);

/// The same world with other ends, as cells of its maze. A `respawn` keeps its target.
World with_ends(const World& world, std::vector<Cell> starts, std::vector<Cell> goals);

}  // namespace mazelint::detail
