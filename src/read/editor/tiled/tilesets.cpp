#include "read/editor/tiled/tilesets.hpp"

#include <fmt/format.h>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

constexpr std::uint32_t kFlippedHorizontally = 1U << 31U;
constexpr std::uint32_t kFlippedVertically = 1U << 30U;
constexpr std::uint32_t kFlippedDiagonally = 1U << 29U;
constexpr std::uint32_t kIdBits = (1U << 28U) - 1;  // Bit 28 turns hexagons, and may be left set.

/// Before version 1.2, JSON listed tiles and properties in objects, with the id or name as key.
std::uint32_t id_from_key(const Node& node) {
  const std::optional<std::uint32_t> id = parse_number<std::uint32_t>(node.key());
  if (!id) node.refuse("a tile's id as its key");
  return *id;
}

}  // namespace

std::string object_id(const std::string& number) { return "object " + number; }

std::string class_of(const Node& node) { return node["type"].otherwise(node["class"]).text(); }

void add_properties(const Node& properties, Properties& to) {
  for (std::vector<std::pair<std::string, Node>> work{{"", properties}}; !work.empty();) {
    const auto [prefix, list] = work.back();
    work.pop_back();
    for (const Node& each : list.children()) {
      const bool is_entry = list.is_list() && each.is_object();
      const std::string name =
          prefix + lowered(is_entry ? each["name"].text() : std::string(each.key()));
      const Node value = is_entry ? each["properties"].otherwise(each["value"]) : each;
      if (value.is_object() || value.is_list()) {
        work.emplace_back(name + ".", value);
      } else if (is_entry && each["type"].text() == "object") {
        to[name] = value.number(0) == 0 ? "" : object_id(value.text());
      } else {
        to[name] = value.text();
      }
    }
  }
}

void Tilesets::add(const FileSystem& files, const Document& document, const Node& entry) {
  Tileset tileset{nullptr, entry, {}};
  if (entry["source"].exists()) {
    tileset.file = open_referred(files, document, entry["source"].text(), "the tileset");
    tileset.node = tileset.file->root();
    if (!tileset.node["tilewidth"].exists() || tileset.node["layers"].exists()) {
      throw Error("bad-tileset", "this file is no Tiled tileset", {tileset.node.file()});
    }
  }
  const Node tiles = tileset.node["tiles"];
  for (const Node& node : tiles.children()) {
    Tile& tile = tileset.tiles[tiles.is_list() ? node["id"].id() : id_from_key(node)];
    tile.class_name = class_of(node);
    tile.has_collision_shapes = !node["objectgroup"]["objects"].children().empty();
    add_properties(node["properties"], tile.properties);
  }
  for (const Node& node : tileset.node["tileproperties"].children()) {
    add_properties(node, tileset.tiles[id_from_key(node)].properties);
  }
  for (const auto& [id, tile] : tileset.tiles) {
    const auto property = tile.properties.lower_bound("ge_");
    if (property != tile.properties.end() && property->first.starts_with("ge_")) {
      has_grid_engine_properties_ = true;
    }
  }
  by_first_id_.insert_or_assign(entry["firstgid"].id(), std::move(tileset));
}

Node Tilesets::describe(std::uint32_t global_id, Thing& thing) const {
  const std::uint32_t id = global_id & kIdBits;
  const auto after = by_first_id_.upper_bound(id);
  if (after == by_first_id_.begin()) {
    throw Error("bad-layer", fmt::format("layer {} has the tile {}, which is in no tileset",
                                         in_quotes(thing.layer), id));
  }
  const auto& [first_id, tileset] = *std::prev(after);
  thing.tileset = tileset.node["name"].text();
  thing.tile = id - first_id;
  thing.turn = {.diagonal = (global_id & kFlippedDiagonally) != 0,
                .horizontal = (global_id & kFlippedHorizontally) != 0,
                .vertical = (global_id & kFlippedVertically) != 0};
  if (const auto tile = tileset.tiles.find(id - first_id); tile != tileset.tiles.end()) {
    if (!tile->second.class_name.empty()) thing.classes = {tile->second.class_name};
    for (const auto& [name, value] : tile->second.properties) thing.properties[name] = value;
    thing.has_collision_shapes = tile->second.has_collision_shapes;
  }
  return tileset.node;
}

}  // namespace mazelint::detail
