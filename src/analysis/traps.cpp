// Method: one breadth-first search from the starts meets the traps in the order of their routes'
// lengths, and stops when it has met enough. Each trap is grouped when it is first touched.

#include "analysis/traps.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "analysis/walks/wavefront.hpp"

namespace mazelint::detail {
namespace {

/// The reason of each allowed trap, by its first cell.
using Reasons = std::map<Cell, std::string>;

Plane trapped_starts(const Grid& grid, const Reach& reach) {
  Plane cells(grid.layout.blocks());
  for (const Cell start : grid.starts) {
    if (reach.is_trapped(state_at(grid, start))) put(cells, grid.layout.spot(start));
  }
  return cells;
}

Reasons apply_allowances(const Grid& grid, const Reach& reach, TrapGroups& groups,
                         const CheckOptions& options, CheckResult& result) {
  std::map<Entry, const std::string*> listed;
  for (const Allowance& allowance : options.allow) {
    for (const Entry& entry : allowance.entries) listed.emplace(entry, &allowance.reason);
  }
  if (listed.empty()) return {};
  Reasons reasons;
  const Plane starts = trapped_starts(grid, reach);
  const auto holds_a_start = [&](const auto& piece) {
    return (starts[piece.first] & piece.second) != 0;
  };
  Plane allowed(grid.layout.blocks());
  std::set<Entry> real;
  for (const auto& [entry, reason] : listed) {
    if (!grid.layout.contains(entry.to)) continue;
    const Spot spot = grid.layout.spot(entry.to);
    if ((groups.untaken(block_of(spot)) & bit_of(spot)) == 0) continue;
    const Group group = groups.take(spot);
    std::vector<Entry> entries;
    const Trap trap = groups.describe(group, &entries);
    real.insert(entries.begin(), entries.end());
    const bool all_listed =
        std::ranges::all_of(entries, [&](const Entry& each) { return listed.contains(each); });
    if (!all_listed || std::ranges::any_of(group, holds_a_start)) continue;
    reasons[trap.cells.front()] = *listed.at(entries.front());
    result.allowed_cells += trap.size;
    for (const auto& [block, cells] : group) allowed[block] |= cells;
  }
  for (const auto& [entry, reason] : listed) {
    if (!real.contains(entry)) result.unused_allowances.push_back(entry);
  }
  if (!options.summary) result.allowed = Access::cell_set(grid.layout, std::move(allowed));
  groups.reset();
  return reasons;
}

/// The fewest further keys with which the player can be on this cell and still win.
KeySet missing_keys(const Search& search, const Reach& reach, State state) {
  KeySet fewest = 0;
  for (Layer layer = 0; layer < reach.layers(); ++layer) {
    const KeySet held = search.sets.keys(layer);
    const KeySet more = held & ~state.keys;
    if (more == 0 || (reach[layer].safe(block_of(state.spot)) & bit_of(state.spot)) == 0) continue;
    // That other player may be safe for something that they lack, or have opened.
    const Keys& keys = search.grid.mechanics->keys;
    if (keys.can_hinder() && ((state.keys & ~held) | (more & keys.locks())) != 0) continue;
    if (fewest == 0 || count_bits(more) < count_bits(fewest)) fewest = more;
  }
  return fewest;
}

void add_route(const Search& search, const Reach& reach, const Wavefront& wavefront, State end,
               Trap& trap) {
  const Grid& grid = search.grid;
  Path path = wavefront.path_to(end);
  if (path.moves > 0)
    trap.entry =
        Entry{grid.layout.cell(wavefront.state_before(end).spot), grid.layout.cell(end.spot)};
  trap.start = path.start;
  trap.route = std::move(path.route);
  trap.keys = key_names(grid, end.keys);
  trap.missing_keys = key_names(grid, missing_keys(search, reach, end));
}

/// The traps that the front touches for the first time, by first cell, each with a state in it.
std::map<Cell, std::pair<Trap, State>> touched_traps(const Reach& reach, const Wavefront& wavefront,
                                                     TrapGroups& groups) {
  std::map<Cell, std::pair<Trap, State>> touched;
  for (const Wavefront::Piece& piece : wavefront.front()) {
    if ((piece.cells & groups.untaken(piece.block)) == 0) continue;
    const KeySet keys = wavefront.keys(piece);
    const Bits trapped = piece.cells & reach[piece.layer].trapped(piece.block);
    while (const Bits cells = trapped & groups.untaken(piece.block)) {
      const State state{spot_at(piece.block, first_bit(cells)), keys};
      Trap trap = groups.describe(groups.take(state.spot));
      const Cell first = trap.cells.front();
      touched.try_emplace(first, std::move(trap), state);
    }
  }
  return touched;
}

void list_traps(Search& search, const Reach& reach, TrapGroups& groups, const CheckOptions& options,
                const Reasons& reasons, CheckResult& result) {
  const std::size_t limit = options.max_traps == 0 ? SIZE_MAX : options.max_traps;
  std::uint64_t cells_left = result.trap_cells + result.allowed_cells;
  std::size_t findings = 0;
  std::size_t allowed = 0;
  for (Wavefront wavefront(search); cells_left > 0 && findings < limit; wavefront.advance()) {
    for (auto& [first, found] : touched_traps(reach, wavefront, groups)) {
      if (findings == limit) break;
      auto& [trap, end] = found;
      if (const auto reason = reasons.find(first); reason != reasons.end()) {
        trap.allowed = reason->second;
      } else {
        ++findings;
      }
      cells_left -= trap.size;
      if (trap.allowed && ++allowed > limit) continue;
      add_route(search, reach, wavefront, end, trap);
      result.traps.push_back(std::move(trap));
    }
  }
  result.traps_truncated = cells_left > 0 || findings + allowed > limit;
  // Deliberate traps must not crowd a real one out of the list.
  std::size_t room = limit - findings;
  std::vector<Trap> kept;
  for (Trap& trap : result.traps) {
    if (trap.allowed && room == 0) continue;
    if (trap.allowed) --room;
    kept.push_back(std::move(trap));
  }
  result.traps = std::move(kept);
}

}  // namespace

void explain_traps(Search& search, const Reach& reach, const CheckOptions& options,
                   CheckResult& result) {
  const bool lists = result.trap_cells > 0 && !options.summary;
  if (!lists && options.allow.empty()) return;
  TrapGroups groups(search, reach);
  const Reasons reasons = apply_allowances(search.grid, reach, groups, options, result);
  result.trap_cells -= result.allowed_cells;
  if (lists) list_traps(search, reach, groups, options, reasons, result);
}

std::optional<Approach> closest_approach(Search& search, const Reach& reach) {
  const Grid& grid = search.grid;
  const Layout& layout = grid.layout;
  // Each goal costs a pass over the blocks, so a huge map with a crowd of goals tries the first.
  const std::size_t tried = std::clamp<std::size_t>((1U << 24U) / layout.blocks(), 4, 1U << 24U);
  Plane reached(layout.blocks());
  for (std::size_t block = 0; block < layout.blocks(); ++block)
    reached[block] = reach.reached(block);
  Approach best;
  std::uint64_t nearest = UINT64_MAX;
  for (const Cell goal : std::span(grid.goals).first(std::min(tried, grid.goals.size()))) {
    const Layout& own_map = layout.around(goal);
    for (std::size_t block = 0; block < layout.blocks(); ++block) {
      const Bits cells = reached[block];
      constexpr std::uint64_t kAcrossABlock = 14;
      if (cells == 0 || manhattan(layout.cell(spot_at(block, 0)), goal) >
                            std::max(nearest, nearest + kAcrossABlock)) {
        continue;
      }
      for_each_bit(cells, [&](unsigned bit) {
        const Cell cell = layout.cell(spot_at(block, bit));
        if (!own_map.contains(cell) ||
            std::pair(manhattan(cell, goal), cell) >= std::pair(nearest, best.cell))
          return;
        nearest = manhattan(cell, goal);
        best = {cell, goal};
      });
    }
  }
  if (nearest == UINT64_MAX) return std::nullopt;
  const Spot spot = layout.spot(best.cell);
  Wavefront wavefront(search);
  const auto wanted = [&](std::size_t block) { return block == block_of(spot) ? bit_of(spot) : 0; };
  if (const std::optional<State> end = wavefront.advance_to(wanted)) {
    Path path = wavefront.path_to(*end);
    best.start = path.start;
    best.route = std::move(path.route);
  }
  return best;
}

}  // namespace mazelint::detail
