#pragma once

#include <set>

#include "fix/board.hpp"
#include "fix/numbering.hpp"

namespace mazelint::detail {

/// What a search may still spend, in states visited.
struct Effort {
  std::int64_t left = 0;

  void spend(std::size_t states) { left -= static_cast<std::int64_t>(states); }
  [[nodiscard]] bool is_spent() const { return left <= 0; }
};

/// The states of a board as it is now, with the moves between them, and which of them are at fault.
class StateGraph {
 public:
  StateGraph(const Board& board, const Grid& grid, const CheckOptions& options);

  /// From these states. A cell that is `safe` is known to win, and is not left unless it is a seed.
  /// Throws `Error` if the states need too much memory.
  void explore(const std::vector<State>& seeds, const std::vector<bool>* safe, Effort& effort);

  [[nodiscard]] Node size() const { return nodes_.size(); }
  [[nodiscard]] State state(Node node) const { return nodes_[node]; }
  [[nodiscard]] Node find(State state) const { return nodes_.find(state); }
  [[nodiscard]] bool wins(Node node) const { return facts_[node].wins; }
  /// Also for a state that was not explored: that wins only on a goal.
  [[nodiscard]] bool is_known_to_win(State state) const {
    const Node node = find(state);
    return board_.is_goal(state.spot) || (node != kNoNode && wins(node));
  }
  /// It is trapped, and not by a deliberate way alone.
  [[nodiscard]] bool is_faulty(Node node) const { return facts_[node].is_faulty; }
  /// On a shortest way from a seed. `kNoNode` for a seed.
  [[nodiscard]] Node parent(Node node) const { return facts_[node].parent; }
  [[nodiscard]] Direction last_move(Node node) const { return facts_[node].last_move; }
  [[nodiscard]] const std::array<Node, 4>& successors(Node node) const { return facts_[node].next; }
  template <class Visit>
  void for_each_predecessor(Node node, Visit visit) const {
    for (Node arrival = facts_[node].last_arrival; arrival != kNoNode;
         arrival = facts_[arrival / 4].earlier_arrival[arrival % 4]) {
      visit(arrival / 4);
    }
  }

  [[nodiscard]] bool has_allowances() const { return !listed_.empty() || !listed_starts_.empty(); }
  [[nodiscard]] bool is_listed_start(Node seed) const {
    return listed_starts_.contains(state(seed).spot);
  }
  [[nodiscard]] bool is_listed(Node from, Node to) const {
    return listed_.contains({state(from).spot, state(to).spot});
  }
  /// One faulty state of each dead end: a group of them that no move leaves.
  [[nodiscard]] std::vector<Node> dead_ends() const;
  /// The faulty states that are seeds, or whose parents win.
  [[nodiscard]] std::vector<Node> entrances() const;

 private:
  struct Facts {
    Node parent = kNoNode;
    Direction last_move = Direction::up;
    bool wins = false;
    bool is_faulty = false;
    std::array<Node, 4> next{kNoNode, kNoNode, kNoNode, kNoNode};
    Node last_arrival = kNoNode;  ///< Four times a node, plus a direction.
    std::array<Node, 4> earlier_arrival{};
  };

  Node add(State state, Node parent, Direction direction);
  void find_winners();
  void avoid_deliberate_traps(Node seeds);

  const Board& board_;
  std::uint64_t max_states_;
  std::set<std::pair<Spot, Spot>> listed_;
  std::set<Spot> listed_starts_;
  Numbering nodes_;
  std::vector<Facts> facts_;
  std::vector<Node> work_;
};

/// Of cells, or of states.
std::uint64_t max_states_of(const CheckOptions& options);
[[noreturn]] void refuse_more_states(std::uint64_t max_states);

}  // namespace mazelint::detail
