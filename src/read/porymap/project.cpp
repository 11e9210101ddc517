#include "read/porymap/project.hpp"

#include "catalogue/porymap.hpp"
#include "config/config.hpp"
#include "maze/builder.hpp"
#include "read/editor/document.hpp"
#include "support/tasks.hpp"
#include "support/words.hpp"

namespace mazelint::detail::porymap {
namespace {

namespace fs = std::filesystem;

class ProjectReader {
 public:
  ProjectReader(const ProjectFolder& folder, std::uint64_t max_cells)
      : folder_(folder),
        cells_left_(max_cells),
        project_{read_behaviours(folder)},
        tilesets_(folder),
        layouts_file_(document(folder.path_of("json_layouts"))) {
    for (const Node& layout : list(layouts_file_->root(), "layouts"))
      layout_nodes_.emplace(layout["id"].text(), layout);
  }

  Project read(const std::function<bool(const ProjectMap&)>& is_excluded) && {
    const auto groups = document(folder_.path_of("json_map_groups"));
    for (const Node& group : list(groups->root(), "group_order")) {
      const std::string key = group.text();
      for (const Node& name : list(groups->root(), key)) {
        ProjectMap& map = project_.maps.emplace_back(
            ProjectMap{name.name(), file_of(name.name()).generic_string()});
        const bool is_wanted = !is_excluded(map);
        if (is_wanted || folder_.has(map.file)) read_map(map, is_wanted);
      }
    }
    read_heal_locations();
    project_.new_games = destinations_in(folder_.in_root("src/new_game.c"), 3);
    return std::move(project_);
  }

 private:
  [[nodiscard]] std::unique_ptr<Document> document(const fs::path& file) const {
    Input input = folder_.open(file);
    input.decode_text();
    return std::make_unique<Document>(input);
  }

  static std::vector<Node> list(const Node& owner, std::string_view key) {
    if (!owner[key].is_list()) owner[key].refuse(say::a_list());
    return owner[key].children();
  }

  [[nodiscard]] fs::path file_of(const std::string& map) const {
    return folder_.path_of("data_map_folders") / map / "map.json";
  }

  [[nodiscard]] std::optional<int> constant_in(const std::string& text) const {
    const auto value =
        text.empty() ? std::nullopt : folder_.constants.evaluate(std::array{Token{text}});
    return value && std::abs(*value) <= INT16_MAX ? std::optional(static_cast<int>(*value))
                                                  : std::nullopt;
  }

  /// Porymap lets the name of a constant stand for a number.
  [[nodiscard]] int number_of(const Node& node) const {
    const std::optional<int> value = node.is_text() ? constant_in(node.text()) : std::nullopt;
    return value ? *value : static_cast<int>(node.integer(INT16_MIN, UINT16_MAX));
  }

  [[nodiscard]] Cell cell_of(const Node& event) const {
    return {number_of(event["x"]), number_of(event["y"])};
  }

  /// A fork that mixes the games' formats has a constant for each, such as `NAME_FRLG`.
  [[nodiscard]] std::uint32_t primary_count(const std::string& key, const std::string& name,
                                            std::string version,
                                            std::array<std::uint32_t, 2> usual) const {
    std::ranges::transform(version, version.begin(), [](unsigned char letter) {
      return static_cast<char>(std::toupper(letter));
    });
    const bool is_foreign = !version.empty() && version != "EMERALD";
    std::vector names{name + "_" + version, name + (is_foreign ? "_FRLG" : "")};
    if (version != "FRLG") names.push_back(name);
    return folder_.constant(version.empty() ? key : "", names)
        .value_or(usual[is_foreign || folder_.is_like_firered() ? 1 : 0]);
  }

  [[nodiscard]] std::uint32_t mask(const std::string& key, const std::string& field,
                                   std::uint32_t usual) const {
    const std::string name = field == "ID" ? "METATILE_ID" : field;
    return folder_
        .constant("define_mask_" + key,
                  {"MAPGRID_" + name + "_MASK", "METATILE_" + field + "_MASK"})
        .value_or(folder_.number_setting("block_" + lowered(name) + "_mask").value_or(usual));
  }

  /// A map may use a metatile that its tilesets lack, and nobody knows what that does.
  const Behaviour* behaviour_of(const MapLayout& layout, std::uint32_t metatile) {
    const bool is_second = metatile >= layout.primary_metatiles;
    const Tileset& tileset = *layout.tilesets[is_second ? 1 : 0];
    const std::vector<std::uint16_t>& numbers = tileset.behaviours;
    if (is_second) metatile -= layout.primary_metatiles;
    if (metatile >= numbers.size() && metatile < tileset.metatiles.size() / tileset.metatile_size)
      throw Error(
          say::attributes_cut_off(numbers.size(), tileset.metatiles.size() / tileset.metatile_size),
          {tileset.attributes_file});
    const std::uint32_t number = metatile < numbers.size() ? numbers[metatile] : UINT32_MAX;
    const auto [entry, is_new] = project_.behaviours.try_emplace(number);
    if (is_new)
      entry->second.name = number == UINT32_MAX ? "(no such metatile)" : std::to_string(number);
    return &entry->second;
  }

