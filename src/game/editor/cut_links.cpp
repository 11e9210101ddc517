#include "game/draft.hpp"

#include "catalogue/doubts.hpp"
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

/// What the player would have to bring: each door's key once, and one for each lock. Sorted.
/// Counts those doors and locks too.
std::vector<std::string> keys_to_open(Draft& draft, const Names& given) {
  const auto is_keyless = [&](const Tile& tile) {
    return !tile.wall && !lacking(tile, given).empty();
  };
  constexpr std::uint64_t kMostAlike = 32;
  std::map<std::string, std::uint64_t> counts;
  std::set<const Meaning*> objects;
  for (const auto& [tile, cell, cells] : draft.patches) {
    const Meaning* door =
        is_keyless(*tile) ? draft.painted->painting()->topmost(cell, is_keyless) : nullptr;
    if (door == nullptr) continue;
    const std::uint64_t fresh = !door->is_one_thing ? cells : objects.insert(door).second ? 1 : 0;
    draft.open_doors += fresh;
    for (const std::string& name : lacking(*tile, given))
      counts[name] = std::ranges::count(tile->doors, name) > 0
                         ? 1
                         : std::clamp<std::uint64_t>(counts[name] + fresh, 1, kMostAlike);
  }
  std::vector<std::string> keys;
  for (const auto& [name, count] : counts) keys.insert(keys.end(), count, name);
  return keys;
}

}  // namespace

void find_links(Drafts& drafts) {
  std::map<std::string, std::vector<std::pair<Draft*, Cell>>> named;
  std::vector<std::optional<Placement>> placements;
  for (Draft& draft : drafts) {
    placements.push_back(draft.placement);
    for (const PaintedLevel::Patch& patch : draft.patches) {
      for (const std::string& name : patch.tile->names)
        named[name].emplace_back(&draft, patch.first);
    }
  }
  for (Draft& draft : drafts) {
    for (const PaintedLevel::Patch& patch : draft.patches) {
      const auto targets = named.find(patch.tile->teleport);
      if (targets == named.end() || targets->second.size() != 1) continue;
      const auto [other, target] = targets->second.front();
      if (other == &draft) continue;
      draft.around.leaving.insert(patch.tile->teleport);
      if (!patch.tile->wall) other->around.arrivals.push_back({target, 1});
    }
  }
  for (const Seam& seam : find_seams(placements)) {
    if (!drafts[seam.other_map].painted->tile(seam.other_cell).wall)
      drafts[seam.map].around.borders[drafts[seam.other_map].name].push_back(seam.cell);
  }
}

void cut_links(Draft& draft, const Setting& setting) {
  PaintedLevel& painted = *draft.painted;
  painted.paint(draft.around.arrivals,
                {say::outside_teleporter(), say::its_target(), {{.start = true}}});
  draft.changes.emplace_back([&leaving = draft.around.leaving](Tile& tile) {
    if (tile.wall || !leaving.contains(tile.teleport)) return;
    tile.teleport.clear();
    tile.goal = true;
    // Nobody walks through it, but a player who arrives on it must be able to step off.
    if (!tile.start) tile.exit_to = {};
  });
  if (!setting.config.conventions || draft.around.borders.empty() ||
      draft.find([](const Tile& tile) { return tile.goal; }) != nullptr)
    return;
  const Buffer<bool> has_tile = painted.cells_with_tiles();
  Doubts doubts = doubts_of(draft, setting);
  for (const auto& [neighbour, border] : draft.around.borders) {
    std::vector<CellRun> cells;
    for (const Cell cell : border) {
      if (!painted.layout().contains(cell) || painted.tile(cell).wall ||
          teleports(painted.tile(cell)))
        continue;
      if (has_tile[painted.layout().index(cell)] ||
          !doubts.takes_other({say::bare_edge(neighbour), cell}))
        cells.push_back({cell, 1});
    }
    painted.paint(cells, {say::by_convention(say::open_to_neighbour()),
                          say::border_with(neighbour),
                          {{.start = true, .goal = true}}});
  }
}

void open_keyless_doors(Draft& draft, const Setting& setting) {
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
  const std::vector<std::string> needed = keys_to_open(draft, given);
  std::map<std::string, std::string> spellings;
  for (const std::string& key : given) spellings.emplace(lowered(key), key);
  Doubts doubts = doubts_of(draft, setting);
  for (const auto& [door, cell] : keyless) {
    if (const auto key = spellings.find(lowered(door)); key != spellings.end())
      draft.warnings.push_back({say::key_spelling(key->second, door), cell});
    std::vector<std::string> others = needed;
    std::erase(others, door);
    doubts.add({{say::keyless_door(door), cell, {{say::if_brought(), Option::have, {door}}}},
                Doubt::Second::shuts,
                {{say::as_open(), "[player]\nhave = " + toml_list(needed) + "\n"},
                 {say::as_shut(), "[player]\nhave = " + toml_list(others) + "\n"}}});
  }
  draft.changes.emplace_back([given = std::move(given)](Tile& tile) {
    std::erase_if(tile.doors, [&](const std::string& door) { return !given.contains(door); });
    std::erase_if(tile.locks, [&](const Lock& lock) { return !given.contains(lock.key); });
  });
}

}  // namespace mazelint::detail
