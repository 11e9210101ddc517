#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/search.hpp"
#include "analysis/walks/arrivals.hpp"
#include "analysis/walks/layers.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// A breadth-first search from all starts, over all sets of keys at once, a block at a time.
class Wavefront {
 public:
  /// Some states of the current level.
  struct Piece {
    Bits cells = 0;
    std::uint32_t block = 0;
    Layer layer = 0;
  };

  /// Its `advance` throws `Error` if the sets of keys pass the search's limits.
  Wavefront(Search& search, std::uint64_t max_memory);
  /// Goes on from the end of a path, with no keys but those that the player has there and `next`.
  Wavefront(Search& search, Path lead, State end, KeySet next);

  /// The states whose shortest routes have `moves()` moves. Empty when the search is over.
  [[nodiscard]] const std::vector<Piece>& front() const { return front_; }
  [[nodiscard]] std::uint64_t moves() const { return moves_; }
  [[nodiscard]] KeySet keys(const Piece& piece) const { return sets_.keys(piece.layer); }
  /// How many states it has found so far. They are counted only on a map with mechanics.
  [[nodiscard]] std::uint64_t found() const { return found_; }
  [[noreturn]] void refuse() const { sets_.refuse_more_sets(); }
  void advance();

  /// A state of the front among `wanted(piece)`.
  template <class Wanted>
  [[nodiscard]] std::optional<State> find(Wanted wanted) const {
    for (const Piece& piece : front_) {
      if (const Bits hits = piece.cells & wanted(piece))
        return State{spot_at(piece.block, first_bit(hits)), keys(piece)};
    }
    return std::nullopt;
  }

  /// A way to a state of the current front. It is a shortest one unless there is a lead.
  [[nodiscard]] Path path_to(State state) const;
  /// That way's last move: where it begins, and its direction. It must not be in the lead.
  [[nodiscard]] std::pair<State, Press> last_move_to(State state) const {
    return origin_of(state, layers_[sets_.find(state.keys).value_or(0)].arrival(state.spot));
  }

 private:
  struct Marks {
    Bits seen;
    Bits next;  ///< Found for the next level.
    Arrivals arrivals;
  };
  struct Visits {
    explicit Visits(std::size_t blocks) : marks(blocks) {}

    [[nodiscard]] Direction arrival(Spot spot) const {
      return marks[block_of(spot)].arrivals.at(spot);
    }

    Buffer<Marks> marks;
    Buffer<Presses> launches;  ///< The forced moves that found a new state. Made for the first.
  };

  Layer layer_of(KeySet keys);
  void begin_at(State state);
  bool reach(Layer layer, Visits& visits, std::size_t block, Bits cells, Direction direction);
  void make_forced_moves(const Piece& piece);
  void collect();
  [[nodiscard]] std::pair<State, Press> origin_of(State state, Direction direction) const;

  Search& search_;
  const Grid& grid_;
  Layers sets_;
  std::vector<Visits> layers_;
  Path lead_{};
  std::vector<KeySet> only_;  ///< If not empty, the sets that may be had, heights aside.
  std::uint64_t found_ = 0;
  std::vector<Piece> front_;
  std::vector<Piece> next_;
  Links launched_;
  std::uint64_t moves_ = 0;
};

}  // namespace mazelint::detail
