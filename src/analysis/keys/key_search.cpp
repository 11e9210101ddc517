// Method: two fixed points over the graph of regions, one from the starts and one back from the
// goals. Both take the latest region first, which finishes a dungeon before its sets spread to the
// others, and so keeps the diagrams small. The trap states are the difference.

#include "analysis/keys/key_search.hpp"

#include <limits>

namespace mazelint::detail {
namespace {

/// The edges that have not been followed since the sets at their `end` last grew.
class Agenda {
 public:
  /// The edges are sorted by that end.
  Agenda(std::span<const Regions::Edge> edges, Region Regions::Edge::* end, Region regions)
      : edges_(edges), end_(end), turns_(regions) {}

  void renew(Region region) {
    if (!edges_at(region).empty()) waiting_[region] = edges_at(region).size();
  }

  /// Null at the fixed point. A region's edges take turns, so each starts from all that the ones
  /// before it have brought back, and a hall of keys is done in a few rounds.
  const Regions::Edge* next() {
    if (waiting_.empty()) return nullptr;
    const auto latest = std::prev(waiting_.end());
    const Region region = latest->first;
    if (--latest->second == 0) waiting_.erase(latest);
    const std::span edges = edges_at(region);
    return &edges[edges.size() - 1 - turns_[region]++ % edges.size()];
  }

 private:
  [[nodiscard]] std::span<const Regions::Edge> edges_at(Region region) const {
    return std::ranges::equal_range(edges_, region, {}, end_);
  }

