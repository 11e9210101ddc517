#pragma once

// Reduced ordered binary decision diagrams (Bryant, 1986). BuDDy keeps global state, so batches
// could not use it on threads; and a search this short needs no garbage collection or reordering.

#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "analysis/search.hpp"

namespace mazelint::detail {

/// The number of a variable. Lower ones are asked first.
using Level = std::uint32_t;

/// A set of assignments to the variables. Equal sets are equal numbers.
using Diagram = std::uint32_t;
inline constexpr Diagram kNothing = 0;
inline constexpr Diagram kEverything = 1;

class Diagrams {
 public:
  /// What makes diagrams throws `Error` once the search's memory, or the work that goes with so
  /// much memory, is used up.
  Diagrams(Search& search, Level levels);

  /// The level must be above those of both branches.
  Diagram choice(Level level, Diagram if_false, Diagram if_true);

  Diagram both(Diagram one, Diagram other) { return apply({Operation::both, one, other}); }
  Diagram either(Diagram one, Diagram other) { return apply({Operation::either, one, other}); }
  Diagram without(Diagram one, Diagram other) { return apply({Operation::without, one, other}); }

  /// The members that have this value.
  Diagram where(Diagram set, Level level, bool value) { return both(set, literal(level, value)); }
  /// What the members become if they get this value.
  Diagram setting(Diagram set, Level level, bool value) {
    return where(apply({Operation::forget, set, literal(level, true)}), level, value);
  }
  /// What becomes a member if it gets this value.
  Diagram given(Diagram set, Level level, bool value) {
    return apply({Operation::given, set, literal(level, value)});
  }
  Diagram flipped(Diagram set, Level level) {
    return apply({Operation::flip, set, literal(level, true)});
  }

  template <class ValueAt>
  [[nodiscard]] bool contains(Diagram set, ValueAt value_at) const {
    while (set > kEverything)
      set = value_at(nodes_[set].level) ? nodes_[set].if_true : nodes_[set].if_false;
    return set == kEverything;
  }
  [[nodiscard]] double count(Diagram set) const;

  /// What a value costs. It must be 0 for one of the two, and infinite for one that is ruled out.
  using Cost = std::function<double(Level, bool)>;
  /// The true variables of a cheapest member. Where it makes no difference, they are false.
  [[nodiscard]] std::optional<std::vector<Level>> cheapest(Diagram set, const Cost& cost) const;

 private:
  /// For the last three, `other` is the literal of the variable concerned.
  enum class Operation : std::uint8_t { both, either, without, given, forget, flip };
  struct Task {
    Operation operation;
    Diagram one;
    Diagram other;

    friend bool operator==(const Task&, const Task&) = default;
  };
  struct Node {
    Level level;
    Diagram if_false;
    Diagram if_true;
    Diagram next;  ///< In its bucket.
  };
  struct Memo {
    Task task;
    Diagram result;
  };
  struct Frame {
    Task task;
    Level level;
    Diagram if_false;
  };
  static constexpr Diagram kUnknown = UINT32_MAX;

  Diagram literal(Level level, bool value) {
    return choice(level, value ? kNothing : kEverything, value ? kEverything : kNothing);
  }
  Diagram apply(Task task);
  Diagram settle(Task& task);
  Diagram settle_pair(Task& task) const;
  [[nodiscard]] Task branch(const Frame& frame, bool value) const;
  Memo& memo_for(const Task& task);
  Diagram& bucket_for(const Node& node);
  void grow();
  /// `combine(node, value if false, value if true)` for each node, from the bottom up.
  template <class Combine>
  std::unordered_map<Diagram, double> fold(Diagram set, double nothing, double everything,
                                           Combine combine) const;

  Search& search_;
  Level levels_;
  std::uint64_t steps_left_;
  std::vector<Node> nodes_;
  std::vector<Diagram> buckets_;
  std::vector<Memo> memos_;
  std::vector<Frame> stack_;
};

}  // namespace mazelint::detail
