#include "maze/mechanics.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "maze/traits.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// How many cells have something, and the first of them.
struct Use {
  std::uint64_t count = 0;
  Cell first;
};

class Compiler {
 public:
  explicit Compiler(Grid& grid) : grid_(grid), legend_(*grid.legend), uses_(legend_.size()) {}

  void run() {
    count_uses();
    number_keys();
    std::vector<std::uint32_t> effect_of_kind(legend_.size());
    mechanics_.effects.emplace_back();
    for (Kind kind = 0; kind < legend_.size(); ++kind) {
      if (uses_[kind].count == 0) continue;
      const Effect effect = effect_of(legend_.tile(kind), uses_[kind].first);
      if (!effect.ice && is_inert(effect)) continue;
      effect_of_kind[kind] = static_cast<std::uint32_t>(mechanics_.effects.size());
      mechanics_.effects.push_back(effect);
    }
    if (mechanics_.effects.size() == 1) return;
    refuse_teleporting_goals();
    divert_steps_onto(place_effects(effect_of_kind));
    grid_.mechanics = std::make_shared<const Mechanics>(std::move(mechanics_));
  }

 private:
  static bool is_inert(const Effect& effect) {
    return !effect.sealed && (effect.needs | effect.gives | effect.target) == 0;
  }

  void count_uses() {
    grid_.layout.for_each_cell([&](Cell cell) {
      Use& use = uses_[grid_.kind(cell)];
      if (use.count++ == 0) use.first = cell;
    });
    for (Kind kind = 0; kind < legend_.size(); ++kind) {
      if (uses_[kind].count == 0) continue;
      const auto& names = legend_.tile(kind).names;
      for (const std::string& name : std::set(names.begin(), names.end())) {
        named_[name] = {named_[name].count + uses_[kind].count, uses_[kind].first};
      }
    }
  }

  void number_keys() {
    std::set<std::string> keys;
    std::set<std::string> doors;
    for (Kind kind = 0; kind < legend_.size(); ++kind) {
      const Tile& tile = legend_.tile(kind);
      if (uses_[kind].count == 0 || tile.wall) continue;
      keys.insert(tile.keys.begin(), tile.keys.end());
      doors.insert(tile.doors.begin(), tile.doors.end());
    }
    std::ranges::set_intersection(doors, keys, std::back_inserter(mechanics_.keys));
    std::ranges::set_difference(doors, keys, std::back_inserter(mechanics_.missing_keys));
    if (mechanics_.keys.size() > 64) {
      throw Error("too-many-keys", "the map has " + std::to_string(mechanics_.keys.size()) +
                                       " different keys that open doors; at most 64 are possible");
    }
  }

  /// 0 for a key that opens no door, or is not on the map.
  [[nodiscard]] KeySet key_bit(const std::string& name) const {
    const auto found = std::ranges::lower_bound(mechanics_.keys, name);
    if (found == mechanics_.keys.end() || *found != name) return 0;
    return KeySet{1} << (found - mechanics_.keys.begin());
  }

  [[nodiscard]] Effect effect_of(const Tile& tile, Cell cell) const {
    if (tile.wall) return {};
    Effect effect{.ice = tile.ice};
    for (const std::string& key : tile.keys) effect.gives |= key_bit(key);
    for (const std::string& door : tile.doors) {
      effect.needs |= key_bit(door);
      effect.sealed = effect.sealed || key_bit(door) == 0;
    }
    if (!tile.teleport.empty()) {
      effect.target = grid_.layout.spot(target_of(tile.teleport, cell));
    } else if (tile.respawn && !grid_.starts.empty()) {
      effect.target = grid_.layout.spot(grid_.first_start);
    }
    return effect;
  }

  [[nodiscard]] Cell target_of(const std::string& name, Cell teleporter) const {
    const auto found = named_.find(name);
    const Use use = found == named_.end() ? Use{} : found->second;
    if (use.count == 1 && !grid_.tile(use.first).wall) return use.first;
    std::string fault = "the cell of that name, " + to_string(use.first) + ", is a wall";
    if (use.count == 0) fault = "no cell has that name";
    if (use.count > 1) fault = counted(use.count, "cell") + " have that name; expected one";
    throw Error("bad-teleport", "the teleporter at " + to_string(teleporter) + " leads to " +
                                    in_quotes(name) + ", but " + fault);
  }

  void refuse_teleporting_goals() const {
    for (const Cell goal : grid_.goals) {
      if (!teleports(grid_.tile(goal))) continue;
      throw Error("bad-teleport", "the goal at " + to_string(goal) +
                                      " is also a teleporter, so the player could not rest on it");
    }
  }

  /// Returns the cells that have an effect.
  Plane place_effects(const std::vector<std::uint32_t>& effect_of_kind) {
    const Layout& layout = grid_.layout;
    Plane cells(layout.blocks());
    mechanics_.effect_at = Buffer<std::uint32_t>(layout.blocks() * 64);
    layout.for_each_cell([&](Cell cell) {
      const std::uint32_t index = effect_of_kind[grid_.kind(cell)];
      if (index == 0) return;
      const Spot spot = layout.spot(cell);
      mechanics_.effect_at[spot] = index;
      put(cells, spot);
    });
    return cells;
  }

  void divert_steps_onto(const Plane& cells) {
    const Layout& layout = grid_.layout;
    mechanics_.steps = Buffer<Steps>(layout.blocks());
    for (std::size_t block = layout.stride(); block + layout.stride() < layout.blocks(); ++block) {
      for_each_direction([&](Direction direction) {
        const Bits before =
            step_within(cells[block], opposite(direction)) |
            step_across(cells[layout.next_block(block, direction)], opposite(direction));
        Bits& plain = grid_.steps[block][index_of(direction)];
        mechanics_.steps[block][index_of(direction)] = plain & before;
        plain &= ~before;
      });
    }
  }

  Grid& grid_;
  const Legend& legend_;
  std::vector<Use> uses_;
  std::map<std::string, Use> named_;
  Mechanics mechanics_;
};

}  // namespace

void compile_mechanics(Grid& grid) { Compiler(grid).run(); }

}  // namespace mazelint::detail
