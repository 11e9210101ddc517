#pragma once

#include <deque>

#include "maze/mechanics.hpp"

namespace mazelint::detail {

/// A move that is no plain step, or its last part.
struct Link {
  Spot from = 0;
  Spot to = 0;
  KeySet flipped = 0;  ///< The keys that it changes, where that matters.
  Press direction{};
  bool is_press = true;  ///< Else the player may also be sliding over `from`.

  friend bool operator==(const Link&, const Link&) = default;
};

/// Links by the cells where they end.
class Links {
 public:
  explicit Links(const Layout& layout) : blocks_(layout.blocks()) {}

  void add(const Link& link) {
    if (nodes_.empty()) ends_ = Buffer<Ends>(blocks_);
    Ends& ends = ends_[block_of(link.to)];
    nodes_.push_back({link, std::exchange(ends.latest, nodes_.size() + 1)});
    ends.cells |= bit_of(link.to);
  }

  /// Calls `visit(link)` for each link that ends on one of the block's cells.
  template <class Visit>
  void into(std::size_t block, Bits cells, Visit visit) const {
    if (nodes_.empty() || (ends_[block].cells & cells) == 0) return;
    for (std::size_t at = ends_[block].latest; at != 0; at = nodes_[at - 1].earlier) {
      if ((bit_of(nodes_[at - 1].link.to) & cells) != 0) visit(nodes_[at - 1].link);
    }
  }

 private:
  // Nodes are counted from 1, so that the zeros of a fresh buffer are empty chains.
  struct Ends {
    Bits cells;
    std::size_t latest;
  };
  struct Node {
    Link link;
    std::size_t earlier;
  };

  std::size_t blocks_;
  std::deque<Node> nodes_;
  Buffer<Ends> ends_;
};

}  // namespace mazelint::detail
