// Method: Brent's cycle detection ("An improved Monte Carlo factorization algorithm", 1980) tells
// a loop in constant memory. On a plain map the follower goes in strides: one step, then straight
// on to the next cell of its block where something could change, found with one bit scan. A stride
// has no branch, since the turns of a maze cannot be predicted.

#include "analysis/follow.hpp"

#include <bit>
#include <cstdlib>

#include "maze/move.hpp"

namespace mazelint::detail {
namespace {

struct Pose {
  State state;
  Direction heading = Direction::up;

  friend bool operator==(const Pose&, const Pose&) = default;
};

/// By direction and bit: that cell and those ahead of it in the block.
constexpr auto kRays = [] {
  std::array<std::array<Bits, 64>, 4> rays{};
  for (const Direction direction : kDirections) {
    for (unsigned bit = 0; bit < 64; ++bit) {
      for (Bits cell = Bits{1} << bit; cell != 0; cell = step_within(cell, direction)) {
        rays[index_of(direction)][bit] |= cell;
      }
    }
  }
  return rays;
}();

/// By heading and set of legal steps: the step to take.
using Choices = std::array<std::array<Direction, 16>, 4>;

constexpr Choices choices_for(Hand hand) {
  Choices choices{};
  for (const Direction heading : kDirections) {
    for (unsigned legal = 1; legal < 16; ++legal) {
      const auto order = preferences(heading, hand);
      choices[index_of(heading)][legal] = *std::ranges::find_if(
          order, [&](Direction d) { return (legal >> index_of(d) & 1U) != 0; });
    }
  }
  return choices;
}

constexpr Choices kLeftChoices = choices_for(Hand::left);
constexpr Choices kRightChoices = choices_for(Hand::right);

class Follower {
 public:
  Follower(const Grid& grid, const Plane& goals, Hand hand)
      : grid_(grid),
        goals_(goals),
        hand_(hand),
        choices_(hand == Hand::left ? kLeftChoices : kRightChoices) {
    const Spot middle = spot_at(grid.layout.stride(), 0);
    for (const Direction direction : kDirections) {
      for (const bool at_edge : {false, true}) {
        const Spot from = middle + first_bit(at_edge ? edge(direction) : ~edge(direction));
        offsets_[index_of(direction)][at_edge ? 1 : 0] =
            grid.layout.next_spot(from, direction) - from;
      }
    }
  }

  /// Makes one move. Returns the number of moves made: 0 if the follower is stuck.
  unsigned step(Pose& pose) const {
    for (const Direction direction : preferences(pose.heading, hand_)) {
      if (const std::optional<State> next = move(grid_, pose.state, direction)) {
        pose = {*next, direction};
        return 1;
      }
    }
    return 0;
  }

  /// The same for up to eight moves at once.
  unsigned stride(Pose& pose) const {
    Spot spot = pose.state.spot;
    const Steps& here = grid_.steps[block_of(spot)];
    std::size_t legal = 0;
    for_each_direction(
        [&](Direction d) { legal |= (here[index_of(d)] >> spot % 64 & 1U) << index_of(d); });
    if (legal == 0) return 0;
    const Direction heading = choices_[index_of(pose.heading)][legal];
    const std::size_t ahead = index_of(heading);
    spot += offsets_[ahead][edge(heading) >> spot % 64 & 1U];

    const Steps& there = grid_.steps[block_of(spot)];
    const Bits side = there[index_of(turned(heading, static_cast<unsigned>(hand_)))];
    const Bits stops =
        (~there[ahead] | side | edge(heading) | goals_[block_of(spot)]) & kRays[ahead][spot % 64];
    // The ray lies on one side of the follower, so its nearest stop is the lowest or the highest.
    const unsigned lowest = first_bit(stops);
    const unsigned highest = 63 - static_cast<unsigned>(std::countl_zero(stops));
    const auto bit = static_cast<unsigned>(spot % 64);
    const unsigned stop = std::min(std::max(bit, lowest), highest);
    pose = {{spot - bit + stop, 0}, heading};
    const auto bits_apart = static_cast<unsigned>(std::abs(static_cast<int>(stop - bit)));
    return 1 + (bits_apart >> (ahead % 2 * 3));
  }

  template <class Advance>
  Walk run(Pose pose, Advance advance) const {
    Walk walk;
    Pose milestone = pose;
    std::uint64_t moves = 0;
    std::uint64_t moves_at_milestone = 0;
    while (!has(goals_, pose.state.spot)) {
      const unsigned made = advance(pose);
      moves += made;
      if (made == 0) {
        walk.outcome = Outcome::stuck;
        break;
      }
      if (pose.state.spot == milestone.state.spot && pose == milestone) {
        walk.outcome = Outcome::loops;
        walk.loop_moves = moves - moves_at_milestone;
        break;
      }
      if (moves > 2 * moves_at_milestone) {
        milestone = pose;
        moves_at_milestone = moves;
      }
    }
    if (walk.outcome != Outcome::loops) walk.moves = moves;
    walk.end = grid_.layout.cell(pose.state.spot);
    return walk;
  }

  /// Walks again for the route. A loop first repeats where a follower one round ahead is met.
  void record_route(Pose pose, Walk& walk) const {
    Pose behind = pose;
    const auto record = [&] {
      step(pose);
      walk.route += letter_of(pose.heading);
    };
    const std::uint64_t known_moves = walk.moves.value_or(walk.loop_moves);
    walk.route.reserve(known_moves);
    for (std::uint64_t count = 0; count < known_moves; ++count) record();
    for (; walk.outcome == Outcome::loops && pose != behind; step(behind)) record();
    walk.end = grid_.layout.cell(pose.state.spot);
  }

 private:
  const Grid& grid_;
  const Plane& goals_;
  Hand hand_;
  const Choices& choices_;
  std::array<std::array<Spot, 2>, 4> offsets_{};  ///< Of a step inside a block, and out of it.
};

Direction inward_heading(const Layout& layout, Cell start) {
  Direction heading = Direction::up;
  int sides = 0;
  for (const Direction side : kDirections) {
    if (layout.contains(next_to(start, side))) continue;
    heading = opposite(side);
    ++sides;
  }
  return sides == 1 ? heading : Direction::up;
}

}  // namespace

Walk follow_wall(const Grid& grid, const Plane& goals, Hand hand, const SolveOptions& options) {
  const Follower follower(grid, goals, hand);
  const Pose first{state_at(grid, grid.first_start),
                   options.heading.value_or(inward_heading(grid.layout, grid.first_start))};
  Walk walk = grid.mechanics
                  ? follower.run(first, [&](Pose& pose) { return follower.step(pose); })
                  : follower.run(first, [&](Pose& pose) { return follower.stride(pose); });
  walk.start = grid.first_start;
  walk.heading = first.heading;
  if (!options.summary) follower.record_route(first, walk);
  return walk;
}

}  // namespace mazelint::detail
