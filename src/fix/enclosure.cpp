#include "fix/enclosure.hpp"

namespace mazelint::detail {

void add_diversions(const Board& board, const Track& track, EditIds& edits) {
  const auto add = [&](EditId edit) {
    if (board.is_free(edit)) edits.push_back(edit);
  };
  for (const Footstep& step : track) {
    if (!step.direction) continue;
    if (step.ledge != 0) add(edit_at(step.ledge, Slot::open));
    if (&step != &track.front())
      add(edit_at(step.ledge != 0 ? step.ledge : step.spot, Slot::close));
    if (!step.onward) continue;
    if (board.carries(step.spot)) add(edit_at(step.spot, Slot::open));
    if (&step != &track.back()) continue;
    // The step that ended the slide needs all its blockers, so one stands for them.
    const std::optional<Board::Blockers> blockers = board.blockers(step.spot, *step.onward);
    if (blockers && blockers->count > 0) add(blockers->edits[0]);
  }
}

void Enclosure::begin(std::span<const State> seeds, bool backward, IsOutside is_outside) {
  states_.clear();
  blocked_.clear();
  diversions_.clear();
  expanded_ = 0;
  is_backward_ = backward;
  is_outside_ = std::move(is_outside);
  has_left_ = !std::ranges::all_of(seeds, [&](State seed) { return enter(seed); });
}

bool Enclosure::enter(State state) {
  const Node before = states_.size();
  return states_.add(state) < before || !is_outside_(state);
}

std::optional<Board::Blockers> Enclosure::blockers_of(Spot from, Direction direction) const {
  return is_backward_ ? board_.blockers(board_.neighbour(from, direction), opposite(direction))
                      : board_.blockers(from, direction);
}

bool Enclosure::try_move(State from, Direction direction, const std::vector<bool>& taken) {
  const auto is_taken = [&](EditId edit) { return taken[edit]; };
  if (!board_.is_plain()) {
    track_.clear();
    if (const std::optional<State> to = board_.move(from, direction, &track_)) {
      const auto known = std::ssize(diversions_);
      add_diversions(board_, track_, diversions_);
      return std::none_of(diversions_.begin() + known, diversions_.end(), is_taken) && enter(*to);
    }
  }
  const Spot next = board_.neighbour(from.spot, direction);
  const std::optional<Board::Blockers> blockers = blockers_of(from.spot, direction);
  if (next == 0 || !blockers || (blockers->count == 0 && !board_.is_plain())) return true;
  if (std::ranges::all_of(*blockers, is_taken))
    return board_.is_inert(next) && enter({next, from.keys});
  blocked_.emplace_back(from, direction);
  return true;
}

std::optional<EditIds> Enclosure::grow(const std::vector<bool>& taken, Effort& effort,
                                       Node most_states) {
  // Where a slide would go with the last ring's edits cannot be told.
  has_left_ = has_left_ || !diversions_.empty();
  effort.spend(blocked_.size());
  for (const auto& [from, direction] : std::exchange(blocked_, {}))
    has_left_ = has_left_ || !try_move(from, direction, taken);
  for (; expanded_ < states_.size() && !has_left_; ++expanded_) {
    board_.poll(expanded_);
    effort.spend(board_.is_plain() ? 2 : 5);
    has_left_ =
        expanded_ == most_states || !std::ranges::all_of(kDirections, [&](Direction direction) {
          return try_move(states_[expanded_], direction, taken);
        });
  }
  if (has_left_) return std::nullopt;
  EditIds ring = diversions_;
  for (const auto& [from, direction] : blocked_) {
    const Spot next = board_.neighbour(from.spot, direction);
    if (board_.is_inert(next) && states_.find({next, from.keys}) != kNoNode) continue;
    const Board::Blockers blockers = blockers_of(from.spot, direction).value_or(Board::Blockers{});
    // The enclosure's own cell often stands for several steps.
    const auto is_own = [&](EditId edit) {
      return !taken[edit] && edit == edit_at(from.spot, Slot::open);
    };
    const EditId* own = std::ranges::find_if(blockers, is_own);
    ring.push_back(own != blockers.end() ? *own
                                         : *std::ranges::find_if_not(
                                               blockers, [&](EditId edit) { return taken[edit]; }));
  }
  return ring;
}

}  // namespace mazelint::detail
