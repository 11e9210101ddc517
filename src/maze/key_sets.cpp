// Sets of keys as words. In a game with more than 64 keys, each different set is stored once, for
// as long as its maze lives, and the word is its address. States thus stay small and cheap to copy.

#include "maze/keys.hpp"

#include <algorithm>
#include <functional>
#include <mutex>

namespace mazelint::detail {
namespace {

using LongSet = std::vector<Bits>;

const LongSet& words_at(KeySet keys) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): see the top of the file
  return *reinterpret_cast<const LongSet*>(static_cast<std::uintptr_t>(keys));
}

}  // namespace

struct Keys::LongSets {
  KeySet word_for(LongSet words) {
    while (!words.empty() && words.back() == 0) words.pop_back();
    if (words.empty()) return 0;
    const std::scoped_lock lock(mutex);
    return reinterpret_cast<std::uintptr_t>(&*all.insert(std::move(words)).first);
  }

  std::mutex mutex;
  std::set<LongSet> all;
};

void Keys::finish() {
  if (size() > 64) long_sets_ = std::make_shared<LongSets>();
  at_start_ = set_of(had_at_start_);
}

bool Keys::has(KeySet keys, Key key) const {
  if (long_sets_ && keys != 0)
    keys = key / 64 < words_at(keys).size() ? words_at(keys)[key / 64] : 0;
  return (keys & bit_of(key)) != 0;
}

KeySet Keys::with(KeySet keys, Key key, bool is_held) const {
  if (has(keys, key) == is_held) return keys;
  if (!long_sets_) return keys ^ bit_of(key);
  LongSet words = keys != 0 ? words_at(keys) : LongSet();
  if (key / 64 >= words.size()) words.resize(key / 64 + 1);
  words[key / 64] ^= bit_of(key);
  return long_sets_->word_for(std::move(words));
}

KeySet Keys::differing(KeySet one, KeySet other) const {
  if (!long_sets_ || one == other || one == 0 || other == 0) return one ^ other;
  LongSet words = words_at(one);
  words.resize(size() / 64 + 1);
  std::ranges::transform(words_at(other), words, words.begin(), std::bit_xor());
  return long_sets_->word_for(std::move(words));
}

KeySet Keys::set_of(std::span<const Key> keys) const {
  LongSet words(size() / 64 + 1);
  for (const Key key : keys) words[key / 64] |= bit_of(key);
  return long_sets_ ? long_sets_->word_for(std::move(words)) : words[0];
}

std::vector<Key> Keys::keys_in(KeySet keys) const {
  std::vector<Key> all;
  for (Key base = 0; const Bits word : long_sets_&& keys != 0 ? std::span(words_at(keys))
                                                              : std::span<const Bits>(&keys, 1)) {
    for_each_bit(word, [&](unsigned bit) {
      if (base + bit >= first_) all.push_back(base + bit);
    });
    base += 64;
  }
  return all;
}

std::uint32_t Keys::height_in(KeySet keys) const {
  std::uint32_t height = 0;
  for (Key digit = 0; digit < first_; ++digit) height |= has(keys, digit) ? 1U << digit : 0;
  return height;
}

KeySet Keys::with_height(KeySet keys, std::uint32_t height) const {
  for (Key digit = 0; digit < first_; ++digit)
    keys = with(keys, digit, (height >> digit & 1U) != 0);
  return keys;
}

}  // namespace mazelint::detail
