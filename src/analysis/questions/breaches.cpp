// Method: offending cells that lie side by side are one breach. One breadth-first search from the
// starts finds where each is entered first, as it does for traps.

#include "analysis/questions/breaches.hpp"

#include "analysis/routes.hpp"

namespace mazelint::detail {
namespace {

/// Takes the patch around the cell out of the plane.
std::vector<Cell> take_neighbours(const Layout& layout, Plane& plane, Cell first) {
  std::vector<Cell> cells;
  const auto take = [&](Cell cell) {
    if (!layout.contains(cell) || !has(plane, layout.spot(cell))) return;
    plane[block_of(layout.spot(cell))] &= ~bit_of(layout.spot(cell));
    cells.push_back(cell);
  };
  take(first);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows
  for (std::size_t done = 0; done < cells.size(); ++done) {
    for (const Direction side : kDirections) take(next_to(cells[done], side));
  }
  return cells;
}

struct Patch {
  BreachKind kind;
  Cell first;
  std::uint64_t size;
};

/// Leaves the cells of allowed breaches out of `offences`, and notes them in the result.
std::vector<Patch> patches_of(const Layout& layout, Offences& offences, const CheckOptions& options,
                              CheckResult& result) {
  const std::set<AllowedFinding> listed = allowed_findings(options.allow);
  const auto is_allowed = [&](BreachKind kind, const std::vector<Cell>& cells) {
    const auto allows = [&](Cell cell) {
      return !listed.empty() &&
             use_allowance(listed, {code_of(kind), cell, cells.size()}, result.allowed_findings);
    };
    return std::ranges::count_if(cells, allows) > 0;
  };
  std::vector<Patch> patches;
  for (const BreachKind kind : kBreachKinds) {
    Plane left = offences.cells[kind].copy();
    for (std::size_t block = 0; block < left.size(); ++block) {
      while (left[block] != 0) {
        const std::vector<Cell> cells =
            take_neighbours(layout, left, layout.cell(spot_at(block, first_bit(left[block]))));
        if (is_allowed(kind, cells)) {
          take_neighbours(layout, offences.cells[kind], cells.front());
        } else {
          patches.push_back({kind, std::ranges::min(cells), cells.size()});
        }
      }
    }
  }
  return patches;
}

/// Gives breaches their routes as the fronts of searches touch them.
class Router {
 public:
  Router(Search& search, const Reach& reach) : search_(search), grid_(search.grid), reach_(reach) {
    for (Plane& plane : wanted_.values) plane = Plane(grid_.layout.blocks());
  }

  void add(Breach& breach, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) put(wanted_[breach.kind], grid_.layout.spot(cell));
    waiting_[{breach.kind, breach.cell}] = &breach;
  }

  void run(const Offences& offences) {
    const Watch watch = [this](const Wavefront& wavefront) {
      look_at(wavefront);
      return waiting_.empty();
    };
    for (const Cell start : grid_.mechanics ? grid_.starts : std::vector<Cell>())
      look_for_keys(grid_.layout.spot(start), grid_.mechanics->keys.at_start(),
                    [&] { return Path{.start = start}; });
    if (waiting_.empty() || watch_shortest_routes(search_, reach_, watch)) return;
    route_kind_ = RouteKind::unproved;
    KeySearch& keys = *reach_.keys();
    for (const auto& [which, breach] : std::map(waiting_)) {
      const Spot spot = grid_.layout.spot(which.second);
      const auto& witnesses = offences.witnesses[which.first];
      const Watch until_found = [&, wanted = which](const Wavefront& wavefront) {
        return watch(wavefront) || !waiting_.contains(wanted);
      };
      if (!waiting_.contains(which)) continue;
      watch_routes_by(
          search_, keys,
          witnesses.contains(spot) ? keys.way_to(witnesses.at(spot)) : keys.way_to(spot, false),
          until_found);
    }
  }

