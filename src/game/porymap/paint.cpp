// The engine's rules for a block, as traits. docs/porymap.md has them as a table.

#include "game/porymap/plans.hpp"

#include "catalogue/porymap.hpp"
#include "maze/builder.hpp"

namespace mazelint::detail::porymap {
namespace {

constexpr int kSeaLevel = 1;
constexpr int kShoreLevel = 3;
constexpr int kNoLevel = -1;

std::optional<Direction> first_of(Directions directions) {
  for (const Direction each : kDirections) {
    if (directions.contains(each)) return each;
  }
  return std::nullopt;
}

class Painter {
 public:
  Painter(const Plan& plan, const Abilities& abilities)
      : plan_(plan),
        layout_(*plan.map->layout),
        abilities_(abilities),
        painting_(std::make_shared<Painting>(layout_.cells)) {}

  PaintedMap run() && {
    std::vector<Kind> kinds;
    std::vector<Cell> ways_out;
    auto addition = plan_.additions.begin();
    layout_.cells.for_each_cell([&](Cell cell) {
      auto [kind, top] = ground_at(cell);
      if (addition != plan_.additions.end() && addition->first == cell) {
        kind = palette_.kind_of(with(addition->second, palette_.tile(kind), layout_.at(cell)));
        for (const Meaning& meaning : addition++->second.meanings) top = coat(top, meaning);
      }
      kinds.push_back(kind);
      painting_->tops[layout_.cells.index(cell)] = top;
      if ((plan_.is_all_safe || plan_.ways_out.contains(cell)) &&
          (!palette_.tile(kind).wall || !ledges_beside(cell, true).empty()))
        ways_out.push_back(cell);
    });
    return {builder_of(layout_.cells, palette_.legend(), kinds.data()).finish(), painting_,
            std::move(ways_out)};
  }

 private:
  /// The sides on which a ledge lies that is jumped from the cell, or else onto it.
  [[nodiscard]] Directions ledges_beside(Cell cell, bool is_landing) const {
    Directions sides;
    for (const Direction side : kDirections) {
      const Cell next = next_to(cell, side);
      if (layout_.cells.contains(next) &&
          layout_.at(next).behaviour->jumps.contains(is_landing ? opposite(side) : side))
        sides.add(side);
    }
    return sides;
  }

  [[nodiscard]] std::optional<int> water_if(bool is_water) const {
    if (!is_water || plan_.map->is_underwater) return std::nullopt;
    return abilities_.contains("surf") ? kShoreLevel : kNoLevel;
  }

  [[nodiscard]] Tile tile_of(const Block& block, Directions ledges) const {
    const Behaviour& behaviour = *block.behaviour;
    const bool is_slope = behaviour.is_waterfall || behaviour.is_muddy;
    const bool can_climb =
        is_slope && abilities_.contains(behaviour.is_muddy ? "mach" : "waterfall");
    Tile tile{
        .wall = block.collision != 0 || (behaviour.needs_acro_bike && !abilities_.contains("acro")),
        .ice = behaviour.is_slippery || can_climb,
        .spin = first_of(behaviour.spins),
        .stop = behaviour.stops_spinning,
        .drift = is_slope && !can_climb ? Direction::down : first_of(behaviour.drifts),
        .jumps = behaviour.jumps,
        .height = block.is_level() ? std::optional<int>(block.elevation) : std::nullopt,
        .bridge = block.elevation == kBridge,
        .water = water_if(behaviour.is_water),
        .shore = block.elevation == kShoreLevel};
    for (const Direction side : kDirections) {
      if (!behaviour.closed_sides.contains(side)) continue;
      tile.enter_from.remove(side);
      if (!ledges.contains(side)) tile.exit_to.remove(side);
    }
    return tile;
  }

  [[nodiscard]] Tile with(const Addition& addition, Tile tile, const Block& block) const {
    if (addition.is_repainted)
      tile = {.bridge = block.collision != 0 || block.elevation != kStairs,
              .water = water_if(block.behaviour->is_water || block.elevation == kSeaLevel)};
    tile.wall = tile.wall || addition.is_occupied;
    if (addition.is_arrival && std::exchange(tile.wall, false)) tile.enter_from = {};
    // The engine forgets the player's elevation on a warp.
    if (addition.is_arrival && block.elevation == kBridge) tile.bridge = false;
    tile.warps = addition.warps;
    const Traits own{std::move(tile)};
    std::vector layers{&own};
    layers.insert(layers.end(), addition.rules.begin(), addition.rules.end());
    return stacked(layers);
  }

  Painting::Top coat(Painting::Top below, Meaning meaning) {
    meaning.origin = say::the_engine();
    meaning.has_own_words = true;
    painting_->coats.push_back({below, static_cast<std::uint32_t>(painting_->meanings.size())});
    painting_->meanings.push_back(std::move(meaning));
    return static_cast<Painting::Top>(painting_->coats.size() - 1);
  }

  std::pair<Kind, Painting::Top> ground_at(Cell cell) {
    const Block& block = layout_.at(cell);
    const Directions ledges =
        block.behaviour->closed_sides.empty() ? Directions() : ledges_beside(cell, false);
    const auto [entry, is_new] =
        grounds_.try_emplace({block.behaviour, block.collision, block.elevation, ledges});
    if (is_new) {
      const Tile tile = tile_of(block, ledges);
      entry->second = {palette_.kind_of(tile),
                       coat(0, {.things = say::block_words(block.behaviour->name, block.collision,
                                                           block.elevation),
                                .traits = {tile}})};
    }
    return entry->second;
  }

  const Plan& plan_;
  const MapLayout& layout_;
  const Abilities& abilities_;
  std::shared_ptr<Painting> painting_;
  Palette palette_;
  std::map<std::tuple<const Behaviour*, int, int, Directions>, std::pair<Kind, Painting::Top>>
      grounds_;
};

}  // namespace

PaintedMap paint(const Plan& plan, const Abilities& abilities) {
  return Painter(plan, abilities).run();
}

}  // namespace mazelint::detail::porymap
