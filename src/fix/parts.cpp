// The bounds of two parts add up if their proofs speak of no common edit. Parts whose proofs do are
// joined and searched again.

#include "fix/search.hpp"

#include <map>

namespace mazelint::detail {
namespace {

/// For each trap, the safe cells from which it is entered.
std::vector<std::vector<Spot>> anchors_of_traps(const Board& board, const StateGraph& graph) {
  std::vector<std::vector<Spot>> traps;
  std::vector<bool> seen(graph.size());
  std::vector<Node> work;
  const auto visit = [&](Node node) {
    if (node == kNoNode || seen[node]) return;
    if (graph.wins(node)) return traps.back().push_back(graph.state(node).spot);
    seen[node] = true;
    work.push_back(node);
  };
  for (const Node entrance : graph.entrances()) {
    if (seen[entrance]) continue;
    traps.emplace_back();
    for (visit(entrance); !work.empty();) {
      const Node node = work.back();
      work.pop_back();
      board.poll(node);
      std::ranges::for_each(graph.successors(node), visit);
      graph.for_each_predecessor(node, visit);
    }
  }
  return traps;
}

class Parts {
 public:
  Parts(Board& board, const StateGraph& graph, Conflicts& conflicts, Effort& effort)
      : board_(board), conflicts_(conflicts), effort_(effort), safe_(board, graph) {}

  void add(std::vector<Spot> anchors, std::int64_t effort) {
    Solved own = solve(std::move(anchors), effort);
    std::set<std::size_t> joined;
    std::optional<EditIds> first_edits = own.findings.edits;
    for (std::set<std::size_t> rivals; !(rivals = rivals_of(own, joined)).empty();) {
      joined.insert(rivals.begin(), rivals.end());
      own = join(own, rivals, effort);
      if (own.findings.edits || own.findings.bound == Diagnosis::kHopeless) continue;
      // The others keep their proofs, and this part only its edits.
      solved_.push_back({{}, {0, std::move(first_edits)}});
      return;
    }
    for (const std::size_t index : joined) solved_[index] = {};
    for (const EditId edit : own.findings.support) owners_[edit] = solved_.size();
    solved_.push_back(std::move(own));
  }

  std::size_t make_edits() {
    std::size_t bound = 0;
    for (const auto& [anchors, findings] : solved_) {
      bound = std::min(bound + findings.bound, Diagnosis::kHopeless);
      for (const EditId edit : findings.edits.value_or(EditIds())) {
        if (board_.is_free(edit)) board_.make(edit);
      }
    }
    return bound;
  }

 private:
  struct Solved {
    std::vector<Spot> anchors;
    Proof findings;
  };

  Solved solve(std::vector<Spot> anchors, std::int64_t effort) {
    Part part{&safe_, std::move(anchors), board_.made().size()};
    Proof findings = find_fewest(board_, conflicts_, &part, {.effort = effort}, effort_);
    return {std::move(part.anchors), std::move(findings)};
  }

  [[nodiscard]] std::set<std::size_t> rivals_of(const Solved& part,
                                                const std::set<std::size_t>& joined) const {
    std::set<std::size_t> rivals;
    for (const EditId edit : part.findings.support) {
      const auto owner = owners_.find(edit);
      if (owner != owners_.end() && !joined.contains(owner->second) &&
          solved_[owner->second].findings.bound > 0)
        rivals.insert(owner->second);
    }
    return rivals;
  }

  Solved join(const Solved& part, const std::set<std::size_t>& rivals, std::int64_t effort) {
    std::vector<Spot> anchors = part.anchors;
    for (const std::size_t index : rivals)
      anchors.insert(anchors.end(), solved_[index].anchors.begin(), solved_[index].anchors.end());
    return solve(std::move(anchors), effort);
  }

  Board& board_;
  Conflicts& conflicts_;
  Effort& effort_;
  SafeCells safe_;
  std::vector<Solved> solved_;
  std::map<EditId, std::size_t> owners_;  ///< Whose proof speaks of the edit.
};

}  // namespace

std::size_t fix_apart(Board& board, StateGraph& graph, Conflicts& conflicts, Effort& effort) {
  Parts parts(board, graph, conflicts, effort);
  std::vector<std::vector<Spot>> traps = anchors_of_traps(board, graph);
  for (auto left = std::ssize(traps); std::vector<Spot> & anchors : traps) {
    // Most parts take next to nothing, so a hard one may have many times its share.
    constexpr std::int64_t kShares = 16;
    parts.add(std::move(anchors), effort.left / (left-- + 4 * kShares) * kShares);
  }
  return parts.make_edits();
}

}  // namespace mazelint::detail
