#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>

#include "read/editor/document.hpp"
#include "read/editor/easel.hpp"
#include "read/editor/tiled/project.hpp"

namespace mazelint::detail {

/// The shape of an object, or of a tile's collision object, in its own place and not yet turned.
Outline outline_of(const Node& object);

/// Just the property `kCollisionShape`.
Properties collision_property(bool covers_centre);

/// The picture of a tileset, a tile or an image layer, whole.
Cutout image_of(const Node& node, const std::filesystem::path& folder);

struct Tileset {
  struct TileType {
    std::string class_name{};
    Properties properties{};
    Point size{};      ///< Of its picture.
    Cutout picture{};  ///< In a collection.
    std::vector<Outline> collision_shapes{};

    /// Where those lie if the tile is drawn so.
    [[nodiscard]] std::vector<Outline> collision_shapes_in(const Frame& frame) const;
  };

  Tileset() = default;
  Tileset(const Node& node, const Project& project, const std::filesystem::path& folder);

  [[nodiscard]] Cutout picture_of(std::uint32_t id) const;
  /// What the tile's picture fills in a layer, from the top left corner of its cell.
  [[nodiscard]] Outline box_in_cell(const TileType& tile, const Turn& flips, Point cell) const;

  std::string name;
  std::string alignment;
  Point offset;    ///< Of each picture from where it is placed.
  TileType plain;  ///< Any that is not among `tiles`.
  std::map<std::uint32_t, TileType> tiles;
  Cutout sheet;
  bool is_fitted_to_grid = false;
  bool keeps_aspect = false;
  bool has_grid_engine_properties = false;
  bool has_traits = false;  ///< As a whole, where they do nothing.
};

/// The tilesets of a map or a template, by global tile id.
class Tilesets {
 public:
  /// Reads a tileset that `document` holds or refers to. A file is parsed once for all maps.
  void add(const FileSystem& files, const Project& project, const Document& document,
           const Node& entry);

  struct Found {
    const Tileset& tileset;
    const Tileset::TileType& tile;
  };
  /// Gives the thing the tile's tileset, id, class and flips, and adds its properties below.
  Found describe(std::uint32_t global_id, Thing& thing) const;

  [[nodiscard]] bool any_has(bool Tileset::* what) const;

 private:
  std::map<std::uint32_t, std::shared_ptr<const Tileset>> by_first_id_;
};

using TakeIds = std::function<void(std::span<const std::uint32_t>)>;

/// Hands over the tile ids in `data`, a piece at a time, as `layer` says they are encoded and
/// compressed. Throws `Error` unless there are exactly `count`, and never hands over more.
void decode_tile_data(const Node& layer, const Node& data, std::size_t count, const TakeIds& take);

}  // namespace mazelint::detail
