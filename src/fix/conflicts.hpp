#pragma once

#include "fix/enclosure.hpp"

namespace mazelint::detail {

/// The cells of a plain board that are reachable and win, before a part's edits.
struct SafeCells {
  explicit SafeCells(const Board& board, const StateGraph& graph);

  std::vector<bool> has;
  std::vector<Node> to_goal;  ///< Distances, by spot.
  std::vector<Node> from_start;
};

/// A part of a plain board that can be looked at alone: all that is not safe behind some safe
/// cells.
struct Part {
  const SafeCells* safe = nullptr;
  std::vector<Spot> anchors{};
  std::size_t first_edit = 0;  ///< The board's earlier ones were made before `safe` was found.
};

/// What is wrong with a board as it is now. A *conflict* is a set of free edits of which every
/// fix that goes on from here has one.
struct Diagnosis {
  static constexpr std::size_t kHopeless = SIZE_MAX / 2;

  std::size_t bound = 0;  ///< How many more edits are needed at least. 0 if nothing is wrong.
  EditIds smallest{};     ///< A conflict, its openings first.
  EditIds evidence{};     ///< The edits of the disjoint conflicts that `bound` counts.
};

class Conflicts {
 public:
  /// `kept` has the cells that must stay reachable, unless they are closed.
  Conflicts(const Board& board, StateGraph& graph, std::vector<bool> kept);

  /// Of a part, or else of the whole board. Stops counting once the bound is above `enough`.
  Diagnosis diagnose(const Part* part, std::size_t enough, Effort& effort);

  /// Of the whole board, once the graph has explored it.
  [[nodiscard]] std::vector<Spot> lost_cells() const;
  /// The free edits that could keep the player from this state, the nearest first.
  EditIds ways_to_avoid(Node node, const Part* part);
  /// A deliberate way into a trap was leant on, so a conflict may have been too small.
  [[nodiscard]] bool has_guessed() const { return has_guessed_; }

 private:
  /// States that must get out of an enclosure, unless one of some other edits is made.
  struct Fault {
    std::vector<State> seeds;
    bool is_backward = false;
    Enclosure::IsOutside is_outside;
    EditIds others;
    Node most_states = kNoNode;
    EditIds conflict{};
  };

  void explore(const Part* part, Effort& effort);
  void add_traps(const Part* part, std::vector<Fault>& faults);
  void add_cut_off_cells(const Part& part, std::vector<Fault>& faults) const;
  void add_lost_cells(std::vector<Fault>& faults) const;
  [[nodiscard]] EditIds closing(Spot spot) const;
  void count(const Fault& fault, std::size_t enough, Diagnosis& diagnosis, Effort& effort);

  const Board& board_;
  StateGraph& graph_;
  std::vector<bool> kept_;
  std::vector<Spot> kept_spots_;
  Enclosure enclosure_;
  std::vector<bool> taken_;  ///< By edit. All false between calls.
  bool has_guessed_ = false;
};

}  // namespace mazelint::detail
