#include "read/editor/tiled/tilesets.hpp"

#include <algorithm>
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
  if (!id) node.refuse(say::a_tile_id());
  return *id;
}

/// Where a tile's collision shapes have the middle of its picture, or of its diamond.
Point middle_of(const Node& tileset, Point size) {
  const Node grid = tileset["grid"];
  if (grid["orientation"].text() != "isometric") return size * 0.5;
  return {grid["height"].number(0) / 2, grid["height"].number(0) / 2};
}

std::vector<Outline> collision_shapes_of(const Node& tile) {
  std::vector<Outline> shapes;
  for (const Node& shape : tile["objectgroup"]["objects"].children())
    shapes.emplace_back(outline_of(shape)).turn = Matrix::clockwise(shape["rotation"].number(0));
  return shapes;
}

bool names_grid_engine(const Properties& properties) {
  return std::ranges::any_of(properties.parts(), [](const Properties::Part& part) {
    const auto first = part.map->lower_bound("ge_");
    return part.prefix.empty() && first != part.map->end() && first->first.starts_with("ge_");
  });
}

}  // namespace

Outline outline_of(const Node& object) {
  Outline outline{.origin = {object["x"].number(0), object["y"].number(0)},
                  .size = {object["width"].number(0), object["height"].number(0)}};
  if (object["point"].flag(false)) outline.shape = Shape::point;
  if (object["ellipse"].flag(false)) outline.shape = Shape::ellipse;
  if (object["capsule"].flag(false)) outline.shape = Shape::capsule;
  if (object["polygon"].exists()) outline.shape = Shape::polygon;
  if (object["polyline"].exists()) outline.shape = Shape::polyline;
  for (const Node& point : object["polygon"].otherwise(object["polyline"]).children()) {
    outline.points.push_back({point["x"].number(), point["y"].number()});
  }
  return outline;
}

Properties collision_property(bool covers_centre) {
  return Properties(
      PropertyMap{{std::string(kCollisionShape), {covers_centre ? "true" : "false"}}});
}

Cutout image_of(const Node& node, const std::filesystem::path& folder) {
  const Node image = node["image"];
  const std::string file = (image.is_object() ? image["source"] : image).text();
  return {file.empty() ? "" : folder / file,
          {},
          (image.is_object() ? image["trans"] : node["transparentcolor"]).text()};
}

Cutout Tileset::picture_of(std::uint32_t id) const {
  if (sheet.file.empty()) return tiles.contains(id) ? tiles.at(id).picture : Cutout{};
  Cutout picture = sheet;
  picture.number = id;
  return picture;
}

Outline Tileset::box_in_cell(const TileType& tile, const Turn& flips, Point cell) const {
  const Point own{std::max(1.0, tile.size.x), std::max(1.0, tile.size.y)};
  const Point room = is_fitted_to_grid ? cell : own;
  Point scale = room / own;
  if (keeps_aspect) scale.x = scale.y = std::min(scale.x, scale.y);
  const auto turned = [&](Point size) { return flips.diagonal ? Point{size.y, size.x} : size; };
  const Point size = turned(own * scale);
  return {.origin = Point{0, cell.y - turned(room).y} + offset * scale,
          .corner = (turned(room) - size) * 0.5,
          .size = size};
}

std::vector<Outline> Tileset::TileType::collision_shapes_in(const Frame& frame) const {
  std::vector<Outline> shapes = collision_shapes;
  for (Outline& shape : shapes) shape = frame.place(std::move(shape), size);
  return shapes;
}

