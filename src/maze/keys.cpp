#include "maze/keys.hpp"

#include <algorithm>

#include <bit>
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

Keys::Keys(const std::vector<const Tile*>& tiles, const std::vector<std::string>& have,
           std::uint32_t heights)
    : first_(static_cast<Key>(std::bit_width(heights))),
      family_of_(first_),
      is_lock_(first_),
      needed_(names_in(tiles, {&Tile::doors})) {
  if (std::ranges::any_of(tiles, [](const Tile* tile) { return tile->water.has_value(); }))
    afloat_ = add("", false);
  Names given = names_in(tiles, {&Tile::keys, &Tile::toggles});
  given.insert(have.begin(), have.end());
  for (const std::string& name : names_in(tiles, {&Tile::doors, &Tile::barriers, &Tile::after})) {
    if (given.contains(name)) add(name, false);
  }
  const Names uncounted =
      names_in(tiles, {&Tile::doors, &Tile::barriers, &Tile::drops, &Tile::toggles, &Tile::after});
  for (const Tile* tile : tiles) {
    can_hinder_ = can_hinder_ || !tile->locks.empty() ||
                  std::ranges::any_of(tile->barriers, [&](const std::string& name) {
                    return given.contains(name);
                  });
    for (const Lock& lock : tile->locks) {
      if (uncounted.contains(lock.key)) throw Error(say::key_is_spent(lock.key));
      needed_.insert(lock.key);
      if (given.contains(lock.key)) counted_.insert(lock.key);
    }
  }
  for (const std::string& name : have) {
    if (const auto key = counted_.contains(name) ? add(name, false) : key_of(name))
      had_at_start_.push_back(*key);
  }
}

Key Keys::add(const std::string& name, bool is_lock) {
  const auto [entry, is_new] =
      by_name_.try_emplace(name, static_cast<std::uint32_t>(families_.size()));
  if (is_new) families_.push_back({name});
  const Key key = size();
  Family& family = families_[entry->second];
  (is_lock ? family.locks : family.keys).push_back(key);
  family_of_.push_back(entry->second);
  is_lock_.push_back(is_lock);
  return key;
}

std::optional<Key> Keys::key_of(const std::string& name) const {
  const auto found = by_name_.find(name);
  return found != by_name_.end() ? std::optional(families_[found->second].keys.front())
                                 : std::nullopt;
}

bool Keys::is_counted(const Tile& tile) const {
  const auto counts = [&](const std::string& name) { return counted_.contains(name); };
  return std::ranges::any_of(tile.keys, counts) ||
         std::ranges::any_of(tile.locks, counts, &Lock::key);
}

Effect Keys::effect_of(const Tile& tile) {
  Effect effect;
  for (const auto& [kind, names] : {std::pair(Clause::needs, &tile.doors),
                                    {Clause::forbids, &tile.barriers},
                                    {Clause::gives, &tile.keys},
                                    {Clause::drops, &tile.drops},
                                    {Clause::toggles, &tile.toggles}}) {
    for (const std::string& name : *names) {
      if (const auto key = counted_.contains(name) ? add(name, false) : key_of(name)) {
        (kind < Clause::gives ? effect.gates : effect.changes).push_back({kind, *key});
      } else if (kind == Clause::needs) {
        effect.gates.push_back({Clause::never});
      }
    }
  }
  for (const Lock& lock : tile.locks) {
    if (!counted_.contains(lock.key)) {
      effect.gates.push_back({Clause::never});
      continue;
    }
    if (lock.id.empty() || !wide_locks_.contains(lock)) wide_locks_[lock] = add(lock.key, true);
    effect.gates.push_back({Clause::unlocks, wide_locks_[lock]});
  }
  return effect;
}

std::int64_t Keys::spare(const Family& family, KeySet keys) const {
  const auto is_set = [&](Key key) { return has(keys, key); };
  return std::ranges::count_if(family.keys, is_set) - std::ranges::count_if(family.locks, is_set);
}

std::optional<KeySet> Keys::admit(const Effect& effect, KeySet keys) const {
  for (const auto [kind, key] : effect.gates) {
    if (kind == Clause::never) return std::nullopt;
    if (has(keys, key) == (kind != Clause::forbids)) continue;
    if (kind != Clause::unlocks || spare(family(key), keys) <= 0) return std::nullopt;
    keys = with(keys, key, true);
  }
  return keys;
}

KeySet Keys::touched(const Effect& effect, KeySet keys) const {
  for (const auto [kind, key] : effect.changes)
    keys = with(keys, key, kind == Clause::toggles ? !has(keys, key) : kind == Clause::gives);
  return keys;
}

std::vector<std::string> Keys::held(KeySet keys) const {
  std::map<std::string_view, std::ptrdiff_t> counts;
  for (const Key key : keys_in(keys)) counts[family(key).name] += is_lock(key) ? -1 : 1;
  counts.erase("");
  std::vector<std::string> names;
  for (const auto& [name, count] : counts)
    names.insert(names.end(), static_cast<std::size_t>(std::max<std::ptrdiff_t>(count, 0)),
                 std::string(name));
  return names;
}

std::vector<std::string> Keys::lacking(std::span<const Key> keys) const {
  Names names = needed_;
  for (const Key key : keys) names.erase(family(key).name);
  return {names.begin(), names.end()};
}

KeySet Keys::openers() const {
  std::vector<Key> keys;
  for (Key key = first_; key < size(); ++key) {
    if (is_lock(key) ||
        (needed_.contains(family(key).name) && !counted_.contains(family(key).name)))
      keys.push_back(key);
  }
  return set_of(keys);
}

}  // namespace mazelint::detail
