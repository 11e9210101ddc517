#include "read/formats.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "catalogue/doubts.hpp"
#include "maze/builder.hpp"
#include "read/editor/tiled/objects.hpp"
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
  double opacity = 1;  ///< 0 if it is hidden.
};

/// What a tile puts into a layer, wherever it stands.
struct Stamp {
  std::size_t thing = 0;
  std::size_t solid_thing = 0;  ///< The one for `also_covers`.
  Outline box{};
  Cutout picture{};
  std::vector<Cell> also_covers{};  ///< The other cells under its collision shapes, from its own.
};

int coordinate(const Node& node) {
  return node.exists() ? static_cast<int>(node.integer(-kMaxSide / 2, kMaxSide / 2)) : 0;
}

int side(const Node& node) { return static_cast<int>(node.integer(1, INT32_MAX)); }

class TiledReader {
 public:
  TiledReader(const Reading& reading, const Document& document)
      : reading_(reading),
        document_(document),
        map_(document.root()),
        project_(Project::nearest(reading.files, document.folder())) {}

  Level read() && {
    read_header();
    for (const Node& entry : map_["tilesets"].children())
      tilesets_.add(reading_.files, *project_, document_, entry);
    level_.is_grid_engine = tilesets_.any_has(&Tileset::has_grid_engine_properties);
    if (tilesets_.any_has(&Tileset::has_traits) || has_traits(project_->read(map_["properties"])))
      level_.gaps.push_back({say::misplaced_property()});
    ObjectReader objects(reading_.files, *project_, document_, tilesets_, projection(), level_);
    int storeys = 0;
    std::vector<NestedLayer> work;
    push_children({map_, {}, {}}, work);
    while (!work.empty()) {
      NestedLayer layer = std::move(work.back());
      work.pop_back();
      layer.pattern.is_upstairs = storeys > 0;
      if (layer.node["type"].text() == "tilelayer" &&
          layer.pattern.layer_properties.find("ge_charlayer") != nullptr)
        ++storeys;
      const std::string type = layer.node["type"].text();
      if (type == "group") {
        push_children(layer, work);
      } else if (type == "tilelayer") {
        read_tiles(layer);
      } else if (type == "objectgroup") {
        read_objects(layer, objects);
      } else if (type == "imagelayer") {
        reading_.files.mention(image_of(layer.node, document_.folder()).file);
        if (easel_)
          easel_->draw(image_of(layer.node, document_.folder()), {.origin = layer.offset}, {},
                       layer.opacity);
      } else {
        layer.node["type"].refuse(
            say::one_of_values({"tilelayer", "objectgroup", "imagelayer"}, "group"));
      }
    }
    for (Thing& thing : level_.things)
      thing.is_upstairs = thing.is_upstairs && storeys > 1 && !thing.shape;
    if (!project_->missing_types().empty() &&
        std::ranges::any_of(level_.things, [](const Thing& each) { return !each.classes.empty(); }))
      level_.gaps.push_back({say::missing_types(project_->file(), project_->missing_types())});
    if (!bounds_) cover({0, 0}, side(map_["width"]), side(map_["height"]));
    const auto [first, end] = bounds_.value_or(std::pair<Cell, Cell>());
    level_.corner = {first.x * level_.cell_size.x, first.y * level_.cell_size.y};
    level_.size = {(end.x - first.x) * level_.cell_size.x, (end.y - first.y) * level_.cell_size.y};
    return std::move(level_);
  }

 private:
  void read_objects(const NestedLayer& layer, ObjectReader& objects) {
    for (const Node& object : layer.node["objects"].children()) {
      const Cutout picture = objects.read(object, layer.pattern, layer.offset);
      const Thing& thing = level_.things.back();
      if (easel_ && thing.visible)
        easel_->draw(picture, level_.objects.back().outline, thing.turn, layer.opacity);
    }
  }

  void read_header() {
    const std::string type = map_["type"].text();
    if ((!type.empty() && type != "map") || !map_["tilewidth"].exists()) {
      reading_.fail(type.empty() || type == "map" ? say::neither_editor()
                                                  : say::other_tiled_file(type));
    }
    const std::string orientation = map_["orientation"].text();
    level_.is_isometric = orientation == "isometric";
    if (!level_.is_isometric && orientation != "orthogonal" && orientation != "oblique" &&
        !orientation.empty()) {
      reading_.fail(say::no_square_grid(orientation));
    }
    const double height = side(map_["tileheight"]);
    level_.cell_size = {level_.is_isometric ? height : side(map_["tilewidth"]), height};
    if (reading_.options.keep_art && (orientation == "orthogonal" || orientation.empty())) {
      easel_.emplace(reading_.files, level_);
    } else if (reading_.options.keep_art) {
      level_.warnings.push_back({say::art_not_orthogonal()});
    }
    level_.is_infinite = map_["infinite"].flag(false);
    if (!level_.is_infinite) cover({0, 0}, side(map_["width"]), side(map_["height"]));
  }

