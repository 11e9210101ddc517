#pragma once

// A move for all sets of keys at once: a list of cases, each with where it ends and what it asks of
// the keys and does to them.

#include <functional>
#include <map>
#include <set>

#include "analysis/search.hpp"

namespace mazelint::detail {

/// The number of a list of meetings with effects. 0 is the empty list, which any player can do.
using Errand = std::uint32_t;

struct Meeting {
  enum Kind : std::uint8_t {
    enters,   ///< The player passes its gates, and touches it.
    touches,  ///< The player is put there, so its gates do not matter.
    is_stopped,
  };
  Errand before = 0;
  Kind kind = enters;
  const Effect* effect = nullptr;

  friend auto operator<=>(const Meeting&, const Meeting&) = default;
};

class Cases {
 public:
  explicit Cases(Search& search) : search_(search), mechanics_(*search.grid.mechanics) {}

  /// The keys of both states are only a height. Throws `Error` for a ring with too many keys.
  using Visit = std::function<void(State end, Errand)>;
  void for_each(State from, Press direction, const Visit& visit);

  /// The errand of a move that goes on with this step.
  Errand with_step(Errand errand, const Footstep& step);

  /// The last one first.
  [[nodiscard]] std::vector<Meeting> meetings_of(Errand errand) const;

 private:
  /// One way in which a move on a ring can end.
  struct Lap {
    State end;
    const Effect* effect;
  };

  /// Null if it has none.
  const Effect* effect_of(const Footstep& step);
  Errand extended(const Meeting& meeting);
  std::vector<Key> keys_around(const Motion& ghost);
  const std::vector<Lap>& laps_of(const Motion& ghost);

  Search& search_;
  const Mechanics& mechanics_;
  std::vector<Meeting> meetings_{Meeting{}};
  std::map<Meeting, Errand> errands_;
  std::map<Motion, std::vector<Lap>> laps_;
  std::set<Effect> own_effects_;  ///< Those that no cell has.
  Track track_;
};

}  // namespace mazelint::detail
