#include "game/draft.hpp"

#include "catalogue/game.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using Names = std::set<std::string>;

/// The keys that the tile's doors and locks need, and that are not among those given.
std::vector<std::string> lacking(const Tile& tile, const Names& given) {
  std::vector<std::string> needed = tile.doors;
  for (const Lock& lock : tile.locks) needed.push_back(lock.key);
  std::erase_if(needed, [&](const std::string& name) { return given.contains(name); });
  return needed;
}

std::uint64_t count_doors(const Draft& draft, const Names& given) {
  const auto is_keyless = [&](const Tile& tile) {
    return !tile.wall && !lacking(tile, given).empty();
  };
  std::uint64_t tiles = 0;
  std::set<const Meaning*> objects;
  for (const auto& [tile, cell, cells] : draft.patches) {
    const Meaning* door =
        is_keyless(*tile) ? draft.painted->painting()->topmost(cell, is_keyless) : nullptr;
    if (door != nullptr && door->is_one_thing) objects.insert(door);
    if (door != nullptr && !door->is_one_thing) tiles += cells;
  }
  return tiles + objects.size();
}

}  // namespace

void cut_teleporters(Drafts& drafts) {
  std::map<std::string, std::vector<std::pair<Draft*, Cell>>> named;
  for (Draft& draft : drafts) {
    for (const PaintedLevel::Patch& patch : draft.patches) {
      for (const std::string& name : patch.tile->names)
        named[name].emplace_back(&draft, patch.first);
    }
  }
  for (Draft& draft : drafts) {
    Names leaving;
    for (const PaintedLevel::Patch& patch : draft.patches) {
      const auto targets = named.find(patch.tile->teleport);
      if (patch.tile->wall || targets == named.end() || targets->second.size() != 1) continue;
      const auto [other, target] = targets->second.front();
      if (other == &draft || !leaving.insert(patch.tile->teleport).second) continue;
      other->painted->paint({{target, 1}},
                            {say::outside_teleporter(), say::its_target(), {{.start = true}}});
    }
    draft.changes.emplace_back([leaving = std::move(leaving)](Tile& tile) {
      if (!leaving.contains(tile.teleport)) return;
      tile.teleport.clear();
      tile.goal = true;
      // Nobody walks through it, but a player who arrives on it must be able to step off.
      if (!tile.start) tile.exit_to = {};
    });
  }
}

void cut_seams(Drafts& drafts) {
  std::vector<std::optional<Placement>> placements;
  placements.reserve(drafts.size());
  for (const Draft& draft : drafts) placements.push_back(draft.placement);
  std::map<std::pair<std::size_t, std::size_t>, std::vector<CellRun>> borders;
  for (const Seam& seam : find_seams(placements)) {
    const Tile& here = drafts[seam.map].painted->tile(seam.cell);
    if (here.wall || teleports(here) || drafts[seam.other_map].painted->tile(seam.other_cell).wall)
      continue;
    borders[{seam.map, seam.other_map}].push_back({seam.cell, 1});
  }
  for (const auto& [maps, cells] : borders) {
    Draft& draft = drafts[maps.first];
    if (draft.find([](const Tile& tile) { return tile.goal; }) != nullptr) continue;
    draft.painted->paint(cells, {say::by_convention(say::open_to_neighbour()),
                                 say::border_with(drafts[maps.second].name),
                                 {{.start = true, .goal = true}}});
  }
}

void open_keyless_doors(Draft& draft) {
  Names given;
  for (const PaintedLevel::Patch& patch : draft.patches) {
    given.insert(patch.tile->keys.begin(), patch.tile->keys.end());
    given.insert(patch.tile->toggles.begin(), patch.tile->toggles.end());
  }
  std::map<std::string, Cell> keyless;
  for (const PaintedLevel::Patch& patch : draft.patches) {
    if (patch.tile->wall) continue;
    for (const std::string& name : lacking(*patch.tile, given)) keyless.emplace(name, patch.first);
  }
  if (keyless.empty()) return;
  std::map<std::string, std::string> spellings;
  for (const std::string& key : given) spellings.emplace(lowered(key), key);
  for (const auto& [door, cell] : keyless) {
    if (const auto key = spellings.find(lowered(door)); key != spellings.end()) {
      draft.warnings.push_back({say::key_spelling(key->second, door), cell});
    }
    draft.notes.push_back({say::keyless_door(cell, door), cell});
  }
  draft.open_doors = count_doors(draft, given);
  draft.changes.emplace_back([given = std::move(given)](Tile& tile) {
    std::erase_if(tile.doors, [&](const std::string& door) { return !given.contains(door); });
    std::erase_if(tile.locks, [&](const Lock& lock) { return !given.contains(lock.key); });
  });
}

}  // namespace mazelint::detail