Tileset::Tileset(const Node& node, const Project& project, const std::filesystem::path& folder)
    : name(node["name"].name()),
      alignment(node["objectalignment"].text()),
      offset{node["tileoffset"]["x"].number(0), node["tileoffset"]["y"].number(0)},
      plain{.size = {node["tilewidth"].number(0), node["tileheight"].number(0)}},
      sheet(image_of(node, folder)),
      is_fitted_to_grid(node["tilerendersize"].text() == "grid"),
      keeps_aspect(node["fillmode"].text() == "preserve-aspect-fit"),
      has_traits(detail::has_traits(project.read(node["properties"]))) {
  const double margin = node["margin"].number(0);

  sheet.source = {{margin, margin}, Point{margin, margin} + plain.size};
  sheet.spacing = node["spacing"].number(0);
  sheet.columns = node["columns"].number(0);
  const Node listed = node["tiles"];
  for (const Node& each : listed.children()) {
    // In a collection each tile has a picture of its own, or a part of one.
    const auto side = [&](const char* key, const char* json_key, double otherwise) {
      return each[key]
          .otherwise(each["image"].is_object() ? each["image"][key] : each[json_key])
          .number(otherwise);
    };
    TileType tile{
        class_of(each),
        project.read(each["properties"]),
        {side("width", "imagewidth", plain.size.x), side("height", "imageheight", plain.size.y)}};
    const Point corner{each["x"].number(0), each["y"].number(0)};
    tile.picture = image_of(each, folder);
    tile.picture.source = {corner, corner + tile.size};
    tile.collision_shapes = collision_shapes_of(each);
    if (!tile.collision_shapes.empty())
      tile.properties.add_below(
          collision_property(any_contains(tile.collision_shapes, middle_of(node, tile.size))));
    tiles[listed.is_list() ? each["id"].id() : id_from_key(each)] = std::move(tile);
  }
  for (const Node& each : node["tileproperties"].children()) {
    tiles.try_emplace(id_from_key(each), plain)
        .first->second.properties.add_below(project.read(each));
  }
  has_grid_engine_properties = std::ranges::any_of(
      tiles, [](const auto& entry) { return names_grid_engine(entry.second.properties); });
}

void Tilesets::add(const FileSystem& files, const Project& project, const Document& document,
                   const Node& entry) {
  std::shared_ptr<const Tileset>& tileset = by_first_id_[entry["firstgid"].id()];
  const std::string source = entry["source"].text();
  const auto read = [&](const Node& node, const std::filesystem::path& folder) {
    Tileset made(node, project, folder);
    files.mention(made.sheet.file);
    for (const auto& [id, tile] : made.tiles) files.mention(tile.picture.file);
    return made;
  };
  if (!entry["source"].exists()) {
    tileset = std::make_shared<const Tileset>(read(entry, document.folder()));
    return;
  }
  tileset = files.shared().get<Tileset>(
      project.file() + '\0' + files.resolved(document.folder() / source).generic_string(), [&] {
        // Tiled has this one built in, and its tiles mean something only to its automapping.
        if (source.ends_with(":/automap-tiles.tsx")) return Tileset();
        const std::unique_ptr<Document> file =
            open_referred(files, document, source, say::tileset_of);
        if (!file->root()["tilewidth"].exists() || file->root()["layers"].exists()) {
          throw Error(say::no_tileset(), {file->root().file()});
        }
        return read(file->root(), file->folder());
      });
}

bool Tilesets::any_has(bool Tileset::* what) const {
  return std::ranges::any_of(by_first_id_,
                             [&](const auto& entry) { return (*entry.second).*what; });
}

Tilesets::Found Tilesets::describe(std::uint32_t global_id, Thing& thing) const {
  const std::uint32_t id = global_id & kIdBits;
  const auto after = by_first_id_.upper_bound(id);
  if (after == by_first_id_.begin()) {
    throw Error(say::tile_in_no_tileset(thing.layer, id));
  }
  const auto& [first_id, tileset] = *std::prev(after);
  thing.tileset = tileset->name;
  thing.tile = id - first_id;
  thing.turn = {.diagonal = (global_id & kFlippedDiagonally) != 0,
                .horizontal = (global_id & kFlippedHorizontally) != 0,
                .vertical = (global_id & kFlippedVertically) != 0};
  const auto listed = tileset->tiles.find(id - first_id);
  const Tileset::TileType& tile = listed != tileset->tiles.end() ? listed->second : tileset->plain;
  if (thing.classes.empty() && !tile.class_name.empty()) thing.classes = {tile.class_name};
  thing.properties.add_below(tile.properties);
  return {*tileset, tile};
}

}  // namespace mazelint::detail
