#pragma once

#include <functional>

#include "fix/graph.hpp"

namespace mazelint::detail {

/// Adds the free edits that could make a move along this track end elsewhere. Closing its first
/// cell would only forbid it.
void add_diversions(const Board& board, const Track& track, EditIds& edits);

/// All states that some states lead to, and the *ring* of edits around them, of which one is needed
/// to lead anywhere else. Once those edits are taken for made, it can grow to the next ring.
class Enclosure {
 public:
  /// Whether the enclosure has reached what it is cut off from.
  using IsOutside = std::function<bool(State)>;

  explicit Enclosure(const Board& board) : board_(board), states_(board.spots()) {}

  /// On a plain board it may go `backward`, over the cells that lead to the seeds.
  void begin(std::span<const State> seeds, bool backward, IsOutside is_outside);

  /// The ring, if the edits that are `taken` are made or not. None if that may lead outside, or
  /// cannot be told.
  std::optional<EditIds> grow(const std::vector<bool>& taken, Effort& effort,
                              Node most_states = kNoNode);

 private:
  bool enter(State state);
  [[nodiscard]] std::optional<Board::Blockers> blockers_of(Spot from, Direction direction) const;
  bool try_move(State from, Direction direction, const std::vector<bool>& taken);

  const Board& board_;
  Numbering states_;
  Node expanded_ = 0;
  bool is_backward_ = false;
  bool has_left_ = false;
  IsOutside is_outside_;
  std::vector<std::pair<State, Direction>> blocked_;
  EditIds diversions_;
  Track track_;
};

}  // namespace mazelint::detail