 private:
  void look_at(const Wavefront& wavefront) {
    for (const Wavefront::Piece& piece : wavefront.front()) {
      for (const BreachKind kind : {BreachKind::off_limits, BreachKind::open_edge}) {
        while (const Bits hits = piece.cells & wanted_[kind][piece.block]) {
          const State state{spot_at(piece.block, first_bit(hits)), wavefront.keys(piece)};
          settle(kind, state.spot, wavefront.path_to(state));
        }
      }
    }
    if (!grid_.mechanics) return;
    for (const Wavefront::Piece& piece : wavefront.front()) {
      for (const Press direction : kPresses) {
        for_each_bit(piece.cells & forced_presses(grid_, piece.block, direction),
                     [&](unsigned bit) {
                       look_at_move(wavefront, {spot_at(piece.block, bit), wavefront.keys(piece)},
                                    direction);
                     });
      }
    }
  }

  void look_at_move(const Wavefront& wavefront, State from, Press direction) {
    const auto path = [&] {
      Path whole = wavefront.path_to(from);
      whole.route += letter_for(direction);
      return whole;
    };
    track_.clear();
    try_letter(grid_, from, letter_for(direction), &track_);
    for (KeySet keys = from.keys; const Footstep& step : track_) {
      if (has(wanted_[BreachKind::off_limits], step.spot))
        settle(BreachKind::off_limits, step.spot, path());
      look_for_keys(step.spot, std::exchange(keys, step.keys), path);
    }
  }

  template <class MakePath>
  void look_for_keys(Spot spot, KeySet keys, MakePath path) {
    if (!has(wanted_[BreachKind::too_early], spot)) return;
    std::vector<std::string> lacked = keys_lacked(grid_, grid_.tile(grid_.layout.cell(spot)), keys);
    if (!lacked.empty())
      settle(BreachKind::too_early, spot, path()).missing_keys = std::move(lacked);
  }

  Breach& settle(BreachKind kind, Spot spot, Path path) {
    const Cell cell = grid_.layout.cell(spot);
    const Cell first = std::ranges::min(take_neighbours(grid_.layout, wanted_[kind], cell));
    Breach& breach = *waiting_.extract({kind, first}).mapped();
    breach.cell = cell;
    breach.start = path.start;
    breach.route = std::move(path.route);
    breach.route_kind = route_kind_;
    if (kind == BreachKind::open_edge) breach.side = open_side(grid_, cell);
    return breach;
  }

  Search& search_;
  const Grid& grid_;
  const Reach& reach_;
  ByKind<Plane> wanted_;
  std::map<std::pair<BreachKind, Cell>, Breach*> waiting_;  ///< By their first cells.
  RouteKind route_kind_ = RouteKind::shortest;
  Track track_;
};

}  // namespace

void find_breaches(Search& search, const Reach& reach, const CheckOptions& options,
                   CheckResult& result) {
  constexpr std::size_t kMostCells = 1000;
  const Layout& layout = search.grid.layout;
  Offences offences(search, reach, options);
  std::vector<Patch> patches = patches_of(layout, offences, options, result);
  result.breach_count = patches.size();
  for (const Patch& patch : patches) result.breach_kinds.insert(patch.kind);
  if (options.summary && !options.keep_cells) return;
  for (const BreachKind kind : result.breach_kinds)
    result.breached[kind] = Access::cell_set(layout, offences.cells[kind].copy());
  if (options.summary) return;

  std::ranges::sort(patches, {}, [](const Patch& patch) {
    return std::tuple(~patch.size, patch.first, patch.kind);
  });
  if (options.max_traps != 0 && patches.size() > options.max_traps)
    patches.resize(options.max_traps);
  result.breaches.reserve(patches.size());
  Router router(search, reach);
  for (const auto& [kind, first, size] : patches) {
    std::vector<Cell> cells = take_neighbours(layout, offences.cells[kind], first);
    Breach& breach = result.breaches.emplace_back(Breach{kind, first, size});
    if (kind != BreachKind::unreachable) router.add(breach, cells);
    breach.cells.resize(std::min(cells.size(), kMostCells));
    std::ranges::partial_sort_copy(cells, breach.cells);
  }
  router.run(offences);
}

std::vector<AllowedFinding> all_breaches(Search& search, const Reach& reach,
                                         const CheckOptions& options) {
  Offences offences(search, reach, options);
  CheckResult unused;
  std::vector<AllowedFinding> all;
  for (const auto& [kind, first, size] : patches_of(search.grid.layout, offences, options, unused))
    all.push_back({code_of(kind), first, size});
  return all;
}

}  // namespace mazelint::detail
