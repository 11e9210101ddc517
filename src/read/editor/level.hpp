#pragma once

// What Tiled and LDtk files both become, so that conventions and rules are written once.
// Lengths are in the editor's pixels.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <span>
#include "mazelint/read.hpp"
#include "read/editor/properties.hpp"
#include "read/editor/shapes.hpp"
#include "read/editor/tile_runs.hpp"
#include "support/art.hpp"

namespace mazelint::detail {

/// The property that a tile with collision shapes gets: whether one covers its cell's centre.
inline constexpr std::string_view kCollisionShape = "collision_shape";

/// A kind of tile in one layer, an IntGrid value, an object or an entity.
struct Thing {
  std::vector<std::string> layers{};  ///< The names and classes of its layer and the groups above.
  std::string layer{};                ///< The name of its own layer.
  std::string name{};
  std::vector<std::string> classes{};
  std::optional<std::string> tileset{};
  std::optional<std::uint32_t> tile{};
  std::optional<std::uint32_t> value{};  ///< In an IntGrid.
  std::optional<Shape> shape{};          ///< Only objects have one.
  std::string id{};                      ///< Of an object. Unique in its file.
  Message label{};                       ///< Of an object, for people: "object 7".
  Properties properties{};
  Properties layer_properties{};  ///< All of them, of which only a few pass to the thing.
  Turn turn{};
  bool visible = true;
  /// Drawn by the editor from an IntGrid, which is the truth about walls if the level has one.
  bool is_generated = false;
  bool is_upstairs = false;  ///< Its layer lies above the lowest of several Grid Engine storeys.
};

struct TileLayer {
  std::string name{};
  Point cell_size{};
  Point offset{};
  /// If the level's cells are to be this layer's own, should it hold walls: how many it has.
  std::optional<Point> own_cells{};
  TileRuns runs{};
};

struct Object {
  std::size_t thing = 0;
  Outline outline{};
  /// What decides its one cell, where that is not its centre.
  std::optional<Point> anchor{};
  std::vector<Outline> collision_shapes{};  ///< Only if its picture is larger than a cell.

  /// What it covers. A large picture is a wall only where its collision shapes are.
  [[nodiscard]] std::span<const Outline> extent(bool as_wall) const {
    return as_wall && !collision_shapes.empty() ? std::span(collision_shapes)
                                                : std::span(&outline, 1);
  }
};

/// A level's corner among its neighbours.
struct Position {
  std::string plane;
  Point corner;
};

struct Level {
  /// Counts bytes that were copied from something shared, such as a template. Throws `Error` if
  /// they are out of all proportion to the things.
  void charge(std::size_t bytes) const;

  std::optional<std::string> name{};
  std::string id{};
  Point corner{};
  Point size{};
  Point cell_size{};  ///< Unless the layers that hold walls have another.
  std::vector<Thing> things{};
  std::vector<TileLayer> layers{};  ///< From the bottom up.
  std::vector<Object> objects{};
  /// The names of its layers and of the values that they may hold, even if they hold nothing.
  std::vector<std::string> vocabulary{};
  std::vector<Sprite> sprites{};  ///< Only if its art is wanted.
  bool is_grid_engine = false;
  bool is_isometric = false;
  bool is_infinite = false;  ///< It grows to hold the objects that mean something.
  std::optional<Position> position{};
  std::vector<Remark> warnings{};
  std::vector<Remark> gaps{};    ///< Doubts that have no second reading.
  std::optional<Error> error{};  ///< The level could not be read; the others still can.
  mutable std::size_t copied_bytes = 0;
};

/// The bytes of its names.
std::size_t weight_of(const Thing& thing);
std::size_t weight_of(const std::vector<Outline>& shapes);

/// The whole cells that an offset moves a layer by. Half a cell is none.
inline double whole_cells(double cells) {
  return std::copysign(std::ceil(std::abs(cells) - 0.5), cells);
}

/// "tile 5 of 'cave' in layer 'Ground'", "object 7 'Gate' in layer 'Doors'".
Message describe(const Thing& thing);

}  // namespace mazelint::detail