  void read_blocks(MapLayout& layout, const fs::path& file) {
    Input input = folder_.open(file);
    const std::size_t wanted = 2 * layout.cells.cells();
    // Some of the original games' files are longer than their layouts.
    if (!input.fill(wanted))
      throw Error(say::blocks_cut_off(input.window().size(), layout.cells.width(),
                                      layout.cells.height(), wanted),
                  {input.name()});
    const std::uint32_t ids = mask("metatile", "ID", 0x3ff);
    const std::uint32_t collisions = mask("collision", "COLLISION", 0xc00);
    const std::uint32_t elevations = mask("elevation", "ELEVATION", 0xf000);
    layout.blocks.reserve(layout.cells.cells());
    for (std::size_t index = 0; index < layout.cells.cells(); ++index) {
      const std::uint32_t word = number_at(input.window(), index, 2);
      // The word with all of an id's bits and no other means that there is no block.
      layout.blocks.push_back(
          {field_of(word, ids), word == ids ? std::uint16_t{1} : field_of(word, collisions),
           field_of(word, elevations), behaviour_of(layout, field_of(word, ids))});
    }
  }

  std::shared_ptr<const MapLayout> layout_of(const Node& id) {
    std::shared_ptr<const MapLayout>& known = layouts_[id.text()];
    if (known) return known;
    const auto found = layout_nodes_.find(id.text());
    if (!id.exists() || found == layout_nodes_.end())
      throw Error(say::no_such_layout(id.text(), layouts_file_->root().file()), {id.file()});
    const Node& node = found->second;
    const Place place{node.file()};
    const std::string version = node["layout_version"].text();
    MapLayout layout{
        .cells = {static_cast<int>(node["width"].integer(1, INT16_MAX)),
                  static_cast<int>(node["height"].integer(1, INT16_MAX)),
                  {}},
        .tilesets = {tilesets_.find(node["primary_tileset"].text(), version == "frlg", place),
                     tilesets_.find(node["secondary_tileset"].text(), version == "frlg", place)},
        .primary_metatiles = primary_count("define_metatiles_primary", "NUM_METATILES_IN_PRIMARY",
                                           version, {512, 640}),
        .primary_tiles =
            primary_count("define_tiles_primary", "NUM_TILES_IN_PRIMARY", version, {512, 640}),
        .primary_palettes =
            primary_count("define_pals_primary", "NUM_PALS_IN_PRIMARY", version, {6, 7})};
    charge(layout, place);
    read_blocks(layout, folder_.in_root(node["blockdata_filepath"].text()));
    return known = std::make_shared<const MapLayout>(std::move(layout));
  }

  void charge(const MapLayout& layout, const Place& place) const {
    if (layout.cells.cells() > cells_left_)
      throw Error(say::project_too_large(), place, raise_limit(Option::max_cells));
  }

  [[nodiscard]] MapEvent event_of(MapEvent::Kind kind, const Node& node) const {
    return {kind, cell_of(node), node["script"].text()};
  }

  void read_events(const Node& root, ProjectMap& map) const {
    for (const Node& node : root["warp_events"].children())
      map.warps.push_back({cell_of(node), number_of(node["elevation"]), node["warp_id"].text(),
                           node["dest_map"].name(), node["dest_warp_id"].name(),
                           constant_in(node["dest_warp_id"].name())});
    for (std::size_t number = 0; const Node& node : root["object_events"].children()) {
      ++number;
      if (node["type"].text() == "clone") continue;
      MapEvent& object = map.events.emplace_back(event_of(MapEvent::object, node));
      object.number = number;
      object.name = node["local_id"].text();
      object.graphics = node["graphics_id"].name();
      const auto is = [&](const char* key, std::initializer_list<const char*> patterns) {
        return std::ranges::any_of(
            patterns, [&](const char* each) { return matches(each, node[key].text()); });
      };
      object.stands_still =
          is("flag", {"0", ""}) && is("trainer_type", {"*_NONE", "0", ""}) &&
          is("movement_type", {"*TYPE_NONE", "*TYPE_FACE*", "*TYPE_LOOK*", "*TYPE_ROTATE*"});
    }
    for (const Node& node : root["coord_events"].children())
      map.events.push_back(event_of(MapEvent::trigger, node));
    for (const Node& node : root["bg_events"].children())
      map.events.push_back(event_of(MapEvent::sign, node));
  }

