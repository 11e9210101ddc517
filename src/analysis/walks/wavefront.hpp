#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/states/search.hpp"
#include "analysis/walks/arrivals.hpp"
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

  explicit Wavefront(Search& search);

  /// The states whose shortest routes have `moves()` moves. Empty when the search is over.
  [[nodiscard]] const std::vector<Piece>& front() const { return front_; }
  [[nodiscard]] std::uint64_t moves() const { return moves_; }
  [[nodiscard]] KeySet keys(const Piece& piece) const { return search_.sets.keys(piece.layer); }
  void advance();

  /// Advances until the front touches `wanted(block)`, and returns a state there.
  template <class Wanted>
  std::optional<State> advance_to(Wanted wanted) {
    for (; !front_.empty(); advance()) {
      for (const Piece& piece : front_) {
        const Bits hits = piece.cells & wanted(piece.block);
        if (hits != 0) return State{spot_at(piece.block, first_bit(hits)), keys(piece)};
      }
    }
    return std::nullopt;
  }

  /// A shortest way to a state of the current front.
  [[nodiscard]] Path path_to(State state) const;
  /// Where the last move of that way begins.
  [[nodiscard]] State state_before(State state) const {
    return origin_of(state, layers_[search_.sets.layer_of(state.keys)].arrival(state.spot));
  }

 private:
  struct Marks {
    Bits seen;
    Bits next;  ///< Found for the next level.
    Arrivals arrivals;
  };
  struct Visits {
    explicit Visits(std::size_t blocks) : marks(blocks) {}
    static std::size_t bytes_per_block(const Grid& /*grid*/) {
      return sizeof(Marks) + sizeof(Steps);
    }
    [[nodiscard]] Direction arrival(Spot spot) const {
      return marks[block_of(spot)].arrivals.at(spot);
    }

    Buffer<Marks> marks;
    Buffer<Steps> launches;  ///< The forced moves that found a new state. Made for the first.
  };

  bool reach(Layer layer, Visits& visits, std::size_t block, Bits cells, Direction direction);
  void make_forced_moves(const Piece& piece);
  void collect();
  [[nodiscard]] State origin_of(State state, Direction direction) const;

  Search& search_;
  const Grid& grid_;
  PerLayer<Visits> layers_;
  std::vector<Piece> front_;
  std::vector<Piece> next_;
  Links launched_;
  std::uint64_t moves_ = 0;
};

}  // namespace mazelint::detail
