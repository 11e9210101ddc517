#include "maze/mechanics.hpp"

#include <algorithm>

#include "maze/census.hpp"
#include "maze/terrain.hpp"
#include "maze/traits.hpp"

namespace mazelint::detail {
namespace {

class Compiler {
 public:
  explicit Compiler(Grid& grid)
      : grid_(grid), layout_(grid.layout), legend_(*grid.legend), census_(grid), terrain_(grid) {}

  std::shared_ptr<Mechanics> run() {
    const auto acts = [&](Kind kind) { return has_mechanics(legend_.tile(kind)); };
    if (!grid_.joined && std::ranges::none_of(census_.kinds(), acts)) return nullptr;
    number_keys();
    mechanics_.features = Buffer<Features>(layout_.blocks());
    mechanics_.is_special = Buffer<bool>(layout_.blocks());
    number_effects_of_kinds();
    refuse_teleporting_goals();
    place_tiles();
    for (std::size_t block = 0; block < layout_.blocks(); ++block)
      mechanics_.features[block].free = grid_.steps[block];
    for (const Passage& passage : grid_.passages()) place(passage);
    place_jumps();
    if (!mechanics_.heights.empty()) part_heights();
    mechanics_.exits = Sparse<Mechanics::Exits>(layout_);
    for (const auto& [spot, exits] : exits_) mechanics_.exits.add(spot, exits);
    number_effects_of_cells();
    mechanics_.keys.finish();
    grid_.mechanics = compiled_;
    if (mechanics_.has_carriers) close_rings(grid_, mechanics_);
    for (std::size_t block = layout_.stride(); block + layout_.stride() < layout_.blocks(); ++block)
      sort_steps(block);
    return compiled_;
  }

 private:
  static constexpr std::uint32_t kNoEffect = UINT32_MAX;
  static constexpr std::uint32_t kOwnEffect = UINT32_MAX - 1;

  /// Returns how many different ones there are.
  std::uint32_t number_heights() {
    std::map<int, std::uint32_t> numbers;
    std::vector<std::uint32_t> heights(legend_.size());
    for (const Kind kind : census_.kinds()) {
      if (const std::optional<int> height = legend_.tile(kind).height)
        heights[kind] = numbers.try_emplace(*height, static_cast<std::uint32_t>(numbers.size() + 1))
                            .first->second;
    }
    if (!numbers.empty()) mechanics_.heights = std::move(heights);
    mechanics_.height_names.resize(numbers.size() + 1);
    for (const auto& [name, number] : numbers) mechanics_.height_names[number] = name;
    return static_cast<std::uint32_t>(numbers.size());
  }

  void number_keys() {
    for (const Cell cell : terrain_.landing_walls())
      landings_.try_emplace(grid_.kind(cell), as_landing(grid_.tile(cell)));
    std::vector<const Tile*> tiles;
    for (const Kind kind : census_.kinds()) {
      if (!touched(kind).wall) tiles.push_back(&touched(kind));
    }
    const std::uint32_t heights = number_heights();
    mechanics_.keys =
        Keys(tiles, grid_.have, std::ranges::any_of(tiles, &Tile::bridge) ? heights : 0);
    if (const std::optional<Key> afloat = mechanics_.keys.afloat()) {
      const Clause gets_on{Clause::gives, *afloat};
      const Clause gets_off{Clause::drops, *afloat};
      mechanics_.water = {.boards = {{{Clause::forbids, *afloat}}, {gets_on}},
                          .lands = {{{Clause::needs, *afloat}}, {gets_off}},
                          .does_either = {{}, {{Clause::toggles, *afloat}}},
                          .is_put_on_water = {{}, {gets_on}},
                          .is_put_on_land = {{}, {gets_off}}};
    }
  }

  /// It is a wall only if no player can be on any cell of that kind.
  [[nodiscard]] const Tile& touched(Kind kind) const {
    const auto landing = legend_.tile(kind).wall ? landings_.find(kind) : landings_.end();
    return landing != landings_.end() ? landing->second : legend_.tile(kind);
  }

  std::uint32_t add_effect(Kind kind, Spot target) {
    const Tile& tile = touched(kind);
    Effect effect = mechanics_.keys.effect_of(tile);
    if (target == 0 && !tile.teleport.empty()) target = layout_.spot(census_.target_of(kind));
    if (target == 0 && tile.respawn && !grid_.starts.empty())
      target = layout_.spot(grid_.first_start);
    effect.target = target;
    // No plain step may lead onto a cell that asks which keys are held.
    if (effect == Effect{} && tile.after.empty()) return kNoEffect;
    mechanics_.effects.push_back(std::move(effect));
    return static_cast<std::uint32_t>(mechanics_.effects.size() - 1);
  }

  void number_effects_of_kinds() {
    effect_of_kind_.assign(legend_.size(), kNoEffect);
    for (const Kind kind : census_.kinds()) {
      if (touched(kind).wall) continue;
      effect_of_kind_[kind] =
          mechanics_.keys.is_counted(touched(kind)) ? kOwnEffect : add_effect(kind, 0);
    }
  }

  void refuse_teleporting_goals() const {
    for (const Cell goal : grid_.goals) {
      if (grid_.tile(goal).wall || !teleports(grid_.tile(goal))) continue;
      throw Error(say::teleporting_goal(goal));
    }
  }

