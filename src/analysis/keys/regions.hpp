#pragma once

#include <deque>
#include <span>

#include "analysis/floods/patches.hpp"
#include "analysis/keys/cases.hpp"

namespace mazelint::detail {

/// Places between which the player can go back and forth with any keys, and change none.
using Region = std::uint32_t;

/// A game as a graph of regions. It holds all that could be reached if every gate were open.
class Regions {
 public:
  /// Some cells of one region. A cell of a bridge has a piece for each height.
  struct Piece {
    Bits cells;
    std::uint32_t block;
    Region region;
    std::uint32_t height;
    std::uint32_t earlier;  ///< Of the same block, counted from 1.
  };
  struct Edge {
    Region from;
    Region to;
    Errand errand;

    friend auto operator<=>(const Edge&, const Edge&) = default;
  };
  /// One case of one move. Those within a patch of two-way steps are left out.
  struct Hop {
    Spot from;
    Spot to;
    Edge edge;
    Press direction;
  };

  /// Throws `Error` as the search's limit and `Cases` do.
  Regions(Search& search, Cases& cases);

  /// Regions are numbered as a depth-first walk from the starts meets them.
  [[nodiscard]] Region size() const { return size_; }
  [[nodiscard]] const std::deque<Piece>& pieces() const { return pieces_; }
  [[nodiscard]] const std::deque<Hop>& hops() const { return hops_; }
  /// Sorted, and each once. None leads from a region to itself without an errand.
  [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
  [[nodiscard]] std::span<const Edge> edges_from(Region region) const {
    return std::ranges::equal_range(edges_, region, {}, &Edge::from);
  }

  /// Calls `visit(piece)` for each that has one of these cells.
  template <class Visit>
  void for_each_piece(std::size_t block, Bits cells, Visit visit) const {
    for (std::uint32_t at = latest_[block]; at != 0; at = pieces_[at - 1].earlier) {
      if ((pieces_[at - 1].cells & cells) != 0) visit(pieces_[at - 1]);
    }
  }
  /// Nothing for a state that no open gates would lead to.
  [[nodiscard]] std::optional<Region> find(State state) const;

 private:
  Region patch_of(State state);
  void add_piece(std::size_t block, Bits cells, std::uint32_t height);
  void add_hops(const Piece& piece, Cases& cases);
  void renumber(const std::vector<Region>& numbers);
  [[nodiscard]] std::vector<Region> depth_first_numbers() const;

  Search& search_;
  const Grid& grid_;
  Region size_ = 0;
  std::deque<Piece> pieces_;
  Buffer<std::uint32_t> latest_;
  Plane unseen_;
  Group work_;
  std::deque<Hop> hops_;
  std::vector<Edge> edges_;
};

}  // namespace mazelint::detail
