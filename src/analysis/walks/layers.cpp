#include "analysis/walks/layers.hpp"

#include <map>

#include "support/words.hpp"

namespace mazelint::detail {

Layer Layers::layer_of(KeySet keys) {
  if (const std::optional<Layer> known = find(keys)) return *known;
  if (sets_.size() >= max_sets_) refuse_more_sets();
  layers_[keys] = size();
  sets_.push_back(keys);
  return size() - 1;
}

void Layers::refuse_more_sets() const {
  throw Error(say::too_many_key_sets(max_sets_, culprits()), {},
              {{say::to_search_all(), Option::max_key_sets}});
}

std::optional<Layer> Layers::find(KeySet keys) const {
  const auto found = layers_.find(keys);
  return found == layers_.end() ? std::nullopt : std::optional(found->second);
}

void Layers::charge(std::uint64_t bytes) {
  memory_ += bytes;
  if (memory_ <= max_memory_ || size() <= 1) return;
  throw Error(say::key_sets_need_memory(size(), max_memory_ >> 20U, culprits()), {},
              {{say::to_search_all(), Option::max_memory}});
}

// A key multiplies the sets if many of them differ from another in that key alone.
Message Layers::culprits() const {
  std::map<std::string, std::size_t> twins;
  const Keys& keys = grid_.mechanics->keys;
  for (const KeySet set : sets_) {
    const std::vector<Key> held = keys.keys_in(set);
    // Looking at more would only make the refusal slow.
    for (const Key key : std::span(held).last(std::min<std::size_t>(held.size(), 64))) {
      if (find(keys.with(set, key, false))) ++twins[keys.family(key).name];
    }
  }
  std::vector<std::string> names;
  for (const auto& [name, count] : twins) {
    if (count > 1 && !name.empty()) names.push_back(in_quotes(name));
  }
  return names.empty() ? Message() : say::keys_multiply(names);
}

}  // namespace mazelint::detail
