#include "maze/builder.hpp"

#include <algorithm>

#include "maze/mechanics.hpp"
#include "support/sort_unique.hpp"

namespace mazelint::detail {
namespace {

// A strip of eight rows is packed once the row below it has come. One more row stays all zeros,
// and stands for what lies off the map.
constexpr int kRingRows = 10;

// How far the scalar loop goes before the vector kernel gets another try.
constexpr std::size_t kScalarRun = 32;

void drop_row(std::vector<Cell>& cells, int y) {
  while (!cells.empty() && cells.back().y == y) cells.pop_back();
}

}  // namespace

void check_size(std::uint64_t width, std::uint64_t height, std::uint64_t max_cells,
                const Place& place) {
  const std::uint64_t limit = std::min(max_cells, kMaxCells);
  if (width == 0 || height == 0) throw Error(say::no_cells(width, height), place);
  if (width > limit / height) {
    throw Error(say::too_many_cells(width, height, limit), place,
                limit < kMaxCells ? raise_limit(Option::max_cells) : std::vector<Advice>());
  }
  if (std::max(width, height) > kMaxSide)
    throw Error(say::too_long_a_side(width, height, kMaxSide), place);
}

Builder::Builder(const Layout& layout, SharedLegend legend, bool keep_kinds,
                 const SimdKernels& kernels)
    : grid_{layout, Buffer<Steps>(layout.blocks() + blocks_overread(layout)), std::move(legend),
            &kernels},
      pitch_(static_cast<std::size_t>(layout.width()) + kRowPadding),
      ring_(kRowPadding + pitch_ * (kRingRows + 1)),
      height_(map().height()) {
  if (keep_kinds || grid_.legend->has_mechanics() || grid_.legend->asks_questions()) {
    grid_.kinds.emplace(layout.cells(), *grid_.legend);
  }
}

inline PassMask* Builder::ring_row(int y) {
  const auto row = static_cast<std::size_t>(y);  // The row above the map wraps round.
  return &ring_[kRowPadding +
                pitch_ * (row < static_cast<std::size_t>(height_) ? row % kRingRows : kRingRows)];
}

void Builder::note_end(Kind kind, std::size_t x) {
  const Cell origin = map().origin();
  const Cell cell{origin.x + static_cast<int>(x), origin.y + rows_};
  if (grid_.legend->tile(kind).start) grid_.starts.push_back(cell);
  if (grid_.legend->tile(kind).goal) grid_.goals.push_back(cell);
}

template <class AnyKind>
std::optional<std::size_t> Builder::add(std::span<const AnyKind> kinds) {
  const Legend& legend = *grid_.legend;
  const std::span<const Legend::Role> roles = legend.roles();
  const std::span<const PassMask> masks_of = legend.all_masks();
  PassMask* masks = ring_row(rows_);
  for (std::size_t x = 0; x < kinds.size();) {
    if constexpr (sizeof(AnyKind) == 1) {
      if (kinds.size() - x >= 16)
        x += grid_.kernels->classify(kinds.subspan(x), legend.tables(), masks + x);
    }
    for (const std::size_t end = std::min(x + kScalarRun, kinds.size()); x < end; ++x) {
      const Kind kind = kinds[x];
      const Legend::Role role = kind < roles.size() ? roles[kind] : Legend::unknown;
      if (role == Legend::unknown) {
        drop_row(grid_.starts, map().origin().y + rows_);
        drop_row(grid_.goals, map().origin().y + rows_);
        return x;
      }
      if (role == Legend::end) note_end(kind, x);
      masks[x] = masks_of[kind];
    }
  }
  if (grid_.kinds) grid_.kinds->store(cells_, kinds);
  cells_ += kinds.size();
  if (rows_ > 0 && rows_ % 8 == 0) pack_strip(rows_ - 8);
  if (++rows_ < height_) return std::nullopt;
  pack_strip((rows_ - 1) / 8 * 8);
  if (map_ + 1 == grid_.layout.maps().size()) return std::nullopt;
  // The next map may be narrower, and must find nothing beyond its rows.
  for (int y = 0; y < kRingRows; ++y) std::fill_n(ring_row(y), kinds.size(), PassMask{});
  rows_ = 0;
  ++map_;
  height_ = map().height();
  return std::nullopt;
}

std::optional<std::size_t> Builder::add_row(std::span<const std::uint8_t> kinds) {
  return add(kinds);
}

std::optional<std::size_t> Builder::add_row(std::span<const Kind> kinds) { return add(kinds); }

void Builder::pack_strip(int top) {
  std::array<const PassMask*, kRingRows> rows{};
  int y = top - 1;
  for (const PassMask*& row : rows) row = ring_row(y++);
  const Layout& layout = map();
  const std::size_t first = block_of(layout.spot({layout.origin().x, layout.origin().y + top}));
  grid_.kernels->pack(rows,
                      {&grid_.steps[first], (static_cast<std::size_t>(layout.width()) + 7) / 8});
}

Maze Builder::finish() && {
  std::vector<Cell> starts = std::move(grid_.starts);
  std::vector<Cell> goals = std::move(grid_.goals);
  return std::move(*this).finish(std::move(starts), std::move(goals));
}

Maze Builder::finish(std::vector<Cell> starts, std::vector<Cell> goals,
                     std::shared_ptr<const Joined> joined) && {
  if (!starts.empty()) grid_.first_start = starts.front();
  sort_unique(starts);
  sort_unique(goals);
  grid_.starts = std::move(starts);
  grid_.goals = std::move(goals);
  grid_.joined = std::move(joined);
  compile_mechanics(grid_);
  return Access::maze(std::move(grid_));
}

Builder edited(const Grid& grid, const std::map<Cell, Tile>& changes) {
  std::vector<std::optional<Legend::Item>> items(grid.legend->size());
  for (Kind kind = 0; kind < items.size(); ++kind) {
    if (grid.legend->knows(kind)) items[kind] = {grid.legend->tile(kind), grid.legend->glyph(kind)};
  }
  Buffer<Kind> kinds(grid.layout.cells());
  grid.layout.for_each_cell([&](Cell cell) { kinds[grid.layout.index(cell)] = grid.kind(cell); });
  std::map<std::pair<Kind, Tile>, Kind> added;
  for (const auto& [cell, tile] : changes) {
    const auto [entry, is_new] =
        added.try_emplace({grid.kind(cell), tile}, static_cast<Kind>(items.size()));
    if (is_new) items.emplace_back(Legend::Item{tile, grid.legend->glyph(grid.kind(cell))});
    kinds[grid.layout.index(cell)] = entry->second;
  }
  Builder builder =
      builder_of(grid.layout, std::make_shared<const Legend>(std::move(items)), kinds.data());
  builder.give(grid.have);
  return builder;
}

}  // namespace mazelint::detail
