// Method: Brent's cycle detection ("An improved Monte Carlo factorization algorithm", 1980) tells
// a loop in constant memory. On a plain map the follower goes in strides: one step, then straight
// on to the next cell of its block where something could change, found with one bit scan. A stride
// has no branch, since the turns of a maze cannot be predicted. Each stride waits for the one
// before it, so the two hands take turns, and the processor overlaps them.

#include "analysis/walks/walks.hpp"

#include <cstdlib>

#include "bits/block.hpp"
#include "maze/move.hpp"

namespace mazelint::detail {
namespace {

struct Pose {
  State state;
  Direction heading = Direction::up;

  friend bool operator==(const Pose&, const Pose&) = default;
};

/// How far a follower has come.
struct Progress {
  explicit Progress(Pose first) : pose(first), milestone(first) {}

  Pose pose;
  Pose milestone;  ///< A pose that it had. Meeting it again is a loop.
  std::uint64_t moves = 0;
  std::uint64_t moves_at_milestone = 0;
  Outcome outcome = Outcome::arrived;
};

template <Hand kHand>
class Follower {
 public:
  Follower(const Grid& grid, const Plane& goals)
      : grid_(grid), steps_(grid.steps.data()), goals_(goals.data()) {
    const Spot middle = spot_at(grid.layout.stride(), 0);
    for (const Direction direction : kDirections) {
      for (const bool at_edge : {false, true}) {
        const Spot from = middle + first_bit(at_edge ? edge(direction) : ~edge(direction));
        offsets_[index_of(direction)][at_edge ? 1 : 0] =
            grid.layout.next_spot(from, direction) - from;
      }
    }
  }

  /// Goes a little further. Returns false once the outcome is known.
  template <bool kInStrides>
  [[gnu::always_inline]] bool advance(Progress& walk) const {
    if ((goals_[block_of(walk.pose.state.spot)] & bit_of(walk.pose.state.spot)) != 0) return false;
    const unsigned made = kInStrides ? stride(walk.pose) : step(walk.pose);
    walk.moves += made;
    if (made == 0 || walk.pose == walk.milestone) [[unlikely]] {
      walk.outcome = made == 0 ? Outcome::stuck : Outcome::loops;
      return false;
    }
    if (walk.moves > 2 * walk.moves_at_milestone) [[unlikely]] {
      walk.milestone = walk.pose;
      walk.moves_at_milestone = walk.moves;
    }
    return true;
  }

  [[nodiscard]] Walk report(const Pose first, const Progress end, bool with_route) const {
    Walk walk{.outcome = end.outcome,
              .start = grid_.first_start,
              .heading = first.heading,
              .end = grid_.layout.cell(end.pose.state.spot)};
    if (end.outcome == Outcome::loops) {
      walk.loop_moves = end.moves - end.moves_at_milestone;
    } else {
      walk.moves = end.moves;
    }
    if (with_route) record_route(first, walk);
    return walk;
  }

 private:
  /// Makes one move. Returns the number of moves made: 0 if the follower is stuck.
  unsigned step(Pose& pose) const {
    for (const Direction direction : preferences(pose.heading, kHand)) {
      if (const std::optional<State> next = move(grid_, pose.state, direction)) {
        pose = {*next, direction};
        return 1;
      }
    }
    return 0;
  }

  /// The same for up to eight moves at once.
  [[gnu::always_inline]] unsigned stride(Pose& pose) const {
    static constexpr Steps kEdges{edge(Direction::up), edge(Direction::right),
                                  edge(Direction::down), edge(Direction::left)};
    Spot spot = pose.state.spot;
    const Steps& here = steps_[block_of(spot)];
    std::size_t legal = 0;
    for_each_direction(
        [&](Direction d) { legal |= (here[index_of(d)] >> spot % 64 & 1U) << index_of(d); });
    if (legal == 0) return 0;
    pose.heading = kChoices[static_cast<std::size_t>(kHand)][index_of(pose.heading)][legal];
    const std::size_t ahead = index_of(pose.heading);
    spot += offsets_[ahead][kEdges[ahead] >> spot % 64 & 1U];

    const Steps& there = steps_[block_of(spot)];
    const Bits turnings = there[index_of(side_of(kHand, pose.heading))];
    const auto bit = static_cast<unsigned>(spot % 64);
    const unsigned stop = first_stop(
        bit, pose.heading, ~there[ahead] | turnings | kEdges[ahead] | goals_[block_of(spot)]);
    pose.state.spot = spot - bit + stop;
    const auto bits_apart = static_cast<unsigned>(std::abs(static_cast<int>(stop - bit)));
    return 1 + bits_apart / 8 + bits_apart % 8;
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

  const Grid& grid_;
  const Steps* steps_;
  const Bits* goals_;
  std::array<std::array<Spot, 2>, 4> offsets_{};  ///< Of a step inside a block, and out of it.
};

template <bool kInStrides>
std::optional<std::pair<Walk, Walk>> follow_both(const Grid& grid, const Plane& goals, Pose first,
                                                 bool with_routes, std::uint64_t most_turns) {
  const Follower<Hand::left> left(grid, goals);
  const Follower<Hand::right> right(grid, goals);
  Progress left_walk(first);
  Progress right_walk(first);
  for (bool left_goes = true, right_goes = true; left_goes || right_goes; --most_turns) {
    if (most_turns == 0) return std::nullopt;
    left_goes = left_goes && left.advance<kInStrides>(left_walk);
    right_goes = right_goes && right.advance<kInStrides>(right_walk);
  }
  return std::pair(left.report(first, left_walk, with_routes),
                   right.report(first, right_walk, with_routes));
}

}  // namespace

Direction first_heading(const Grid& grid, const SolveOptions& options) {
  if (options.heading) return *options.heading;
  const Cell start = grid.first_start;
  const Layout& layout = grid.layout.around(start);
  Direction heading = Direction::up;
  int sides = 0;
  for (const Direction side : kDirections) {
    if (layout.contains(next_to(start, side))) continue;
    heading = opposite(side);
    ++sides;
  }
  return sides == 1 ? heading : Direction::up;
}

std::optional<std::pair<Walk, Walk>> follow_walls(const Grid& grid, const Plane& goals,
                                                  const SolveOptions& options,
                                                  std::uint64_t most_turns) {
  const Pose first{state_at(grid, grid.first_start), first_heading(grid, options)};
  return grid.mechanics ? follow_both<false>(grid, goals, first, !options.summary, most_turns)
                        : follow_both<true>(grid, goals, first, !options.summary, most_turns);
}

}  // namespace mazelint::detail
