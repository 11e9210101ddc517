#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/layers.hpp"
#include "analysis/trail.hpp"
#include "maze/move.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

/// A breadth-first search from all starts, over all sets of keys at once, a block at a time.
class Wavefront {
 public:
  /// Some states of the current level.
  struct Piece {
    Bits cells = 0;
    std::uint32_t block = 0;
    std::uint32_t layer = 0;
  };

  Wavefront(const Grid& grid, std::size_t max_key_sets);

  /// The states whose shortest routes have `moves()` moves. Empty when the search is over.
  [[nodiscard]] const std::vector<Piece>& front() const { return front_; }
  [[nodiscard]] std::uint64_t moves() const { return moves_; }
  [[nodiscard]] KeySet keys(const Piece& piece) const { return layers_.keys(piece.layer); }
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

 private:
  struct Marks {
    Bits seen;
    Bits next;  ///< Found for the next level.
  };
  struct Visits {
    explicit Visits(std::size_t blocks) : marks(blocks), trail(blocks) {}
    Buffer<Marks> marks;
    Trail trail;
  };
  /// A forced move that found a new state. The trail has its direction.
  struct Jump {
    std::uint64_t moves = 0;
    State from;
    State to;
  };

  bool reach(std::uint32_t layer, std::size_t block, Bits cells, Direction direction);
  void make_forced_moves(const Piece& piece);
  void collect();

  const Grid& grid_;
  KeyLayers<Visits> layers_;
  std::vector<Piece> front_;
  std::vector<Piece> next_;
  std::vector<Jump> jumps_;
  std::uint64_t moves_ = 0;
};

}  // namespace mazelint::detail
