#include "read/editor/tiled/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "maze/builder.hpp"
#include "read/editor/levels.hpp"
#include "read/editor/tiled/tile_data.hpp"
#include "read/editor/tiled/tilesets.hpp"
#include "read/sample.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// How many tiles all layers together may unpack to.
constexpr std::size_t kMaxTiles = std::size_t{1} << 28U;

/// A layer, with what it inherits from the groups around it.
struct NestedLayer {
  Node node;
  Thing pattern;
  Point offset;
};

struct Template {
  std::unique_ptr<Document> file;
  Tilesets tilesets;
};

int coordinate(const Node& node) {
  return static_cast<int>(node.integer(-kMaxSide / 2, kMaxSide / 2));
}

int side(const Node& node) { return static_cast<int>(node.integer(1, INT32_MAX)); }

/// Where a tile object's position lies in its picture, as fractions of the size.
Point alignment_of(const Node& tileset, bool isometric) {
  std::string name = tileset["objectalignment"].text();
  if (name.empty() || name == "unspecified") name = isometric ? "bottom" : "bottomleft";
  const auto fraction = [](bool low, bool high) {
    return 0.5 + (high ? 0.5 : 0) - (low ? 0.5 : 0);
  };
  return {fraction(name.ends_with("left"), name.ends_with("right")),
          fraction(name.starts_with("top"), name.starts_with("bottom"))};
}

class TiledReader {
 public:
  TiledReader(const Reading& reading, const Document& document)
      : reading_(reading), document_(document), map_(document.root()) {}

  Level read() && {
    read_header();
    for (const Node& entry : map_["tilesets"].children())
      tilesets_.add(reading_.files, document_, entry);
    level_.is_grid_engine = tilesets_.has_grid_engine_properties();
    std::vector<NestedLayer> work;
    push_children({map_, {}, {}}, work);
    while (!work.empty()) {
      const NestedLayer layer = std::move(work.back());
      work.pop_back();
      const std::string type = layer.node["type"].text();
      if (type == "group") {
        push_children(layer, work);
      } else if (type == "tilelayer") {
        read_tiles(layer);
      } else if (type == "objectgroup") {
        for (const Node& object : layer.node["objects"].children()) read_object(layer, object);
      } else if (type != "imagelayer") {
        layer.node["type"].refuse("tilelayer, objectgroup, imagelayer or group");
      }
    }
    if (!bounds_) cover({0, 0}, side(map_["width"]), side(map_["height"]));
    const auto [first, end] = bounds_.value_or(std::pair<Cell, Cell>());
    level_.corner = {first.x * level_.cell_size.x, first.y * level_.cell_size.y};
    level_.size = {(end.x - first.x) * level_.cell_size.x, (end.y - first.y) * level_.cell_size.y};
    return std::move(level_);
  }

 private:
  void read_header() {
    const std::string type = map_["type"].text();
    if ((!type.empty() && type != "map") || !map_["tilewidth"].exists()) {
      reading_.fail("unsupported-format",
                    type.empty() || type == "map"
                        ? "this JSON or XML is neither a Tiled map nor an LDtk project"
                        : fmt::format("this is a {} file; expected a map", in_quotes(type)));
    }
    const std::string orientation = map_["orientation"].text();
    isometric_ = orientation == "isometric";
    if (!isometric_ && orientation != "orthogonal" && orientation != "oblique" &&
        !orientation.empty()) {
      reading_.fail(
          "unsupported-grid",
          fmt::format("the map is {}; only orthogonal, isometric and oblique maps are square grids",
                      in_quotes(orientation)));
    }
    const double height = side(map_["tileheight"]);
    level_.cell_size = {isometric_ ? height : side(map_["tilewidth"]), height};
    infinite_ = map_["infinite"].flag(false);
    if (!infinite_) cover({0, 0}, side(map_["width"]), side(map_["height"]));
  }

