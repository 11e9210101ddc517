#include "analysis/states/key_sets.hpp"

#include <map>

#include "support/words.hpp"

namespace mazelint::detail {

Layer KeySets::layer_of(KeySet keys) {
  if (const std::optional<Layer> known = find(keys)) return *known;
  if (sets_.size() >= max_sets_)
    throw Error(say::too_many_key_sets(max_sets_, culprits()), {},
                {{say::to_search_all(), Option::max_key_sets}});
  layers_[keys] = size();
  sets_.push_back(keys);
  return size() - 1;
}

std::optional<Layer> KeySets::find(KeySet keys) const {
  const auto found = layers_.find(keys);
  return found == layers_.end() ? std::nullopt : std::optional(found->second);
}

void KeySets::charge(std::uint64_t bytes) {
  memory_ += bytes;
  if (memory_ <= max_memory_ || size() <= 1) return;
  throw Error(say::key_sets_need_memory(size(), max_memory_ >> 20U, culprits()), {},
              {{say::to_search_all(), Option::max_memory}});
}

// A key multiplies the sets if many of them differ from another in that key alone.
Message KeySets::culprits() const {
  std::map<std::string, std::size_t> twins;
  for (const KeySet keys : sets_) {
    for_each_bit(keys, [&](unsigned bit) {
      if (find(keys ^ KeySet{1} << bit)) ++twins[grid_.mechanics->keys.name(bit)];
    });
  }
  std::vector<std::string> names;
  for (const auto& [name, count] : twins) {
    if (count > 1) names.push_back(in_quotes(name));
  }
  return names.empty() ? Message() : say::keys_multiply(names);
}

}  // namespace mazelint::detail
