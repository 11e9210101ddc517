// Method: a ghost makes the move, and passes every gate. At each gate a real player may instead be
// stopped, which gives one more case. Where a move on a ring ends depends on whether the keys have
// changed since the last round, so there each value of the keys concerned is tried in earnest.

#include "analysis/keys/cases.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kMostKeysOnARing = 16;
constexpr std::uint64_t kBytesPerEntry = 96;

bool is_entered(const Footstep& step) { return step.direction && step.ledge == 0; }

}  // namespace

const Effect* Cases::effect_of(const Footstep& step) {
  const Effect* own = mechanics_.effect_at(step.spot);
  if (step.water == nullptr || own == nullptr || !own->concerns_keys())
    return step.water != nullptr ? step.water : own;
  Effect both = *own;
  both.add(*step.water);
  return &*own_effects_.insert(std::move(both)).first;
}

Errand Cases::extended(const Meeting& meeting) {
  if (!meeting.effect->concerns_keys()) return meeting.before;
  const auto [entry, is_new] = errands_.try_emplace(meeting, static_cast<Errand>(meetings_.size()));
  if (is_new) {
    search_.charge(kBytesPerEntry);
    meetings_.push_back(meeting);
  }
  return entry->second;
}

Errand Cases::with_step(Errand errand, const Footstep& step) {
  const Effect* effect = effect_of(step);
  if (effect == nullptr) return errand;
  return extended({errand, is_entered(step) ? Meeting::enters : Meeting::touches, effect});
}

std::vector<Meeting> Cases::meetings_of(Errand errand) const {
  std::vector<Meeting> all;
  for (; errand != 0; errand = all.back().before) all.push_back(meetings_[errand]);
  return all;
}

void Cases::for_each(State from, Press direction, const Visit& visit) {
  track_.clear();
  std::optional<Motion> ghost = press(search_.grid, from, direction, &track_, true);
  if (!ghost) return;
  // A move whose first step is stopped is no move.
  std::optional<State> last_stop;
  for (Errand errand = 0;; advance(search_.grid, *ghost, &track_)) {
    for (const Footstep& step : track_) {
      const Effect* effect = effect_of(step);
      if (effect != nullptr && is_entered(step) && last_stop && !effect->gates.empty())
        visit(*last_stop, extended({errand, Meeting::is_stopped, effect}));
      errand = with_step(errand, step);
    }
    track_.clear();
    if (ghost->onward) search_.coast(*ghost);
    if (!ghost->onward) return visit(ghost->state, errand);
    if (ghost->is_on_ring) {
      for (const Lap& lap : laps_of(*ghost))
        visit(lap.end, extended({errand, Meeting::enters, lap.effect}));
      return;
    }
    last_stop = ghost->state;
  }
}

std::vector<Key> Cases::keys_around(const Motion& ghost) {
  Track round;
  come_to_rest(search_.grid, ghost, &round);
  std::set<Key> keys;
  const auto add = [&](const Clause& clause) {
    if (clause.kind == Clause::never) return;
    keys.insert(clause.key);
    if (clause.kind != Clause::unlocks) return;
    const Keys::Family& family = mechanics_.keys.family(clause.key);
    for (const auto* alike : {&family.keys, &family.locks})
      keys.insert(alike->begin(), alike->end());
  };
  for (const Footstep& step : round) {
    const Effect* effect = effect_of(step);
    if (effect == nullptr) continue;
    std::ranges::for_each(effect->gates, add);
    std::ranges::for_each(effect->changes, add);
  }
  if (keys.size() <= kMostKeysOnARing) return {keys.begin(), keys.end()};
  throw Error(say::ring_has_too_many_keys(
      search_.grid.address(search_.grid.layout.cell(ghost.state.spot)), kMostKeysOnARing));
}

const std::vector<Cases::Lap>& Cases::laps_of(const Motion& ghost) {
  const auto [entry, is_new] = laps_.try_emplace(ghost);
  if (!is_new) return entry->second;
  const Keys& keys = mechanics_.keys;
  const std::vector<Key> concerned = keys_around(ghost);
  search_.charge((2 * kBytesPerEntry + sizeof(Clause) * concerned.size()) << concerned.size());
  for (std::size_t values = 0; values < std::size_t{1} << concerned.size(); ++values) {
    Motion player = ghost;
    player.is_ghost = false;
    for (std::size_t at = 0; at < concerned.size(); ++at)
      player.state.keys = keys.with(player.state.keys, concerned[at], (values >> at & 1U) != 0);
    const State end = come_to_rest(search_.grid, player);
    Effect effect;
    for (const Key key : concerned) {
      const bool was_held = keys.has(player.state.keys, key);
      effect.gates.push_back({was_held ? Clause::needs : Clause::forbids, key});
      if (keys.has(end.keys, key) != was_held) effect.changes.push_back({Clause::toggles, key});
    }
    entry->second.push_back({{end.spot, keys.with_height(0, keys.height_in(end.keys))},
                             &*own_effects_.insert(std::move(effect)).first});
  }
  return entry->second;
}

}  // namespace mazelint::detail
