#pragma once

#include "read/editor/tiled/tilesets.hpp"

namespace mazelint::detail {

/// Adds the objects of a Tiled map to its level.
class ObjectReader {
 public:
  /// `projection` takes a vector in the map's pixels to the screen.
  ObjectReader(const FileSystem& files, const Project& project, const Document& map,
               const Tilesets& tilesets, Matrix projection, Level& level)
      : files_(files),
        project_(project),
        map_(map),
        tilesets_(tilesets),
        projection_(projection),
        level_(level) {}

  /// `pattern` has what things inherit from the object's layer. Returns a tile object's picture.
  Cutout read(const Node& object, const Thing& pattern, Point offset);

 private:
  /// An object as one file has it. What it leaves empty comes from its template.
  struct Stored {
    std::string name;
    std::string class_name;
    Properties properties;
    Outline outline;
    std::uint32_t tile = 0;
    std::optional<double> rotation;
    std::optional<bool> visible;
  };
  struct Template {
    Stored object;
    Tilesets tilesets;
  };

  [[nodiscard]] Stored stored(const Node& node) const;
  const Template& template_of(const Node& object);
  void place_tile(Tilesets::Found found, double degrees, Outline& outline) const;
  [[nodiscard]] std::vector<Outline> collision_shapes(const Tileset::TileType& tile,
                                                      const Outline& box, Thing& thing) const;

  const FileSystem& files_;
  const Project& project_;
  const Document& map_;
  const Tilesets& tilesets_;
  Matrix projection_;
  Level& level_;
  std::map<std::string, std::shared_ptr<const Template>> templates_;
};

}  // namespace mazelint::detail
