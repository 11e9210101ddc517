#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "bits/layout.hpp"

namespace mazelint::detail {

/// One thing that the player can change: a name that is held, a counted key that has been taken, or
/// a lock that has been opened. The first few spell the height of a player on a bridge.
using Key = std::uint32_t;

/// Some keys, in one word. Equal sets are equal words and 0 is none, but only `Keys` can look
/// inside: it is a bit for each key if a game has at most 64, and else stands for a longer list.
using KeySet = std::uint64_t;

struct Clause {
  enum Kind : std::uint8_t { never, needs, forbids, unlocks, gives, drops, toggles };
  Kind kind;
  Key key = 0;

  friend auto operator<=>(const Clause&, const Clause&) = default;
};

/// What a tile asks of a player who enters it, and does to one who touches it.
struct Effect {
  std::vector<Clause> gates{};
  std::vector<Clause> changes{};  ///< In the order in which they act.
  Spot target = 0;                ///< Of a teleporter. No cell is spot 0.

  /// Both at once: the player passes all gates, or nothing changes.
  void add(const Effect& other) {
    gates.insert(gates.end(), other.gates.begin(), other.gates.end());
    changes.insert(changes.end(), other.changes.begin(), other.changes.end());
  }
  [[nodiscard]] bool concerns_keys() const { return !gates.empty() || !changes.empty(); }

  friend auto operator<=>(const Effect&, const Effect&) = default;
};

/// Numbers the keys of a game. Names that nothing gives, or that nothing asks for, get none.
/// Safe to use from several threads once it is finished.
class Keys {
 public:
  /// All keys and locks that have one name.
  struct Family {
    std::string name;
    std::vector<Key> keys{};
    std::vector<Key> locks{};
  };

  Keys() = default;
  /// From the tiles that the player can touch, the keys held at the start, and how many heights a
  /// player on a bridge may have. Throws `Error` for a lock's name that another trait uses.
  Keys(const std::vector<const Tile*>& tiles, const std::vector<std::string>& have,
       std::uint32_t heights);

  /// Whether each cell with this tile is a key or lock of its own, and so has its own effect.
  [[nodiscard]] bool is_counted(const Tile& tile) const;
  /// Without a target. Takes new numbers for a counted tile.
  Effect effect_of(const Tile& tile);
  /// After the last effect, and before the first set.
  void finish();

  [[nodiscard]] Key size() const { return static_cast<Key>(family_of_.size()); }
  /// The key that stands for being afloat, if the game has water. It has no name.
  [[nodiscard]] std::optional<Key> afloat() const { return afloat_; }
  /// Those before it are no keys, but a height.
  [[nodiscard]] Key first() const { return first_; }
  /// For a name that is not counted.
  [[nodiscard]] std::optional<Key> key_of(const std::string& name) const;
  [[nodiscard]] const Family& family(Key key) const { return families_[family_of_[key]]; }
  [[nodiscard]] bool is_lock(Key key) const { return is_lock_[key]; }

  [[nodiscard]] bool has(KeySet keys, Key key) const;
  [[nodiscard]] KeySet with(KeySet keys, Key key, bool is_held) const;
  /// The keys that only one of the two has.
  [[nodiscard]] KeySet differing(KeySet one, KeySet other) const;
  [[nodiscard]] KeySet set_of(std::span<const Key> keys) const;
  /// In rising order, and without the height.
  [[nodiscard]] std::vector<Key> keys_in(KeySet keys) const;
  /// Counted from 1, with 0 for none.
  [[nodiscard]] std::uint32_t height_in(KeySet keys) const;
  [[nodiscard]] KeySet with_height(KeySet keys, std::uint32_t height) const;

  /// The keys after passing the tile's doors, barriers and locks. Empty if one of them is shut.
  [[nodiscard]] std::optional<KeySet> admit(const Effect& effect, KeySet keys) const;
  [[nodiscard]] KeySet touched(const Effect& effect, KeySet keys) const;

  /// Sorted. A counted name comes once for each key that is not yet spent.
  [[nodiscard]] std::vector<std::string> held(KeySet keys) const;
  /// The names that a door or lock needs, of which none of these is a key. Sorted.
  [[nodiscard]] std::vector<std::string> lacking(std::span<const Key> keys) const;

  [[nodiscard]] KeySet at_start() const { return at_start_; }
  /// What opens every door and lock that can be opened.
  [[nodiscard]] KeySet openers() const;
  /// Whether holding more keys can ever close a way.
  [[nodiscard]] bool can_hinder() const { return can_hinder_; }

 private:
  struct LongSets;

  Key add(const std::string& name, bool is_lock);

  [[nodiscard]] std::int64_t spare(const Family& family, KeySet keys) const;

  Key first_ = 0;
  std::optional<Key> afloat_;
  std::vector<Family> families_;
  std::map<std::string, std::uint32_t> by_name_;
  std::vector<std::uint32_t> family_of_;
  std::vector<bool> is_lock_;
  std::set<std::string> needed_;
  std::set<std::string> counted_;  ///< Used by a lock, and given by a key.
  std::map<Lock, Key> wide_locks_;
  std::vector<Key> had_at_start_;
  KeySet at_start_ = 0;
  bool can_hinder_ = false;
  std::shared_ptr<LongSets> long_sets_;  ///< Null if there are at most 64 keys.
};

}  // namespace mazelint::detail
