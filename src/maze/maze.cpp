#include "mazelint/maze.hpp"

#include <array>
#include <mutex>
#include <thread>
#include <tuple>

#include "maze/builder.hpp"
#include "maze/glyphs.hpp"
#include "maze/move.hpp"

namespace mazelint {

namespace say = detail::say;

namespace {

/// A generator asks for the same again and again, and making it takes longer than a small map does.
detail::SharedLegend legend_with(const std::map<char, std::string>& added) {
  struct alignas(64) Last {
    std::mutex mutex;
    std::map<char, std::string> added;
    detail::SharedLegend legend;
  };
  // Not `thread_local`: MinGW frees such an object before it runs its destructor.
  static std::array<Last, 61> by_thread;
  Last& last =
      by_thread[std::hash<std::thread::id>()(std::this_thread::get_id()) % by_thread.size()];
  const std::scoped_lock lock(last.mutex);
  if (last.legend != nullptr && last.added == added) return last.legend;
  Glyphs glyphs = text_glyphs();
  for (const auto& [glyph, traits] : added) glyphs[std::string(1, glyph)] = parse_tile(traits);
  std::erase_if(glyphs, [](const auto& entry) { return (entry.first.front() & 0x80) != 0; });
  std::tie(last.added, last.legend) = std::pair(added, detail::legend_of(glyphs));
  return last.legend;
}

}  // namespace

Maze Maze::from_rows(const std::vector<std::string>& rows,
                     const std::map<char, std::string>& legend) {
  const std::size_t width = rows.empty() ? 0 : rows.front().size();
  detail::check_size(width, rows.size(), detail::kMaxCells);
  detail::Builder builder({static_cast<int>(width), static_cast<int>(rows.size()), {}},
                          legend_with(legend));
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const std::string& row = rows[y];
    if (row.size() != width) {
      throw Error(say::unlike_first_row(row.size(), width),
                  {.line = y + 1, .column = std::min(width, row.size()) + 1});
    }
    if (const auto x = builder.add_row(row)) {
      throw Error(say::not_in_legend(row.substr(*x, 1)), {.line = y + 1, .column = *x + 1});
    }
  }
  return std::move(builder).finish();
}

Maze Maze::from_tiles(int width, int height, const std::vector<Tile>& tiles) {
  detail::check_size(static_cast<std::uint64_t>(std::max(width, 0)),
                     static_cast<std::uint64_t>(std::max(height, 0)), detail::kMaxCells);
  const detail::Layout layout(width, height, {});
  if (tiles.size() != layout.cells())
    throw Error(say::wrong_tile_count(tiles.size(), layout.cells()));
  detail::Palette palette;
  std::vector<detail::Kind> kinds;
  kinds.reserve(tiles.size());
  for (const Tile& each : tiles) kinds.push_back(palette.kind_of(each));
  return detail::builder_of(layout, palette.legend(), kinds.data()).finish();
}

int Maze::width() const { return grid_->layout.width(); }
int Maze::height() const { return grid_->layout.height(); }
Cell Maze::origin() const { return grid_->layout.origin(); }
bool Maze::contains(Cell cell) const { return grid_->layout.contains(cell); }
const std::vector<Cell>& Maze::starts() const { return grid_->starts; }
const std::vector<Cell>& Maze::goals() const { return grid_->goals; }

Tile Maze::tile(Cell cell) const {
  detail::require_on_map(grid_->layout, cell);
  Tile result = grid_->tile(cell);
  result.start = grid_->is_start(cell);
  result.goal = grid_->is_goal(cell);
  for (const Direction side : kDirections) {
    if (grid_->has_thin_wall(cell, side)) result.thin_walls.add(side);
  }
  return result;
}

std::vector<Cell> Maze::walk(Cell start, std::string_view route) const {
  std::vector<Cell> cells{start};
  detail::replay(*grid_, start, route, [&](const detail::Move& made) {
    cells.push_back(grid_->layout.cell(made.to.spot));
  });
  return cells;
}

bool CellSet::contains(Cell cell) const {
  return bits_ != nullptr && bits_->layout.contains(cell) &&
         detail::has(bits_->plane, bits_->layout.spot(cell));
}

}  // namespace mazelint
