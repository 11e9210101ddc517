#include "read/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "maze/builder.hpp"
#include "read/editor/ldtk/definitions.hpp"
#include "read/sample.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

double length(const Node& node) { return static_cast<double>(node.integer(1, INT32_MAX)); }

std::string entity_id(const Node& iid) { return "entity " + iid.text(); }

class LevelReader {
 public:
  LevelReader(const Definitions& definitions, Level& level)
      : definitions_(definitions), level_(level) {}

  void read(const Node& content) {
    level_.size = {length(content["pxWid"]), length(content["pxHei"])};
    if (!content["layerInstances"].is_list())
      content["layerInstances"].refuse(say::a_list_of_layers());
    const std::vector<Node> layers = content["layerInstances"].children();
    level_.cell_size = level_.size;
    for (std::size_t index = layers.size(); index-- > 0;) read_layer(layers[index]);
  }

 private:
  void read_layer(const Node& node) {
    const std::string name = node["__identifier"].name();
    const double grid = length(node["__gridSize"]);
    const Thing pattern{.layers = {name}, .layer = name, .visible = node["visible"].flag(true)};
    TileLayer layer{name,
                    {grid, grid},
                    {node["__pxTotalOffsetX"].number(0), node["__pxTotalOffsetY"].number(0)}};
    const std::string type = node["__type"].text();
    level_.vocabulary.push_back(name);
    definitions_.add_value_names(node["layerDefUid"], level_.vocabulary);
    // Until walls say otherwise, the grid is that of the lowest IntGrid, or else of the top layer.
    if (!has_int_grid_) level_.cell_size = layer.cell_size;
    has_int_grid_ = has_int_grid_ || type == "IntGrid";
    if (type == "Entities") {
      for (const Node& entity : node["entityInstances"].children())
        read_entity(entity, pattern, layer);
      return;
    }
    if (node["__cWid"].exists()) layer.own_cells = {length(node["__cWid"]), length(node["__cHei"])};
    // The tiles that rules draw over an IntGrid are its looks; its values are its meaning.
    if (type == "IntGrid") {
      read_int_grid(node, pattern, layer);
    } else {
      read_tiles(node, type == "AutoLayer", pattern, layer);
    }
    level_.layers.push_back(std::move(layer));
  }

  void read_int_grid(const Node& node, const Thing& pattern, TileLayer& layer) {
    const std::vector<std::uint32_t> values = node["intGridCsv"].ids();
    const auto width = static_cast<std::size_t>(node["__cWid"].integer(1, kMaxSide));
    const auto count = width * static_cast<std::size_t>(node["__cHei"].integer(1, kMaxSide));
    if (values.size() != count) {
      throw Error(say::wrong_value_count(layer.name, values.size(), count), {node.file()});
    }
    std::map<std::uint32_t, std::size_t> things;
    for (std::size_t index = 0; index < count; ++index) {
      if (values[index] == 0) continue;
      const auto [known, is_new] = things.try_emplace(values[index], level_.things.size());
      if (is_new) {
        definitions_.describe_value(node["layerDefUid"], values[index],
                                    level_.things.emplace_back(pattern));
        level_.charge(weight_of(level_.things.back()));
      }
      layer.runs.add(static_cast<int>(index % width), static_cast<int>(index / width),
                     known->second);
    }
  }

  void read_tiles(const Node& node, bool generated, const Thing& pattern, TileLayer& layer) {
    std::map<std::pair<std::uint32_t, std::int64_t>, std::size_t> things;
    for (const Node& tile : node[generated ? "autoLayerTiles" : "gridTiles"].children()) {
      const std::int64_t flips = tile["f"].exists() ? tile["f"].integer(0, 3) : 0;
      const auto [known, is_new] =
          things.try_emplace({tile["t"].id(), flips}, level_.things.size());
      if (is_new) {
        Thing& thing = level_.things.emplace_back(pattern);
        thing.turn = {.horizontal = flips % 2 == 1, .vertical = flips >= 2};
        thing.is_generated = generated;
        definitions_.describe_tile(node["__tilesetDefUid"], tile["t"].id(), thing);
        level_.charge(weight_of(thing));
      }
      const auto cell = [&](double pixels) {
        return static_cast<int>(
            std::clamp<double>(std::round(pixels / layer.cell_size.x), -kMaxSide, kMaxSide));
      };
      Point at = point_of(tile["px"]);
      // A rule may draw a tile beside the cell that it is for. That cell is in its data.
      if (const std::vector<Node> data = tile["d"].children();
          generated && data.size() == 2 && layer.own_cells) {
        const double row = std::floor(data[1].number() / layer.own_cells->x);
        const Point home =
            Point{data[1].number() - row * layer.own_cells->x, row} * layer.cell_size;
        at = at - definitions_.offset_of_rule(data[0]) *
                      Point{flips % 2 == 1 ? -1.0 : 1.0, flips >= 2 ? -1.0 : 1.0};
        at = at +
             Point{home.x > at.x ? 0.25 : -0.25, home.y > at.y ? 0.25 : -0.25};  // It breaks a tie.
      }
      layer.runs.add(cell(at.x), cell(at.y), known->second);
    }
  }

  /// A point becomes an object of its own, so that a teleporter can refer to it.
  std::string field_text(const Node& value, const TileLayer& layer) {
    if (!value.is_object()) return value.is_list() ? "" : value.text();
    if (value["entityIid"].exists()) return entity_id(value["entityIid"]);
    if (!value["cx"].exists()) return {};
    const Point at{layer.offset.x + (value["cx"].number() + 0.5) * layer.cell_size.x,
                   layer.offset.y + (value["cy"].number() + 0.5) * layer.cell_size.y};
    std::string id = fmt::format("point {} of {}", level_.objects.size(), level_.id);
    level_.objects.push_back({level_.things.size(), {Shape::point, at}});
    level_.things.push_back(
        {.layer = layer.name, .shape = Shape::point, .id = id, .label = say::a_point()});
    return id;
  }

