// Method: Hadlock, "A shortest path algorithm for grid graphs" (1977). A path's length is the
// Manhattan distance plus twice its detours, the steps that lead away from the goal. So level n is
// a flood over the steps towards the goal, seeded by the detours from level n - 1. On open ground
// the first level is enough, and it dives straight for the goal.

#include "analysis/detours.hpp"

#include <vector>

#include "analysis/ends.hpp"
#include "analysis/trail.hpp"

namespace mazelint::detail {
namespace {

class Search {
 public:
  Search(const Grid& grid, Cell goal, bool with_route)
      : grid_(grid), goal_(grid.layout.spot(goal)), seen_(grid.layout.blocks()) {
    if (with_route) trail_.emplace(grid.layout.blocks());
  }

  std::optional<std::uint64_t> count_detours(Spot start) {
    const std::size_t block = block_of(start);
    const std::size_t stride = grid_.layout.stride();
    const std::size_t goal = block_of(goal_);
    now_.push_back({bit_of(start), static_cast<std::uint32_t>(block),
                    static_cast<int>(goal % stride) - static_cast<int>(block % stride),
                    static_cast<int>(goal / stride) - static_cast<int>(block / stride),
                    Direction::up});
    for (std::uint64_t detours = 0; !now_.empty(); ++detours, now_.swap(later_)) {
      while (!now_.empty()) {
        const Arrival arrival = now_.back();
        now_.pop_back();
        visit(arrival);
        if (has(seen_, goal_)) return detours;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::string route(std::uint64_t moves) const {
    if (!trail_) return {};
    std::string letters(moves, ' ');
    for (Spot spot = goal_; moves > 0; --moves) {
      const Direction direction = trail_->arrival(spot);
      letters[moves - 1] = letter_of(direction);
      spot = grid_.layout.next_spot(spot, opposite(direction));
    }
    return letters;
  }

 private:
  struct Arrival {
    Bits cells;
    std::uint32_t block;
    int columns_to_goal;  ///< In blocks, signed.
    int strips_to_goal;
    Direction direction;
  };

  [[nodiscard]] Steps towards_goal(const Arrival& at) const {
    const unsigned column = goal_ % 64 / 8;
    const unsigned row = goal_ % 8;
    const Bits left_of = (Bits{1} << (8 * column)) - 1;
    const Bits right_of = ~left_of << 8U;
    const Bits above = kTopRow * ((1U << row) - 1);
    const Bits below = kTopRow * ((0xfeU << row) & 0xffU);
    const auto pick = [](int distance, Bits level) {
      return distance > 0 ? ~Bits{0} : distance == 0 ? level : 0;
    };
    return {pick(-at.strips_to_goal, below), pick(at.columns_to_goal, left_of),
            pick(at.strips_to_goal, above), pick(-at.columns_to_goal, right_of)};
  }

  void visit(const Arrival& at) {
    Bits seen = seen_[at.block];
    Bits found = at.cells & ~seen;
    if (found == 0) return;
    if (trail_) trail_->record(at.block, found, at.direction);
    const Steps steps = grid_.steps[at.block];
    const Steps towards = towards_goal(at);
    seen |= found;
    for (Bits before = 0; before != found;) {
      before = found;
      for_each_direction([&](Direction d) {
        const Bits more = step_within(found & steps[index_of(d)] & towards[index_of(d)], d) & ~seen;
        if (trail_) trail_->record(at.block, more, d);
        found |= more;
        seen |= more;
      });
    }
    seen_[at.block] = seen;
    for_each_direction([&](Direction d) {
      const Bits movers = found & steps[index_of(d)];
      const Bits away = movers & ~towards[index_of(d)];
      if (const Bits cells = step_within(away, d) & ~seen)
        later_.push_back({cells, at.block, at.columns_to_goal, at.strips_to_goal, d});
      const std::size_t next = grid_.layout.next_block(at.block, d);
      if (const Bits cells = step_across(movers, d) & ~seen_[next]) {
        const Cell offset = next_to({}, d);
        ((away & edge(d)) != 0 ? later_ : now_)
            .push_back({cells, static_cast<std::uint32_t>(next), at.columns_to_goal - offset.x,
                        at.strips_to_goal - offset.y, d});
      }
    });
  }

  const Grid& grid_;
  Spot goal_;
  Plane seen_;
  std::optional<Trail> trail_;
  std::vector<Arrival> now_;
  std::vector<Arrival> later_;
};

}  // namespace

std::optional<Path> fewest_detours(const Grid& grid, Cell start, Cell goal, bool with_route) {
  Search search(grid, goal, with_route);
  const std::optional<std::uint64_t> detours = search.count_detours(grid.layout.spot(start));
  if (!detours) return std::nullopt;
  const std::uint64_t moves = manhattan(start, goal) + 2 * *detours;
  return Path{moves, start, search.route(moves)};
}

}  // namespace mazelint::detail
