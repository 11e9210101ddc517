#include "read/editor/ldtk/definitions.hpp"

namespace mazelint::detail {

Point point_of(const Node& pair) {
  const std::vector<Node> numbers = pair.children();
  if (numbers.size() != 2) pair.refuse(say::two_numbers());
  return {numbers[0].number(), numbers[1].number()};
}

Definitions::Definitions(const Node& project) {
  for (const Node& layer : project["defs"]["layers"].children()) {
    std::map<std::string, std::string> groups;
    for (const Node& group : layer["intGridValuesGroups"].children())
      groups[group["uid"].text()] = group["identifier"].name();
    for (const Node& group : layer["autoRuleGroups"].children()) {
      for (const Node& rule : group["rules"].children())
        rule_offsets_[rule["uid"].text()] = {rule["tileXOffset"].number(0),
                                             rule["tileYOffset"].number(0)};
    }
    for (std::uint32_t position = 1; const Node& each : layer["intGridValues"].children()) {
      values_[{layer["uid"].text(), each["value"].exists() ? each["value"].id() : position}] = {
          each["identifier"].text(), each["color"].name(), groups[each["groupUid"].text()]};
      ++position;
    }
  }
  for (const Node& node : project["defs"]["tilesets"].children()) {
    Tileset& tileset = tilesets_[node["uid"].text()];
    tileset.name = node["identifier"].text();
    tileset.picture = {node["relPath"].name(), node["tileGridSize"].number(0)};
    for (const Node& tag : node["enumTags"].children()) {
      const std::string name = tag["enumValueId"].name();
      for (const std::uint32_t id : tag["tileIds"].ids()) tileset.tiles[id].tags.push_back(name);
    }
    for (const Node& custom : node["customData"].children()) {
      tileset.tiles[custom["tileId"].id()].properties =
          Properties(PropertyMap{{"data", {custom["data"].text()}}});
    }
  }
}

void Definitions::describe_value(const Node& layer_uid, std::uint32_t value, Thing& thing) const {
  thing.value = value;
  const auto found = values_.find({layer_uid.text(), value});
  if (found == values_.end()) return;
  thing.name = found->second.name;
  if (!found->second.group.empty()) thing.classes = {found->second.group};
}

void Definitions::add_value_names(const Node& layer_uid, std::vector<std::string>& names) const {
  const std::string layer = layer_uid.text();
  for (auto value = values_.lower_bound({layer, 0});
       value != values_.end() && value->first.first == layer; ++value)
    names.insert(names.end(), {value->second.name, value->second.group});
}

Point Definitions::offset_of_rule(const Node& rule_uid) const {
  const auto found = rule_offsets_.find(rule_uid.text());
  return found != rule_offsets_.end() ? found->second : Point{};
}

Definitions::Picture Definitions::picture(const Node& tileset_uid) const {
  const auto found = tilesets_.find(tileset_uid.text());
  return found != tilesets_.end() ? found->second.picture : Picture{};
}

std::string Definitions::colour(const Node& layer_uid, std::uint32_t value) const {
  const auto found = values_.find({layer_uid.text(), value});
  return found != values_.end() ? found->second.colour : "";
}

void Definitions::describe_tile(const Node& tileset_uid, std::uint32_t tile, Thing& thing) const {
  thing.tile = tile;
  const auto tileset = tilesets_.find(tileset_uid.text());
  thing.tileset = tileset != tilesets_.end() ? tileset->second.name : "";
  if (tileset == tilesets_.end()) return;
  if (const auto found = tileset->second.tiles.find(tile); found != tileset->second.tiles.end()) {
    thing.classes = found->second.tags;
    thing.properties = found->second.properties;
  }
}

}  // namespace mazelint::detail
