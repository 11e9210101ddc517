#include "read/editor/tiled/objects.hpp"

#include <cmath>

namespace mazelint::detail {
namespace {

/// Where a tile object's position lies in its picture, as fractions of the size.
Point alignment_of(std::string name, bool isometric) {
  if (name.empty() || name == "unspecified") name = isometric ? "bottom" : "bottomleft";
  const auto fraction = [](bool low, bool high) {
    return 0.5 + (high ? 0.5 : 0) - (low ? 0.5 : 0);
  };
  return {fraction(name.ends_with("left"), name.ends_with("right")),
          fraction(name.starts_with("top"), name.starts_with("bottom"))};
}

}  // namespace

ObjectReader::Stored ObjectReader::stored(const Node& node) const {
  return {node["name"].text(),
          class_of(node),
          project_.read(node["properties"]),
          outline_of(node),
          node["gid"].exists() ? node["gid"].id() : 0,
          node["rotation"].exists() ? std::optional(node["rotation"].number()) : std::nullopt,
          node["visible"].exists() ? std::optional(node["visible"].flag(true)) : std::nullopt};
}

const ObjectReader::Template& ObjectReader::template_of(const Node& object) {
  const std::string path = object["template"].text();
  std::shared_ptr<const Template>& found = templates_[path];
  if (found) return *found;
  if (path.empty()) return *(found = std::make_shared<const Template>());
  found = files_.shared().get<Template>(
      project_.file() + '\0' + files_.resolved(map_.folder() / path).generic_string(), [&] {
        const std::unique_ptr<Document> file = open_referred(files_, map_, path, say::template_of);
        const Node root = file->root();
        if (!root["object"].exists()) root["object"].refuse(say::a_template_object());
        Template made{stored(root["object"]), {}};
        if (root["tileset"].exists()) made.tilesets.add(files_, project_, *file, root["tileset"]);
        return made;
      });
  return *found;
}

Cutout ObjectReader::read(const Node& object, const Thing& pattern, Point offset) {
  const Template& base = template_of(object);
  const Stored& inherited = base.object;
  Stored own = stored(object);
  Outline& outline = own.outline;
  outline.origin = outline.origin + offset;
  if (outline.shape == Shape::rectangle) {
    outline.shape = inherited.outline.shape;
    outline.points = inherited.outline.points;
    level_.charge(outline.points.size() * sizeof(Point));
  }
  if (outline.size.x == 0) outline.size.x = inherited.outline.size.x;
  if (outline.size.y == 0) outline.size.y = inherited.outline.size.y;
  if (outline.shape == Shape::point) outline.size = {};
  const double degrees = own.rotation.value_or(inherited.rotation.value_or(0));
  // Tiled turns objects on the screen.
  outline.turn = projection_.inverse()(Matrix::clockwise(degrees)(projection_));

  Thing thing = pattern;
  thing.name = own.name.empty() ? inherited.name : own.name;
  const std::string& class_name = own.class_name.empty() ? inherited.class_name : own.class_name;
  if (!class_name.empty()) thing.classes = {class_name};
  thing.properties = own.properties;
  thing.properties.add_below(inherited.properties);
  Cutout picture;
  std::vector<Outline> shapes;
  if (own.tile != 0 || inherited.tile != 0) {
    const Tilesets::Found found = own.tile != 0 ? tilesets_.describe(own.tile, thing)
                                                : base.tilesets.describe(inherited.tile, thing);
    place_tile(found, degrees, outline);
    picture = found.tileset.picture_of(thing.tile.value_or(0));
    shapes = collision_shapes(found.tile, outline, thing);
  }
  thing.properties.add_below(pattern.properties);
  if (!thing.classes.empty())
    thing.properties.add_below(project_.defaults(thing.classes.front(), "object"));
  thing.shape = outline.shape;
  thing.id = object_id(object["id"].text());
  thing.label =
      object["id"].exists() ? say::object_numbered(object["id"].text()) : say::unnumbered_object();
  thing.turn.quarters_clockwise =
      static_cast<unsigned>(std::round(std::fmod(degrees, 360) / 90) + 4) % 4;
  thing.visible = pattern.visible && own.visible.value_or(inherited.visible.value_or(true));
  level_.charge(weight_of(thing));
  level_.objects.push_back({level_.things.size(), std::move(outline), {}, std::move(shapes)});
  level_.things.push_back(std::move(thing));
  return picture;
}

/// A picture that fits a cell is solid as a whole or not at all, like a tile in a layer.
std::vector<Outline> ObjectReader::collision_shapes(const Tileset::TileType& tile,
                                                    const Outline& box, Thing& thing) const {
  if (tile.collision_shapes.empty() || projection_ != Matrix() ||
      (box.size.x <= level_.cell_size.x && box.size.y <= level_.cell_size.y))
    return {};
  level_.charge(weight_of(tile.collision_shapes));
  thing.properties.add_above(collision_property(true));
  return tile.collision_shapes_in({box, thing.turn});
}

void ObjectReader::place_tile(Tilesets::Found found, double degrees, Outline& outline) const {
  Point offset = found.tileset.offset;
  for (double Point::* axis : {&Point::x, &Point::y}) {
    if (outline.size.*axis == 0) outline.size.*axis = found.tile.size.*axis;
    if (found.tile.size.*axis >= 1) offset.*axis *= outline.size.*axis / found.tile.size.*axis;
  }
  outline.corner =
      offset - alignment_of(found.tileset.alignment, level_.is_isometric) * outline.size;
  if (projection_ == Matrix()) return;
  // The picture stands upright on the screen, so the object takes the ground under its middle. In
  // an isometric map, what rises above the diamond of its base is not on the ground.
  const double rise = level_.is_isometric
                          ? std::max(0.0, outline.size.y - outline.size.x / (2 * projection_.x.x))
                          : 0;
  outline.corner.y += rise;
  outline.size.y -= rise;
  const Point middle =
      projection_.inverse()(Matrix::clockwise(degrees)(outline.corner + outline.size * 0.5));
  if (level_.is_isometric) outline.size.x /= 2 * projection_.x.x;
  outline.corner = middle - outline.size * 0.5;
  outline.turn = {};
}

}  // namespace mazelint::detail