  std::span<const Regions::Edge> edges_;
  Region Regions::Edge::* end_;
  std::vector<std::size_t> turns_;
  std::map<Region, std::size_t> waiting_;
};

}  // namespace

KeySearch::KeySearch(Search& search)
    : search_(search),
      keys_(search.grid.mechanics->keys),
      cases_(search),
      regions_(search, cases_),
      rings_(search, cases_, regions_),
      sets_(regions_.size()) {
  search_forward();
  search_backward();
  for (Sets& sets : sets_) sets.trapped = rings_.diagrams.without(sets.reached, sets.winning);
}

void KeySearch::search_forward() {
  Agenda agenda(regions_.edges(), &Regions::Edge::from, regions_.size());
  const auto add = [&](Region region, Growth growth) {
    Sets& sets = sets_[region];
    growth.sets = rings_.diagrams.either(sets.reached, growth.sets);
    if (growth.sets == std::exchange(sets.reached, growth.sets)) return;
    search_.charge(2 * sizeof growth);
    sets.history.push_back(growth);
    agenda.renew(region);
  };
  for (const Cell start : search_.grid.starts) {
    const State state = state_at(search_.grid, start);
    add(regions_.find(state).value_or(0), {rings_.only(state.keys), nullptr, kNothing});
  }
  while (const Regions::Edge* edge = agenda.next()) {
    const Diagram source = sets_[edge->from].reached;
    add(edge->to, {rings_.after(source, edge->errand), edge, source});
  }
}

void KeySearch::search_backward() {
  std::vector<Regions::Edge> edges = regions_.edges();
  std::ranges::stable_sort(edges, {}, &Regions::Edge::to);
  Agenda agenda(edges, &Regions::Edge::to, regions_.size());
  const auto add = [&](Region region, Diagram more) {
    Sets& sets = sets_[region];
    more = rings_.diagrams.either(sets.winning, rings_.diagrams.both(more, sets.reached));
    if (more != std::exchange(sets.winning, more)) agenda.renew(region);
  };
  for (const Cell goal : search_.grid.goals) {
    const Spot spot = search_.grid.layout.spot(goal);
    regions_.for_each_piece(block_of(spot), bit_of(spot),
                            [&](const Regions::Piece& piece) { add(piece.region, kEverything); });
  }
  while (const Regions::Edge* edge = agenda.next()) {
    if (sets_[edge->from].winning != sets_[edge->from].reached)
      add(edge->from, rings_.before(sets_[edge->to].winning, edge->errand));
  }
}

void KeySearch::mark_cells(Plane& reached, Plane& safe, Plane& trapped) const {
  for (const Regions::Piece& piece : regions_.pieces()) {
    const Sets& sets = sets_[piece.region];
    if (sets.reached != kNothing) reached[piece.block] |= piece.cells;
    if (sets.winning != kNothing) safe[piece.block] |= piece.cells;
    if (sets.trapped != kNothing) trapped[piece.block] |= piece.cells;
  }
}

Bits KeySearch::trapped_among(std::size_t block, Bits cells, KeySet keys) const {
  Bits found = 0;
  regions_.for_each_piece(block, cells, [&](const Regions::Piece& piece) {
    if (piece.height == keys_.height_in(keys) && rings_.contains(sets_[piece.region].trapped, keys))
      found |= piece.cells;
  });
  return found & cells;
}

Bits KeySearch::at_waypoint(std::size_t block, Bits cells, KeySet keys, Waypoint waypoint) const {
  if (keys_.with_height(keys, 0) != waypoint.keys) return 0;
  Bits found = 0;
  regions_.for_each_piece(block, cells, [&](const Regions::Piece& piece) {
    if (piece.height == keys_.height_in(keys) && piece.region == waypoint.region)
      found |= piece.cells;
  });
  return found & cells;
}

void KeySearch::for_each_crossing(const std::function<void(const Regions::Hop&, bool)>& visit) {
  std::map<Regions::Edge, std::array<bool, 2>> known;
  for (const Regions::Hop& hop : regions_.hops()) {
    const Sets& from = sets_[hop.edge.from];
    const Diagram trapped = sets_[hop.edge.to].trapped;
    if (trapped == kNothing) continue;
    const auto [entry, is_new] = known.try_emplace(hop.edge);
    if (is_new) {
      const Diagram doomed = rings_.before(trapped, hop.edge.errand);
      entry->second = {rings_.diagrams.both(from.trapped, doomed) != kNothing,
                       rings_.diagrams.both(from.winning, doomed) != kNothing};
    }
    if (entry->second[0]) visit(hop, false);
    if (entry->second[1]) visit(hop, true);
  }
}

std::vector<Key> KeySearch::keys_ever_held() {
  std::set<Key> held;
  for (const Cell start : search_.grid.starts) {
    for (const Key key : keys_.keys_in(state_at(search_.grid, start).keys)) held.insert(key);
  }
  for (const Regions::Edge& edge : regions_.edges()) {
    for (const Meeting& meeting : cases_.meetings_of(edge.errand)) {
      for (const Clause& change : meeting.effect->changes) {
        if (!held.contains(change.key) && rings_.may_hold(sets_[edge.to].reached, change.key))
          held.insert(change.key);
      }
    }
  }
  return {held.begin(), held.end()};
}

KeySet KeySearch::missing_keys(State state) const {
  const auto cost = [&](Key key, bool is_held) {
    const bool was_held = keys_.has(state.keys, key);
    if (is_held == was_held) return 0.0;
    // That other player may be safe for something that they lack, or have opened.
    if (key == keys_.afloat() || (keys_.can_hinder() && (was_held || keys_.is_lock(key))))
      return std::numeric_limits<double>::infinity();
    return is_held ? 1.0 : 0.0;
  };
  const Diagram safe = sets_[regions_.find(state).value_or(0)].winning;
  std::vector<Key> more = keys_.keys_in(rings_.cheapest(safe, cost).value_or(0));
  std::erase_if(more, [&](Key key) { return keys_.has(state.keys, key); });
  return keys_.set_of(more);
}

double KeySearch::count_states(double enough) const {
  std::map<Diagram, double> cells;
  for (const Regions::Piece& piece : regions_.pieces())
    cells[sets_[piece.region].reached] += static_cast<double>(count_bits(piece.cells));
  double states = 0;
  for (auto each = cells.rbegin(); each != cells.rend() && states <= enough; ++each)
    states += each->second * rings_.diagrams.count(each->first);
  return states;
}

bool KeySearch::has_more_sets_than(std::size_t sets) const {
  return std::ranges::any_of(sets_, [&](const Sets& each) {
    return rings_.diagrams.count(each.reached) > static_cast<double>(sets);
  });
}

bool KeySearch::is_solvable() const {
  return std::ranges::any_of(sets_, [](const Sets& each) { return each.winning != kNothing; });
}

std::vector<Spot> KeySearch::trap_spots() const {
  std::vector<bool> is_listed(sets_.size());
  std::vector<Spot> spots;
  for (const Regions::Piece& piece : regions_.pieces()) {
    if (sets_[piece.region].trapped == kNothing || is_listed[piece.region]) continue;
    is_listed[piece.region] = true;
    spots.push_back(spot_at(piece.block, first_bit(piece.cells)));
  }
  return spots;
}

std::vector<KeySearch::Waypoint> KeySearch::way_to(Spot spot, bool wants_trap) {
  Waypoint at{};
  regions_.for_each_piece(block_of(spot), bit_of(spot), [&](const Regions::Piece& piece) {
    const Diagram wanted = wants_trap ? sets_[piece.region].trapped : sets_[piece.region].reached;
    if (wanted != kNothing) at = {piece.region, rings_.smallest(wanted)};
  });
  return way_to(at);
}

// Each state came from one that had been found before it, so going back ends at a start.
std::vector<KeySearch::Waypoint> KeySearch::way_to(Waypoint at) {
  std::vector<Waypoint> way;
  for (;;) {
    const Growth& growth = *std::ranges::partition_point(
        sets_[at.region].history,
        [&](const Growth& each) { return !rings_.contains(each.sets, at.keys); });
    if (growth.edge == nullptr) break;
    const KeySet before =
        growth.edge->errand == 0
            ? at.keys
            : rings_.smallest(rings_.diagrams.both(
                  growth.source, rings_.before(rings_.only(at.keys), growth.edge->errand)));
    if (before != at.keys) way.push_back(at);
    at = {growth.edge->from, before};
  }
  way.push_back(at);
  std::ranges::reverse(way);
  return way;
}

}  // namespace mazelint::detail
