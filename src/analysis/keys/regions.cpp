// Method: cells that plain steps join both ways are a patch, found a block at a time. All other
// moves are hops between patches. The regions are the strong components of the hops that need no
// errand, by Tarjan's algorithm (1972).

#include "analysis/keys/regions.hpp"

#include <numeric>

#include "support/sort_unique.hpp"

namespace mazelint::detail {
namespace {

constexpr Region kNoRegion = UINT32_MAX;

Bits one_way_steps(const Grid& grid, std::size_t block, Direction direction) {
  const Direction back = opposite(direction);
  const Bits two_way =
      step_within(grid.steps[block][index_of(back)], back) |
      step_across(grid.steps[grid.layout.next_block(block, direction)][index_of(back)], back);
  return grid.steps[block][index_of(direction)] & ~two_way;
}

/// For each region, the first one of its strong component that the walk met.
class Components {
 public:
  explicit Components(const Regions& regions)
      : regions_(regions), roots_(regions.size(), kNoRegion), marks_(regions.size()) {}

  std::vector<Region> find() && {
    for (Region first = 0; first < regions_.size(); ++first) {
      if (marks_[first].met == 0) enter(first);
      while (!path_.empty()) path_.back().edges.empty() ? leave() : follow();
    }
    return std::move(roots_);
  }

 private:
  struct Mark {
    std::uint32_t met = 0;
    std::uint32_t earliest = 0;  ///< Of the open regions that it leads to.
  };
  struct Stage {
    Region region;
    std::span<const Regions::Edge> edges;
  };

  void enter(Region region) {
    ++clock_;
    marks_[region] = {clock_, clock_};
    open_.push_back(region);
    path_.push_back({region, regions_.edges_from(region)});
  }

  /// An edge to a new region is looked at again on the way back.
  void follow() {
    const auto [from, to, errand] = path_.back().edges.front();
    if (errand == 0 && marks_[to].met == 0) return enter(to);
    if (errand == 0 && roots_[to] == kNoRegion)
      marks_[from].earliest = std::min(marks_[from].earliest, marks_[to].earliest);
    path_.back().edges = path_.back().edges.subspan(1);
  }

  void leave() {
    const Region region = path_.back().region;
    path_.pop_back();
    if (marks_[region].earliest != marks_[region].met) return;
    for (; roots_[region] == kNoRegion; open_.pop_back()) roots_[open_.back()] = region;
  }

  const Regions& regions_;
  std::vector<Region> roots_;
  std::vector<Mark> marks_;
  std::vector<Region> open_;
  std::vector<Stage> path_;
  std::uint32_t clock_ = 0;
};

}  // namespace

Regions::Regions(Search& search, Cases& cases)
    : search_(search), grid_(search.grid), latest_(grid_.layout.blocks()), unseen_(latest_.size()) {
  std::fill_n(unseen_.data(), unseen_.size(), ~Bits{0});
  for (const Cell start : grid_.starts) patch_of({grid_.layout.spot(start)});
  // NOLINTNEXTLINE(modernize-loop-convert): hops find more pieces
  for (std::size_t done = 0; done < pieces_.size(); ++done) add_hops(pieces_[done], cases);
  std::vector<Region> same(size_);
  std::iota(same.begin(), same.end(), 0);
  renumber(same);
  renumber(Components(*this).find());
  renumber(depth_first_numbers());
}

std::optional<Region> Regions::find(State state) const {
  const std::uint32_t height = grid_.mechanics->keys.height_in(state.keys);
  for (std::uint32_t at = latest_[block_of(state.spot)]; at != 0; at = pieces_[at - 1].earlier) {
    const Piece& piece = pieces_[at - 1];
    if ((piece.cells & bit_of(state.spot)) != 0 && piece.height == height) return piece.region;
  }
  return std::nullopt;
}

void Regions::add_piece(std::size_t block, Bits cells, std::uint32_t height) {
  if (latest_[block] != 0 && pieces_[latest_[block] - 1].region == size_) {
    pieces_[latest_[block] - 1].cells |= cells;
    return;
  }
  constexpr std::size_t kBytesPerRegion = 64;
  search_.charge(sizeof(Piece) + kBytesPerRegion);
  const auto number = static_cast<std::uint32_t>(pieces_.size() + 1);
  pieces_.push_back({cells, static_cast<std::uint32_t>(block), size_, height,
                     std::exchange(latest_[block], number)});
}

Region Regions::patch_of(State state) {
  if (const std::optional<Region> known = find(state)) return *known;
  // Where height matters, no plain step leaves a bridge.
  if (const std::uint32_t height = grid_.mechanics->keys.height_in(state.keys); height != 0) {
    add_piece(block_of(state.spot), bit_of(state.spot), height);
  } else {
    work_.emplace_back(block_of(state.spot), bit_of(state.spot));
    take_patch<true>(grid_, unseen_, work_,
                     [&](std::size_t block, Bits cells) { add_piece(block, cells, 0); });
  }
  return size_++;
}

void Regions::add_hops(const Piece& piece, Cases& cases) {
  const KeySet height = grid_.mechanics->keys.with_height(0, piece.height);
  for (const Press direction : kPresses) {
    Spot from = 0;
    const Cases::Visit add = [&](State end, Errand errand) {
      const Region to = patch_of(end);
      if (to == piece.region && errand == 0) return;
      search_.charge(sizeof(Hop) + sizeof(Edge));
      hops_.push_back({from, end.spot, {piece.region, to, errand}, direction});
    };
    if (direction) {
      for_each_bit(piece.cells & one_way_steps(grid_, piece.block, *direction),
                   [&, way = *direction](unsigned bit) {
                     from = spot_at(piece.block, bit);
                     add({grid_.layout.next_spot(from, way)}, 0);
                   });
    }
    for_each_bit(piece.cells & forced_presses(grid_, piece.block, direction), [&](unsigned bit) {
      from = spot_at(piece.block, bit);
      cases.for_each({from, height}, direction, add);
    });
  }
}

void Regions::renumber(const std::vector<Region>& numbers) {
  size_ = 0;
  for (Piece& piece : pieces_) size_ = std::max(size_, 1 + (piece.region = numbers[piece.region]));
  edges_.clear();
  for (auto& [from, to, edge, direction] : hops_) {
    edge = {numbers[edge.from], numbers[edge.to], edge.errand};
    if ((edge.from != edge.to || edge.errand != 0) && (edges_.empty() || edges_.back() != edge))
      edges_.push_back(edge);
  }
  sort_unique(edges_);
}

std::vector<Region> Regions::depth_first_numbers() const {
  std::vector<Region> numbers(size_, kNoRegion);
  std::vector<Region> work;
  work.reserve(grid_.starts.size());
  for (const Cell start : grid_.starts)
    work.push_back(find({grid_.layout.spot(start)}).value_or(0));
  for (Region next = 0; !work.empty();) {
    const Region region = work.back();
    work.pop_back();
    if (numbers[region] != kNoRegion) continue;
    numbers[region] = next++;
    for (const Edge& edge : edges_from(region)) work.push_back(edge.to);
  }
  return numbers;
}

}  // namespace mazelint::detail
