// Method: the followers hop from junction to junction, while Dijkstra's search runs beside them. On
// a two-way map no two corridors lead a follower to the same next one, so one who never arrives
// comes back to its first.

#include "analysis/walks/walks.hpp"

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

/// The hands take turns, so that one's wait for memory overlaps the other's.
std::array<Journey, 2> follow(const Corridors& graph, Ends ends, Direction heading,
                              bool with_ways) {
  unsigned legal = 0;
  for (Way direction = 0; direction < 4; ++direction)
    legal |= (graph[4 * ends.start + direction].moves() != 0 ? 1U : 0U) << direction;
  std::array<Journey, 2> journeys;
  std::array<Way, 2> first{};
  for (std::size_t hand = 0; hand < 2; ++hand) {
    first[hand] = 4 * ends.start + static_cast<Way>(kChoices[hand][index_of(heading)][legal]);
    if (!with_ways) continue;
    journeys[hand].ways.reserve(4 * std::size_t{graph.nodes()});
    prefer_huge_pages(journeys[hand].ways.data(), journeys[hand].ways.capacity() * sizeof(Way));
  }
  std::array<Way, 2> next = first;
  const auto hop = [&](std::size_t hand) __attribute__((always_inline)) {
    Journey& journey = journeys[hand];
    const Corridors::Corridor corridor = graph[next[hand]];
    graph.fetch_around(corridor.arrival);
    if (with_ways) journey.ways.push_back(next[hand]);
    journey.moves += corridor.moves();
    next[hand] = corridor.arrival / 4 * 4 +
                 static_cast<Way>(kChoices[hand][corridor.arrival % 4][corridor.onward()]);
    if (corridor.arrival / 4 != ends.goal && next[hand] != first[hand]) return true;
    journey.arrives = corridor.arrival / 4 == ends.goal;
    journey.last_heading = kDirections[corridor.arrival % 4];
    return false;
  };
  for (bool left_goes = true, right_goes = true; left_goes || right_goes;) {
    left_goes = left_goes && hop(0);
    right_goes = right_goes && hop(1);
  }
  return journeys;
}

Journey shortest(const Corridors& graph, Ends ends, bool with_ways) {
  std::vector<bool> is_settled(graph.nodes());
  Buffer<Way> came_by(with_ways ? graph.nodes() : 0);
  // The moves so far, above the last corridor.
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> heap;
  Journey journey;
  for (std::uint32_t node = ends.start; node != ends.goal;) {
    is_settled[node] = true;
    unsigned onward = 0;
    for (Way direction = 0; direction < 4; ++direction) {
      const Corridors::Corridor corridor = graph[4 * node + direction];
      onward |= (static_cast<unsigned>(corridor.packed != 0) &
                 static_cast<unsigned>(!is_settled[corridor.arrival / 4]))
                << direction;
    }
    for_each_bit(onward, [&](unsigned direction) {
      const Way way = 4 * node + direction;
      graph.fetch_around(graph[way].arrival);
      heap.push((journey.moves + graph[way].moves()) << 32U | way);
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
  const Ends ends{graph.node_at(grid.layout.spot(grid.first_start)),
                  graph.node_at(grid.layout.spot(grid.goals.front()))};
  const Direction heading = first_heading(grid, options);
  std::array<Journey, 2> hands;
  Journey best;
  side_by_side(
      threads, [&] { hands = follow(graph, ends, heading, with_routes); },
      [&] { best = shortest(graph, ends, with_routes); });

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
