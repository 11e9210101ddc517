#include "fix/search.hpp"

#include <queue>

namespace mazelint::detail {
namespace {

/// Dijkstra's search, in which a step costs the openings that it needs.
class Digger {
 public:
  explicit Digger(Board& board) : board_(board), states_(board.spots()) {}

  /// Makes the fewest openings that lead from a seed to such a state. False if there are none.
  bool dig(std::span<const State> seeds, const Enclosure::IsOutside& is_wanted) {
    states_.clear();
    ways_.clear();
    queue_ = {};
    for (const State seed : seeds) offer(seed, {});
    while (!queue_.empty()) {
      const auto [cost, node] = queue_.top();
      queue_.pop();
      board_.poll(node);
      if (cost > ways_[node].cost) continue;
      if (is_wanted(states_[node])) return open_way_to(node);
      for (const Direction direction : kDirections) try_step(node, direction);
    }
    return false;
  }

 private:
  struct Way {
    std::size_t cost = 0;
    Node parent = kNoNode;
    EditIds edits{};  ///< Of its last step.
  };

  void offer(State state, Way way) {
    const Node node = states_.add(state);
    if (node < ways_.size() && ways_[node].cost <= way.cost) return;
    queue_.emplace(way.cost, node);
    ways_.resize(states_.size());
    ways_[node] = std::move(way);
  }

  void try_step(Node node, Direction direction) {
    const Spot from = states_[node].spot;
    const std::optional<Board::Blockers> blockers = board_.blockers(from, direction);
    EditIds edits = blockers ? EditIds(blockers->begin(), blockers->end()) : EditIds();
    try_with(node, direction, edits);
    const Spot to = board_.neighbour(from, direction);
    const EditId stop = edit_at(to, Slot::open);
    if (!blockers || !(board_.carries(to) || board_.is_ledge(to, direction)) ||
        !board_.is_free(stop) || std::ranges::count(edits, stop) > 0)
      return;
    edits.push_back(stop);
    try_with(node, direction, edits);
  }

  void try_with(Node node, Direction direction, const EditIds& edits) {
    const std::size_t made = board_.made().size();
    std::size_t cost = ways_[node].cost;
    for (const EditId edit : edits) {
      board_.make(edit);
      cost += std::ranges::count(ways_[node].edits, edit) == 0 ? 1U : 0U;
    }
    const std::optional<State> to = board_.move(states_[node], direction);
    board_.undo_to(made);
    if (to) offer(*to, {cost, node, edits});
  }

  bool open_way_to(Node node) {
    for (; node != kNoNode; node = ways_[node].parent) {
      for (const EditId edit : ways_[node].edits) {
        if (board_.is_free(edit)) board_.make(edit);
      }
    }
    return true;
  }

  using Entry = std::pair<std::size_t, Node>;
  Board& board_;
  Numbering states_;
  std::vector<Way> ways_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace

bool fix_greedily(Board& board, const StateGraph& graph, Conflicts& conflicts) {
  const std::size_t made = board.made().size();
  const auto wins = [&](State state) { return graph.is_known_to_win(state); };
  Digger digger(board);
  const std::vector<Node> entrances = graph.entrances();
  // Until a start can win, there is nothing to dig towards but the goals.
  const bool is_start_trapped = !entrances.empty() && graph.parent(entrances.front()) == kNoNode;
  if (board.may_open()) {
    for (const Node node : is_start_trapped ? std::vector{entrances.front()} : graph.dead_ends())
      digger.dig(std::array{graph.state(node)}, wins);
  }
  if (board.made().size() > made) return true;
  std::vector<EditIds> remedies;
  remedies.reserve(entrances.size());
  for (const Node node : entrances) remedies.push_back(conflicts.ways_to_avoid(node, nullptr));
  for (const EditIds& edits : remedies) {
    if (!edits.empty() && board.is_free(edits.front())) board.make(edits.front());
  }
  if (!entrances.empty()) return board.made().size() > made;
  for (const Spot spot : conflicts.lost_cells()) {
    // A slide may have stopped there.
    if (board.carries(spot) && board.is_free(edit_at(spot, Slot::open))) {
      board.make(edit_at(spot, Slot::open));
    } else if (!board.may_open() ||
               !digger.dig(board.starts(), [&](State state) { return state.spot == spot; })) {
      if (board.is_free(edit_at(spot, Slot::close))) board.make(edit_at(spot, Slot::close));
    }
  }
  return board.made().size() > made;
}

}  // namespace mazelint::detail
