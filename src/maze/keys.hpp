#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "bits/layout.hpp"

namespace mazelint::detail {

/// All that the player has changed: a bit for each name held, each counted key that has been taken,
/// and each lock that has been opened. `Keys` says which is which.
using KeySet = std::uint64_t;

/// What a tile asks of a player who enters it, and does to one who touches it.
struct Effect {
  KeySet needs = 0;
  KeySet forbids = 0;
  KeySet locks = 0;
  KeySet gives = 0;
  KeySet drops = 0;
  KeySet toggles = 0;
  Spot target = 0;      ///< Of a teleporter. No cell is spot 0.
  bool sealed = false;  ///< A door or lock whose key is nowhere on the map.

  [[nodiscard]] KeySet touched(KeySet keys) const { return ((keys | gives) & ~drops) ^ toggles; }

  friend bool operator==(const Effect&, const Effect&) = default;
};

/// Gives out the bits of a `KeySet`. Names that nothing gives, or that nothing asks for, get none.
class Keys {
 public:
  Keys() = default;
  /// From the open tiles that are on the map, and the keys held at the start. Throws `Error` for
  /// too many names, and for a lock's name that another trait uses.
  Keys(const std::vector<const Tile*>& tiles, const std::vector<std::string>& have);

  /// Whether each cell with this tile is a key or lock of its own, and so has its own effect.
  [[nodiscard]] bool is_counted(const Tile& tile) const;
  /// Without a target. Takes new bits for a counted tile, and throws `Error` if none is left.
  Effect effect_of(const Tile& tile);

  /// The keys after passing the tile's doors, barriers and locks. Empty if one of them is shut.
  [[nodiscard]] std::optional<KeySet> admit(const Effect& effect, KeySet keys) const {
    if (effect.sealed || (effect.needs & ~keys) != 0 || (effect.forbids & keys) != 0) return {};
    return (effect.locks & ~keys) == 0 ? keys : unlock(effect.locks, keys);
  }

  [[nodiscard]] const std::string& name(unsigned bit) const { return names_[bit]; }
  /// Sorted. A counted name comes once for each key that is not yet spent.
  [[nodiscard]] std::vector<std::string> held(KeySet keys) const;
  /// The names that a door or lock needs, of which none of these bits is a key. Sorted.
  [[nodiscard]] std::vector<std::string> lacking(KeySet keys) const;

  [[nodiscard]] KeySet at_start() const { return at_start_; }
  [[nodiscard]] KeySet locks() const { return locks_; }
  /// What opens every door and lock that can be opened.
  [[nodiscard]] KeySet openers() const { return openers_ | locks_; }
  /// How many keys of a counted name there are.
  [[nodiscard]] std::uint64_t count_of(const std::string& name) const {
    return count_bits(bits_of(name) & ~locks_);
  }
  [[nodiscard]] bool can_be_lost() const { return can_be_lost_; }
  /// Whether holding more keys can ever close a way.
  [[nodiscard]] bool can_hinder() const { return can_hinder_; }

 private:
  KeySet new_bit(const std::string& name);
  [[nodiscard]] KeySet bits_of(const std::string& name) const;
  [[nodiscard]] KeySet bits_of(const std::vector<std::string>& names) const;
  [[nodiscard]] std::optional<KeySet> unlock(KeySet locks, KeySet keys) const;

  std::vector<std::string> names_;  ///< By bit.
  std::map<std::string, KeySet> by_name_;
  std::set<std::string> needed_;
  std::set<std::string> counted_;  ///< Used by a lock, and given by a key.
  std::map<Lock, KeySet> wide_locks_;
  KeySet at_start_ = 0;
  KeySet locks_ = 0;
  KeySet openers_ = 0;
  bool can_be_lost_ = false;
  bool can_hinder_ = false;
};

}  // namespace mazelint::detail
