// Method: Hadlock, "A shortest path algorithm for grid graphs" (1977). A path's length is the
// Manhattan distance plus twice its detours, the steps that lead away from the goal. So level n is
// a flood over the steps towards the goal, seeded by the detours from level n - 1. On open ground
// the first level is enough, and it dives straight for the goal.

#include "analysis/walks/walks.hpp"

#include <vector>

#include "analysis/walks/arrivals.hpp"

namespace mazelint::detail {
namespace {

class DetourSearch {
 public:
  DetourSearch(const Grid& grid, Cell goal, bool with_route, std::uint64_t most_visits)
      : layout_(grid.layout),
        steps_(grid.steps.data()),
        goal_(grid.layout.spot(goal)),
        seen_(grid.layout.blocks()),
        goal_column_(block_of(goal_) % layout_.stride()),
        goal_strip_(block_of(goal_) - goal_column_),
        visits_left_(most_visits) {
    now_.reserve(32);
    later_.reserve(32);
    if (with_route) trail_.emplace(layout_.blocks());
    const Bits left = (Bits{1} << (goal_ % 64 / 8 * 8)) - 1;
    const Bits above = kTopRow * ((1U << goal_ % 8) - 1);
    level_with_goal_ = {~(above | kTopRow << goal_ % 8), left, above, ~left << 8U};
  }

  std::optional<std::uint64_t> count_detours(Spot start) {
    return trail_ ? run<true>(start) : run<false>(start);
  }

  [[nodiscard]] bool gave_up() const { return visits_left_ == 0; }

  [[nodiscard]] std::string route(std::uint64_t moves) const {
    if (!trail_) return {};
    std::string letters(moves, ' ');
    for (Spot spot = goal_; moves > 0; --moves) {
      const Direction direction = (*trail_)[block_of(spot)].at(spot);
      letters[moves - 1] = letter_of(direction);
      spot = layout_.next_spot(spot, opposite(direction));
    }
    return letters;
  }

 private:
  struct Arrival {
    Bits cells;
    std::uint32_t block;
    std::uint32_t column;  ///< Of the block, carried along to save a division.
    Direction direction;
  };

  template <bool kWithTrail>
  std::optional<std::uint64_t> run(Spot start) {
    push(now_, bit_of(start), block_of(start), block_of(start) % layout_.stride(), Direction::up);
    for (std::uint64_t detours = 0; !now_.empty(); ++detours, now_.swap(later_)) {
      for (; !now_.empty(); --visits_left_) {
        if (gave_up()) return std::nullopt;
        const Arrival arrival = now_.back();
        now_.pop_back();
        visit<kWithTrail>(arrival);
        if (has(seen_, goal_)) return detours;
      }
    }
    return std::nullopt;
  }

  static void push(std::vector<Arrival>& list, Bits cells, std::size_t block, std::size_t column,
                   Direction direction) {
    list.emplace_back() = Arrival{cells, static_cast<std::uint32_t>(block),
                                  static_cast<std::uint32_t>(column), direction};
  }

  /// For each direction, the cells of the block from which that step leads nearer to the goal.
  [[nodiscard]] Steps towards_goal(std::size_t block, std::size_t column) const {
    const auto pick = [&](Direction d, std::size_t from, std::size_t to) {
      if (from == to) return level_with_goal_[index_of(d)];
      return from < to ? ~Bits{0} : 0;
    };
    const std::size_t strip = block - column;
    return {pick(Direction::up, goal_strip_, strip), pick(Direction::right, column, goal_column_),
            pick(Direction::down, strip, goal_strip_), pick(Direction::left, goal_column_, column)};
  }

  template <bool kWithTrail>
  [[gnu::always_inline]] void visit(const Arrival& arrival) {
    const std::size_t block = arrival.block;
    const auto record = [&](Bits cells, Direction direction) {
      if (kWithTrail && trail_) (*trail_)[block].record(cells, direction);
    };
    Bits unseen = ~seen_[block];
    Bits found = arrival.cells & unseen;
    if (found == 0) return;
    record(found, arrival.direction);
    const Steps steps = steps_[block];
    const Steps towards = towards_goal(block, arrival.column);
    unseen &= ~found;
    for (Bits front = found; front != 0; found |= front) {
      const Bits from = std::exchange(front, 0);
      for_each_direction([&](Direction d) {
        const Bits more = step_within(from & steps[index_of(d)] & towards[index_of(d)], d) & unseen;
        record(more, d);
        front |= more;
        if (kWithTrail) unseen &= ~more;
      });
      unseen &= ~front;
    }
    seen_[block] = ~unseen;
    const std::size_t waiting = now_.size();
    for_each_direction([&](Direction d) {
      const Bits movers = found & steps[index_of(d)];
      const Bits away = movers & ~towards[index_of(d)];
      if (const Bits cells = step_within(away, d) & unseen)
        push(later_, cells, block, arrival.column, d);
      const std::size_t next = layout_.next_block(block, d);
      if (const Bits cells = step_across(movers, d) & ~seen_[next]) {
        // All cells of an edge are on the same side of the goal.
        push((away & edge(d)) != 0 ? later_ : now_, cells, next,
             is_vertical(d) ? arrival.column : arrival.column + next - block, d);
      }
    });
    if (now_.size() == waiting + 2 && lags(now_[waiting])) std::swap(now_[waiting], now_.back());
  }

  /// Whether far more is left to go along its axis than along the other. A dive that keeps the two
  /// alike has room to get round walls, where one that has used up either has none.
  [[nodiscard]] bool lags(const Arrival& arrival) const {
    const auto apart = [](std::size_t a, std::size_t b) { return a < b ? b - a : a - b; };
    const std::size_t across = apart(arrival.column, goal_column_) * layout_.stride();
    const std::size_t down = apart(arrival.block - arrival.column, goal_strip_);
    const std::size_t margin = 4 * layout_.stride();
    return is_vertical(arrival.direction) ? down > across + margin : across > down + margin;
  }

  Layout layout_;
  const Steps* steps_;
  Spot goal_;
  Plane seen_;
  std::size_t goal_column_;
  std::size_t goal_strip_;  ///< Its first block.
  std::uint64_t visits_left_;
  Steps level_with_goal_{};  ///< `towards_goal` in the goal's own strip or column.
  std::optional<Buffer<Arrivals>> trail_;
  std::vector<Arrival> now_;
  std::vector<Arrival> later_;
};

}  // namespace

std::optional<Shortest> fewest_detours(const Grid& grid, bool with_route,
                                       std::uint64_t most_visits) {
  const Cell start = grid.first_start;
  const Cell goal = grid.goals.front();
  DetourSearch search(grid, goal, with_route, most_visits);
  const std::optional<std::uint64_t> detours = search.count_detours(grid.layout.spot(start));
  if (!detours) return search.gave_up() ? std::nullopt : std::optional(Shortest{});
  const std::uint64_t moves = manhattan(start, goal) + 2 * *detours;
  return Shortest{Path{moves, start, search.route(moves)}};
}

}  // namespace mazelint::detail
