#include "maze/mechanics.hpp"

#include <algorithm>

#include "maze/census.hpp"
#include "maze/traits.hpp"

namespace mazelint::detail {
namespace {

class Compiler {
 public:
  Compiler(Grid& grid, std::span<const Passage> passages)
      : grid_(grid),
        layout_(grid.layout),
        legend_(*grid.legend),
        passages_(passages),
        census_(grid) {}

  std::shared_ptr<Mechanics> run() {
    std::vector<const Tile*> tiles;
    for (const Kind kind : census_.kinds()) {
      if (!legend_.tile(kind).wall) tiles.push_back(&legend_.tile(kind));
    }
    if (!grid_.joined && passages_.empty() &&
        std::ranges::none_of(tiles, [](const Tile* tile) { return has_mechanics(*tile); }))
      return nullptr;
    mechanics_.keys = Keys(tiles, grid_.have);
    mechanics_.features = Buffer<Features>(layout_.blocks());
    mechanics_.is_special = Buffer<bool>(layout_.blocks());
    number_effects_of_kinds();
    refuse_teleporting_goals();
    place_tiles();
    for (std::size_t block = 0; block < layout_.blocks(); ++block)
      mechanics_.features[block].free = grid_.steps[block];
    for (const Passage& passage : passages_) place(passage);
    mechanics_.exits = Sparse<Mechanics::Exits>(layout_);
    for (const auto& [spot, exits] : exits_) mechanics_.exits.add(spot, exits);
    number_effects_of_cells();
    grid_.mechanics = compiled_;
    if (mechanics_.has_carriers) close_rings(grid_, mechanics_);
    for (std::size_t block = layout_.stride(); block + layout_.stride() < layout_.blocks(); ++block)
      sort_steps(block);
    return compiled_;
  }

 private:
  static constexpr std::uint32_t kNoEffect = UINT32_MAX;
  static constexpr std::uint32_t kOwnEffect = UINT32_MAX - 1;

  std::uint32_t add_effect(Kind kind, Spot target) {
    const Tile& tile = legend_.tile(kind);
    Effect effect = mechanics_.keys.effect_of(tile);
    if (target == 0 && !tile.teleport.empty()) target = layout_.spot(census_.target_of(kind));
    if (target == 0 && tile.respawn && !grid_.starts.empty())
      target = layout_.spot(grid_.first_start);
    effect.target = target;
    if (effect == Effect{}) return kNoEffect;
    if (target != 0) mechanics_.is_special[block_of(target)] = true;
    mechanics_.effects.push_back(effect);
    return static_cast<std::uint32_t>(mechanics_.effects.size() - 1);
  }

  void number_effects_of_kinds() {
    effect_of_kind_.assign(legend_.size(), kNoEffect);
    for (const Kind kind : census_.kinds()) {
      if (legend_.tile(kind).wall) continue;
      effect_of_kind_[kind] =
          mechanics_.keys.is_counted(legend_.tile(kind)) ? kOwnEffect : add_effect(kind, 0);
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
      const Spot spot = layout_.spot(cell);
      mechanics_.add_carrier(spot, legend_.tile(kind));
      if (effect_of_kind_[kind] != kNoEffect)
        mechanics_.features[block_of(spot)].effects |= bit_of(spot);
    });
  }

  void place(const Passage& passage) {
    const Spot from = layout_.spot(passage.from);
    const Spot to = layout_.spot(passage.to);
    Features& block = mechanics_.features[block_of(from)];
    mechanics_.is_special[block_of(from)] = mechanics_.is_special[block_of(to)] = true;
    if (!passage.direction) {
      warps_[from] = to;
      block.effects |= bit_of(from);
      return;
    }
    (passage.is_seam ? exits_[from].seams : exits_[from].mats)[index_of(*passage.direction)] = to;
    (passage.is_seam ? block.checked : block.mats)[index_of(*passage.direction)] |= bit_of(from);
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
      block.checked[d] |=
          block.free[d] & onto(block.effects | block.ring, next.effects | next.ring);
      block.free[d] &= ~block.checked[d];
      grid_.steps[number][d] =
          block.free[d] & ~block.mats[d] & ~onto(block.carriers, next.carriers);
      if ((block.carriers | block.effects | next.carriers | next.effects) != 0)
        mechanics_.is_special[number] = true;
    });
  }

  Grid& grid_;
  const Layout& layout_;
  const Legend& legend_;
  std::span<const Passage> passages_;
  Census census_;
  std::vector<std::uint32_t> effect_of_kind_;
  std::map<Spot, Spot> warps_;
  std::map<Spot, Mechanics::Exits> exits_;
  std::shared_ptr<Mechanics> compiled_ = std::make_shared<Mechanics>();
  Mechanics& mechanics_ = *compiled_;
};

}  // namespace

std::shared_ptr<Mechanics> compile_mechanics(Grid& grid, std::span<const Passage> passages) {
  return grid.legend->has_mechanics() || grid.joined || !passages.empty()
             ? Compiler(grid, passages).run()
             : nullptr;
}

}  // namespace mazelint::detail
