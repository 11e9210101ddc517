// Method: the followers hop from junction to junction, while Dijkstra's search runs beside them. On
// a two-way map no two corridors lead a follower to the same next one, so one who never arrives
// comes back to its first. If both came the same way, but for where they turned back, then one wall
// is on both sides of that way. No other leads to the goal, so the search is called off.

#include "analysis/walks/walks.hpp"

#include <atomic>
#include <queue>

#include "support/tasks.hpp"

namespace mazelint::detail {
namespace {

using Way = Corridors::Way;

struct Journey {
  bool arrives = false;
  std::uint64_t moves = 0;
  std::vector<Way> ways{};  ///< Only if routes are wanted.
  Direction last_heading = Direction::up;
};

struct Ends {
  std::uint32_t start;
  std::uint32_t goal;
};

/// The corridors that lead back from where a follower is, without those that it has come back from.
class Trail {
 public:
  explicit Trail(const Corridors& graph) : backs_(4 * std::size_t{graph.nodes()} + 2) {
    backs_[0] = UINT32_MAX;
  }

  [[gnu::always_inline]] void add(Way way, Way arrival) {
    const Way back = arrival ^ 2U;
    backs_[size_ + 1] = back;
    // A dead end is its own way back.
    size_ +=
        static_cast<std::size_t>(back != way) - 2 * static_cast<std::size_t>(backs_[size_] == way);
  }
  [[nodiscard]] std::span<const Way> backs() const { return {backs_.data() + 1, size_}; }

