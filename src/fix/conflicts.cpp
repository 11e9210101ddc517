// A trapped state stays a fault until an edit changes a move on the way to it, or one that leads
// out of all that it reaches. A cell that was lost stays so until it is closed or a way leads back
// to it. Each fault thus gives a conflict, and conflicts that share no edit give a lower bound.

#include "fix/conflicts.hpp"

#include "support/sort_unique.hpp"

namespace mazelint::detail {

SafeCells::SafeCells(const Board& board, const StateGraph& graph)
    : has(board.spots()), to_goal(board.spots(), kNoNode), from_start(board.spots(), kNoNode) {
  std::vector<Node> work;
  for (Node node = 0; node < graph.size(); ++node) {
    const Spot spot = graph.state(node).spot;
    has[spot] = graph.wins(node);
    from_start[spot] =
        graph.parent(node) == kNoNode ? 0 : from_start[graph.state(graph.parent(node)).spot] + 1;
    if (!board.is_goal(spot)) continue;
    to_goal[spot] = 0;
    work.push_back(node);
  }
  for (std::size_t done = 0; done < work.size();) {
    const Node node = work[done++];
    board.poll(done);
    graph.for_each_predecessor(node, [&](Node from) {
      Node& distance = to_goal[graph.state(from).spot];
      if (distance != kNoNode) return;
      distance = to_goal[graph.state(node).spot] + 1;
      work.push_back(from);
    });
  }
}

Conflicts::Conflicts(const Board& board, StateGraph& graph, std::vector<bool> kept)
    : board_(board),
      graph_(graph),
      kept_(std::move(kept)),
      enclosure_(board),
      taken_(4 * board.spots()) {
  for (Spot spot = 0; spot < kept_.size(); ++spot) {
    if (kept_[spot]) kept_spots_.push_back(spot);
  }
}

void Conflicts::explore(const Part* part, Effort& effort) {
  if (part == nullptr) return graph_.explore(board_.starts(), nullptr, effort);
  std::vector<State> seeds;
  const auto seed = [&](Spot spot) {
    if (part->safe->has[spot] && !board_.is_closed(spot)) seeds.push_back({spot});
  };
  std::ranges::for_each(part->anchors, seed);
  for (const EditId edit : std::span(board_.made()).subspan(part->first_edit)) {
    if (slot_of(edit) == Slot::close) continue;
    seed(spot_of(edit));
    for (const Direction side : kDirections) seed(board_.neighbour(spot_of(edit), side));
  }
  graph_.explore(seeds, &part->safe->has, effort);
}

EditIds Conflicts::closing(Spot spot) const {
  const EditId edit = edit_at(spot, Slot::close);
  return board_.is_free(edit) ? EditIds{edit} : EditIds{};
}

// Every fix leaves a kept cell reachable or closes it, so the way need only be traced back to
// one. That fails if the cell has several states, or could become a deliberate trap.
EditIds Conflicts::ways_to_avoid(Node node, const Part* part) {
  const bool has_anchors = part == nullptr && !board_.has_keys() && !graph_.has_allowances();
  EditIds edits;
  Track track;
  for (Node parent = graph_.parent(node); parent != kNoNode; parent = graph_.parent(node)) {
    board_.poll(node + 1);
    if (has_anchors && kept_[graph_.state(node).spot]) break;
    has_guessed_ = has_guessed_ || graph_.is_listed(parent, node);
    const EditId first_step =
        edit_at(board_.neighbour(graph_.state(parent).spot, graph_.last_move(node)), Slot::close);
    if (board_.is_free(first_step)) edits.push_back(first_step);
    track.clear();
    static_cast<void>(board_.move(graph_.state(parent), graph_.last_move(node), &track));
    add_diversions(board_, track, edits);
    node = parent;
  }
  has_guessed_ = has_guessed_ || graph_.is_listed_start(node);
  std::ranges::copy(closing(graph_.state(node).spot), std::back_inserter(edits));
  return edits;
}

void Conflicts::add_traps(const Part* part, std::vector<Fault>& faults) {
  const Enclosure::IsOutside wins = [this, part](State state) {
    return graph_.is_known_to_win(state) || (part != nullptr && part->safe->has[state.spot]);
  };
  std::vector<Node> dead_ends = graph_.dead_ends();
  for (const Node node : dead_ends)
    faults.push_back({{graph_.state(node)}, false, wins, ways_to_avoid(node, part)});
  std::ranges::sort(dead_ends);
  // An entrance has a shorter way to it, but more behind it.
  for (const Node node : graph_.entrances()) {
    constexpr Node kFewStates = 24;
    if (std::ranges::binary_search(dead_ends, node)) continue;
    const bool is_start = graph_.parent(node) == kNoNode;
    faults.push_back({{graph_.state(node)},
                      false,
                      wins,
                      ways_to_avoid(node, part),
                      is_start ? kNoNode : kFewStates});
  }
}

// A safe cell that is no farther from a goal than each closed one has a way there that none is on.
void Conflicts::add_cut_off_cells(const Part& part, std::vector<Fault>& faults) const {
  const SafeCells& safe = *part.safe;
  std::vector<Spot> closed;
  for (const EditId edit : std::span(board_.made()).subspan(part.first_edit)) {
    if (slot_of(edit) == Slot::close && safe.has[spot_of(edit)]) closed.push_back(spot_of(edit));
  }
  for (const std::vector<Node>* distances : {&safe.to_goal, &safe.from_start}) {
    Node least = kNoNode;
    for (const Spot spot : closed) least = std::min(least, (*distances)[spot]);
    const auto is_sure = [&safe, distances, least](State state) {
      return safe.has[state.spot] && (*distances)[state.spot] <= least;
    };
    for (const Spot spot : closed) {
      for (const Direction side : kDirections) {
        const Spot next = board_.neighbour(spot, side);
        if (safe.has[next] && !board_.is_closed(next) && !is_sure({next}))
          faults.push_back({{{next}}, distances == &safe.from_start, is_sure, closing(next)});
      }
    }
  }
}

std::vector<Spot> Conflicts::lost_cells() const {
  std::vector<bool> reached(kept_.size());
  for (Node node = 0; node < graph_.size(); ++node) reached[graph_.state(node).spot] = true;
  std::vector<Spot> lost;
  std::ranges::copy_if(kept_spots_, std::back_inserter(lost),
                       [&](Spot spot) { return !reached[spot] && !board_.is_closed(spot); });
  return lost;
}

void Conflicts::add_lost_cells(std::vector<Fault>& faults) const {
  constexpr std::size_t kMostLookedAt = 8;
  const std::vector<Spot> lost = lost_cells();
  for (const Spot spot : std::span(lost).first(std::min(lost.size(), kMostLookedAt))) {
    if (board_.is_plain()) {
      faults.push_back({{{spot}},
                        true,
                        [this](State state) { return graph_.find(state) != kNoNode; },
                        closing(spot)});
    } else {
      faults.push_back({board_.starts(), false, [spot](State state) { return state.spot == spot; },
                        closing(spot)});
    }
  }
}

/// A fault that nothing else can fix needs an edit of each ring around it.
void Conflicts::count(const Fault& fault, std::size_t enough, Diagnosis& diagnosis,
                      Effort& effort) {
  const auto is_taken = [&](EditId edit) { return taken_[edit]; };
  if (std::ranges::any_of(fault.others, is_taken)) return;
  const auto take = [&](const EditIds& edits) {
    for (const EditId edit : edits) taken_[edit] = true;
    diagnosis.evidence.insert(diagnosis.evidence.end(), edits.begin(), edits.end());
  };
  if (!fault.others.empty() && std::ranges::none_of(fault.conflict, is_taken)) {
    take(fault.conflict);
    ++diagnosis.bound;
    return;
  }
  enclosure_.begin(fault.seeds, fault.is_backward, fault.is_outside);
  while (const std::optional<EditIds> ring = enclosure_.grow(taken_, effort, fault.most_states)) {
    diagnosis.bound =
        ring->empty() && fault.others.empty() ? Diagnosis::kHopeless : diagnosis.bound + 1;
    take(*ring);
    take(fault.others);
    if (!fault.others.empty() || diagnosis.bound > enough) return;
  }
}

Diagnosis Conflicts::diagnose(const Part* part, std::size_t enough, Effort& effort) {
  explore(part, effort);
  std::vector<Fault> faults;
  add_traps(part, faults);
  part != nullptr ? add_cut_off_cells(*part, faults) : add_lost_cells(faults);
  std::vector<Fault> real;
  for (Fault& fault : faults) {
    effort.spend(fault.others.size() + 8);
    enclosure_.begin(fault.seeds, fault.is_backward, fault.is_outside);
    std::optional<EditIds> ring = enclosure_.grow(taken_, effort, fault.most_states);
    if (!ring) continue;
    fault.conflict = std::move(*ring);
    fault.conflict.insert(fault.conflict.end(), fault.others.begin(), fault.others.end());
    sort_unique(fault.conflict);
    if (fault.conflict.empty()) return {Diagnosis::kHopeless};
    real.push_back(std::move(fault));
    if (enough == 0) break;
  }
  if (real.empty()) return {};
  std::ranges::stable_sort(real, {}, [](const Fault& fault) { return fault.conflict.size(); });
  Diagnosis diagnosis{0, real.front().conflict};
  std::ranges::stable_sort(diagnosis.smallest, {}, [&](EditId edit) {
    return slot_of(edit) != Slot::close ? 0 : kept_[spot_of(edit)] ? 2 : 1;
  });
  for (const Fault& fault : real) {
    if (diagnosis.bound <= enough) count(fault, enough, diagnosis, effort);
  }
  for (const EditId edit : diagnosis.evidence) taken_[edit] = false;
  return diagnosis;
}

}  // namespace mazelint::detail
