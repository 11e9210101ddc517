#include "read/image/cells.hpp"

#include <algorithm>
#include <cmath>

#include "read/thin_walls.hpp"

namespace mazelint::detail {
namespace {

/// The pixels whose centres are within reach of a place: at least the nearest, and all on the
/// picture.
Span around(double place, double reach, std::size_t limit) {
  reach = std::max(reach, 0.5);
  const auto pixel = [&](double at) {
    return static_cast<std::size_t>(std::clamp(at, 0.0, static_cast<double>(limit - 1)));
  };
  const std::size_t begin = pixel(std::ceil(place - reach - 0.5));
  return {begin, std::max(begin, pixel(std::floor(place + reach - 0.5))) + 1};
}

/// For each cell, or each line, along an axis.
std::vector<Span> spans_of(const Inks& inks, const Lattice& lattice, std::size_t axis,
                           bool of_lines, double reach) {
  const Ruler& ruler = lattice.rulers[axis];
  std::vector<Span> spans(ruler.cells + (of_lines ? 1 : 0));
  for (std::size_t index = 0; index < spans.size(); ++index) {
    spans[index] = around(ruler.at(static_cast<double>(index) + (of_lines ? 0 : 0.5)), reach,
                          axis == 0 ? inks.bitmap->width : inks.bitmap->height);
  }
  return spans;
}

/// The mean of some samples of ink. Those that another colour hides are left out if they can be.
class Vote {
 public:
  void add(int ink, bool is_hidden) {
    sum_ += static_cast<std::size_t>(ink);
    inked_ += ink > kFullInk / 2 ? 1 : 0;
    ++all_;
    seen_ += is_hidden && ink <= kFullInk / 2 ? 0 : 1;
  }
  [[nodiscard]] double mean() const { return share_of(sum_) / kFullInk; }
  [[nodiscard]] double inked_share() const { return share_of(inked_); }

 private:
  [[nodiscard]] double share_of(std::size_t sum) const {
    return static_cast<double>(sum) /
           static_cast<double>(seen_ >= 3 && 3 * seen_ >= all_ ? seen_ : all_);
  }
  std::size_t sum_ = 0;
  std::size_t inked_ = 0;
  std::size_t all_ = 0;
  std::size_t seen_ = 0;
};

bool is_unclear(double share) { return share > 0.36 && share < 0.64; }

void sample_block(const Inks& inks, Span columns, Span rows, Cells& cells, std::size_t x,
                  std::size_t y) {
  Vote vote;
  for (std::size_t row = rows.begin; row < rows.end; row += 1 + rows.size() / 8) {
    for (std::size_t at = columns.begin; at < columns.end; at += 1 + columns.size() / 8)
      vote.add(inks.at(at, row), inks.colour_at(at, row) != Inks::kNoColour);
  }
  cells.kinds[y * cells.width() + x] = vote.mean() > 0.5 ? 1 : 0;
  const bool is_mixed = vote.inked_share() > 0.3 && vote.inked_share() < 0.7;
  if (is_mixed || is_unclear(vote.mean())) cells.doubt(x, y, is_mixed || !inks.is_flat());
}

/// The same for blocks of which one pixel is looked at. The largest pictures are of this kind.
void sample_pixels(const Inks& inks, const std::vector<Span>& columns, std::size_t row,
                   Cells& cells, std::size_t y) {
  const std::uint8_t* pixels = inks.bitmap->row(row);
  std::uint8_t* kinds = &cells.kinds[y * cells.width()];
  for (std::size_t x = 0; const Span column : columns) {
    const int ink = inks.ink[pixels[column.begin]];
    kinds[x] = ink > kFullInk / 2 ? 1 : 0;
    if (std::abs(ink - kFullInk / 2) < kFullInk * 14 / 100) cells.doubt(x, y, !inks.is_flat());
    ++x;
  }
}

class WallSampler {
 public:
  WallSampler(const Inks& inks, const Lattice& lattice) : inks_(inks), cells_(lattice, true) {
    for (const std::size_t axis : {0U, 1U}) {
      const double corridor = lattice.rulers[axis].corridor();
      // A drawing need not be quite regular, so a wall is looked for a little to either side.
      const double slack = corridor < 4 ? 0 : std::max(0.6, 0.13 * corridor);
      lines_[axis] = spans_of(inks, lattice, axis, true, lattice.rulers[axis].line / 2 + slack);
      lengths_[axis] = spans_of(inks, lattice, axis, false, 0.38 * corridor);
      rooms_[axis] =
          spans_of(inks, lattice, axis, false, corridor < 4 ? corridor / 2 : 0.3 * corridor);
    }
  }

  Cells sample(bool has_route) && {
    for (std::size_t y = 0; y <= cells_.height(); ++y) {
      for (std::size_t x = 0; x <= cells_.width(); ++x) {
        if (y < cells_.height()) add_wall(0, x, y);
        if (x < cells_.width()) add_wall(1, x, y);
        if (x < cells_.width() && y < cells_.height() && !has_route) look_inside(x, y);
      }
    }
    cells_.has_stray_ink |= has_route || (smudged_ > 0 && 2 * smudged_ < cells_.kinds.size());
    const std::size_t places = 2 * cells_.kinds.size() - cells_.width() - cells_.height();
    cells_.wall_share =
        static_cast<double>(inner_walls_) / std::max(1.0, static_cast<double>(places));
    return std::move(cells_);
  }

