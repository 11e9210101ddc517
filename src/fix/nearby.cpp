// Method: a window around each way into a trap is made a small maze of its own, whose goals are the
// safe cells on its rim. Its fix is only a proposal, since the window sees few of the keys and
// links, so `check` decides on the whole. If it does not agree, a wider window is tried, and
// then one so small that it holds few keys.

#include "fix/nearby.hpp"

#include "fix/editable.hpp"
#include "fix/whole.hpp"
#include "maze/builder.hpp"
#include "maze/move.hpp"

namespace mazelint::detail {
namespace {

class Window {
 public:
  Window(const Maze& maze, const CheckResult& result, const std::vector<std::uint8_t>& permitted,
         Cell centre, int margin)
      : grid_(grid_of(maze)),
        result_(result),
        permitted_(permitted),
        cells_(around(centre, margin)) {}

  /// Empty if it finds none.
  [[nodiscard]] std::vector<Edit> edits_for(const Trap& trap, Cell entrance,
                                            FixOptions options) const {
    constexpr std::uint64_t kMostStates = 1U << 19U;
    Palette palette;
    std::vector<Kind> kinds;
    cells_.for_each_cell([&](Cell cell) { kinds.push_back(palette.kind_of(tile_at(cell))); });
    Builder builder = builder_of(cells_, palette.legend(), kinds.data());
    builder.give(trap.keys);
    std::vector<Cell> starts{entrance};
    for (const Entry& entry : trap.entries) {
      if (cells_.contains(entry.from) && is_kept(grid_, result_, entry.from))
        starts.push_back(entry.from);
    }
    std::vector<Cell> goals = builder.grid().goals.empty() ? starts : builder.grid().goals;
    const Maze small = std::move(builder).finish(std::move(starts), std::move(goals));
    options.check.open_edges = false;
    options.effort = options.effort.value_or(200'000);
    const CheckResult before = check(small, options.check);
    if (!needs_edits(before) || before.states > kMostStates) return {};
    std::vector<Edit> edits = fix_whole(small, before, options).edits.value_or(std::vector<Edit>());
    return std::ranges::all_of(edits, [&](const Edit& edit) { return is_permitted(edit); })
               ? edits
               : std::vector<Edit>();
  }

  [[nodiscard]] const Layout& cells() const { return cells_; }

 private:
  [[nodiscard]] Layout around(Cell centre, int margin) const {
    const Layout& map = grid_.layout.around(centre);
    const Cell first{std::max(centre.x - margin, map.origin().x),
                     std::max(centre.y - margin, map.origin().y)};
    return {std::min(centre.x + margin, map.last().x) - first.x + 1,
            std::min(centre.y + margin, map.last().y) - first.y + 1, first};
  }

  [[nodiscard]] bool is_permitted(const Edit& edit) const {
    return (permitted_[grid_.layout.spot(edit.cell)] & bit_of(slot_for(edit))) != 0;
  }

  [[nodiscard]] Tile tile_at(Cell cell) const {
    const Spot spot = grid_.layout.spot(cell);
    const Effect* effect = grid_.mechanics ? grid_.mechanics->effect_at(spot) : nullptr;
    if (effect != nullptr && effect->target != 0)
      return {.exit_to = {},
              .goal = is_kept(grid_, result_, grid_.layout.cell(effect->target)),
              .fixed = true};
    Tile tile = grid_.tile(cell);
    const Mechanics::Exits* exits = grid_.mechanics ? grid_.mechanics->exits.find(spot) : nullptr;
    const bool leads_out = std::ranges::any_of(kDirections, [&](Direction side) {
      const Cell next = next_to(cell, side);
      return (!cells_.contains(next) && grid_.layout.contains(next)) ||
             (exits != nullptr &&
              (exits->seams[index_of(side)] | exits->mats[index_of(side)]) != 0);
    });
    tile.start = tile.respawn = false;
    tile.teleport.clear();
    tile.goal = grid_.is_goal(cell) || (leads_out && is_kept(grid_, result_, cell));
    tile.fixed = permitted_[spot] == 0;
    return tile;
  }

  const Grid& grid_;
  const CheckResult& result_;
  const std::vector<std::uint8_t>& permitted_;
  Layout cells_;
};

/// A trap whose way in lies near another edit waits for the next round, which may have mended it.
std::vector<Edit> proposals(const Maze& maze, const CheckResult& result,
                            const std::vector<std::uint8_t>& permitted, int margin,
                            const FixOptions& options) {
  std::vector<Edit> edits;
  for (const Trap& trap : result.traps) {
    if (trap.allowed || !trap.entry) continue;
    const Window window(maze, result, permitted, trap.entry->from, margin);
    if (std::ranges::any_of(edits,
                            [&](const Edit& edit) { return window.cells().contains(edit.cell); }))
      continue;
    std::ranges::copy(window.edits_for(trap, trap.entry->from, options), std::back_inserter(edits));
  }
  return edits;
}

}  // namespace

std::optional<std::vector<Edit>> fix_nearby(const Maze& maze, const CheckResult& before,
                                            const FixOptions& options) {
  constexpr int kMostRounds = 4;
  for (const int margin : {8, 40, 2}) {
    std::vector<std::uint8_t> permitted = permitted_edits(grid_of(maze), options);
    std::vector<Edit> edits;
    Maze changed = maze;
    CheckResult after = before;
    for (int round = 0; round < kMostRounds && after.verdict == Verdict::traps; ++round) {
      const std::vector<Edit> more = proposals(changed, after, permitted, margin, options);
      if (more.empty()) break;
      for (const Edit& edit : more)
        permitted[grid_of(maze).layout.spot(edits.emplace_back(edit).cell)] = 0;
      changed = edited(maze, edits);
      after = check(changed, options.check);
    }
    std::ranges::sort(edits);
    if (is_fixed(maze, changed, before, after)) return edits;
  }
  return std::nullopt;
}

}  // namespace mazelint::detail
