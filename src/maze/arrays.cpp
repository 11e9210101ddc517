#include <array>

#include "maze/builder.hpp"
#include "maze/move.hpp"
#include "mazelint/legend.hpp"

namespace mazelint {
namespace detail {

/// A legend, and the kind that each of its numbers stands for.
struct NumberedTiles {
  NumberedTiles(const std::vector<LegendItem>& items, NumberType number_type) : type(number_type) {
    std::vector<std::optional<Legend::Item>> tiles;
    small.fill(static_cast<Kind>(items.size()));
    for (const auto& [number, tile, glyph] : items) {
      (is_small(number) ? small[static_cast<std::size_t>(number)] : others[number]) =
          static_cast<Kind>(tiles.size());
      Legend::Item item{tile, glyph};
      item.tile.names.push_back(glyph.empty() ? spelt(number) : glyph);
      tiles.emplace_back(std::move(item));
    }
    legend = std::make_shared<const Legend>(std::move(tiles));
  }

  static bool is_small(std::int64_t number) { return static_cast<std::uint64_t>(number) < 256; }

  /// The legend's size if the number is not in it.
  [[nodiscard]] Kind kind_of(std::int64_t number) const {
    if (is_small(number)) return small[static_cast<std::size_t>(number)];
    const auto found = others.find(number);
    return found != others.end() ? found->second : static_cast<Kind>(legend->size());
  }

  [[nodiscard]] std::string spelt(std::int64_t number) const {
    return type == NumberType::signed_integer ? std::to_string(number)
                                              : std::to_string(static_cast<std::uint64_t>(number));
  }

  [[noreturn]] void refuse(std::int64_t number, std::size_t x, std::size_t y) const {
    const bool is_glyph = type == NumberType::character && number >= ' ' && number <= '~';
    throw Error(is_glyph ? say::not_in_legend(std::string{static_cast<char>(number)})
                         : say::number_not_in_legend(
                               spelt(number), Cell{static_cast<int>(x), static_cast<int>(y)}),
                {.line = y + 1, .column = x + 1});
  }

  NumberType type;
  std::array<Kind, 256> small{};
  std::map<std::int64_t, Kind> others;
  SharedLegend legend;
};

}  // namespace detail

ArrayLegend::ArrayLegend(const std::vector<LegendItem>& items, NumberType type)
    : tiles_(std::make_shared<const detail::NumberedTiles>(items, type)) {}

Maze ArrayLegend::maze(std::size_t width, std::size_t height, const RowOfNumbers& read_row,
                       ArrayOptions options) const {
  detail::check_size(width, height, options.max_cells);
  const detail::NumberedTiles& tiles = *tiles_;
  detail::Builder builder({static_cast<int>(width), static_cast<int>(height), {}}, tiles.legend,
                          options.keep_tiles);
  std::vector<std::int64_t> numbers(width);
  const auto add_rows = [&]<class AnyKind>(std::vector<AnyKind> kinds) {
    for (std::size_t y = 0; y < height; ++y) {
      read_row(y, numbers);
      std::ranges::transform(numbers, kinds.begin(), [&](std::int64_t number) {
        return static_cast<AnyKind>(tiles.kind_of(number));
      });
      if (const auto x = builder.add_row(std::span<const AnyKind>(kinds)))
        tiles.refuse(numbers[*x], *x, y);
    }
  };
  tiles.legend->size() < 256 ? add_rows(std::vector<std::uint8_t>(width))
                             : add_rows(std::vector<detail::Kind>(width));

  for (std::vector<Cell>* ends : {&options.starts, &options.goals}) {
    const bool are_starts = ends == &options.starts;
    for (const Cell end : *ends) {
      if (!builder.grid().layout.contains(end))
        throw Error(detail::say::end_off_array(are_starts, end));
      read_row(static_cast<std::size_t>(end.y), numbers);
      const detail::Kind kind = tiles.kind_of(numbers[static_cast<std::size_t>(end.x)]);
      if (!tiles.legend->knows(kind) || tiles.legend->tile(kind).wall)
        throw Error(detail::say::end_on_array_wall(are_starts, end));
    }
    if (ends->empty()) *ends = are_starts ? builder.grid().starts : builder.grid().goals;
  }
  return std::move(builder).finish(std::move(options.starts), std::move(options.goals));
}

std::vector<LegendItem> items_of(const Maze& maze) {
  const detail::Legend& legend = *detail::grid_of(maze).legend;
  std::vector<LegendItem> items;
  for (detail::Kind kind = 0; kind < legend.size(); ++kind) {
    if (legend.knows(kind)) items.push_back({kind, legend.tile(kind), legend.glyph(kind)});
  }
  return items;
}

std::size_t number_at(const Maze& maze, Cell cell) {
  const detail::Grid& grid = detail::grid_of(maze);
  detail::require_on_map(grid.layout, cell);
  return grid.kind(cell);
}

}  // namespace mazelint
