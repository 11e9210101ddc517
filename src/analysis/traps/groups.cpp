// Method: every move out of a trap state ends in a trap state, so a trap is what a flood finds that
// takes the steps and links out of trap cells in both directions.

#include "analysis/traps/traps.hpp"

#include <algorithm>
#include <set>

namespace mazelint::detail {
namespace {

constexpr std::size_t kListedAtMost = 1000;

/// Adds a value of a stream of any length, but keeps only the least.
template <class Value>
void keep_least(std::size_t limit, std::set<Value>& values, const Value& value) {
  if (values.size() == limit && !(value < *values.rbegin())) return;
  values.insert(value);
  if (values.size() > limit) values.erase(std::prev(values.end()));
}

Group merged_by_block(Group pieces) {
  std::ranges::sort(pieces);
  Group group;
  for (const auto& [block, cells] : pieces) {
    if (group.empty() || group.back().first != block) group.emplace_back(block, 0);
    group.back().second |= cells;
  }
  return group;
}

}  // namespace

TrapGroups::TrapGroups(Search& search, const Reach& reach)
    : grid_(search.grid),
      reach_(reach),
      untaken_(grid_.layout.blocks()),
      ties_(grid_.layout),
      entries_(grid_.layout) {
  reset();
  const auto note = [&](Spot from, Spot to, Press direction, bool is_entry) {
    if (is_entry) return entries_.add({from, to, 0, direction});
    ties_.add({from, to});
    ties_.add({to, from});
  };
  if (KeySearch* keys = reach.keys()) {
    keys->for_each_crossing([&](const Regions::Hop& hop, bool is_entry) {
      note(hop.from, hop.to, hop.direction, is_entry);
    });
    return;
  }
  for (std::size_t block = 0; grid_.mechanics && block < untaken_.size(); ++block) {
    search.for_each_forced_move(block, reach.reached(block), 0,
                                [&](Press direction, State from, State to) {
                                  if (has(untaken_, to.spot))
                                    note(from.spot, to.spot, direction, !has(untaken_, from.spot));
                                });
  }
}

void TrapGroups::reset() {
  for (std::size_t block = 0; block < untaken_.size(); ++block)
    untaken_[block] = reach_.trapped(block);
}

Group TrapGroups::take(Spot spot) {
  Group pieces;
  Group work{{block_of(spot), bit_of(spot)}};
  take_patch<false>(grid_, untaken_, work, [&](std::size_t block, Bits cells) {
    pieces.emplace_back(block, cells);
    ties_.into(block, cells, [&](const Link& link) {
      if (has(untaken_, link.from)) work.emplace_back(block_of(link.from), bit_of(link.from));
    });
  });
  return merged_by_block(std::move(pieces));
}

/// Calls `visit(from, direction, to, is_link)` for each move from a safe state into the trap. Only
/// a link can come more than once, with other keys.
template <class Visit>
void TrapGroups::for_each_entry(const Group& group, Visit visit) const {
  for (const auto& piece : group) {
    const std::size_t block = piece.first;
    for (const Direction direction : kDirections) {
      if (reach_.keys() != nullptr) break;
      const auto safe_steps = [&](std::size_t from) {
        return reach_.safe(from) & grid_.steps[from][index_of(direction)];
      };
      const Bits entered =
          step_within(safe_steps(block), direction) |
          step_across(safe_steps(grid_.layout.next_block(block, opposite(direction))), direction);
      for_each_bit(entered & piece.second, [&](unsigned bit) {
        const Spot to = spot_at(block, bit);
        visit(grid_.layout.next_spot(to, opposite(direction)), direction, to, false);
      });
    }
    entries_.into(block, piece.second,
                  [&](const Link& link) { visit(link.from, link.direction, link.to, true); });
  }
}

Trap TrapGroups::describe(const Group& group, std::vector<Entry>* entries) const {
  const Layout& layout = grid_.layout;
  Trap trap;
  trap.top_left = trap.bottom_right =
      layout.cell(spot_at(group.front().first, first_bit(group.front().second)));
  std::set<Cell> cells;
  for (const auto& [block, bits] : group) {
    if (trap.maps.empty() || trap.maps.back() != layout.map_of(block))
      trap.maps.push_back(layout.map_of(block));
    const Cell corner = layout.cell(spot_at(block, 0));
    trap.size += count_bits(bits);
    for_each_bit(bits, [&](unsigned bit) {
      const Cell cell{corner.x + static_cast<int>(bit / 8), corner.y + static_cast<int>(bit % 8)};
      keep_least(kListedAtMost, cells, cell);
      trap.top_left = {std::min(trap.top_left.x, cell.x), std::min(trap.top_left.y, cell.y)};
      trap.bottom_right = {std::max(trap.bottom_right.x, cell.x),
                           std::max(trap.bottom_right.y, cell.y)};
    });
  }
  trap.cells = {cells.begin(), cells.end()};

  std::set<Entry> moves;
  std::set<std::pair<Spot, Press>> link_starts;
  for_each_entry(group, [&](Spot from, Press direction, Spot to, bool is_link) {
    if (!is_link || link_starts.emplace(from, direction).second) ++trap.entry_count;
    keep_least(entries == nullptr ? kListedAtMost : SIZE_MAX, moves,
               {layout.cell(from), layout.cell(to)});
  });
  trap.entries = {moves.begin(), moves.end()};
  if (entries != nullptr) *entries = trap.entries;
  trap.entries.resize(std::min(trap.entries.size(), kListedAtMost));
  return trap;
}

}  // namespace mazelint::detail