  /// From the map's pixels to the screen.
  [[nodiscard]] Matrix projection() const {
    const double width = side(map_["tilewidth"]);
    const double height = side(map_["tileheight"]);
    if (level_.is_isometric) return {{width / height / 2, 0.5}, {-width / height / 2, 0.5}};
    if (map_["orientation"].text() != "oblique") return {};
    const Matrix skewed{{1, map_["skewy"].number(0) / width},
                        {map_["skewx"].number(0) / height, 1}};
    if (std::abs(skewed.x.y * skewed.y.x - 1) < 1e-6) map_["skewx"].refuse(say::a_sane_skew());
    return skewed;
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
      NestedLayer layer{node, group.pattern, group.offset,
                        node["visible"].flag(true) ? group.opacity * node["opacity"].number(1) : 0};
      layer.pattern.layer = node["name"].name();
      layer.pattern.layers.push_back(layer.pattern.layer);
      if (node["class"].exists()) layer.pattern.layers.push_back(node["class"].name());
      layer.pattern.visible = group.pattern.visible && node["visible"].flag(true);
      // In an isometric map an offset lifts a storey on the screen; it moves nothing in the grid.
      if (!level_.is_isometric) {
        layer.offset.x += node["offsetx"].number(0);
        layer.offset.y += node["offsety"].number(0);
      }
      take_layer_properties(node, layer.pattern);
      level_.vocabulary.insert(level_.vocabulary.end(),
                               layer.pattern.layers.begin() + std::ssize(group.pattern.layers),
                               layer.pattern.layers.end());
      level_.charge(weight_of(layer.pattern));
      work.push_back(std::move(layer));
    }
  }

  void take_layer_properties(const Node& node, Thing& pattern) {
    Properties own = project_->read(node["properties"]);
    own.add_below(project_->defaults(node["class"].text(), "layer"));
    PropertyMap passed_on;
    for (const Properties::Part& part : own.parts()) {
      for (const auto& [name, property] : *part.map) {
        // Misspellings go along, to be warned of.
        if (part.prefix.empty() && (is_like_ours(trimmed(name)) || trimmed(name) == "collides"))
          passed_on.emplace(name, property).first->second.is_passed_on = true;
      }
    }
    const Properties above = std::exchange(pattern.properties, Properties(std::move(passed_on)));
    pattern.properties.add_below(above);
    own.add_below(pattern.layer_properties);
    pattern.layer_properties = std::move(own);
  }

  void read_tiles(const NestedLayer& layer) {
    // Grid Engine takes no notice of where a layer is drawn.
    const Point offset = level_.is_grid_engine ? Point{}
                                               : layer.offset + Point{layer.node["x"].number(0),
                                                                      layer.node["y"].number(0)} *
                                                                    level_.cell_size;
    TileLayer& tiles =
        level_.layers.emplace_back(TileLayer{layer.pattern.layer, level_.cell_size, offset});
    const auto cells_in = [](double cells) {
      return static_cast<int>(std::clamp(whole_cells(cells), -1e8, 1e8));
    };
    const Cell moved{cells_in(offset.x / level_.cell_size.x),
                     cells_in(offset.y / level_.cell_size.y)};
    std::unordered_map<std::uint32_t, Stamp> stamps;
    std::vector<Node> pieces = layer.node["chunks"].children();
    const bool chunked =
        !pieces.empty() ||
        (level_.is_infinite && !(layer.node["startx"].exists() && layer.node["data"].exists()));
    if (!chunked) pieces.push_back(layer.node);
    for (const Node& piece : pieces) {
      const Cell corner{coordinate(piece[chunked ? "x" : "startx"]),
                        coordinate(piece[chunked ? "y" : "starty"])};
      const int width = side(piece["width"].otherwise(map_["width"]));
      const int height = side(piece["height"].otherwise(map_["height"]));
      const std::size_t count = claim_tiles(width, height);
      if (level_.is_infinite) cover({corner.x + moved.x, corner.y + moved.y}, width, height);
      int index = 0;
      decode_tile_data(layer.node, piece["data"], count, [&](std::span<const std::uint32_t> ids) {
        for (const std::uint32_t id : ids) {
          const Cell cell{corner.x + index % width, corner.y + index / width};
          ++index;
          if (id << 4U == 0) continue;
          const auto [known, is_new] = stamps.try_emplace(id);
          if (is_new) known->second = stamp_of(id, layer);
          put(known->second, cell, tiles, layer.opacity);
        }
      });
    }
  }

  void put(const Stamp& stamp, Cell cell, TileLayer& tiles, double opacity) {
    tiles.runs.add(cell.x, cell.y, stamp.thing);
    if (!stamp.also_covers.empty()) claim_tiles(static_cast<int>(stamp.also_covers.size()), 1);
    for (const auto [x, y] : stamp.also_covers)
      tiles.runs.add(cell.x + x, cell.y + y, stamp.solid_thing);
    if (!easel_) return;
    Outline box = stamp.box;
    box.origin = box.origin + tiles.offset + Point{1.0 * cell.x, 1.0 * cell.y} * level_.cell_size;
    easel_->draw(stamp.picture, box, level_.things[stamp.thing].turn, opacity);
  }

  Stamp stamp_of(std::uint32_t id, const NestedLayer& layer) {
    Thing thing = layer.pattern;
    thing.properties = {};
    const auto [tileset, tile] = tilesets_.describe(id, thing);
    thing.properties.add_below(layer.pattern.properties);
    thing.properties.add_below(project_->defaults(tile.class_name, "tile"));
    Stamp stamp{level_.things.size(), level_.things.size(),
                tileset.box_in_cell(tile, thing.turn, level_.cell_size)};
    if (easel_) stamp.picture = tileset.picture_of(thing.tile.value_or(0));
    bool is_solid_here = true;
    // Grid Engine takes no notice of collision shapes.
    if (!tile.collision_shapes.empty() && projection() == Matrix() && !level_.is_grid_engine) {
      stamp.also_covers = cells_under(tile.collision_shapes_in({stamp.box, thing.turn}));
      is_solid_here = std::erase(stamp.also_covers, Cell{0, 0}) > 0;
      thing.properties.add_above(collision_property(is_solid_here));
    }
    level_.charge(weight_of(thing));
    level_.things.push_back(thing);
    if (!is_solid_here && !stamp.also_covers.empty()) {
      stamp.solid_thing = level_.things.size();
      level_.things.emplace_back(std::move(thing)).properties.add_above(collision_property(true));
    }
    return stamp;
  }

  /// Those whose centres the shapes cover, in reading order.
  [[nodiscard]] std::vector<Cell> cells_under(const std::vector<Outline>& shapes) const {
    std::vector<Point> corners;
    for (const Outline& shape : shapes) {
      for (const Point corner : shape.corners()) corners.push_back(corner / level_.cell_size);
    }
    const auto [low, high] = bounds_of(corners);
    const auto near = [](double cells) {
      return static_cast<int>(std::clamp(std::floor(cells), -1e4, 1e4));
    };
    std::vector<Cell> cells;
    for (int y = near(low.y); y <= near(high.y); ++y) {
      for (int x = near(low.x); x <= near(high.x); ++x) {
        level_.charge(weight_of(shapes));
        if (any_contains(shapes, Point{x + 0.5, y + 0.5} * level_.cell_size))
          cells.push_back({x, y});
      }
    }
    return cells;
  }

  std::size_t claim_tiles(int width, int height) {
    const auto across = static_cast<std::size_t>(width);
    const auto down = static_cast<std::size_t>(height);
    check_size(across, down, reading_.options.max_cells);
    tiles_claimed_ += across * down;
    if (tiles_claimed_ > kMaxTiles) reading_.fail(say::too_many_tiles(kMaxTiles));
    return across * down;
  }

  const Reading& reading_;
  const Document& document_;
  Node map_;
  std::shared_ptr<const Project> project_;
  Tilesets tilesets_;
  Level level_;
  std::optional<Easel> easel_;
  std::optional<std::pair<Cell, Cell>> bounds_;  ///< The first cell, and the one past the last.
  std::size_t tiles_claimed_ = 0;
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
  reading.emit(std::move(levels));
}

}  // namespace mazelint::detail
