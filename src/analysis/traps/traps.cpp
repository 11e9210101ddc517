// Method: one breadth-first search from the starts meets the traps in the order of their routes'
// lengths, and stops when it has met enough. Each trap is grouped when it is first touched. If the
// sets of keys are too many for that, the search goes by waypoints to each trap that is left.

#include "analysis/traps/traps.hpp"

#include <algorithm>
#include <map>

#include "analysis/traps/routes.hpp"

namespace mazelint::detail {
namespace {

/// Takes all traps but the `max_traps` that matter most, and returns how many cells they have.
std::uint64_t take_lesser_traps(const Layout& layout, TrapGroups& groups, const Reasons& reasons,
                                const CheckOptions& options) {
  // Whether it is allowed, whether it is minor, its size with the largest first, and its first
  // cell.
  std::vector<std::tuple<bool, bool, std::uint64_t, Cell>> ranks;
  groups.take_all([&](const Group& group) {
    const Trap trap = groups.describe(group);
    ranks.emplace_back(reasons.contains(trap.cells.front()),
                       std::ranges::includes(options.minor_maps, trap.maps), ~trap.size,
                       trap.cells.front());
  });
  groups.reset();
  std::ranges::sort(ranks);
  std::uint64_t cells = 0;
  for (const auto& [is_allowed, is_minor, size, first] :
       std::span(ranks).subspan(std::min(ranks.size(), options.max_traps))) {
    groups.take(layout.spot(first));
    cells += ~size;
  }
  return cells;
}

/// Lists traps as the fronts of searches touch them.
class TrapLister {
 public:
  TrapLister(Search& search, const Reach& reach, TrapGroups& groups, const CheckOptions& options,
             Reasons reasons, CheckResult& result)
      : search_(search),
        reach_(reach),
        groups_(groups),
        reasons_(std::move(reasons)),
        result_(result),
        limit_(options.max_traps == 0 ? SIZE_MAX : options.max_traps),
        cells_left_(result.trap_cells + result.allowed_cells),
        moves_left_(options.max_moves) {}

  void run(std::uint64_t cells_left_out) {
    cells_left_ -= cells_left_out;
    const Watch watch = [this](const Wavefront& wavefront) {
      add_touched(wavefront);
      return has_enough();
    };
    if (KeySearch* keys = reach_.keys(); !watch_shortest_routes(search_, reach_, watch)) {
      kind_ = RouteKind::unproved;
      for (const Spot spot : keys->trap_spots()) {
        if (!has_enough() && (groups_.untaken(block_of(spot)) & bit_of(spot)) != 0)
          watch_routes_by(search_, *keys, keys->way_to(spot, true), watch);
      }
      std::ranges::stable_sort(result_.traps, {}, [](const Trap& trap) {
        return std::pair(trap.route.size(), trap.cells.front());
      });
    }
    result_.traps_truncated = cells_left_ + cells_left_out > 0 || findings_ + allowed_ > limit_;
    // Deliberate traps must not crowd a real one out of the list.
    std::size_t room = limit_ - findings_;
    for (Trap& trap : std::exchange(result_.traps, {})) {
      if (trap.allowed && room == 0) continue;
      if (trap.allowed) --room;
      result_.traps.push_back(std::move(trap));
    }
  }

 private:
  [[nodiscard]] bool has_enough() const { return cells_left_ == 0 || findings_ == limit_; }

  void add_touched(const Wavefront& wavefront) {
    std::map<Cell, std::pair<Trap, State>> touched;
    for (const Wavefront::Piece& piece : wavefront.front()) {
      const Bits untaken = piece.cells & groups_.untaken(piece.block);
      if (untaken == 0) continue;
      const Bits trapped = reach_.trapped_among(piece.block, untaken, wavefront.keys(piece));
      while (const Bits cells = trapped & groups_.untaken(piece.block)) {
        const State state{spot_at(piece.block, first_bit(cells)), wavefront.keys(piece)};
        Trap trap = groups_.describe(groups_.take(state.spot));
        const Cell first = trap.cells.front();
        touched.try_emplace(first, std::move(trap), state);
      }
    }
    for (auto& [first, found] : touched) {
      if (findings_ == limit_) break;
      auto& [trap, end] = found;
      if (const auto reason = reasons_.find(first); reason != reasons_.end())
        trap.allowed = reason->second;
      cells_left_ -= trap.size;
      ++(trap.allowed ? allowed_ : findings_);
      if (trap.allowed && allowed_ > limit_) continue;
      add_route(wavefront, end, trap);
      result_.traps.push_back(std::move(trap));
    }
  }

  void add_route(const Wavefront& wavefront, State end, Trap& trap) {
    const Grid& grid = search_.grid;
    if (const KeySearch* keys = reach_.keys()) {
      trap.keys = key_names(grid, end.keys);
      trap.missing_keys = key_names(grid, keys->missing_keys(end));
    }
    trap.route_kind = kind_;
    if (wavefront.moves() > 0) {
      const auto [before, direction] = wavefront.last_move_to(end);
      trap.entry = Entry{grid.layout.cell(before.spot), grid.layout.cell(end.spot)};
      for (const Direction other : kDirections) {
        const std::optional<State> next =
            other != direction ? search_.moved(before, other) : std::nullopt;
        if (next && !reach_.is_trapped(*next)) trap.safe_moves.add(other);
      }
      if (wavefront.moves() > moves_left_ && reach_.keys() == nullptr) {
        trap.route_kind = RouteKind::last_move;
        trap.start = trap.entry->from;
        trap.route = {letter_for(direction)};
        return;
      }
    }
    search_.poll();
    Path path = wavefront.path_to(end);
    moves_left_ -= std::min(moves_left_, path.moves);
    trap.start = path.start;
    trap.route = std::move(path.route);
  }

  Search& search_;
  const Reach& reach_;
  TrapGroups& groups_;
  Reasons reasons_;
  CheckResult& result_;
  std::size_t limit_;
  std::uint64_t cells_left_;
  std::uint64_t moves_left_;
  std::size_t findings_ = 0;
  std::size_t allowed_ = 0;
  RouteKind kind_ = RouteKind::shortest;
};

}  // namespace

void explain_traps(Search& search, const Reach& reach, const CheckOptions& options,
                   CheckResult& result) {
  const bool lists = result.trap_cells > 0 && !options.summary;
  if (!lists && options.allow.empty()) return;
  TrapGroups groups(search, reach);
  Reasons reasons = apply_allowances(search.grid, reach, groups, options, result);
  result.trap_cells -= result.allowed_cells;
  if (!lists) return;
  const std::uint64_t left_out =
      search.grid.joined && options.max_traps != 0
          ? take_lesser_traps(search.grid.layout, groups, reasons, options)
          : 0;
  TrapLister(search, reach, groups, options, std::move(reasons), result).run(left_out);
}

}  // namespace mazelint::detail
