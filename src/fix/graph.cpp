#include "fix/graph.hpp"

#include "maze/builder.hpp"

namespace mazelint::detail {

std::uint64_t max_states_of(const CheckOptions& options) {
  constexpr std::uint64_t kBytesAState = 128;
  return std::min<std::uint64_t>(options.max_memory / kBytesAState, 1U << 29U);
}

void refuse_more_states(std::uint64_t max_states) {
  throw Error(say::no_room_to_fix(max_states), {}, raise_limit(Option::max_memory));
}

StateGraph::StateGraph(const Board& board, const Grid& grid, const CheckOptions& options)
    : board_(board), max_states_(max_states_of(options)), nodes_(board.spots()) {
  for (const Allowance& allowance : options.allow) {
    for (const auto [from, to] : allowance.entries) {
      if (grid.layout.contains(from) && grid.layout.contains(to))
        listed_.emplace(grid.layout.spot(from), grid.layout.spot(to));
    }
    for (const AllowedFinding& finding : allowance.findings) {
      if (finding.code == Code::trap && finding.cell && grid.is_start(*finding.cell))
        listed_starts_.insert(grid.layout.spot(*finding.cell));
    }
  }
}

inline Node StateGraph::add(State state, Node parent, Direction direction) {
  const Node node = nodes_.add(state);
  if (node < facts_.size()) return node;
  if (node == max_states_) refuse_more_states(max_states_);
  facts_.push_back({parent, direction, board_.is_goal(state.spot)});
  return node;
}

void StateGraph::explore(const std::vector<State>& seeds, const std::vector<bool>* safe,
                         Effort& effort) {
  nodes_.clear();
  facts_.clear();
  for (const State seed : seeds) add(seed, kNoNode, Direction::up);
  const Node seed_count = size();
  for (Node node = 0; node < size(); ++node) {
    board_.poll(node);
    if (safe != nullptr && (*safe)[state(node).spot]) facts_[node].wins = true;
    for (const Direction direction : kDirections) {
      const std::optional<State> to = board_.move(state(node), direction);
      if (!to) continue;
      if (safe != nullptr && (*safe)[to->spot]) {
        facts_[node].wins = true;
        continue;
      }
      const Node next = add(*to, node, direction);
      facts_[node].next[index_of(direction)] = next;
      facts_[node].earlier_arrival[index_of(direction)] =
          std::exchange(facts_[next].last_arrival, 4 * node + static_cast<Node>(direction));
    }
  }
  // Moves with mechanics take longer, and states with keys longer still.
  effort.spend((board_.is_plain() ? 1 : board_.has_keys() ? 6 : 3) * std::size_t{size()} + 10);
  find_winners();
  if (has_allowances()) avoid_deliberate_traps(seed_count);
}

void StateGraph::find_winners() {
  work_.clear();
  for (Node node = 0; node < size(); ++node) {
    if (wins(node)) work_.push_back(node);
  }
  for (std::size_t done = 0; done < work_.size();) {
    board_.poll(done + 1);
    for_each_predecessor(work_[done++], [&](Node from) {
      if (!std::exchange(facts_[from].wins, true)) work_.push_back(from);
    });
  }
  for (Facts& facts : facts_) facts.is_faulty = !facts.wins;
}

/// Searches again, without the listed moves into traps, or the listed starts in them.
void StateGraph::avoid_deliberate_traps(Node seeds) {
  std::vector<bool> seen(size());
  work_.clear();
  for (Node node = 0; node < seeds; ++node) {
    if (!wins(node) && is_listed_start(node)) continue;
    seen[node] = true;
    work_.push_back(node);
  }
  for (std::size_t done = 0; done < work_.size();) {
    const Node node = work_[done++];
    for (const Direction direction : kDirections) {
      const Node next = successors(node)[index_of(direction)];
      if (next == kNoNode || seen[next] || (!wins(next) && is_listed(node, next))) continue;
      seen[next] = true;
      facts_[next].parent = node;
      facts_[next].last_move = direction;
      work_.push_back(next);
    }
  }
  for (Node node = 0; node < size(); ++node) facts_[node].is_faulty &= seen[node];
}

// Flooding backward from each unmarked state in turn leaves the last one in a dead end. Going
// through those states again, last first, finds one in each.
std::vector<Node> StateGraph::dead_ends() const {
  std::vector<Node> roots;
  for (Node node = 0; node < size(); ++node) {
    if (is_faulty(node)) roots.push_back(node);
  }
  std::vector<Node> work;
  for (int pass = 0; pass < 2 && roots.size() > 1; ++pass) {
    std::vector<bool> marked(size());
    const auto mark = [&](Node node) {
      if (marked[node] || !is_faulty(node)) return;
      marked[node] = true;
      work.push_back(node);
    };
    for (const Node root : std::exchange(roots, {})) {
      if (!marked[root]) roots.push_back(root);
      for (mark(root); !work.empty();) {
        const Node node = work.back();
        work.pop_back();
        board_.poll(node + 1);
        for_each_predecessor(node, mark);
      }
    }
    std::ranges::reverse(roots);
  }
  return roots;
}

std::vector<Node> StateGraph::entrances() const {
  std::vector<Node> found;
  for (Node node = 0; node < size(); ++node) {
    if (is_faulty(node) && (parent(node) == kNoNode || wins(parent(node)))) found.push_back(node);
  }
  return found;
}

}  // namespace mazelint::detail
