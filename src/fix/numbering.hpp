#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "maze/move.hpp"

namespace mazelint::detail {

using Node = std::uint32_t;
inline constexpr Node kNoNode = UINT32_MAX;

/// Numbers states as they come. Clearing it costs only as much as it holds.
class Numbering {
 public:
  explicit Numbering(std::size_t spots) : keyless_(spots, kNoNode) {}

  [[nodiscard]] Node size() const { return static_cast<Node>(states_.size()); }
  State operator[](Node node) const { return states_[node]; }

  [[nodiscard]] Node find(State state) const {
    if (state.keys == 0) return keyless_[state.spot];
    const auto found = with_keys_.find(state);
    return found != with_keys_.end() ? found->second : kNoNode;
  }
  /// The number is `size() - 1` if the state is new.
  [[gnu::always_inline]] Node add(State state) {
    Node& node = state.keys == 0 ? keyless_[state.spot] : slot_with_keys(state);
    if (node == kNoNode) {
      node = size();
      states_.push_back(state);
    }
    return node;
  }
  void clear() {
    for (const State state : states_) keyless_[state.spot] = kNoNode;
    states_.clear();
    if (!with_keys_.empty()) with_keys_ = {};
  }

 private:
  [[gnu::noinline]] Node& slot_with_keys(State state) {
    return with_keys_.try_emplace(state, kNoNode).first->second;
  }

  struct Hash {
    std::size_t operator()(State state) const {
      return state.spot + state.keys * 0x9e3779b97f4a7c15U;
    }
  };

  std::vector<State> states_;
  std::vector<Node> keyless_;
  std::unordered_map<State, Node, Hash> with_keys_;
};

}  // namespace mazelint::detail
