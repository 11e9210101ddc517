#pragma once

#include <cstdint>
#include <deque>

#include "analysis/states/key_sets.hpp"

namespace mazelint::detail {

/// A forced move, or its last part, as it was made with some set of keys.
struct Link {
  Spot from = 0;
  Spot to = 0;
  KeySet flipped = 0;  ///< The keys that it gave or took.
  Direction direction = Direction::up;
  bool is_press = true;  ///< Else the player may also be sliding over `from`.

  friend bool operator==(const Link&, const Link&) = default;
};

/// Links by the cells where they begin and end. One entry stands for all the sets of keys with
/// which a move went alike, so whether it holds for a given set has to be tried.
class Links {
 public:
  Links(const Layout& layout, KeySets& budget) : blocks_(layout.blocks()), budget_(budget) {}

  void add(const Link& link) {
    if (nodes_.empty()) {
      latest_ = Buffer<Chains>(blocks_ * 64);
      ends_ = Plane(blocks_);
    }
    for (std::uint32_t at = latest_[link.from].out; at != 0; at = nodes_[at - 1].earlier.out) {
      if (nodes_[at - 1].link == link) return;
    }
    if (nodes_.size() == UINT32_MAX) throw std::bad_alloc();
    budget_.charge(sizeof(Node) + 2 * sizeof(Chains));
    const auto number = static_cast<std::uint32_t>(nodes_.size() + 1);
    nodes_.push_back({link,
                      {std::exchange(latest_[link.from].out, number),
                       std::exchange(latest_[link.to].in, number)}});
    put(ends_, link.from);
    put(ends_, link.to);
  }

  /// Calls `visit(link)` for each link that ends on one of the block's cells.
  template <class Visit>
  void into(std::size_t block, Bits cells, Visit visit) const {
    follow(&Chains::in, block, cells, visit);
  }
  template <class Visit>
  void out_of(std::size_t block, Bits cells, Visit visit) const {
    follow(&Chains::out, block, cells, visit);
  }

 private:
  /// Numbers of nodes, from 1, so that the zeros of a fresh buffer are empty chains.
  struct Chains {
    std::uint32_t out;
    std::uint32_t in;
  };
  struct Node {
    Link link;
    Chains earlier;
  };

  template <class Visit>
  void follow(std::uint32_t Chains::* chain, std::size_t block, Bits cells, Visit& visit) const {
    if (nodes_.empty()) return;
    for_each_bit(cells & ends_[block], [&](unsigned bit) {
      for (std::uint32_t at = latest_[spot_at(block, bit)].*chain; at != 0;
           at = nodes_[at - 1].earlier.*chain)
        visit(nodes_[at - 1].link);
    });
  }

  std::size_t blocks_;
  KeySets& budget_;
  std::deque<Node> nodes_;
  Buffer<Chains> latest_;
  Plane ends_;
};

}  // namespace mazelint::detail
