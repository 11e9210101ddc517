#include "read/image/edges.hpp"

#include <algorithm>
#include <numeric>

namespace mazelint::detail {
namespace {

using Row = std::vector<std::uint8_t>;

std::uint8_t excess(std::uint8_t a, std::uint8_t b) {
  return static_cast<std::uint8_t>(std::max(a, b) - b);
}

void add_excess(const std::uint8_t* a, const std::uint8_t* b, std::span<std::uint32_t> sums) {
  for (std::size_t at = 0; at < sums.size(); ++at) sums[at] += excess(a[at], b[at]);
}

std::uint32_t total_excess(const Row& a, const Row& b) {
  std::uint32_t sum = 0;
  for (std::size_t at = 0; at < a.size(); ++at) sum += excess(a[at], b[at]);
  return sum;
}

}  // namespace

std::array<Profile, 2> edge_profiles(const Inks& inks, const Area& area) {
  // Only the middle of the range counts, so that noise and faint rules make no edges.
  std::array<std::uint8_t, 256> steep{};
  std::ranges::transform(inks.ink, steep.begin(), [](int ink) {
    return static_cast<std::uint8_t>(std::clamp(ink - kFullInk / 4, 0, kFullInk / 2));
  });
  const auto [columns, rows] = area;
  const std::vector<std::uint32_t> zeros(columns.size() + 1);
  Profile across{columns, zeros, zeros};
  Profile down{rows, {}, {}};
  Row above(columns.size() + 2);
  Row row(above.size());
  for (std::size_t y = rows.begin; y <= rows.end; ++y) {
    std::swap(above, row);
    if (y == rows.end) {
      std::ranges::fill(row, 0);
    } else {
      const std::uint8_t* pixels = inks.bitmap->row(y);
      std::transform(pixels + columns.begin, pixels + columns.end, row.begin() + 1,
                     [&](std::uint8_t swatch) { return steep[swatch]; });
    }
    add_excess(row.data() + 1, row.data(), across.rises);
    add_excess(row.data(), row.data() + 1, across.falls);
    down.rises.push_back(total_excess(row, above));
    down.falls.push_back(total_excess(above, row));
  }
  return {std::move(across), std::move(down)};
}

std::size_t common_divisor(const std::array<Profile, 2>& profiles) {
  std::size_t divisor = 0;
  for (const Profile& profile : profiles) {
    for (std::size_t at = 0; at < profile.rises.size(); ++at) {
      if (profile.rises[at] + profile.falls[at] > 0) divisor = std::gcd(divisor, at);
    }
  }
  return divisor;
}

std::vector<Edge> peaks_of(const std::vector<std::uint32_t>& changes, std::size_t first,
                           double least_share) {
  std::vector<Edge> peaks;
  for (std::size_t begin = 0, end = 0; begin < changes.size(); begin = end) {
    std::size_t top = begin;
    while (top + 1 < changes.size() && changes[top + 1] >= changes[top]) ++top;
    for (end = top + 1; end < changes.size() && changes[end] <= changes[end - 1];) ++end;
    Edge peak;
    for (std::size_t at = begin; at < end; ++at) {
      // The foot of a peak is specks.
      const double change = changes[at] > changes[top] / 8 ? changes[at] : 0;
      peak = {peak.at + change * static_cast<double>(first + at), peak.strength + change};
    }
    if (peak.strength > 0) peaks.push_back({peak.at / peak.strength, peak.strength});
  }
  if (peaks.empty()) return peaks;
  const double least = least_share * std::ranges::max(peaks, {}, &Edge::strength).strength;
  std::erase_if(peaks, [&](const Edge& peak) { return peak.strength < least; });
  return peaks;
}

}  // namespace mazelint::detail