 private:
  /// How much of its length a wall has ink somewhere across.
  [[nodiscard]] double coverage(std::size_t axis, Span across, Span along) const {
    // A hairline that falls between two pixels gives half its ink to each.
    const int neighbour = cells_.lattice.rulers[axis].line < 2 && !inks_.is_flat() ? 1 : 0;
    Vote vote;
    for (std::size_t at = along.begin; at < along.end; at += 1 + along.size() / 24) {
      int darkest = 0;
      bool is_hidden = false;
      for (std::size_t line = across.begin, before = 0; line < across.end; ++line) {
        const auto [x, y] = axis == 0 ? std::pair(line, at) : std::pair(at, line);
        const int ink = inks_.at(x, y);
        darkest = std::max(darkest, ink + neighbour * static_cast<int>(before));
        before = ink > kFullInk / 5 ? static_cast<std::size_t>(ink) : 0;
        is_hidden = is_hidden || inks_.colour_at(x, y) != Inks::kNoColour;
      }
      vote.add(darkest, is_hidden);
    }
    return vote.inked_share();
  }

  /// The wall on the left of the cell on axis 0, and above it on axis 1.
  void add_wall(std::size_t axis, std::size_t x, std::size_t y) {
    const auto [line, cell] = axis == 0 ? std::pair(x, y) : std::pair(y, x);
    const double share = coverage(axis, lines_[axis][line], lengths_[1 - axis][cell]);
    const Direction side = axis == 0 ? Direction::left : Direction::up;
    const bool is_last = line + 1 == lines_[axis].size();
    if (share > 0.33 && share < 0.76)
      cells_.doubt(std::min(x, cells_.width() - 1), std::min(y, cells_.height() - 1), true,
                   is_last ? opposite(side) : side);
    if (share <= 0.6) return;
    const std::size_t index = y * cells_.width() + x;
    if (!is_last) cells_.kinds[index] |= side_bit(side);
    if (line > 0)
      cells_.kinds[index - (axis == 0 ? 1 : cells_.width())] |= side_bit(opposite(side));
    inner_walls_ += line > 0 && !is_last ? 1 : 0;
  }

  /// Anything as long as the cell is wide, such as a slanting wall, is more than a speck.
  void look_inside(std::size_t x, std::size_t y) {
    const Span columns = rooms_[0][x];
    const Span rows = rooms_[1][y];
    std::size_t inked = 0;
    std::size_t ink = 0;
    std::size_t coloured = 0;
    for (std::size_t row = rows.begin; row < rows.end; ++row) {
      for (std::size_t at = columns.begin; at < columns.end; ++at) {
        const auto own = static_cast<std::size_t>(inks_.at(at, row));
        inked += own > kFullInk / 2 ? 1U : 0U;
        ink += own > (inks_.is_flat() ? 0U : kFullInk / 5U) ? own : 0;
        coloured += inks_.colour_at(at, row) != Inks::kNoColour ? 1U : 0U;
      }
    }
    // JPEG leaves some grey around a mark.
    smudged_ += ink / 4 > kFullInk && ink > coloured * kFullInk ? 1 : 0;
    const std::size_t breadth = std::min(rows.size(), columns.size());
    if (inked < (breadth < 4 && inks_.is_flat() ? 1 : breadth)) return;
    cells_.doubt(x, y);
    cells_.has_stray_ink = true;
  }

  const Inks& inks_;
  Cells cells_;
  std::array<std::vector<Span>, 2> lines_;
  std::array<std::vector<Span>, 2> lengths_;
  std::array<std::vector<Span>, 2> rooms_;
  std::size_t inner_walls_ = 0;
  std::size_t smudged_ = 0;  ///< Cells with enough ink for a small letter or a pale mark.
};

}  // namespace

bool Cells::is_open(Cell cell, Direction side) const {
  const std::uint8_t kind = at(static_cast<std::size_t>(cell.x), static_cast<std::size_t>(cell.y));
  return (is_thin ? kind & side_bit(side) : kind) == 0;
}

void Cells::doubt(std::size_t x, std::size_t y, bool is_misfit, std::optional<Direction> side) {
  ++doubts;
  // A wrong lattice is at odds with most of a picture, which is not worth listing.
  if (is_credible() || doubts < 1000)
    unclear.push_back({{static_cast<int>(x), static_cast<int>(y)}, side});
  misfits += is_misfit ? 1 : 0;
}

Cells sample_blocks(const Inks& inks, const Lattice& lattice, bool are_even) {
  // Without blur, more of a block can outvote a speck.
  const double share = inks.is_flat() ? 0.38 : 0.28;
  const auto& [across, down] = lattice.rulers;
  const std::vector<Span> columns = spans_of(inks, lattice, 0, false, share * across.corridor());
  const std::vector<Span> rows = spans_of(inks, lattice, 1, false, share * down.corridor());
  Cells cells(lattice, false);
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (are_even || lattice.pitch() < 1.5) {
      sample_pixels(inks, columns, rows[y].begin, cells, y);
    } else {
      for (std::size_t x = 0; x < columns.size(); ++x)
        sample_block(inks, columns[x], rows[y], cells, x, y);
    }
  }
  return cells;
}

Cells sample_thin_walls(const Inks& inks, const Lattice& lattice, bool has_route) {
  return WallSampler(inks, lattice).sample(has_route);
}

}  // namespace mazelint::detail
