#include "maze/keys.hpp"

#include <algorithm>

#include "catalogue/core.hpp"

namespace mazelint::detail {
namespace {

using Names = std::set<std::string>;
using Member = std::vector<std::string> Tile::*;

Names names_in(const std::vector<const Tile*>& tiles, std::initializer_list<Member> members) {
  Names names;
  for (const Tile* tile : tiles) {
    for (const Member member : members)
      names.insert((tile->*member).begin(), (tile->*member).end());
  }
  return names;
}

}  // namespace

Keys::Keys(const std::vector<const Tile*>& tiles, const std::vector<std::string>& have)
    : needed_(names_in(tiles, {&Tile::doors})) {
  Names given = names_in(tiles, {&Tile::keys, &Tile::toggles});
  given.insert(have.begin(), have.end());
  for (const std::string& name : names_in(tiles, {&Tile::doors, &Tile::barriers})) {
    if (given.contains(name)) new_bit(name);
  }
  const Names uncounted =
      names_in(tiles, {&Tile::doors, &Tile::barriers, &Tile::drops, &Tile::toggles});
  for (const Tile* tile : tiles) {
    openers_ |= bits_of(tile->doors);
    can_hinder_ = can_hinder_ || bits_of(tile->barriers) != 0 || !tile->locks.empty();
    for (const Lock& lock : tile->locks) {
      if (uncounted.contains(lock.key)) throw Error(say::key_is_spent(lock.key));
      needed_.insert(lock.key);
      if (given.contains(lock.key)) counted_.insert(lock.key);
    }
  }
  for (const std::string& name : have)
    at_start_ |= counted_.contains(name) ? new_bit(name) : bits_of(name);
}

KeySet Keys::new_bit(const std::string& name) {
  if (names_.size() == 64) throw Error(say::too_many_keys(name));
  const KeySet bit = KeySet{1} << names_.size();
  names_.push_back(name);
  by_name_[name] |= bit;
  return bit;
}

KeySet Keys::bits_of(const std::string& name) const {
  const auto found = by_name_.find(name);
  return found == by_name_.end() ? 0 : found->second;
}

KeySet Keys::bits_of(const std::vector<std::string>& names) const {
  KeySet bits = 0;
  for (const std::string& name : names) bits |= bits_of(name);
  return bits;
}

bool Keys::is_counted(const Tile& tile) const {
  const auto counts = [&](const std::string& name) { return counted_.contains(name); };
  return std::ranges::any_of(tile.keys, counts) ||
         std::ranges::any_of(tile.locks, counts, &Lock::key);
}

Effect Keys::effect_of(const Tile& tile) {
  Effect effect{.needs = bits_of(tile.doors),
                .forbids = bits_of(tile.barriers),
                .drops = bits_of(tile.drops)};
  for (const std::string& name : tile.doors) effect.sealed = effect.sealed || bits_of(name) == 0;
  for (const std::string& name : tile.toggles) effect.toggles ^= bits_of(name);
  for (const std::string& name : tile.keys)
    effect.gives |= counted_.contains(name) ? new_bit(name) : bits_of(name);
  for (const Lock& lock : tile.locks) {
    if (!counted_.contains(lock.key)) {
      effect.sealed = true;
      continue;
    }
    KeySet& bit = wide_locks_[lock];
    if (bit == 0 || lock.id.empty()) bit = new_bit(lock.key);
    effect.locks |= bit;
  }
  locks_ |= effect.locks;
  can_be_lost_ = can_be_lost_ || (effect.locks | effect.drops | effect.toggles) != 0;
  return effect;
}

std::optional<KeySet> Keys::unlock(KeySet locks, KeySet keys) const {
  keys |= locks;
  for (; locks != 0; locks &= locks - 1) {
    const KeySet alike = keys & bits_of(names_[first_bit(locks)]);
    if (count_bits(alike & locks_) > count_bits(alike & ~locks_)) return std::nullopt;
  }
  return keys;
}

std::vector<std::string> Keys::held(KeySet keys) const {
  std::vector<std::string> names;
  for (const auto& [name, bits] : by_name_) {
    names.insert(names.end(), count_bits(keys & bits & ~locks_) - count_bits(keys & bits & locks_),
                 name);
  }
  return names;
}

std::vector<std::string> Keys::lacking(KeySet keys) const {
  std::vector<std::string> names;
  for (const std::string& name : needed_) {
    if ((keys & bits_of(name)) == 0) names.push_back(name);
  }
  return names;
}

}  // namespace mazelint::detail
