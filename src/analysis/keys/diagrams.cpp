#include "analysis/keys/diagrams.hpp"

#include <cmath>
#include <limits>

namespace mazelint::detail {
namespace {

/// So that a game which is too hard is refused in seconds, even if it makes few new nodes.
constexpr std::uint64_t kBytesForAStep = 32;
constexpr std::size_t kMostMemos = std::size_t{1} << 18U;

std::size_t mixed(std::uint64_t first, std::uint64_t second, std::uint64_t third) {
  return static_cast<std::size_t>(
      ((first * 0x9e37'79b1 + second) * 0x85eb'ca77 + third) * 0x9e37'79b9'7f4a'7c15 >> 32U);
}

}  // namespace

Diagrams::Diagrams(Search& search, Level levels)
    : search_(search),
      levels_(levels),
      steps_left_(search.max_memory / kBytesForAStep),
      nodes_{{levels, kNothing, kNothing, kNothing}, {levels, kEverything, kEverything, kNothing}} {
  grow();
}

void Diagrams::grow() {
  const std::size_t room = std::max<std::size_t>(64, 2 * buckets_.size());
  if (room > kUnknown / 2) search_.refuse();
  search_.charge((room - buckets_.size()) * (sizeof(Node) + sizeof(Diagram)));
  buckets_ = {};
  nodes_.reserve(room);
  buckets_.resize(room);
  for (Diagram set = kEverything + 1; set < nodes_.size(); ++set)
    nodes_[set].next = std::exchange(bucket_for(nodes_[set]), set);
  memos_.resize(std::min(room, kMostMemos));
}

inline Diagram& Diagrams::bucket_for(const Node& node) {
  return buckets_[mixed(node.level, node.if_false, node.if_true) & (buckets_.size() - 1)];
}

inline Diagrams::Memo& Diagrams::memo_for(const Task& task) {
  return memos_[mixed(static_cast<std::uint32_t>(task.operation), task.one, task.other) &
                (memos_.size() - 1)];
}

Diagram Diagrams::choice(Level level, Diagram if_false, Diagram if_true) {
  if (if_false == if_true) return if_true;
  if (nodes_.size() == buckets_.size()) grow();
  Node wanted{level, if_false, if_true, kNothing};
  Diagram& bucket = bucket_for(wanted);
  for (Diagram set = bucket; set != kNothing; set = nodes_[set].next) {
    const Node& node = nodes_[set];
    if (node.if_false == if_false && node.if_true == if_true && node.level == level) return set;
  }
  wanted.next = std::exchange(bucket, static_cast<Diagram>(nodes_.size()));
  nodes_.push_back(wanted);
  return static_cast<Diagram>(nodes_.size() - 1);
}

inline Diagram Diagrams::settle_pair(Task& task) const {
  auto& [operation, one, other] = task;
  if (operation == Operation::without) {
    if (one == kNothing || one == other || other == kEverything) return kNothing;
    return other == kNothing ? one : kUnknown;
  }
  if (one > other) std::swap(one, other);
  if (one == other) return one;
  if (one > kEverything) return kUnknown;
  return (one == kEverything) == (operation == Operation::both) ? other : one;
}

/// The result, if it takes no descent. The task may become a simpler one that has the same.
inline Diagram Diagrams::settle(Task& task) {
  if (task.operation >= Operation::given) {
    const Node node = nodes_[task.one];
    const Node variable = nodes_[task.other];
    if (node.level > variable.level) return task.one;
    if (node.level == variable.level) {
      if (task.operation == Operation::flip) return choice(node.level, node.if_true, node.if_false);
      if (task.operation == Operation::given)
        return variable.if_true == kEverything ? node.if_true : node.if_false;
      task = {Operation::either, node.if_false, node.if_true};
    }
  }
  if (task.operation < Operation::given) {
    if (const Diagram result = settle_pair(task); result != kUnknown) return result;
  }
  const Memo& memo = memo_for(task);
  return memo.task == task ? memo.result : kUnknown;
}

inline Diagrams::Task Diagrams::branch(const Frame& frame, bool value) const {
  const auto below = [&](Diagram set) {
    const Node& node = nodes_[set];
    return node.level != frame.level ? set : value ? node.if_true : node.if_false;
  };
  return {frame.task.operation, below(frame.task.one), below(frame.task.other)};
}

Diagram Diagrams::apply(Task task) {
  for (;;) {
    Diagram result = settle(task);
    if (result == kUnknown) {
      if (steps_left_ % 4096 == 0) search_.poll();
      if (steps_left_-- == 0) search_.refuse();
      stack_.push_back(
          {task, std::min(nodes_[task.one].level, nodes_[task.other].level), kUnknown});
      task = branch(stack_.back(), false);
      continue;
    }
    for (; !stack_.empty() && stack_.back().if_false != kUnknown; stack_.pop_back()) {
      const Frame& done = stack_.back();
      result = choice(done.level, done.if_false, result);
      memo_for(done.task) = {done.task, result};
    }
    if (stack_.empty()) return result;
    stack_.back().if_false = result;
    task = branch(stack_.back(), true);
  }
}

template <class Combine>
std::unordered_map<Diagram, double> Diagrams::fold(Diagram set, double nothing, double everything,
                                                   Combine combine) const {
  std::unordered_map<Diagram, double> values{{kNothing, nothing}, {kEverything, everything}};
  for (std::vector work{set}; !values.contains(set);) {
    const Node& node = nodes_[work.back()];
    if (!values.contains(node.if_false)) {
      work.push_back(node.if_false);
    } else if (!values.contains(node.if_true)) {
      work.push_back(node.if_true);
    } else {
      values.emplace(work.back(), combine(node, values[node.if_false], values[node.if_true]));
      work.pop_back();
    }
  }
  return values;
}

double Diagrams::count(Diagram set) const {
  const auto doubled = [](double members, Level times) {
    return std::ldexp(members, static_cast<int>(times));
  };
  const auto members = [&](const Node& node, double if_false, double if_true) {
    return doubled(if_false, nodes_[node.if_false].level - node.level - 1) +
           doubled(if_true, nodes_[node.if_true].level - node.level - 1);
  };
  return doubled(fold(set, 0, 1, members).at(set), nodes_[set].level);
}

std::optional<std::vector<Level>> Diagrams::cheapest(Diagram set, const Cost& cost) const {
  const std::unordered_map<Diagram, double> least =
      fold(set, std::numeric_limits<double>::infinity(), 0,
           [&](const Node& node, double if_false, double if_true) {
             return std::min(if_false + cost(node.level, false), if_true + cost(node.level, true));
           });
  if (std::isinf(least.at(set))) return std::nullopt;
  std::vector<Level> chosen;
  for (Level level = 0; level < levels_; ++level) {
    const Node& node = nodes_[set];
    const bool is_asked = node.level == level;
    const bool value = cost(level, false) + (is_asked ? least.at(node.if_false) : 0) >
                       (is_asked ? least.at(set) : 0);
    if (value) chosen.push_back(level);
    if (is_asked) set = value ? node.if_true : node.if_false;
  }
  return chosen;
}

}  // namespace mazelint::detail
