#pragma once

// What Tiled and LDtk files both become, so that conventions and rules are written once.
// Lengths are in the editor's pixels.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mazelint/read.hpp"

namespace mazelint::detail {

struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
};

enum class Shape : std::uint8_t { rectangle, ellipse, capsule, polygon, polyline, point };

/// How a tile is mirrored and turned, in the order in which Tiled applies these.
struct Turn {
  bool diagonal = false;
  bool horizontal = false;
  bool vertical = false;
  unsigned quarters_clockwise = 0;
};

/// By name in lower case. A reference is the `Object::id` of its target; a null one is empty.
using Properties = std::map<std::string, std::string>;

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
  std::string label{};                   ///< Of an object, for people: "object 7".
  Properties properties{};
  Turn turn{};
  bool visible = true;
  bool has_collision_shapes = false;
  /// Drawn by the editor from an IntGrid, which is the truth about walls if the level has one.
  bool is_generated = false;
};

/// Equal tiles side by side, in their layer's own cells.
struct TileRun {
  int x = 0;
  int y = 0;
  int length = 0;
  std::size_t thing = 0;
};

struct TileLayer {
  std::string name{};
  Point cell_size{};
  Point offset{};
  std::vector<TileRun> runs{};

  void add(int x, int y, std::size_t thing) {
    if (!runs.empty() && runs.back().y == y && runs.back().x + runs.back().length == x &&
        runs.back().thing == thing) {
      ++runs.back().length;
    } else {
      runs.push_back({x, y, 1, thing});
    }
  }
};

/// A shape that is turned about `origin`. `corner`, `size` and `points` are relative to that.
struct Object {
  std::size_t thing = 0;
  std::string id{};  ///< Unique in the file.
  Point origin{};
  double degrees_clockwise = 0;
  Point corner{};
  Point size{};
  std::vector<Point> points{};
  /// What decides its one cell, where that is not its centre.
  std::optional<Point> anchor{};
};

struct Neighbour {
  std::string id;
  Direction side = Direction::up;
};

struct Level {
  std::optional<std::string> name{};
  std::string id{};
  Point corner{};
  Point size{};
  Point cell_size{};  ///< Unless the layers that hold walls have another.
  std::vector<Thing> things{};
  std::vector<TileLayer> layers{};  ///< From the bottom up.
  std::vector<Object> objects{};
  bool is_grid_engine = false;
  std::optional<Point> world{};  ///< Its corner among its neighbours; none in a linear layout.
  std::vector<Neighbour> neighbours{};
  std::vector<Remark> warnings{};
  std::optional<Error> error{};  ///< The level could not be read; the others still can.
};

}  // namespace mazelint::detail
