// Method: offending cells that lie side by side are one breach. One breadth-first search from the
// starts finds where each is entered first, as it does for traps.

#include "analysis/questions/breaches.hpp"

#include "analysis/traps/routes.hpp"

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

/// The offending cells that allowances name.
class Excused {
 public:
  Excused(const Layout& layout, const Plane& offending, Code code, const CheckOptions& options,
          CheckResult& result) {
    for (const Allowance& allowance : options.allow) {
      for (const AllowedFinding& finding : allowance.findings) {
        if (finding.code == code && finding.cell &&
            add(layout, offending, *finding.cell, finding.size))
          result.allowed_findings.insert(finding);
      }
    }
  }

  [[nodiscard]] bool covers(const std::vector<Cell>& patch) const {
    return std::ranges::any_of(patch, [&](Cell cell) { return wholes_.contains(cell); }) ||
           std::ranges::all_of(patch, [&](Cell cell) { return singles_.contains(cell); });
  }

 private:
  /// Returns whether any of the cells offends.
  bool add(const Layout& layout, const Plane& offending, Cell cell, std::uint64_t size) {
    const bool is_whole = size == UINT64_MAX;
    bool has_use = false;
    for (std::uint64_t left = is_whole ? 1 : size; left > 0 && layout.contains(cell);
         --left, ++cell.x) {
      if (!has(offending, layout.spot(cell))) continue;
      (is_whole ? wholes_ : singles_).insert(cell);
      has_use = true;
    }
    return has_use;
  }

  std::set<Cell> wholes_;
  std::set<Cell> singles_;
};

struct Patch {
  BreachKind kind;
  Cell first;
  std::uint64_t size;
};

/// Leaves the cells of allowed breaches out of `offences`, and notes them in the result.
std::vector<Patch> patches_of(const Layout& layout, Offences& offences, const CheckOptions& options,
                              CheckResult& result) {
  std::vector<Patch> patches;
  for (const BreachKind kind : kBreachKinds) {
    const Excused excused(layout, offences.cells[kind], code_of(kind), options, result);
    Plane left = offences.cells[kind].copy();
    for (std::size_t block = 0; block < left.size(); ++block) {
      while (left[block] != 0) {
        const std::vector<Cell> cells =
            take_neighbours(layout, left, layout.cell(spot_at(block, first_bit(left[block]))));
        if (excused.covers(cells)) {
          ++result.allowed_breaches;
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
  Router(Search& search, const Reach& reach, const Offences& offences)
      : search_(search), grid_(search.grid), reach_(reach), offences_(offences) {
    for (Plane& plane : wanted_.values) plane = Plane(grid_.layout.blocks());
  }

  void add(Breach& breach, const std::vector<Cell>& cells) {
    for (const Cell cell : cells) put(wanted_[breach.kind], grid_.layout.spot(cell));
    waiting_[{breach.kind, breach.cell}] = &breach;
  }

  void run() {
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
      const auto& witnesses = offences_.witnesses[which.first];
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
    if (kind == BreachKind::open_edge) breach.side = open_side(grid_, cell, offences_.joined_edges);
    return breach;
  }

  Search& search_;
  const Grid& grid_;
  const Reach& reach_;
  const Offences& offences_;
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
  Router router(search, reach, offences);
  for (const auto& [kind, first, size] : patches) {
    std::vector<Cell> cells = take_neighbours(layout, offences.cells[kind], first);
    Breach& breach = result.breaches.emplace_back(Breach{kind, first, size});
    if (kind != BreachKind::unreachable) router.add(breach, cells);
    breach.cells.resize(std::min(cells.size(), kMostCells));
    std::ranges::partial_sort_copy(cells, breach.cells);
  }
  router.run();
}

std::vector<AllowedFinding> all_breaches(Search& search, const Reach& reach,
                                         const CheckOptions& options) {
  Offences offences(search, reach, options);
  CheckResult unused;
  std::vector<AllowedFinding> all;
  const Layout& layout = search.grid.layout;
  for (const Patch& patch : patches_of(layout, offences, options, unused)) {
    std::vector<Cell> cells = take_neighbours(layout, offences.cells[patch.kind], patch.first);
    std::ranges::sort(cells);
    for (std::optional<Cell> next; const Cell cell : cells) {
      if (cell != next) all.push_back({code_of(patch.kind), cell, 0});
      ++all.back().size;
      next = next_to(cell, Direction::right);
    }
  }
  return all;
}

}  // namespace mazelint::detail
