// The smallest common gap between edges is a first guess at the pitch. Counting gaps in that unit
// numbers the edges, and a straight line through their places gives the pitch to a fraction.

#include "read/image/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace mazelint::detail {
namespace {

using Edges = std::vector<Edge>;

double strength_of(const Edges& edges) {
  return std::transform_reduce(edges.begin(), edges.end(), 0.0, std::plus(),
                               [](const Edge& edge) { return edge.strength; });
}

/// From each of `from` to the next of `to`.
void add_gaps(const Edges& from, const Edges& to, Edges& gaps) {
  for (const Edge& edge : from) {
    const auto next = std::ranges::upper_bound(to, edge.at, {}, &Edge::at);
    if (next != to.end())
      gaps.push_back({next->at - edge.at, std::min(edge.strength, next->strength)});
  }
}

double mean_near(const Edges& gaps, double guess) {
  const double reach = std::min(std::max(1.1, 0.25 * guess), 0.55 * guess);
  Edge sum;
  for (const Edge& gap : gaps) {
    if (std::abs(gap.at - guess) <= reach)
      sum = {sum.at + gap.at * gap.strength, sum.strength + gap.strength};
  }
  return sum.strength > 0 ? sum.at / sum.strength : guess;
}

/// The gap that has this share of the strength below it, averaged with its like. 0 if there is
/// none.
double typical(Edges gaps, double share) {
  std::ranges::sort(gaps, {}, &Edge::at);
  double left = share * strength_of(gaps);
  for (const Edge& gap : gaps) {
    left -= gap.strength;
    if (left <= 0) return mean_near(gaps, mean_near(gaps, gap.at));
  }
  return 0;
}

/// What one axis has to go by.
struct Evidence {
  Edges places;        ///< Each should lie on the lattice.
  Edges gaps;          ///< Each should be a multiple of the pitch.
  Edges widths;        ///< Of the lines, if there are any.
  Edges inner_widths;  ///< The same without the outer walls.
};

using Axes = std::span<const Evidence>;

/// The axes whose evidence counts for this one.
Axes witnesses(const std::array<Evidence, 2>& axes, std::size_t axis, const Fitting& fitting) {
  return fitting.is_oblong ? Axes(axes).subspan(axis, 1) : Axes(axes);
}

Edges pooled(Axes axes, Edges Evidence::* part) {
  Edges all;
  for (const Evidence& axis : axes) all.insert(all.end(), (axis.*part).begin(), (axis.*part).end());
  return all;
}

/// By weighted least squares.
Ruler ruler_through(const Edges& places, double pitch) {
  double number = 0;
  double weight = 0;
  std::array<double, 4> sums{};  // Of n, x, nn and nx.
  const double first = places.front().at;
  double last = 0;
  for (const Edge& place : places) {
    const double x = place.at - first;
    const double steps = (x - last) / pitch;
    if (std::abs(steps - std::round(steps)) > 0.35) continue;
    number += std::round(steps);
    last = x;
    if (number >= 4) pitch = x / number;
    weight += place.strength;
    const std::array terms{number, x, number * number, number * x};
    for (std::size_t index = 0; index < sums.size(); ++index)
      sums[index] += place.strength * terms[index];
  }
  const auto [n, x, nn, nx] = sums;
  if (number > 0) pitch = (weight * nx - n * x) / (weight * nn - n * n);
  return {first + (x - pitch * n) / weight, pitch};
}

/// Of the distances between places, if all are whole numbers. Else 0.
double common_pitch(Axes axes) {
  long divisor = 0;
  for (const Evidence& axis : axes) {
    for (const Edge& place : axis.places) {
      const double distance = place.at - axis.places.front().at;
      if (std::abs(std::remainder(distance, 1.0)) > 0.001) return 0;
      divisor = std::gcd(divisor, std::lround(distance));
    }
  }
  return static_cast<double>(divisor);
}

/// 0 if nothing suggests one.
double likely_pitch(Axes axes, double line) {
  // In a sparse maze no two neighbouring lines need have a wall, so the pitch may divide every gap.
  if (const double pitch = common_pitch(axes); pitch > line + 1) return pitch;
  const double gap = typical(pooled(axes, &Evidence::gaps), 0.15);
  return gap > std::max(1.9, line + 0.5) ? gap : 0;
}

double likely_line(Axes axes) {
  const double line = typical(pooled(axes, &Evidence::widths), 0.4);
  const Edges inner = pooled(axes, &Evidence::inner_widths);
  return inner.empty() ? line : std::min(line, typical(inner, 0.4));
}

std::optional<Lattice> fit(const std::array<Evidence, 2>& axes, const Fitting& fitting,
                           const std::array<double, 2>& lines) {
  Lattice lattice{.is_exact = true};
  for (const std::size_t axis : {0U, 1U}) {
    const Edges& places = axes[axis].places;
    const double pitch = fitting.pitch > 0
                             ? fitting.pitch
                             : likely_pitch(witnesses(axes, axis, fitting), lines[axis]);
    if (places.empty() || pitch == 0) return std::nullopt;
    Ruler& ruler = lattice.rulers[axis] = ruler_through(places, mean_near(axes[axis].gaps, pitch));
    ruler.line = lines[axis];
    if (!(std::abs(ruler.pitch - pitch) < 0.2 * pitch)) return std::nullopt;
    double astray = 0;
    for (const Edge& place : places) {
      const double error = std::abs(place.at - ruler.at(std::round(ruler.cell_of(place.at))));
      lattice.is_exact =
          lattice.is_exact && error < 0.05 && std::abs(std::remainder(ruler.pitch, 1.0)) < 0.01;
      if (error > std::min(std::max(1.0, 0.14 * pitch), 0.3 * pitch)) astray += place.strength;
    }
    if (astray > 0.1 * strength_of(places)) return std::nullopt;
  }
  if (fitting.is_oblong && !lattice.is_oblong()) return std::nullopt;
  return lattice;
}

Edges merged(const Edges& edges, double reach) {
  Edges fewer;
  for (const Edge& edge : edges) {
    if (fewer.empty() || edge.at - fewer.back().at >= reach) {
      fewer.push_back(edge);
    } else {
      fewer.back() = {(fewer.back().at + edge.at) / 2, fewer.back().strength + edge.strength};
    }
  }
  return fewer;
}

Area area_of(const std::array<Profile, 2>& profiles) {
  return {profiles[0].span, profiles[1].span};
}

}  // namespace