 private:
  Buffer<Way> backs_;
  std::size_t size_ = 0;
};

struct Followed {
  std::array<Journey, 2> hands;
  std::optional<Journey> only_way{};
};

Journey along(const Corridors& graph, const Trail& trail, bool with_ways) {
  Journey journey{.arrives = true};
  for (const Way back : trail.backs()) {
    journey.moves += graph[back].moves;
    if (with_ways) journey.ways.push_back(graph[back].arrival ^ 2U);
  }
  return journey;
}

/// The hands take turns, so that one's wait for memory overlaps the other's.
Followed follow(const Corridors& graph, Ends ends, Direction heading, bool with_ways) {
  unsigned legal = 0;
  for (Way direction = 0; direction < 4; ++direction)
    legal |= (graph[4 * ends.start + direction].moves != 0 ? 1U : 0U) << direction;
  std::array<Journey, 2> journeys;
  std::array<Way, 2> first{};
  for (std::size_t hand = 0; hand < 2; ++hand) {
    first[hand] = 4 * ends.start + static_cast<Way>(kChoices[hand][index_of(heading)][legal]);
    if (!with_ways) continue;
    journeys[hand].ways.reserve(4 * std::size_t{graph.nodes()});
    prefer_huge_pages(journeys[hand].ways.data(), journeys[hand].ways.capacity() * sizeof(Way));
  }
  std::array<Way, 2> next = first;
  std::array<Trail, 2> trails{Trail(graph), Trail(graph)};
  const auto hop = [&](std::size_t hand) __attribute__((always_inline)) {
    Journey& journey = journeys[hand];
    const Corridors::Corridor corridor = graph[next[hand]];
    graph.fetch_around(corridor.arrival);
    if (with_ways) journey.ways.push_back(next[hand]);
    journey.moves += corridor.moves;
    trails[hand].add(next[hand], corridor.arrival);
    next[hand] = corridor.arrival / 4 * 4 +
                 static_cast<Way>(kChoices[hand][corridor.arrival % 4][corridor.onward]);
    if (corridor.arrival / 4 != ends.goal && next[hand] != first[hand]) return true;
    journey.arrives = corridor.arrival / 4 == ends.goal;
    journey.last_heading = kDirections[corridor.arrival % 4];
    return false;
  };
  for (bool left_goes = true, right_goes = true; left_goes || right_goes;) {
    left_goes = left_goes && hop(0);
    right_goes = right_goes && hop(1);
  }
  // With a way open behind them, they would begin at different walls.
  const bool is_only_way = journeys[0].arrives && journeys[1].arrives &&
                           (legal & side_bit(opposite(heading))) == 0 &&
                           std::ranges::equal(trails[0].backs(), trails[1].backs());
  return {std::move(journeys),
          is_only_way ? std::optional(along(graph, trails[0], with_ways)) : std::nullopt};
}

Journey shortest(const Corridors& graph, Ends ends, bool with_ways,
                 const std::atomic<bool>& is_called_off) {
  std::vector<bool> is_settled(graph.nodes());
  Buffer<Way> came_by(with_ways ? graph.nodes() : 0);
  // The moves so far, above the last corridor.
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> heap;
  Journey journey;
  for (std::uint32_t node = ends.start; node != ends.goal;) {
    if (is_called_off.load(std::memory_order_relaxed)) return {};
    is_settled[node] = true;
    unsigned onward = 0;
    for (Way direction = 0; direction < 4; ++direction) {
      const Corridors::Corridor corridor = graph[4 * node + direction];
      onward |= (static_cast<unsigned>(corridor.moves != 0) &
                 static_cast<unsigned>(!is_settled[corridor.arrival / 4]))
                << direction;
    }
    for_each_bit(onward, [&](unsigned direction) {
      const Way way = 4 * node + direction;
      graph.fetch_around(graph[way].arrival);
      heap.push((journey.moves + graph[way].moves) << 32U | way);
    });
    for (Way way = 0; is_settled[node]; heap.pop()) {
      if (heap.empty()) return {};
      way = static_cast<Way>(heap.top());
      journey.moves = heap.top() >> 32U;
      node = graph[way].arrival / 4;
      if (with_ways && !is_settled[node]) came_by[node] = way;
    }
  }
  journey.arrives = true;
  for (std::uint32_t node = ends.goal; with_ways && node != ends.start; node = came_by[node] / 4)
    journey.ways.push_back(came_by[node]);
  std::ranges::reverse(journey.ways);
  return journey;
}

Walk walk_of(const Grid& grid, const Journey& journey, Direction heading, std::string route) {
  Walk walk{.start = grid.first_start,
            .heading = heading,
            .end = grid.goals.front(),
            .route = std::move(route)};
  if (journey.arrives) {
    walk.moves = journey.moves;
    return walk;
  }
  walk.outcome = Outcome::loops;
  walk.loop_moves = journey.moves;
  walk.end = walk.start;
  // Back at the start but facing another way, it repeats itself only after one more move.
  if (!walk.route.empty() && journey.last_heading != heading) {
    walk.route += walk.route.front();
    walk.end = next_to(walk.start, kDirections[journey.ways.front() % 4]);
  }
  return walk;
}

}  // namespace

SolveResult walk_corridors(const Grid& grid, Corridors& graph, const SolveOptions& options,
                           unsigned threads) {
  const bool with_routes = !options.summary;
  graph.contract(threads, with_routes);
  const Ends ends{graph.start(), graph.goal()};
  const Direction heading = first_heading(grid, options);
  Followed followed;
  Journey best;
  std::atomic<bool> is_called_off = false;
  side_by_side(
      threads,
      [&] {
        followed = follow(graph, ends, heading, with_routes);
        is_called_off = followed.only_way.has_value();
      },
      [&] { best = shortest(graph, ends, with_routes, is_called_off); });
  if (followed.only_way) best = std::move(*followed.only_way);
  const std::array<Journey, 2>& hands = followed.hands;

  std::array<std::string, 3> routes;
  if (with_routes) {
    const std::size_t longer = hands[0].moves < hands[1].moves ? 1 : 0;
    side_by_side(
        threads, [&] { routes[longer] = graph.spell(hands[longer].ways, hands[longer].moves); },
        [&] {
          routes[1 - longer] = graph.spell(hands[1 - longer].ways, hands[1 - longer].moves);
          routes[2] = graph.spell(best.ways, best.moves);
        });
  }
  SolveResult result{std::nullopt, walk_of(grid, hands[0], heading, std::move(routes[0])),
                     walk_of(grid, hands[1], heading, std::move(routes[1]))};
  if (best.arrives) result.shortest = Path{best.moves, grid.first_start, std::move(routes[2])};
  return result;
}

}  // namespace mazelint::detail