  void read_size(const Node& id, ProjectMap& map) const try {
    const auto layout = layout_nodes_.find(id.text());
    if (layout == layout_nodes_.end()) return;
    map.size = {static_cast<int>(layout->second["width"].integer(1, INT16_MAX)),
                static_cast<int>(layout->second["height"].integer(1, INT16_MAX))};
  } catch (const Error&) {
    return;  // A map may have been excluded because it is broken.
  }

  void read_map(ProjectMap& map, bool is_wanted) {
    const auto file = document(map.file);
    const Node root = file->root();
    map.id = root["id"].name();
    if (!is_wanted) return read_size(root["layout"], map);
    map.layout = layout_of(root["layout"]);
    charge(*map.layout, {map.file});
    cells_left_ -= map.layout->cells.cells();
    const Node connections = root["connections"];
    for (const Node& node : !connections.is_list() && connections.text() == "0"
                                ? std::vector<Node>()
                                : connections.children())
      map.connections.push_back(
          {node["direction"].text(), node["map"].name(), number_of(node["offset"])});
    const Node lender = root["shared_events_map"];
    read_events(lender.exists() ? document(file_of(lender.name()))->root() : root, map);
    map.script =
        (root["shared_scripts_map"].exists() ? root["shared_scripts_map"].name() : map.name) +
        "_MapScripts";
    const std::string type = root["map_type"].text();
    map.is_underwater = type == "MAP_TYPE_UNDERWATER";
    map.allows_flying = type.ends_with("ROUTE") || type.ends_with("TOWN") || type.ends_with("CITY");
    map.allows_digging = root["allow_escaping"]
                             .otherwise(root["allow_escape_rope"])
                             .flag(type == "MAP_TYPE_UNDERGROUND");
  }

  /// Wherever C has `MAP_NUM(MAP)`, and then this many numbers.
  [[nodiscard]] std::vector<Destination> destinations_in(const fs::path& path,
                                                         std::size_t numbers) const {
    const SourceFile file = folder_.source_if_any(path);
    const Tokens tokens = file.tokens();
    std::vector<Destination> places;
    for (std::size_t at = 0; at + 5 < tokens.size(); ++at) {
      if (tokens[at] != "MAP_NUM" || tokens[at + 4] != ",") continue;
      const std::vector<Tokens> arguments = arguments_in(
          tokens.subspan(at + 5).first(std::min<std::size_t>(40, tokens.size() - at - 5)));
      const std::string name(tokens[at + 2].text);
      if (auto place = arguments.size() == numbers
                           ? destination_of(name.starts_with("MAP_") ? name : "MAP_" + name,
                                            arguments, folder_.constants)
                           : std::nullopt)
        places.push_back(std::move(*place));
    }
    return places;
  }

  void read_heal_locations() {
    const fs::path path = folder_.path_of("json_heal_locations");
    if (!folder_.has(path)) {
      project_.heal_locations = destinations_in(folder_.path_of("data_heal_locations"), 2);
      return;
    }
    const auto file = document(path);
    const std::vector<Node> nodes = list(file->root(), "heal_locations");
    // Without any such field, the engine's code has the cells.
    const bool has_cells =
        std::ranges::any_of(nodes, [](const Node& node) { return node["respawn_x"].exists(); });
    for (const Node& node : nodes) {
      project_.heal_locations.push_back({node["map"].name(), -1, cell_of(node)});
      const auto coordinate = [&](const char* key, int usual) {
        return node[key].exists() ? number_of(node[key]) : usual;
      };
      if (has_cells && node["respawn_map"].exists())
        project_.respawns.push_back({node["respawn_map"].name(),
                                     -1,
                                     {coordinate("respawn_x", 7), coordinate("respawn_y", 4)}});
    }
  }

  const ProjectFolder& folder_;
  std::uint64_t cells_left_;
  Project project_;
  Tilesets tilesets_;

  std::unique_ptr<Document> layouts_file_;
  std::map<std::string, Node> layout_nodes_;
  std::map<std::string, std::shared_ptr<const MapLayout>> layouts_;
};

}  // namespace

Project read_project(const ProjectFolder& folder, std::uint64_t max_cells, unsigned threads,
                     const std::function<bool(const ProjectMap&)>& is_excluded) {
  Project project;
  Scripts scripts;
  side_by_side(
      resolve_threads(threads),
      [&] { project = ProjectReader(folder, max_cells).read(is_excluded); },
      [&] { scripts.read(folder); });
  for (ProjectMap& map : project.maps) {
    map.on_arrival = scripts.deeds_of(map.script);
    for (MapEvent& event : map.events) event.deeds = scripts.deeds_of(event.script);
  }
  return project;
}

}  // namespace mazelint::detail::porymap