std::optional<Lattice> fit_lines(const std::array<Profile, 2>& profiles, const Fitting& fitting) {
  std::array<Edges, 2> rises;
  std::array<Edges, 2> falls;
  std::array<Evidence, 2> axes;
  for (const std::size_t axis : {0U, 1U}) {
    const Profile& profile = profiles[axis];
    rises[axis] = peaks_of(profile.rises, profile.span.begin, fitting.least_share);
    falls[axis] = peaks_of(profile.falls, profile.span.begin, fitting.least_share);
    if (rises[axis].size() < 2 || falls[axis].size() < 2) return std::nullopt;
    add_gaps(rises[axis], falls[axis], axes[axis].widths);
    // The outer wall is often thicker, so its outside says nothing.
    rises[axis].erase(rises[axis].begin());
    falls[axis].pop_back();
    add_gaps(rises[axis], falls[axis], axes[axis].inner_widths);
  }
  std::array<double, 2> lines{};
  for (const std::size_t axis : {0U, 1U}) {
    const double line = lines[axis] = likely_line(witnesses(axes, axis, fitting));
    Edges& places = axes[axis].places;
    Edges& gaps = axes[axis].gaps;
    for (Edge& edge : rises[axis]) edge.at += line / 2;
    for (Edge& edge : falls[axis]) edge.at -= line / 2;
    places.resize(rises[axis].size() + falls[axis].size());
    std::ranges::merge(rises[axis], falls[axis], places.begin(), {}, &Edge::at, &Edge::at);
    add_gaps(rises[axis], rises[axis], gaps);
    add_gaps(falls[axis], falls[axis], gaps);
    if (gaps.empty()) add_gaps(falls[axis], rises[axis], gaps);
  }
  const std::optional<Lattice> lattice = fit(axes, fitting, lines);
  if (!lattice || lattice->least_corridor() < 0.5) return std::nullopt;
  return filling(*lattice, area_of(profiles));
}

std::optional<Lattice> fit_blocks(const std::array<Profile, 2>& profiles, const Fitting& fitting) {
  std::array<Evidence, 2> axes;
  for (const std::size_t axis : {0U, 1U}) {
    std::vector<std::uint32_t> changes = profiles[axis].rises;
    std::ranges::transform(changes, profiles[axis].falls, changes.begin(), std::plus());
    Edges& places = axes[axis].places;
    places =
        merged(peaks_of(changes, profiles[axis].span.begin, fitting.least_share), fitting.rule);
    add_gaps(places, places, axes[axis].gaps);
  }
  const std::optional<Lattice> lattice = fit(axes, fitting, {});
  return lattice ? std::optional(filling(*lattice, area_of(profiles))) : std::nullopt;
}

Lattice blocks_of(const Area& area, double side) {
  return filling(
      {{{{static_cast<double>(area[0].begin), side}, {static_cast<double>(area[1].begin), side}}},
       true,
       true},
      area);
}

Lattice filling(Lattice lattice, const Area& area) {
  for (const std::size_t axis : {0U, 1U}) {
    Ruler& ruler = lattice.rulers[axis];
    const double first =
        std::round(ruler.cell_of(static_cast<double>(area[axis].begin) + ruler.line / 2));
    const double last =
        std::round(ruler.cell_of(static_cast<double>(area[axis].end) - ruler.line / 2));
    ruler.origin = ruler.at(first);
    ruler.cells = static_cast<std::size_t>(std::max(1.0, last - first));
  }
  return lattice;
}

}  // namespace mazelint::detail
