#pragma once

// Method: beside the cells where the player rests, a flood has four planes of carriers on which the
// player is about to go on, one for each direction. Whoever enters floor, ice or a conveyor that
// points the same way can go straight on, so one doubling run covers walking and sliding alike.
// Checked steps are left to the caller.

#include "analysis/floods/flood.hpp"
#include "bits/block.hpp"
#include "maze/mechanics.hpp"

namespace mazelint::detail {

/// The states of one block.
struct BlockStates {
  Bits rests = 0;
  Steps slides{};

  [[nodiscard]] Bits gained_since(const BlockStates& old) const {
    Bits gained = rests ^ old.rests;
    for_each_direction(
        [&](Direction d) { gained |= slides[index_of(d)] ^ old.slides[index_of(d)]; });
    return gained;
  }
};

/// Spreads a flood over special blocks.
class Slider {
 public:
  /// `slides` is empty if the map has no carriers.
  Slider(const Grid& grid, Plane& rests, Buffer<Steps>& slides)
      : layout_(grid.layout),
        features_(grid.mechanics->features.data()),
        rests_(rests.data()),
        slides_(slides.data()) {}

  [[gnu::flatten]] BlockStates forward(std::size_t block, BlockQueue& queue) const {
    const Features& has = features_[block];
    BlockStates states = load(block);
    Steps movers{};
    for (BlockStates old; states.gained_since(old) != 0;) {
      old = states;
      for_each_direction([&](Direction direction) {
        const std::size_t d = index_of(direction);
        movers[d] =
            has.free[d] & run_along(direction, states.slides[d] | (states.rests & ~has.mats[d]),
                                    step_within(has.free[d], direction) & passable(has, d));
        enter(has, step_within(movers[d], direction), d, states);
        states.rests |= states.slides[d] & dead_ends(has, d);
      });
    }
    store(block, states);
    for_each_direction([&](Direction direction) {
      const std::size_t d = index_of(direction);
      spill(layout_.next_block(block, direction), step_across(movers[d], direction), queue,
            [&](const Features& next, Bits cells, BlockStates& there) {
              enter(next, cells, d, there);
            });
    });
    return states;
  }

  [[gnu::flatten]] BlockStates backward(std::size_t block, BlockQueue& queue) const {
    const Features& has = features_[block];
    BlockStates states = load(block);
    Steps entered{};
    for (BlockStates old; states.gained_since(old) != 0;) {
      old = states;
      for_each_direction([&](Direction direction) {
        const std::size_t d = index_of(direction);
        states.slides[d] |= states.rests & has.carriers & dead_ends(has, d);
        entered[d] = run_along(opposite(direction), entries(has, d, states),
                               has.free[d] & ~edge(direction) & passable(has, d));
        leave(has, step_within(entered[d], opposite(direction)) & has.free[d], d, states);
      });
    }
    store(block, states);
    for_each_direction([&](Direction direction) {
      const std::size_t d = index_of(direction);
      const std::size_t previous = layout_.next_block(block, opposite(direction));
      spill(previous, step_across(entered[d], opposite(direction)) & features_[previous].free[d],
            queue, [&](const Features& before, Bits cells, BlockStates& there) {
              leave(before, cells, d, there);
            });
    });
    return states;
  }

  /// For a backward flood: adds the states that take this step. Returns whether any is new.
  [[nodiscard]] bool add_step(Spot spot, Direction direction) const {
    const BlockStates old = load(block_of(spot));
    BlockStates states = old;
    leave(features_[block_of(spot)], bit_of(spot), index_of(direction), states);
    store(block_of(spot), states);
    return states.gained_since(old) != 0;
  }

 private:
  /// The cells from which a player who enters in this direction can go straight on.
  static Bits passable(const Features& has, std::size_t d) {
    return has.ice | has.push[d] | ~(has.carriers | has.mats[d]);
  }
  static Bits dead_ends(const Features& has, std::size_t d) {
    return ~(has.free[d] | has.checked[d]);
  }

  /// Adds the states of players who have stepped onto the cells.
  static void enter(const Features& has, Bits cells, std::size_t d, BlockStates& states) {
    states.rests |= cells & ~has.carriers;
    states.slides[d] |= cells & has.ice;
    if (has.carriers == has.ice) return;
    for (std::size_t onward = 0; onward < 4; ++onward)
      states.slides[onward] |= cells & has.push[onward];
  }
  /// The reverse: the cells onto which a step in this direction leads to one of the states.
  static Bits entries(const Features& has, std::size_t d, const BlockStates& states) {
    Bits cells = (states.rests & ~has.carriers) | (states.slides[d] & has.ice);
    if (has.carriers == has.ice) return cells;
    for (std::size_t onward = 0; onward < 4; ++onward)
      cells |= states.slides[onward] & has.push[onward];
    return cells;
  }
  /// Adds the states of players who are about to step off the cells.
  static void leave(const Features& has, Bits cells, std::size_t d, BlockStates& states) {
    states.rests |= cells & ~has.mats[d];
    states.slides[d] |= cells & has.carriers;
  }

  template <class Add>
  void spill(std::size_t block, Bits cells, BlockQueue& queue, Add add) const {
    const BlockStates old = load(block);
    BlockStates states = old;
    add(features_[block], cells, states);
    store(block, states);
    queue.push_if(states.gained_since(old) != 0, block);
  }

  [[nodiscard]] BlockStates load(std::size_t block) const {
    return {rests_[block], slides_ != nullptr ? slides_[block] : Steps{}};
  }
  void store(std::size_t block, const BlockStates& states) const {
    rests_[block] = states.rests;
    if (slides_ != nullptr) slides_[block] = states.slides;
  }

  Layout layout_;
  const Features* features_;
  Bits* rests_;
  Steps* slides_;
};

}  // namespace mazelint::detail
