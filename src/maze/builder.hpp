#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "bits/simd.hpp"
#include "catalogue/core.hpp"
#include "maze/grid.hpp"

namespace mazelint::detail {

/// Sides and coordinates stay within this, so that no sum of two overflows an `int`.
inline constexpr std::int64_t kMaxSide = (std::int64_t{1} << 30U) - 1;

/// The most cells that `max_cells` can allow: block numbers must fit 32 bits.
inline constexpr std::uint64_t kMaxCells = std::uint64_t{1} << 33U;

inline std::vector<Advice> raise_limit(Option option) { return {{say::to_raise_limit(), option}}; }

/// Throws `Error` unless a map of this size has cells and is within the limits.
void check_size(std::uint64_t width, std::uint64_t height, std::uint64_t max_cells,
                const Place& place = {});

/// The one way into a maze: it takes rows of kinds, top first, and keeps ten of them at a time.
class Builder {
 public:
  /// The size must have passed `check_size`. Kinds are kept anyway if an analysis will need them.
  Builder(const Layout& layout, SharedLegend legend, bool keep_kinds = true,
          const SimdKernels& kernels = supported_kernels().front());

  /// Adds a row of its map's width. If a kind is not in the legend, adds nothing and returns its
  /// position in the row.
  std::optional<std::size_t> add_row(std::span<const std::uint8_t> kinds);
  std::optional<std::size_t> add_row(std::span<const Kind> kinds);
  std::optional<std::size_t> add_row(std::string_view kinds) {
    return add_row({reinterpret_cast<const std::uint8_t*>(kinds.data()), kinds.size()});
  }

  /// What has been added so far, with the starts and goals that its tiles mark.
  [[nodiscard]] const Grid& grid() const { return grid_; }

  void give(std::vector<std::string> keys) { grid_.have = std::move(keys); }

  /// After the last row. Throws `Error` for teleporters and keys that make no sense.
  Maze finish() &&;
  /// The same with other ends. Starts must be open cells, and `starts[0]` is the first start.
  Maze finish(std::vector<Cell> starts, std::vector<Cell> goals,
              std::shared_ptr<const Joined> joined = {}) &&;
  /// The grid as it is, without mechanics.
  Grid release() && { return std::move(grid_); }

 private:
  template <class AnyKind>
  std::optional<std::size_t> add(std::span<const AnyKind> kinds);
  void note_end(Kind kind, std::size_t x);
  [[nodiscard]] const Layout& map() const { return grid_.layout.maps()[map_]; }
  PassMask* ring_row(int y);
  void pack_strip(int top);

  Grid grid_;
  std::size_t pitch_;  ///< Of the ring.
  Buffer<PassMask> ring_;
  std::size_t map_ = 0;
  int height_;             ///< Of that map.
  int rows_ = 0;           ///< Those of it that have come.
  std::size_t cells_ = 0;  ///< Of all maps so far.
};

/// A builder that holds the grid's cells, but for these. They keep their glyphs.
Builder edited(const Grid& grid, const std::map<Cell, Tile>& changes);

/// A builder that holds all of these kinds, given in reading order. All must be in the legend.
template <class AnyKind>
Builder builder_of(const Layout& layout, SharedLegend legend, const AnyKind* kinds) {
  Builder builder(layout, std::move(legend));
  for (const Layout& map : layout.maps()) {
    for (int y = 0; y < map.height(); ++y, kinds += map.width())
      builder.add_row(std::span(kinds, static_cast<std::size_t>(map.width())));
  }
  return builder;
}

}  // namespace mazelint::detail