  /// Grows the map to hold this rectangle.
  void cover(Cell corner, int width, int height) {
    const auto check = [&](std::int64_t across, std::int64_t down) {
      check_size(static_cast<std::uint64_t>(across), static_cast<std::uint64_t>(down),
                 reading_.options.max_cells);
    };
    check(width, height);
    const Cell end{corner.x + width, corner.y + height};
    auto [low, high] = bounds_.value_or(std::pair(corner, end));
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, end.x), std::max(high.y, end.y)};
    check(std::int64_t{high.x} - low.x, std::int64_t{high.y} - low.y);
    bounds_ = {low, high};
  }

  /// In reverse, so that the bottom layer comes off the stack first.
  void push_children(const NestedLayer& group, std::vector<NestedLayer>& work) {
    const std::vector<Node> children = group.node["layers"].children();
    for (std::size_t index = children.size(); index-- > 0;) {
      const Node& node = children[index];
      NestedLayer layer{node, group.pattern, group.offset};
      layer.pattern.layer = node["name"].text();
      layer.pattern.layers.push_back(layer.pattern.layer);
      if (node["class"].exists()) layer.pattern.layers.push_back(node["class"].text());
      layer.pattern.visible = group.pattern.visible && node["visible"].flag(true);
      // In an isometric map an offset lifts a storey on the screen; it moves nothing in the grid.
      if (!isometric_) {
        layer.offset.x += node["offsetx"].number(0);
        layer.offset.y += node["offsety"].number(0);
      }
      take_layer_properties(node, layer.pattern);
      work.push_back(std::move(layer));
    }
  }

  void take_layer_properties(const Node& node, Thing& pattern) {
    Properties properties;
    add_properties(node["properties"], properties);
    for (const char* inherited : {"mazelint", "collides"}) {
      if (properties.contains(inherited)) pattern.properties[inherited] = properties[inherited];
    }
    if (properties.contains("ge_charlayer") && reading_.config.conventions &&
        level_.warnings.empty()) {
      level_.warnings.push_back(
          {"storeys", fmt::format("layer {} is a Grid Engine storey (ge_charLayer), but all "
                                  "storeys are checked as one",
                                  in_quotes(pattern.layer))});
    }
  }

  void read_tiles(const NestedLayer& layer) {
    // Grid Engine takes no notice of where a layer is drawn.
    TileLayer& tiles = level_.layers.emplace_back(TileLayer{
        layer.pattern.layer, level_.cell_size, level_.is_grid_engine ? Point{} : layer.offset});
    std::unordered_map<std::uint32_t, std::size_t> things;
    std::vector<Node> pieces = layer.node["chunks"].children();
    const bool chunked = infinite_ || !pieces.empty();
    if (!chunked) pieces.push_back(layer.node);
    for (const Node& piece : pieces) {
      const Cell corner = chunked ? Cell{coordinate(piece["x"]), coordinate(piece["y"])} : Cell{};
      const int width = side(piece["width"].otherwise(map_["width"]));
      const int height = side(piece["height"].otherwise(map_["height"]));
      const std::size_t count = claim_tiles(width, height);
      if (infinite_) cover(corner, width, height);
      for (int index = 0;
           const std::uint32_t id : decode_tile_data(layer.node, piece["data"], count)) {
        const Cell cell{corner.x + index % width, corner.y + index / width};
        ++index;
        if (id << 4U == 0) continue;
        const auto [known, is_new] = things.try_emplace(id, level_.things.size());
        if (is_new) tilesets_.describe(id, level_.things.emplace_back(layer.pattern));
        tiles.add(cell.x, cell.y, known->second);
      }
    }
  }

  std::size_t claim_tiles(int width, int height) {
    const auto across = static_cast<std::size_t>(width);
    const auto down = static_cast<std::size_t>(height);
    check_size(across, down, reading_.options.max_cells);
    tiles_claimed_ += across * down;
    if (tiles_claimed_ > kMaxTiles) {
      reading_.fail("too-large",
                    fmt::format("the layers hold more than {} tiles together", kMaxTiles));
    }
    return across * down;
  }

  const Template& template_named(const std::string& path) {
    Template& found = templates_[path];
    if (found.file) return found;
    found.file = open_referred(reading_.files, document_, path, "the template");
    if (!found.file->root()["object"].exists())
      found.file->root()["object"].refuse("a template's object");
    if (const Node tileset = found.file->root()["tileset"]; tileset.exists()) {
      found.tilesets.add(reading_.files, *found.file, tileset);
    }
    return found;
  }

  void read_object(const NestedLayer& layer, const Node& own) {
    const Template* base =
        own["template"].exists() ? &template_named(own["template"].text()) : nullptr;
    const Node inherited = base != nullptr ? base->file->root()["object"] : own;
    const auto get = [&](std::string_view key) { return own[key].otherwise(inherited[key]); };

    Thing thing = layer.pattern;
    Object object{
        .thing = level_.things.size(),
        .id = object_id(own["id"].text()),
        .origin = {layer.offset.x + own["x"].number(0), layer.offset.y + own["y"].number(0)},
        .degrees_clockwise = get("rotation").number(0),
        .size = {get("width").number(0), get("height").number(0)}};
    if (get("gid").number(0) != 0) {
      const Tilesets& tilesets =
          own["gid"].exists() || base == nullptr ? tilesets_ : base->tilesets;
      align_tile_object(tilesets.describe(get("gid").id(), thing), object);
    }
    const double quarters = std::round(std::fmod(object.degrees_clockwise, 360) / 90);
    thing.turn.quarters_clockwise = static_cast<unsigned>(quarters + 4) % 4;
    thing.label = object.id;
    thing.name = get("name").text();
    thing.visible = thing.visible && get("visible").flag(true);
    for (const Node& node : {inherited, own}) {
      if (const std::string name = class_of(node); !name.empty()) thing.classes = {name};
      add_properties(node["properties"], thing.properties);
    }
    thing.shape = Shape::rectangle;
    if (get("point").flag(false)) thing.shape = Shape::point;
    if (get("ellipse").flag(false)) thing.shape = Shape::ellipse;
    if (get("capsule").flag(false)) thing.shape = Shape::capsule;
    if (get("polygon").exists()) thing.shape = Shape::polygon;
    if (get("polyline").exists()) thing.shape = Shape::polyline;
    for (const Node& point : get("polygon").otherwise(get("polyline")).children()) {
      object.points.push_back({point["x"].number(), point["y"].number()});
    }
    level_.things.push_back(std::move(thing));
    level_.objects.push_back(std::move(object));
  }

  void align_tile_object(const Node& tileset, Object& object) const {
    if (object.size == Point{})
      object.size = {tileset["tilewidth"].number(0), tileset["tileheight"].number(0)};
    const Point alignment = alignment_of(tileset, isometric_);
    object.corner = {-alignment.x * object.size.x, -alignment.y * object.size.y};
    if (!isometric_) return;
    // The picture stands upright on the screen, where the grid's axes run down to either side.
    const double squeeze = level_.cell_size.y / side(map_["tilewidth"]);
    const Point centre{(object.corner.x + object.size.x / 2) * squeeze,
                       object.corner.y + object.size.y / 2};
    object.size.x *= squeeze;
    object.corner = {centre.y + centre.x - object.size.x / 2,
                     centre.y - centre.x - object.size.y / 2};
  }

  const Reading& reading_;
  const Document& document_;
  Node map_;
  Tilesets tilesets_;
  std::map<std::string, Template> templates_;
  Level level_;
  std::optional<std::pair<Cell, Cell>> bounds_;  ///< The first cell, and the one past the last.
  std::size_t tiles_claimed_ = 0;
  bool isometric_ = false;
  bool infinite_ = false;
};

}  // namespace

bool is_tiled(Sample& sample) {
  // Other documents come here too, and the reader says what they are.
  const std::string_view head = trimmed(sample.head());
  for (const std::string_view opening : {"<?xml", "<map", "<!", "<tileset", "<template", "<svg"}) {
    if (head.starts_with(opening)) return true;
  }
  return sample.is_json();
}

void read_tiled(Reading& reading) {
  const Document& document = reading.sample.document();
  std::vector<Level> levels;
  levels.push_back(TiledReader(reading, document).read());
  emit_levels(reading, levels);
}

}  // namespace mazelint::detail
