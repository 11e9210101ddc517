#pragma once

#include <map>
#include <string>

#include "read/editor/document.hpp"
#include "read/editor/easel.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

/// As LDtk writes one: `[x, y]`.
Point point_of(const Node& pair);

/// The `defs` of an LDtk project, which all its levels look things up in.
class Definitions {
 public:
  explicit Definitions(const Node& project);

  /// Those of the layer's values, and of their groups.
  void add_value_names(const Node& layer_uid, std::vector<std::string>& names) const;
  /// Gives the thing its value's name, and its group's as a class.
  void describe_value(const Node& layer_uid, std::uint32_t value, Thing& thing) const;
  /// Gives the thing its tileset, its enum tags as classes, and its custom data.
  void describe_tile(const Node& tileset_uid, std::uint32_t tile, Thing& thing) const;

  /// How far a rule moves the tiles that it draws from their cells, before they are flipped.
  [[nodiscard]] Point offset_of_rule(const Node& rule_uid) const;

  struct Picture {
    std::string file;  ///< Empty if the tileset has none.
    double grid = 0;
  };
  [[nodiscard]] Picture picture(const Node& tileset_uid) const;
  [[nodiscard]] std::string colour(const Node& layer_uid, std::uint32_t value) const;

 private:
  struct GridValue {
    std::string name;
    std::string colour;
    std::string group;
  };
  struct TileType {
    std::vector<std::string> tags;
    Properties properties;
  };
  struct Tileset {
    std::string name;
    Picture picture;
    std::map<std::uint32_t, TileType> tiles;
  };

  std::map<std::pair<std::string, std::uint32_t>, GridValue> values_;
  std::map<std::string, Tileset> tilesets_;
  std::map<std::string, Point> rule_offsets_;
};

/// Draws a level's background, tiles and entities. `folder` is the project's.
void draw_level(const Node& level, const Definitions& definitions,
                const std::filesystem::path& folder, Easel easel);

}  // namespace mazelint::detail
