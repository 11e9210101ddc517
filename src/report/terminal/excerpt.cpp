#include "report/terminal/excerpt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/source.hpp"
#include "maze/grid.hpp"
#include "maze/traits.hpp"

namespace mazelint::detail {
namespace {

char suggestive_glyph(const Tile& tile, bool lattice) {
  if (!tile.jumps.empty()) return 'J';
  if (tile.wall) return '#';
  if (!tile.doors.empty()) return 'D';
  if (!tile.locks.empty()) return 'L';
  if (!tile.barriers.empty()) return 'B';
  if (!tile.keys.empty()) return 'k';
  if (!tile.toggles.empty()) return '/';
  if (!tile.drops.empty()) return '-';
  if (!tile.warps.empty()) return '@';
  if (tile.respawn) return '!';
  if (teleports(tile)) return '@';
  if (tile.push) return "^>v<"[index_of(*tile.push)];
  if (tile.spin) return '*';
  if (tile.drift) return "^>v<"[index_of(*tile.drift)];
  if (tile.ice) return '~';
  if (tile.stop) return ':';
  if (tile.bridge) return 'H';
  if (tile.water) return 'w';
  for (const Direction direction : kDirections) {
    if (tile.exit_to == Directions{direction}) return "^>v<"[index_of(direction)];
  }
  if (tile.exit_to != Directions::all() || tile.enter_from != Directions::all()) return '=';
  if (tile.height) return static_cast<char>('0' + std::abs(*tile.height % 10));
  return lattice ? ' ' : '.';
}

}  // namespace

Mark own_mark(const Game& game, Cell cell) {
  const Grid& grid = grid_of(game.maze);
  const std::size_t map = grid.layout.map_at(cell);
  const Format format = game.maps[map].format;
  const Tile& tile = grid.own_tile(cell);
  const std::string& glyph = game.glyph(cell);
  if (grid.is_start(cell)) return {tile.start && !glyph.empty() ? glyph : "S", Ink::strong};
  if (grid.is_goal(cell)) return {tile.goal && !glyph.empty() ? glyph : "G", Ink::good};
  const Ink ink = tile.wall ? Ink::faint : Ink::plain;
  if (!glyph.empty() && !tile.start && !tile.goal) return {printable(glyph), ink};
  const char suggested = suggestive_glyph(
      tile, format != Format::tiled && grid.own_grid(map).legend->has_thin_walls());
  return {std::string(1, format == Format::csp && suggested == '.' ? '+' : suggested), ink};
}

Excerpt::Excerpt(const Game& game, const Style& style, const Layout& part)
    : game_(game),
      style_(style),
      first_(part.origin()),
      last_(part.last()),
      lattice_(grid_of(game.own_maze(game.locate(first_).map)).legend->has_thin_walls()) {}

Excerpt::Excerpt(const Game& game, const Style& style, Cell focus)
    : Excerpt(game, style, grid_of(game.maze).layout.around(focus)) {
  const int across = lattice_ ? 6 : 20;
  constexpr int kDown = 2;
  first_ = {std::max(first_.x, focus.x - across), std::max(first_.y, focus.y - kDown)};
  last_ = {std::min(last_.x, focus.x + across), std::min(last_.y, focus.y + kDown)};
  focus_ = focus;
}

std::size_t Excerpt::label_width() const {
  return std::max({std::size_t{2}, row_label(first_.y).size(), row_label(last_.y).size()}) + 2;
}

bool Excerpt::fits_terminal() const {
  const std::int64_t width = last_.x - first_.x + 1;
  const std::int64_t height = last_.y - first_.y + 1;
  const auto margin = static_cast<std::int64_t>(label_width()) + 3;
  return (lattice_ ? 4 * width + 1 : width) + margin <= style_.columns &&
         (lattice_ ? 2 * height + 1 : height) <= style_.rows;
}

std::string Excerpt::row_label(int y) const {
  const Location at = game_.locate({first_.x, y});
  const RowPlaces& rows = source_of(game_.maps[at.map]).writing.rows;
  return rows.empty() ? fmt::format("y={}", at.cell.y)
                      : std::to_string(rows.place({}, {0, at.cell.y}).line);
}

std::string Excerpt::gutter(std::string_view label) const {
  return style_.paint(Ink::gutter, fmt::format("{:>{}} │", label, label_width())) + " ";
}

std::string Excerpt::walls_above(int y) const {
  std::string line = "+";
  for (int x = first_.x; x <= last_.x; ++x) {
    line += grid_of(game_.maze).has_thin_wall({x, y}, Direction::up) ? "---+" : "   +";
  }
  return gutter("") + style_.paint(Ink::faint, line) + "\n";
}

std::string Excerpt::cells(int y, const Marker& marker) const {
  std::string line;
  const auto wall = [&](int x) {
    return grid_of(game_.maze).has_thin_wall({x, y}, Direction::left)
               ? style_.paint(Ink::faint, "|")
               : " ";
  };
  for (int x = first_.x; x <= last_.x; ++x) {
    std::optional<Mark> mark = marker({x, y});
    if (!mark) mark = own_mark(game_, {x, y});
    const std::string glyph = style_.paint(mark->ink, mark->glyph);
    line += lattice_ ? wall(x) + " " + glyph + " " : glyph;
  }
  return lattice_ ? line + wall(last_.x + 1) : line;
}

void Excerpt::print(const Marker& marker, const Print& print) const {
  for (int y = first_.y; y <= last_.y; ++y) {
    if (lattice_) print(walls_above(y));
    // The caret under the last row gives the column; this gives the row.
    const bool points = focus_ && focus_->y == y && (y != last_.y || lattice_);
    print(gutter(row_label(y)) + cells(y, marker) +
          (points ? style_.paint(Ink::strong, " <") : "") + "\n");
  }
  if (lattice_) print(walls_above(last_.y + 1));
}

std::string Excerpt::caret(Ink ink, const Message& message) const {
  const auto x = static_cast<std::size_t>(focus_.value_or(first_).x - first_.x);
  return gutter("") + std::string(lattice_ ? 4 * x + 2 : x, ' ') +
         style_.paint(ink, "^ " + style_(message)) + "\n";
}

std::string Excerpt::footnote(const Message& message) const {
  return fmt::format("{:{}} {} {}\n", "", label_width(), style_.paint(Ink::gutter, "="),
                     style_(message));
}

}  // namespace mazelint::detail
