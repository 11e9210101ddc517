// A finer lattice always explains the pixels better, and would multiply every distance. So the
// edges alone set the pitch, coarse readings come first, and the pixels can only refute one.

#include "read/image/cells.hpp"

#include <algorithm>
#include <cmath>

namespace mazelint::detail {
namespace {

using Profiles = std::array<Profile, 2>;

/// Specks hide among the weak edges of a dense maze, and whole walls among those of a sparse one.
constexpr std::array kLeastShares{0.0, 0.02, 0.1};

/// Lines as thick as the gaps between them are rows and columns of blocks.
bool has_halves(const Ruler& ruler, bool is_crisp) {
  return std::abs(ruler.line - ruler.pitch / 2) <
         (is_crisp ? 0.1 : std::clamp(0.75, 0.07 * ruler.pitch, 0.12 * ruler.pitch));
}

/// Two blocks to a pitch, of which the first is centred on a line.
Lattice halves_of(Lattice lines, const Area& area) {
  for (Ruler& ruler : lines.rulers) ruler = {ruler.at(-0.25), ruler.pitch / 2};
  return filling(lines, area);
}

/// The lines are the blocks, and the gaps between them are gutters.
Lattice blocks_on(Lattice lines, const Area& area) {
  for (Ruler& ruler : lines.rulers) ruler = {ruler.at(-0.5), ruler.pitch, 0, ruler.corridor()};
  return filling(lines, area);
}

/// How far, at most, a side of the area is from where the lattice ends.
double slack_of(const Lattice& lattice, const Area& area) {
  double slack = 0;
  for (const std::size_t axis : {0U, 1U}) {
    const Ruler& ruler = lattice.rulers[axis];
    const double before = ruler.origin - static_cast<double>(area[axis].begin);
    const double after =
        static_cast<double>(area[axis].end) - ruler.at(static_cast<double>(ruler.cells));
    slack = std::max({slack, std::abs(before - ruler.line / 2), std::abs(after - ruler.line / 2)});
  }
  return slack;
}

/// A pixel or two a cell, or a handful of blocks, can bear out any lattice.
bool proves_nothing(const Cells& cells) {
  const bool is_slight = cells.is_thin
                             ? cells.lattice.least_pitch() < 3.5
                             : cells.lattice.least_pitch() < 1.9 || cells.kinds.size() < 20;
  return is_slight && !cells.lattice.is_exact;
}

bool is_sure(const Cells& cells) {
  return cells.doubts == 0 && cells.lattice.is_exact && cells.lattice.has_every_edge;
}

/// Two pitches fit more drawings than one does, such as a maze together with its frame. So they
/// need more to show for it.
bool proves_oblong_cells(const Cells& cells) {
  if (std::min(cells.width(), cells.height()) < 3 || share_of_lines_in_use(cells) < 0.65)
    return false;
  return is_sure(cells) || (border_of(cells).is_walled && !has_corridor_all_around(cells));
}

/// Squares explain any oblong cells, if they are small enough. So even a sure reading of squares
/// gives way to oblong cells that are as sure.
bool is_better(const Cells& oblong, const Cells& square) {
  const bool is_too_fine = oblong.lattice.least_corridor() > 1.25 * square.lattice.least_corridor();
  if (is_sure(square) && !square.lattice.is_oblong()) return is_sure(oblong);
  return is_too_fine || oblong.doubts <= square.doubts;
}

class Chooser {
 public:
  Chooser(const Inks& inks, const Area& area, double cell_size)
      : inks_(inks),
        area_(area),
        cell_size_(cell_size),
        profiles_(edge_profiles(inks, area)),
        divisor_(static_cast<double>(common_divisor(profiles_))) {}

  /// Whether blocks on this lattice would each be of one tone throughout.
  [[nodiscard]] bool has_even_blocks(const Lattice& lattice) const {
    return inks_.is_flat() && lattice.pitch() == divisor_;
  }

  [[nodiscard]] std::optional<Cells> found() const {
    std::optional<Cells> square = square_cells();
    for (const Way way : {&Chooser::by_lines, &Chooser::by_blocks, &Chooser::by_ruled_blocks}) {
      std::optional<Cells> oblong = best_of(way, true);
      if (oblong && proves_oblong_cells(*oblong))
        return !square || is_better(*oblong, *square) ? std::move(oblong) : std::move(square);
    }
    return square;
  }

