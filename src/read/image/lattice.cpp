// The smallest common gap between edges is a first guess at the pitch. Counting gaps in that unit
// numbers the edges, and a straight line through their places gives the pitch to a fraction.

#include "read/image/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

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
  Edges places;  ///< Each should lie on the lattice.
  Edges gaps;    ///< Each should be a multiple of the pitch.
};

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

std::optional<Lattice> fit(const std::array<Evidence, 2>& axes, double pitch, double line) {
  Lattice lattice{.line = line, .is_exact = true};
  for (const std::size_t axis : {0U, 1U}) {
    const auto& [places, gaps] = axes[axis];
    if (places.empty()) return std::nullopt;
    const Ruler ruler = lattice.rulers[axis] = ruler_through(places, mean_near(gaps, pitch));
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
  return lattice;
}

/// Of the distances between places, if all are whole numbers. Else 0.
double common_pitch(const std::array<Evidence, 2>& axes) {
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

std::optional<Lattice> fit_any_pitch(const std::array<Evidence, 2>& axes, const Fitting& fitting,
                                     double line) {
  if (fitting.pitch > 0) return fit(axes, fitting.pitch, line);
  // In a sparse maze no two neighbouring lines need have a wall, so the pitch may divide every gap.
  if (const double pitch = common_pitch(axes); pitch > line + 1) return fit(axes, pitch, line);
  Edges gaps = axes[0].gaps;
  gaps.insert(gaps.end(), axes[1].gaps.begin(), axes[1].gaps.end());
  const double gap = typical(gaps, 0.15);
  return gap > std::max(1.9, line + 0.5) ? fit(axes, gap, line) : std::nullopt;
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
  Edges inner_widths;
  Edges widths;
  for (const std::size_t axis : {0U, 1U}) {
    const Profile& profile = profiles[axis];
    rises[axis] = peaks_of(profile.rises, profile.span.begin, fitting.least_share);
    falls[axis] = peaks_of(profile.falls, profile.span.begin, fitting.least_share);
    if (rises[axis].size() < 2 || falls[axis].size() < 2) return std::nullopt;
    add_gaps(rises[axis], falls[axis], widths);
    // The outer wall is often thicker, so its outside says nothing.
    rises[axis].erase(rises[axis].begin());
    falls[axis].pop_back();
    add_gaps(rises[axis], falls[axis], inner_widths);
  }
  double line = typical(widths, 0.4);
  if (!inner_widths.empty()) line = std::min(line, typical(inner_widths, 0.4));
  std::array<Evidence, 2> axes;
  for (const std::size_t axis : {0U, 1U}) {
    auto& [places, gaps] = axes[axis];
    for (Edge& edge : rises[axis]) edge.at += line / 2;
    for (Edge& edge : falls[axis]) edge.at -= line / 2;
    places.resize(rises[axis].size() + falls[axis].size());
    std::ranges::merge(rises[axis], falls[axis], places.begin(), {}, &Edge::at, &Edge::at);
    add_gaps(rises[axis], rises[axis], gaps);
    add_gaps(falls[axis], falls[axis], gaps);
    if (gaps.empty()) add_gaps(falls[axis], rises[axis], gaps);
  }
  const std::optional<Lattice> lattice = fit_any_pitch(axes, fitting, line);
  if (!lattice || lattice->pitch() < line + 0.5) return std::nullopt;
  return filling(*lattice, area_of(profiles));
}

std::optional<Lattice> fit_blocks(const std::array<Profile, 2>& profiles, const Fitting& fitting) {
  std::array<Evidence, 2> axes;
  for (const std::size_t axis : {0U, 1U}) {
    std::vector<std::uint32_t> changes = profiles[axis].rises;
    std::ranges::transform(changes, profiles[axis].falls, changes.begin(), std::plus());
    auto& [places, gaps] = axes[axis];
    places =
        merged(peaks_of(changes, profiles[axis].span.begin, fitting.least_share), fitting.rule);
    add_gaps(places, places, gaps);
  }
  const std::optional<Lattice> lattice = fit_any_pitch(axes, fitting, 0);
  return lattice ? std::optional(filling(*lattice, area_of(profiles))) : std::nullopt;
}

Lattice blocks_of(const Area& area, double side) {
  return filling(
      {{{{static_cast<double>(area[0].begin), side}, {static_cast<double>(area[1].begin), side}}},
       0,
       true,
       true},
      area);
}

Lattice filling(Lattice lattice, const Area& area) {
  for (const std::size_t axis : {0U, 1U}) {
    Ruler& ruler = lattice.rulers[axis];
    const double first =
        std::round(ruler.cell_of(static_cast<double>(area[axis].begin) + lattice.line / 2));
    const double last =
        std::round(ruler.cell_of(static_cast<double>(area[axis].end) - lattice.line / 2));
    ruler = {ruler.at(first), ruler.pitch, static_cast<std::size_t>(std::max(1.0, last - first))};
  }
  return lattice;
}

}  // namespace mazelint::detail
