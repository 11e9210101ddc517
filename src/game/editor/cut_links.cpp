#include "game/draft.hpp"

#include "catalogue/doubts.hpp"
#include "catalogue/game.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using Names = std::set<std::string>;

/// The keys of the tile's doors and locks.
std::vector<std::string> needed_by(const Tile& tile) {
  std::vector<std::string> needed = tile.doors;
  for (const Lock& lock : tile.locks) needed.push_back(lock.key);

  return needed;
}

/// A wide one counts once.
std::uint64_t count_doors(const Draft& draft, const Names& keys) {
  const auto needs_one = [&](const Tile& tile) {
    return !tile.wall && std::ranges::any_of(needed_by(tile), [&](const std::string& name) {
      return keys.contains(name);
    });
  };
  std::uint64_t count = 0;
  std::set<const Meaning*> objects;
  for (const auto& [tile, cell, cells] : draft.patches) {
    const Meaning* door =
        needs_one(*tile) ? draft.painted->painting()->topmost(cell, needs_one) : nullptr;
    if (door != nullptr) count += !door->is_one_thing ? cells : objects.insert(door).second ? 1 : 0;
  }
  return count;
}

/// Removing a door is quicker than giving its key, but a barrier or a drop needs the real key.
void bring_keys_that_matter(Draft& draft, Names& open) {
  for (const PaintedLevel::Patch& patch : draft.patches) {
    for (const auto* names : {&patch.tile->barriers, &patch.tile->drops}) {
      for (const std::string& name : *names) {
        if (open.erase(name) > 0) draft.keys_brought.push_back(name);
      }
    }
  }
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
    drafts[seam.map].around.joined_edges.push_back(next_to(seam.cell, seam.side));
    if (!drafts[seam.other_map].painted->tile(seam.other_cell).wall)
      drafts[seam.map].around.borders[drafts[seam.other_map].name].push_back(seam.cell);
  }
}

void cut_links(Draft& draft, const Setting& setting) {
  PaintedLevel& painted = *draft.painted;
  painted.paint(draft.around.arrivals,
                {say::outside_teleporter(), say::its_target(), {{.start = true}}});
  const bool has_spinner =
      draft.find([](const Tile& tile) { return tile.spin.has_value(); }) != nullptr;
  draft.changes.emplace_back([&leaving = draft.around.leaving, has_spinner](Tile& tile) {
    const bool leaves = !tile.wall && leaving.contains(tile.teleport);
    if (!leaves && std::ranges::none_of(tile.warps, &Warp::acts_on_entry)) return;
    // The link would have ended the move.
    tile.ice = false;
    tile.push = tile.spin = tile.drift = std::nullopt;
    tile.stop = has_spinner;
    if (!leaves) return;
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
    std::vector<std::string> asked_for = needed_by(*patch.tile);
    std::ranges::copy(patch.tile->after, std::back_inserter(asked_for));
    for (const std::string& name : asked_for) {
      if (!given.contains(name)) keyless.emplace(name, patch.first);
    }
  }
  if (keyless.empty()) return;

  std::map<std::string, std::string> spellings;
  for (const std::string& key : given) spellings.emplace(lowered(key), key);
  Doubts doubts = doubts_of(draft, setting);
  // Nobody would settle a crowd of them one by one.
  constexpr std::size_t kMostApart = 16;
  const Remark crowd{say::keyless_doors(keyless.size(), keyless.begin()->first),
                     keyless.begin()->second};
  Names open;
  for (const auto& [door, cell] : keyless) {
    if (const auto key = spellings.find(lowered(door)); key != spellings.end())
      draft.warnings.push_back({say::key_spelling(key->second, door), cell});
    const Remark own{say::keyless_door(door), cell, {{say::if_brought(), Option::have, {door}}}};
    if (!(keyless.size() > kMostApart ? doubts.takes_other(crowd) : doubts.takes_other(own, door)))
      open.insert(door);
  }
  draft.open_doors = count_doors(draft, open);
  bring_keys_that_matter(draft, open);
  draft.changes.emplace_back([open = std::move(open)](Tile& tile) {
    for (std::vector<std::string>* names : {&tile.doors, &tile.after})
      std::erase_if(*names, [&](const std::string& name) { return open.contains(name); });
    std::erase_if(tile.locks, [&](const Lock& lock) { return open.contains(lock.key); });
  });
}

}  // namespace mazelint::detail
