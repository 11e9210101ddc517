#pragma once

#include "analysis/keys/diagrams.hpp"
#include "analysis/keys/regions.hpp"

namespace mazelint::detail {

/// Sets of sets of keys, as diagrams with a variable for each key, and what errands do to them.
class Keyrings {
 public:
  Keyrings(Search& search, const Cases& cases, const Regions& regions);

  Diagram only(KeySet keys);
  [[nodiscard]] bool contains(Diagram set, KeySet keys) const {
    return diagrams.contains(set, [&](Level level) { return keys_.has(keys, key_at_[level]); });
  }
  /// Whether some member has the key.
  bool may_hold(Diagram set, Key key) {
    return diagrams.given(set, level_of_[key], true) != kNothing;
  }

  /// The members that lack the key.
  Diagram without(Diagram set, Key key) { return diagrams.where(set, level_of_[key], false); }

  /// What the members become that can run the errand.
  Diagram after(Diagram set, Errand errand);
  /// What can run the errand, and becomes a member by it.
  Diagram before(Diagram set, Errand errand);

  /// As `Diagrams::cheapest`, by keys.
  [[nodiscard]] std::optional<KeySet> cheapest(Diagram set,
                                               const std::function<double(Key, bool)>& cost) const;
  /// A member with the fewest keys. There must be one.
  [[nodiscard]] KeySet smallest(Diagram set) const;

  Diagrams diagrams;

 private:
  Diagram solvent(Key lock);
  Diagram apply(Diagram set, const Clause& clause, bool is_backward);
  Diagram apply(Diagram set, const std::vector<Clause>& clauses, bool is_backward);
  Diagram stopped_by(Diagram set, const Effect& effect);

  const Keys& keys_;
  const Cases& cases_;
  std::vector<Key> key_at_;
  std::vector<Level> level_of_;
  std::map<const Keys::Family*, Diagram> solvent_;
};

}  // namespace mazelint::detail
