// The picture is first read with every other colour as floor. Where each lies on that lattice shows
// what it is, and if one is wall the picture is read again.

#include "read/image/colours.hpp"

#include <algorithm>
#include <set>

#include "bits/direction.hpp"
#include "read/image/cells.hpp"

namespace mazelint::detail {
namespace {

/// The other colour at a place that is counted in cells.
std::uint8_t colour_at(const Drawing& drawing, double x, double y) {
  const auto& [across, down] = drawing.cells.lattice.rulers;
  const auto pixel = [](double at, std::size_t limit) {
    return static_cast<std::size_t>(std::clamp(at, 0.0, static_cast<double>(limit - 1)));
  };
  const Bitmap& bitmap = *drawing.inks.bitmap;
  return drawing.inks.colour_at(pixel(across.at(x), bitmap.width),
                                pixel(down.at(y), bitmap.height));
}

/// Where a colour lies, if rows and columns take turns to hold walls and cells.
struct Hits {
  std::size_t posts = 0;
  std::size_t sides = 0;
  std::size_t rooms = 0;
};

/// Of each colour. None if the cells are blocks that do not take such turns.
std::optional<std::vector<Hits>> hits_of(const Drawing& drawing) {
  const Cells& cells = drawing.cells;
  const bool is_thin = cells.is_thin;
  const std::size_t width = is_thin ? 2 * cells.width() + 1 : cells.width();
  const std::size_t height = is_thin ? 2 * cells.height() + 1 : cells.height();
  if (!is_thin && std::min(width, height) < 5) return std::nullopt;
  const auto place = [&](std::size_t slot) {
    return is_thin ? static_cast<double>(slot) / 2 : static_cast<double>(slot) + 0.5;
  };
  std::vector<Hits> hits(256);
  std::size_t bare_posts = 0;
  for (std::size_t slot = 0; slot < width * height; ++slot) {
    const std::size_t x = slot % width;
    const std::size_t y = slot / width;
    const std::uint8_t colour = colour_at(drawing, place(x), place(y));
    const std::size_t odd = x % 2 + y % 2;
    ++(hits[colour].*std::array{&Hits::posts, &Hits::sides, &Hits::rooms}[odd]);
    if (!is_thin && odd == 0 && colour == Inks::kNoColour && cells.at(x, y) == 0) ++bare_posts;
  }
  // An opening or a mark may take a post's place.
  return bare_posts <= width * height / 100 ? std::optional(hits) : std::nullopt;
}

/// The blocks that each colour fills.
std::vector<std::set<Cell>> blocks_of_colours(const Drawing& drawing) {
  std::vector<std::set<Cell>> blocks(256);
  for (int y = 0; y < static_cast<int>(drawing.cells.height()); ++y) {
    for (int x = 0; x < static_cast<int>(drawing.cells.width()); ++x) {
      const std::uint8_t colour = colour_at(drawing, x + 0.2, y + 0.2);
      if (colour != Inks::kNoColour && colour == colour_at(drawing, x + 0.8, y + 0.8))
        blocks[colour].insert({x, y});
    }
  }
  return blocks;
}

/// A line of blocks without branches, whose tips are at the border or beside the marks.
bool is_route(const std::set<Cell>& blocks, const Drawing& drawing) {
  const auto is_on_border = [&](Cell cell) {
    return std::min(cell.x, cell.y) == 0 || cell.x + 1 == static_cast<int>(drawing.cells.width()) ||
           cell.y + 1 == static_cast<int>(drawing.cells.height());
  };
  std::size_t tips = 0;
  for (const Cell cell : blocks) {
    bool is_at_an_end = is_on_border(cell);
    int neighbours = 0;
    for (const Direction side : kDirections) {
      const Cell next = next_to(cell, side);
      neighbours += blocks.contains(next) ? 1 : 0;
      for (const ColourMark& mark : drawing.marks) is_at_an_end |= mark.cells.front() == next;
    }
    if (neighbours > 2 || (neighbours < 2 && (!is_at_an_end || ++tips > 2))) return false;
  }
  return tips == 2 && !std::ranges::all_of(blocks, is_on_border);
}

struct WallColour {
  std::size_t colour = 0;
  /// Among blocks at random, only its darkness says that a colour is wall. These are its blocks.
  std::set<Cell> guessed{};
};

std::vector<WallColour> find_wall_colours(const Drawing& drawing, const ReadOptions& options) {
  const std::vector<Colour>& colours = drawing.inks.colours;
  std::vector<WallColour> walls;
  if (const std::optional<std::vector<Hits>> hits = hits_of(drawing)) {
    for (std::size_t index = 0; index < colours.size(); ++index) {
      const auto [posts, sides, rooms] = (*hits)[index];
      if (drawing.cells.is_thin ? posts + sides > 4 * rooms : posts > 2 * rooms)
        walls.push_back({index});
    }
    return walls;
  }
  const std::vector<std::set<Cell>> blocks = blocks_of_colours(drawing);
  for (std::size_t index = 0; index < colours.size(); ++index) {
    const auto has = [&](Cell cell) { return blocks[index].contains(cell); };
    if (colours[index].is_dark && !blocks[index].empty() &&
        std::ranges::none_of(options.starts, has) && std::ranges::none_of(options.goals, has) &&
        !is_route(blocks[index], drawing)) {
      walls.push_back({index, blocks[index]});
    }
  }
  return walls;
}

/// The colours that have as many pixels as a good part of the walls would.
std::vector<std::size_t> plentiful_colours(const Inks& inks) {
  std::vector<std::uint64_t> pixels(256);
  std::uint64_t inked = 0;
  for (std::size_t index = 0; const Bitmap::Swatch& swatch : inks.bitmap->swatches()) {
    pixels[inks.colour[index]] += swatch.pixels;
    inked += inks.ink[index++] > kFullInk / 2 ? swatch.pixels : 0;
  }
  std::vector<std::size_t> colours;
  for (std::size_t index = 0; index < inks.colours.size(); ++index) {
    if (20 * pixels[index] > inked) colours.push_back(index);
  }
  return colours;
}

double span_of(const Cells& cells) {
  return static_cast<double>(cells.width() + cells.height()) * cells.lattice.pitch();
}

/// Without walls of a second colour there may be no lattice, or only a part of the maze.
std::optional<Cells> first_reading(Inks& inks, double cell_size) {
  std::optional<Cells> cells = choose_reading(inks, cell_size);
  Inks more = inks;
  for (const std::size_t colour : plentiful_colours(inks)) {
    if (inks.colours[colour].is_dark) more.take_for_wall(colour);
  }
  if (cell_size == 1 || more.ink == inks.ink) return cells;
  std::optional<Cells> fuller = choose_reading(more, cell_size);
  if (!fuller || (cells && !border_of(*fuller).is_walled)) return cells;
  if (cells && border_of(*cells).is_walled && (!cells->is_thin || cells->wall_share > 0) &&
      (span_of(*fuller) < span_of(*cells) + cells->lattice.pitch() ||
       fuller->lattice.pitch() < 0.8 * cells->lattice.pitch())) {
    return cells;
  }
  inks = more;
  return fuller;
}

}  // namespace

std::optional<Drawing> read_drawing(Inks inks, double cell_size, const ReadOptions& options) {
  std::optional<Cells> cells = first_reading(inks, cell_size);
  if (!cells) return std::nullopt;
  Drawing drawing{std::move(inks), std::move(*cells)};
  if (drawing.inks.colours.empty()) return drawing;

  const std::vector<Patch> patches = patches_of(drawing.inks);
  const std::set<std::size_t> of_marks = find_marks(patches, options, drawing);
  std::vector<WallColour> walls = find_wall_colours(drawing, options);
  std::erase_if(walls, [&](const WallColour& wall) { return of_marks.contains(wall.colour); });
  if (walls.empty()) return drawing;
  for (const WallColour& wall : walls) drawing.inks.take_for_wall(wall.colour);
  cells = choose_reading(drawing.inks, cell_size);
  if (!cells) return std::nullopt;
  drawing.cells = std::move(*cells);
  for (const WallColour& wall : walls) {
    for (const Cell guess : wall.guessed) {
      const auto x = static_cast<std::size_t>(guess.x);
      const auto y = static_cast<std::size_t>(guess.y);
      if (x < drawing.cells.width() && y < drawing.cells.height()) drawing.cells.doubt(x, y, false);
    }
  }
  find_marks(patches, options, drawing);
  return drawing;
}

}  // namespace mazelint::detail
