#pragma once

#include <map>
#include <memory>
#include <string>

#include "read/editor/document.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

/// Lays the `properties` of a Tiled node over those given. Members of a class are `name.member`.
void add_properties(const Node& properties, Properties& to);

/// The class of a tile or object. Tiled 1.9 calls it `class`, and all other versions `type`.
std::string class_of(const Node& node);

/// How a property refers to an object.
std::string object_id(const std::string& number);

/// The tilesets of a map or a template, by global tile id.
class Tilesets {
 public:
  /// Reads a tileset that `document` holds or refers to. The document must outlive this.
  void add(const FileSystem& files, const Document& document, const Node& entry);

  /// Gives the thing the tile's tileset, id, class, properties and flips. Returns its tileset.
  Node describe(std::uint32_t global_id, Thing& thing) const;

  [[nodiscard]] bool has_grid_engine_properties() const { return has_grid_engine_properties_; }

 private:
  struct Tile {
    std::string class_name;
    Properties properties;
    bool has_collision_shapes = false;
  };
  struct Tileset {
    std::unique_ptr<Document> file;
    Node node;
    std::map<std::uint32_t, Tile> tiles;
  };

  std::map<std::uint32_t, Tileset> by_first_id_;
  bool has_grid_engine_properties_ = false;
};

}  // namespace mazelint::detail