  void read_entity(const Node& entity, Thing thing, const TileLayer& layer) {
    thing.name = entity["__identifier"].text();
    thing.classes = {thing.name};
    thing.shape = Shape::rectangle;
    thing.id = entity_id(entity["iid"]);
    thing.label = say::an_entity();
    PropertyMap fields;
    for (const Node& field : entity["fieldInstances"].children()) {
      const Node value = field["__value"];
      std::vector<std::string> texts;
      for (const Node& each : value.is_list() ? value.children() : std::vector{value}) {
        texts.push_back(field_text(each, layer));
      }
      const std::string name = lowered(field["__identifier"].text());
      const std::string text = joined(texts, name == "mazelint" ? " " : ",");
      fields.insert_or_assign(name, Property{text, fields.size(), text == "true", false,
                                             value.is_list() ? texts : std::vector<std::string>()});
    }
    Property tags{.position = fields.size()};
    for (const Node& tag : entity["__tags"].children()) tags.aliases.push_back(tag.name());
    tags.text = joined(tags.aliases, ",");
    if (!tags.text.empty()) fields.try_emplace("tags", std::move(tags));
    thing.properties = Properties(std::move(fields));
    const Point at = point_of(entity["px"]);
    const Point pivot = entity["__pivot"].exists() ? point_of(entity["__pivot"]) : Point{};
    const Point grid = point_of(entity["__grid"]);
    const Point size{entity["width"].number(layer.cell_size.x),
                     entity["height"].number(layer.cell_size.y)};
    // A cell of its layer may hold several of the level's, and the pivot may lie on its very edge.
    Point anchor = grid + Point{0.5, 0.5};
    for (double Point::* axis : {&Point::x, &Point::y}) {
      if (has_int_grid_ && layer.cell_size.*axis > level_.cell_size.*axis)
        anchor.*axis =
            std::clamp(at.*axis / layer.cell_size.*axis, grid.*axis + 0.01, grid.*axis + 0.99);
    }
    level_.objects.push_back(
        {level_.things.size(),
         {.origin = at + layer.offset, .corner = Point{} - pivot * size, .size = size},
         layer.offset + anchor * layer.cell_size});
    level_.things.push_back(std::move(thing));
  }

  const Definitions& definitions_;
  Level& level_;
  bool has_int_grid_ = false;
};

/// `row_end` is where the next level of a linear layout begins. Such levels line up along their top
/// or left edges.
Position position_of(const Node& world, const std::string& plane, const Node& level,
                     Point& row_end) {
  const std::string layout = world["worldLayout"].text();
  if (!layout.starts_with("Linear")) {
    return {fmt::format("{} at depth {}", plane, level["worldDepth"].number(0)),
            {level["worldX"].number(0), level["worldY"].number(0)}};
  }
  const Point step = layout == "LinearVertical" ? Point{0, level["pxHei"].number(1)}
                                                : Point{level["pxWid"].number(1), 0};
  return {plane, std::exchange(row_end, row_end + step)};
}

Level read_level(const Reading& reading, const Document& project, const Definitions& definitions,
                 const Node& node) {
  Level level{.name = node["identifier"].text(), .id = node["iid"].otherwise(node["uid"]).name()};
  try {
    std::unique_ptr<Document> external;
    if (!node["layerInstances"].exists() && node["externalRelPath"].exists()) {
      external =
          open_referred(reading.files, project, node["externalRelPath"].text(), say::level_file_of);
    }
    const Node content = external ? external->root() : node;
    LevelReader(definitions, level).read(content);
    if (reading.options.keep_art)
      draw_level(content, definitions, project.folder(), {reading.files, level});
  } catch (const Error& error) {
    level.error = error;
  }
  return level;
}

void check_version(const Reading& reading, const Node& root) {
  if (!root["jsonVersion"].exists()) {
    reading.fail(root["layerInstances"].exists() ? say::lone_ldtk_level() : say::no_ldtk_project());
  }
  const std::string version = root["jsonVersion"].text();
  const std::vector<std::string_view> parts = split(version, '.');
  if (parts.size() > 1 && parts[0] == "0" && parts[1].size() == 1 && parts[1] < "9") {
    reading.fail(say::old_ldtk(version));
  }
}

}  // namespace

bool is_ldtk(Sample& sample) {
  if (!sample.is_json()) return false;
  const Node root = sample.document().root();
  return root["jsonVersion"].exists() || root["layerInstances"].exists();
}

void read_ldtk(Reading& reading) {
  const Document& project = reading.sample.document();
  check_version(reading, project.root());
  std::vector<Node> worlds = project.root()["worlds"].children();
  worlds.insert(worlds.begin(), project.root());
  std::vector<Level> levels;
  const Definitions definitions(project.root());
  for (const Node& tileset : project.root()["defs"]["tilesets"].children())
    reading.files.mention(project.folder() / tileset["relPath"].text());
  for (std::size_t number = 0; number < worlds.size(); ++number) {
    const std::string plane = fmt::format("{} world {}", reading.input.name(), number);
    Point row_end;
    for (const Node& node : worlds[number]["levels"].children()) {
      levels.push_back(read_level(reading, project, definitions, node));
      levels.back().position = position_of(worlds[number], plane, node, row_end);
    }
  }
  if (levels.empty()) reading.fail(say::project_without_level());
  reading.emit(std::move(levels));
}

}  // namespace mazelint::detail
