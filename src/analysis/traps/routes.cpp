#include "analysis/traps/routes.hpp"

namespace mazelint::detail {
namespace {

/// So that the default limit takes a few seconds.
constexpr double kStatesForEachSet = 512;

/// A search that could see every state is let run. Any other is likely to be wasted, so it gets
/// only enough to find what is near the start.
double most_states(const Search& search, const KeySearch& keys) {
  const auto cells = static_cast<double>(search.grid.layout.cells());
  const double affordable =
      kStatesForEachSet * static_cast<double>(search.max_key_sets) + 64 * cells;
  return keys.count_states(affordable) <= affordable ? affordable : affordable / 64;
}

}  // namespace

bool watch_shortest_routes(Search& search, const Reach& reach, const Watch& watch) try {
  const double most = reach.keys() != nullptr ? most_states(search, *reach.keys()) : 0;
  for (Wavefront wavefront(search, search.memory_left() / 2);
       !wavefront.front().empty() && !watch(wavefront); wavefront.advance()) {
    if (reach.keys() != nullptr && static_cast<double>(wavefront.found()) > most) return false;
  }
  return true;
} catch (const Error& error) {
  if (error.code() != Code::too_many_key_sets || reach.keys() == nullptr) throw;
  return false;
}

void watch_routes_by(Search& search, const KeySearch& keys,
                     const std::vector<KeySearch::Waypoint>& way, const Watch& watch) {
  Path path;
  State state;
  for (const Cell start : search.grid.starts) {
    const State first = state_at(search.grid, start);
    if (keys.at_waypoint(block_of(first.spot), bit_of(first.spot), first.keys, way.front()) == 0)
      continue;
    path.start = start;
    state = first;
  }
  for (std::size_t leg = 1; leg <= way.size(); ++leg) {
    const KeySearch::Waypoint next = way[std::min(leg, way.size() - 1)];
    Wavefront wavefront(search, path, state, next.keys);
    const auto arrivals = [&](const Wavefront::Piece& piece) {
      return leg < way.size()
                 ? keys.at_waypoint(piece.block, piece.cells, wavefront.keys(piece), next)
                 : 0;
    };
    for (;; wavefront.advance()) {
      // The leg before has shown where this one begins.
      const bool is_new = leg == 1 || wavefront.moves() > 0;
      if (wavefront.front().empty() || (is_new && watch(wavefront))) return;
      if (const std::optional<State> end = wavefront.find(arrivals)) {
        path = wavefront.path_to(state = *end);
        break;
      }
    }
  }
}

}  // namespace mazelint::detail