  [[nodiscard]] std::optional<Cells> given() const {
    if (std::optional<Cells> best = best_of(&Chooser::by_lines)) return best;
    // Blocks that fill the area exactly are taken whatever is drawn in them, such as a game's
    // tiles.
    const auto is_whole = [&](Span span) {
      return std::abs(std::remainder(static_cast<double>(span.size()), cell_size_)) < 0.01;
    };
    if (std::ranges::all_of(area_, is_whole))
      return sample_blocks(inks_, blocks_of(area_, cell_size_));
    if (std::optional<Cells> best = best_of(&Chooser::by_blocks)) return best;
    Cells blocks = sample_blocks(inks_, blocks_of(area_, cell_size_));
    return blocks.doubts == 0 && border_of(blocks).is_walled ? std::optional(std::move(blocks))
                                                             : std::nullopt;
  }

 private:
  using Way = std::optional<Cells> (Chooser::*)(const Fitting&) const;

  [[nodiscard]] std::optional<Cells> square_cells() const {
    std::optional<Cells> best = best_of(&Chooser::by_lines);
    if (best && is_sure(*best)) return best;
    if (divisor_ > 1) {
      Cells blocks = blocks_at(blocks_of(area_, divisor_));
      if (blocks.is_credible() && thickness_of(blocks).narrow > 0) return blocks;
    }
    if (!best) best = best_of(&Chooser::by_blocks);
    if (!best) best = best_of(&Chooser::by_ruled_blocks);
    if (best && (is_sure(*best) || best->lattice.pitch() > 4 || !inks_.is_flat())) return best;

    Cells pixels = sample_blocks(inks_, blocks_of(area_, 1));
    const Thickness thickness = thickness_of(pixels);
    const bool is_maze = pixels.is_credible() && thickness.deep <= 0.25 &&
                         thickness.narrow > (!inks_.is_flat() ? 0.15
                                             : best           ? 0.05
                                                              : 0);
    return is_maze ? std::move(pixels) : std::move(best);
  }

  [[nodiscard]] Cells blocks_at(const Lattice& lattice) const {
    return sample_blocks(inks_, lattice, has_even_blocks(lattice));
  }

  [[nodiscard]] std::optional<Cells> best_of(Way way, bool is_oblong = false) const {
    std::optional<Cells> best;
    for (const double least_share : kLeastShares) {
      std::optional<Cells> cells =
          (this->*way)({.least_share = least_share, .pitch = cell_size_, .is_oblong = is_oblong});
      if (!cells || !cells->is_credible() || proves_nothing(*cells)) continue;
      cells->lattice.has_every_edge = least_share == 0;
      if (is_sure(*cells)) return cells;
      if (!best || cells->doubts <= best->doubts) best = std::move(cells);
    }
    return best;
  }

  [[nodiscard]] std::optional<Cells> by_lines(const Fitting& fitting) const {
    const std::optional<Lattice> lines = fit_lines(profiles_, fitting);
    if (!lines) return std::nullopt;
    const bool is_crisp = lines->is_exact && inks_.is_flat() && slack_of(*lines, area_) < 0.2;
    const Ruler mean{.pitch = lines->pitch(), .line = lines->line()};
    const auto [across, down] = fitting.is_oblong ? lines->rulers : std::array{mean, mean};
    if (cell_size_ == 0 && has_halves(across, is_crisp) && has_halves(down, is_crisp))
      return blocks_at(halves_of(*lines, area_));
    // Thin walls are either equally thick, or stretched with their corridors.
    if (has_halves(across, is_crisp) != has_halves(down, is_crisp) &&
        std::abs(across.line - down.line) > 0.05 * mean.line)
      return std::nullopt;
    Cells thin = sample_thin_walls(inks_, *lines);
    // A line between all cells is no wall, and neither is a gutter between all blocks.
    if (thin.kinds.size() > 4 && thin.wall_share > 0.96 && lines->line() < lines->pitch() / 2)
      return sample_blocks(inks_, *lines);
    if (thin.wall_share < 0.02 && lines->line() > lines->pitch() / 2 && !border_of(thin).is_walled)
      return sample_blocks(inks_, blocks_on(*lines, area_));
    if (const auto steps = steps_of_route(thin); steps && cell_size_ == 0) {
      Lattice coarse = *lines;
      for (Ruler& ruler : coarse.rulers)
        ruler = {ruler.origin, 2 * ruler.pitch, ruler.cells / 2, ruler.line};
      // A pale route has edges, but is no wall.
      Cells maze = sample_thin_walls(inks_, coarse, steps >= 4U);
      if (steps >= 4U || maze.doubts == 0) return maze;
    }
    return thin;
  }