  void place_tiles() {
    layout_.for_each_cell([&](Cell cell) {
      const Kind kind = grid_.kind(cell);
      const Tile& tile = legend_.tile(kind);
      if (tile.wall && !terrain_.landing_walls().contains(cell)) return;
      const Spot spot = layout_.spot(cell);
      mechanics_.add_carrier(spot, tile);
      Features& block = mechanics_.features[block_of(spot)];
      if (effect_of_kind_[kind] != kNoEffect) block.effects |= bit_of(spot);
      if (tile.stop) block.stops |= bit_of(spot);
      if (tile.bridge) block.bridges |= bit_of(spot);
    });
  }

  void place(const Passage& passage) {
    const Spot from = layout_.spot(passage.from);
    const Spot to = layout_.spot(passage.to);
    Features& block = mechanics_.features[block_of(from)];
    if (!passage.direction && !passage.is_action) {
      if (touched(grid_.kind(passage.from)).wall) return;
      warps_[from] = to;
      block.effects |= bit_of(from);
      return;
    }
    const std::size_t press = number_of(passage.direction);
    (passage.is_seam ? exits_[from].seams[press] : exits_[from].mats[press]) = to;
    if (grid_.is_open(passage))
      (passage.is_seam ? block.checked[press] : block.mats[press]) |= bit_of(from);
  }

  /// Leaves the step to `move`, or forbids it.
  void set_step(Cell from, Direction direction, bool is_legal) {
    const Spot spot = layout_.spot(from);
    Features& block = mechanics_.features[block_of(spot)];
    block.free[index_of(direction)] &= ~bit_of(spot);
    block.checked[index_of(direction)] &= ~bit_of(spot);
    if (is_legal) block.checked[index_of(direction)] |= bit_of(spot);
  }

  void place_jumps() {
    for (const Cell wall : terrain_.landing_walls()) {
      for (const Direction side : kDirections) {
        const std::optional<Cell> next = terrain_.beside(wall, side);
        set_step(wall, side,
                 next && terrain_.lets_out(wall, side) &&
                     (legend_.masks(grid_.kind(*next)) >> 4U & side_bit(side)) != 0);
      }
    }
    for (const auto& [from, direction, ledge, landing] : terrain_.jumps()) {
      exits_[layout_.spot(from)].landings[index_of(direction)] =
          landing ? layout_.spot(*landing) : 0;
      set_step(from, direction,
               landing && terrain_.lets_out(from, direction) &&
                   !grid_.tile(ledge).thin_walls.contains(opposite(direction)));
    }
  }

  /// Only on a bridge or by water does it depend on the player whether a height is in the way.
  void part_heights() {
    layout_.for_each_cell([&](Cell cell) {
      const Tile& tile = grid_.tile(cell);
      if (!tile.height && !tile.bridge) return;
      const Spot spot = layout_.spot(cell);
      for (const Direction side : kDirections) {
        if ((mechanics_.features[block_of(spot)].free[index_of(side)] & bit_of(spot)) == 0)
          continue;
        const Tile& next = grid_.tile(next_to(cell, side));
        if (tile.bridge || next.bridge || (next.height && next.height != tile.height))
          set_step(cell, side,
                   tile.bridge || next.bridge ||
                       (mechanics_.keys.afloat() && (next.water || next.shore)));
      }
    });
  }

  void number_effects_of_cells() {
    mechanics_.effect_numbers = Sparse<std::uint32_t>(layout_);
    for (std::size_t block = 0; block < layout_.blocks(); ++block) {
      for_each_bit(mechanics_.features[block].effects, [&](unsigned bit) {
        const Kind kind = grid_.kind(layout_.cell(spot_at(block, bit)));
        const auto warp = warps_.find(spot_at(block, bit));
        std::uint32_t number = effect_of_kind_[kind];
        if (warp != warps_.end()) number = add_effect(kind, warp->second);
        if (number == kOwnEffect) number = add_effect(kind, 0);
        mechanics_.effect_numbers.add(spot_at(block, bit), number);
      });
    }
  }

  void sort_steps(std::size_t number) {
    Features& block = mechanics_.features[number];
    for_each_direction([&](Direction direction) {
      const std::size_t d = index_of(direction);
      const Features& next = mechanics_.features[layout_.next_block(number, direction)];
      const auto onto = [&](Bits here, Bits there) {
        return step_within(here, opposite(direction)) | step_across(there, opposite(direction));
      };
      block.checked[d] |= block.free[d] & onto(block.effects | block.ring | block.spinners,
                                               next.effects | next.ring | next.spinners);
      block.free[d] &= ~block.checked[d];
      grid_.steps[number][d] =
          block.free[d] & ~block.mats[d] & ~onto(block.carriers, next.carriers);
      const Bits made_alone = block.checked[d] | block.mats[d] | block.mats.back();
      if (made_alone != 0) mechanics_.only_slides = false;
      if ((block.carriers | next.carriers | made_alone) != 0) mechanics_.is_special[number] = true;
    });
  }

  Grid& grid_;
  const Layout& layout_;
  const Legend& legend_;
  Census census_;
  Terrain terrain_;
  std::map<Kind, Tile> landings_;
  std::vector<std::uint32_t> effect_of_kind_;
  std::map<Spot, Spot> warps_;
  std::map<Spot, Mechanics::Exits> exits_;
  std::shared_ptr<Mechanics> compiled_ = std::make_shared<Mechanics>();
  Mechanics& mechanics_ = *compiled_;
};

}  // namespace

Tile as_landing(Tile tile) {
  tile.wall = false;
  tile.enter_from = {};
  tile.doors = tile.barriers = {};
  tile.locks = {};
  return tile;
}

std::shared_ptr<Mechanics> compile_mechanics(Grid& grid) {
  return grid.legend->has_mechanics() || grid.joined ? Compiler(grid).run() : nullptr;
}

}  // namespace mazelint::detail
