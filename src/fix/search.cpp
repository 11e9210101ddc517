// Iterative deepening. Each node branches on its smallest conflict, and bans the edits of the
// branches before, so that no set of edits is met twice.

#include "fix/search.hpp"

namespace mazelint::detail {
namespace {

class Deepening {
 public:
  Deepening(Board& board, Conflicts& conflicts, const Part* part, Effort& effort)
      : board_(board),
        conflicts_(conflicts),
        part_(part),
        effort_(effort),
        base_(board.made().size()) {}

  /// Raises the bound by one, or to hopeless, unless there is a fix of that size or the effort
  /// runs out.
  void try_bound(const Diagnosis& root, Proof& findings) {
    EditIds support;
    bool was_cut_short = false;
    for (stack_ = {{root.smallest}}; !effort_.is_spent() && advance();) {
      const std::size_t room = findings.bound - stack_.size();
      Diagnosis diagnosis = conflicts_.diagnose(part_, room, effort_);
      if (diagnosis.bound == 0) {
        findings.edits.emplace(board_.made().begin() + static_cast<std::ptrdiff_t>(base_),
                               board_.made().end());
        break;
      }
      const bool is_cut = diagnosis.bound > room;
      was_cut_short = was_cut_short || (is_cut && diagnosis.bound < Diagnosis::kHopeless);
      if (part_ != nullptr) merge(is_cut ? diagnosis.evidence : diagnosis.smallest, support);
      if (!is_cut) stack_.push_back({std::move(diagnosis.smallest)});
    }
    if (stack_.empty()) {
      findings.bound = was_cut_short ? findings.bound + 1 : Diagnosis::kHopeless;
      merge(support, findings.support);
    }
    while (!stack_.empty()) leave();
  }

  static void merge(const EditIds& more, EditIds& edits) {
    for (const EditId edit : more) {
      const auto place = std::ranges::lower_bound(edits, edit);
      if (place == edits.end() || *place != edit) edits.insert(place, edit);
    }
  }

 private:
  struct Branching {
    EditIds edits;
    std::size_t tried = 0;
  };

  /// Makes the next edit to try. False if none is left.
  bool advance() {
    while (!stack_.empty() && stack_.back().tried == stack_.back().edits.size()) leave();
    if (stack_.empty()) return false;
    auto& [edits, tried] = stack_.back();
    board_.undo_to(base_ + stack_.size() - 1);
    if (tried > 0) board_.ban(edits[tried - 1], true);
    board_.make(edits[tried++]);
    return true;
  }

  void leave() {
    for (const EditId edit : stack_.back().edits) board_.ban(edit, false);
    stack_.pop_back();
    board_.undo_to(base_ + stack_.size());
  }

  Board& board_;
  Conflicts& conflicts_;
  const Part* part_;
  Effort& effort_;
  std::size_t base_;
  std::vector<Branching> stack_;
};

}  // namespace

Proof find_fewest(Board& board, Conflicts& conflicts, const Part* part, const Limits& limits,
                  Effort& effort) {
  const std::int64_t granted = std::min(limits.effort, effort.left);
  Effort own{granted};
  const Diagnosis root = conflicts.diagnose(part, limits.at_most, own);
  Proof findings{std::max(root.bound, limits.at_least)};
  if (root.bound == 0) findings = {0, EditIds()};
  if (part != nullptr) Deepening::merge(root.evidence, findings.support);
  Deepening deepening(board, conflicts, part, own);
  while (!findings.edits && findings.bound <= limits.at_most && !own.is_spent())
    deepening.try_bound(root, findings);
  effort.left -= granted - own.left;
  return findings;
}

}  // namespace mazelint::detail