  [[nodiscard]] std::optional<Cells> by_blocks(const Fitting& fitting) const {
    const std::optional<Lattice> lattice = fit_blocks(profiles_, fitting);
    if (!lattice) return std::nullopt;
    Cells blocks = sample_blocks(inks_, *lattice);
    const double least_narrow = blocks.doubts > 0 || lattice->least_pitch() < 4 ? 0.2 : 0.03;
    if (cell_size_ == 0 && thickness_of(blocks).narrow < least_narrow) return std::nullopt;
    return blocks;
  }

  /// A grey rule has an edge on either side, which are taken as one.
  [[nodiscard]] std::optional<Cells> by_ruled_blocks(const Fitting& fitting) const {
    std::optional<Cells> blocks =
        by_blocks({fitting.least_share, fitting.pitch, 4.5, fitting.is_oblong});
    return blocks && blocks->lattice.least_pitch() > 9 ? std::move(blocks) : std::nullopt;
  }

  const Inks& inks_;
  Area area_;
  double cell_size_;
  Profiles profiles_;
  double divisor_;
};

struct Found {
  Area area;
  std::optional<Cells> cells;
  bool is_perfect = false;  ///< It is blocks, and nothing else at all.

  [[nodiscard]] bool is_walled() const { return cells && border_of(*cells).is_walled; }
};

Found read_area(const Inks& inks, const Area& area, double cell_size) {
  const Chooser chooser(inks, area, cell_size);
  std::optional<Cells> cells = cell_size > 0 ? chooser.given() : chooser.found();
  const bool is_perfect = cells && !cells->is_thin && chooser.has_even_blocks(cells->lattice);
  return {area, std::move(cells), is_perfect};
}

/// A frame may happen to lie on the maze's lattice, and a maze may have a corridor all around it.
bool is_ring_corridor(const Found& outer, const Cells& inner) {
  if (!outer.cells || !is_sure(*outer.cells) || slack_of(outer.cells->lattice, outer.area) > 0.2) {
    return false;
  }
  const std::size_t openings = border_of(inner).openings;
  return (openings != 0 && openings != 2) || std::min(inner.width(), inner.height()) < 3;
}

}  // namespace

std::optional<Cells> choose_reading(const Inks& inks, double cell_size) {
  if (cell_size == 1) return sample_blocks(inks, blocks_of(whole_area(inks), 1));
  const std::optional<Area> inked = inked_area(inks);
  if (!inked) return std::nullopt;
  Found best = read_area(inks, *inked, cell_size);
  // Only a wall all around shows that what is cropped is no part of the maze.
  const bool is_tidy =
      best.is_perfect || (best.is_walled() && border_of(*best.cells).openings <= 2);
  for (const Area& part : is_tidy ? std::vector<Area>() : walled_parts(inks, *inked)) {
    if (part == *inked) continue;
    Found found = read_area(inks, part, cell_size);
    if (found.is_walled() || inside_frame(inks, part)) best = std::move(found);
    if (best.is_walled()) break;
  }
  const std::optional<Area> inside = inside_frame(inks, best.area);
  for (const Area& part : inside ? walled_parts(inks, *inside) : std::vector<Area>()) {
    Found found = read_area(inks, part, cell_size);
    if (found.is_walled() && !is_ring_corridor(best, *found.cells)) return std::move(found.cells);
  }
  if (!best.cells || best.is_walled() || cell_size > 0) return std::move(best.cells);
  const Lattice& lattice = best.cells->lattice;
  const double most_slack = lattice.line() + (lattice.is_exact ? 0.6 : 1 + 0.1 * lattice.pitch());
  return slack_of(lattice, best.area) <= most_slack ? std::move(best.cells) : std::nullopt;
}

}  // namespace mazelint::detail
