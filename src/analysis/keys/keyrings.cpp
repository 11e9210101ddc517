#include "analysis/keys/keyrings.hpp"

#include <algorithm>

namespace mazelint::detail {

// Keys get their levels as a depth-first walk meets them. That keeps those of one dungeon together,
// so the diagrams for different dungeons add up, and do not multiply.
Keyrings::Keyrings(Search& search, const Cases& cases, const Regions& regions)
    : diagrams(search, search.grid.mechanics->keys.size() - search.grid.mechanics->keys.first()),
      keys_(search.grid.mechanics->keys),
      cases_(cases),
      level_of_(keys_.size(), UINT32_MAX) {
  const auto meet = [&](Key key) {
    if (level_of_[key] != UINT32_MAX) return;
    level_of_[key] = static_cast<Level>(key_at_.size());
    key_at_.push_back(key);
  };
  std::vector<std::pair<Region, Errand>> arrivals;
  for (const Regions::Edge& edge : regions.edges()) {
    if (edge.errand != 0) arrivals.emplace_back(edge.to, edge.errand);
  }
  std::ranges::sort(arrivals);
  for (const auto& [region, errand] : arrivals) {
    for (const Meeting& meeting : cases.meetings_of(errand)) {
      for (const Clause& gate : meeting.effect->gates) {
        if (gate.kind != Clause::never) meet(gate.key);
      }
      for (const Clause& change : meeting.effect->changes) meet(change.key);
    }
  }
  for (Key key = keys_.first(); key < keys_.size(); ++key) meet(key);
}

Diagram Keyrings::only(KeySet keys) {
  Diagram set = kEverything;
  for (auto level = static_cast<Level>(key_at_.size()); level-- > 0;)
    set = keys_.has(keys, key_at_[level]) ? diagrams.choice(level, kNothing, set)
                                          : diagrams.choice(level, set, kNothing);
  return set;
}

/// The sets in which no more of this lock's family are open than of its keys have been taken.
Diagram Keyrings::solvent(Key lock) {
  const Keys::Family& family = keys_.family(lock);
  if (const auto known = solvent_.find(&family); known != solvent_.end()) return known->second;
  std::vector<Key> members = family.keys;
  members.insert(members.end(), family.locks.begin(), family.locks.end());
  std::ranges::sort(members, std::greater(), [&](Key key) { return level_of_[key]; });
  // By the keys to spare from the levels above. Only balances that can occur, and matter, are kept.
  std::map<std::ptrdiff_t, Diagram> below;
  std::ptrdiff_t keys_below = 0;
  std::ptrdiff_t locks_below = 0;
  const auto with_spare = [&](std::ptrdiff_t spare) {
    return spare >= locks_below ? kEverything : spare < -keys_below ? kNothing : below.at(spare);
  };
  for (const Key member : members) {
    const std::ptrdiff_t locks = locks_below + (keys_.is_lock(member) ? 1 : 0);
    const std::ptrdiff_t keys = keys_below + (keys_.is_lock(member) ? 0 : 1);
    std::map<std::ptrdiff_t, Diagram> here;
    for (std::ptrdiff_t spare = std::max(-keys, locks - std::ssize(family.locks));
         spare <= std::min(locks - 1, std::ssize(family.keys) - keys); ++spare)
      here[spare] = diagrams.choice(level_of_[member], with_spare(spare),
                                    with_spare(spare + (keys_.is_lock(member) ? -1 : 1)));
    below = std::move(here);
    keys_below = keys;
    locks_below = locks;
  }
  return solvent_[&family] = with_spare(0);
}

Diagram Keyrings::apply(Diagram set, const Clause& clause, bool is_backward) {
  if (clause.kind == Clause::never) return kNothing;
  const Level level = level_of_[clause.key];
  const bool is_held = clause.kind != Clause::forbids && clause.kind != Clause::drops;
  switch (clause.kind) {
    case Clause::needs:
    case Clause::forbids: return diagrams.where(set, level, is_held);
    case Clause::toggles: return diagrams.flipped(set, level);
    case Clause::unlocks:
      return is_backward ? diagrams.given(diagrams.both(set, solvent(clause.key)), level, true)
                         : diagrams.both(diagrams.setting(set, level, true), solvent(clause.key));
    default:
      return is_backward ? diagrams.given(set, level, is_held)
                         : diagrams.setting(set, level, is_held);
  }
}

Diagram Keyrings::apply(Diagram set, const std::vector<Clause>& clauses, bool is_backward) {
  for (std::size_t done = 0; done < clauses.size() && set != kNothing; ++done)
    set = apply(set, clauses[is_backward ? clauses.size() - 1 - done : done], is_backward);
  return set;
}

Diagram Keyrings::stopped_by(Diagram set, const Effect& effect) {
  return diagrams.without(set, apply(apply(set, effect.gates, false), effect.gates, true));
}

Diagram Keyrings::after(Diagram set, Errand errand) {
  std::vector<Meeting> meetings = cases_.meetings_of(errand);
  std::ranges::reverse(meetings);
  for (const auto& [earlier, kind, effect] : meetings) {
    if (kind == Meeting::enters) set = apply(set, effect->gates, false);
    set =
        kind == Meeting::is_stopped ? stopped_by(set, *effect) : apply(set, effect->changes, false);
  }
  return set;
}

Diagram Keyrings::before(Diagram set, Errand errand) {
  for (const auto& [earlier, kind, effect] : cases_.meetings_of(errand)) {
    set =
        kind == Meeting::is_stopped ? stopped_by(set, *effect) : apply(set, effect->changes, true);
    if (kind == Meeting::enters) set = apply(set, effect->gates, true);
  }
  return set;
}

std::optional<KeySet> Keyrings::cheapest(Diagram set,
                                         const std::function<double(Key, bool)>& cost) const {
  std::optional<std::vector<Level>> found =
      diagrams.cheapest(set, [&](Level level, bool value) { return cost(key_at_[level], value); });
  if (!found) return std::nullopt;
  for (std::uint32_t& each : *found) each = key_at_[each];
  return keys_.set_of(*found);
}

KeySet Keyrings::smallest(Diagram set) const {
  return cheapest(set, [](Key, bool is_held) { return is_held ? 1.0 : 0.0; }).value_or(0);
}

}  // namespace mazelint::detail
