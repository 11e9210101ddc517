// Colours are compared as light and chroma, as JPEG stores them. A pixel is taken for a blend of
// floor, wall and at most one other colour, which shows as chroma that no blend of the two has.

#include "read/image/tones.hpp"

#include <algorithm>
#include <complex>
#include <numeric>

namespace mazelint::detail {
namespace {

using Chroma = std::complex<double>;

struct Tone {
  explicit Tone(const Rgb& rgb)
      : light(0.299 * rgb[0] + 0.587 * rgb[1] + 0.114 * rgb[2]),
        chroma(0.564 * (rgb[2] - light), 0.713 * (rgb[0] - light)) {}

  double light;
  Chroma chroma;
};

/// The dot product of the ways from `from` to two others. Light is kept best, and counts most.
double dot(const Tone& from, const Tone& a, const Tone& b) {
  return (a.light - from.light) * (b.light - from.light) +
         0.2 * std::real((a.chroma - from.chroma) * std::conj(b.chroma - from.chroma));
}

double distance(const Tone& a, const Tone& b) { return std::sqrt(dot(a, b, b)); }

/// A swatch, measured against the two main tones.
struct Blend {
  double ink = 0;
  Chroma rest{};
  double novelty = 0;  ///< How far its chroma is from that of any blend, since JPEG smears chroma.
};

std::vector<Blend> blends_of(const Bitmap& bitmap, const Tone& floor, const Tone& wall) {
  std::vector<Blend> blends;
  for (const Bitmap::Swatch& swatch : bitmap.swatches()) {
    const Tone tone(swatch.colour);
    const double ink = dot(floor, tone, wall) / dot(floor, wall, wall);
    const Chroma way = wall.chroma - floor.chroma;
    const Chroma own = tone.chroma - floor.chroma;
    const double nearest = std::real(own * std::conj(way)) / (std::norm(way) + 1);
    blends.push_back({ink, own - way * std::clamp(ink, 0.0, 1.0),
                      std::abs(own - way * std::clamp(nearest, 0.0, 2.0))});
  }
  return blends;
}

std::uint8_t in_units(double ink) {
  return static_cast<std::uint8_t>(std::lround(std::clamp(ink, 0.0, 1.0) * kFullInk));
}

Inks inks_of(const Bitmap& bitmap, const Tone& floor, const Tone& wall) {
  constexpr double kSameHue = 0.42;  // In radians.
  const double least_chroma = (bitmap.swatches().size() <= Inks::kFewColours ? 10 : 22) +
                              0.15 * std::abs(wall.chroma - floor.chroma);
  const std::vector<Blend> blends = blends_of(bitmap, floor, wall);
  std::vector<std::size_t> order(blends.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t index) { return std::abs(blends[index].rest); });
  Inks inks{&bitmap};
  inks.colour.fill(Inks::kNoColour);
  inks.hue = inks.colour;
  std::vector<Blend> purest;  // Of each colour.
  for (const std::size_t index : order) {
    const Blend& blend = blends[index];
    auto pure = std::ranges::find_if(purest, [&](const Blend& each) {
      return std::abs(std::arg(blend.rest / each.rest)) < kSameHue;
    });
    if (pure == purest.end() &&
        (inks.is_flat() ? std::abs(blend.rest) : blend.novelty) > least_chroma) {
      pure = purest.insert(pure, blend);
      inks.colours.push_back({bitmap.swatches()[index].colour, blend.ink > 0.5});
    }
    const bool is_plain = pure == purest.end();
    const double share = is_plain ? 0 : std::abs(blend.rest / pure->rest);
    if (share <= 0.5)
      inks.ink[index] = in_units(is_plain ? blend.ink : blend.ink - share * pure->ink);
    if (is_plain) continue;
    inks.hue[index] = static_cast<std::uint8_t>(pure - purest.begin());
    inks.ink_as_wall[index] =
        in_units(pure->ink > 0.5 ? blend.ink / std::min(1.0, pure->ink) : share + blend.ink);
    if (share > 0.5) inks.colour[index] = inks.hue[index];
  }
  return inks;
}

/// A tone, and how many pixels have it or nearly.
struct Crowd {
  Tone tone;
  double pixels = 0;
};

std::vector<Crowd> crowds_of(const Bitmap& bitmap) {
  std::vector<Crowd> crowds;
  for (const Bitmap::Swatch& swatch : bitmap.swatches()) {
    Crowd& crowd = crowds.emplace_back(Crowd{Tone(swatch.colour)});
    for (const Bitmap::Swatch& other : bitmap.swatches()) {
      crowd.pixels += static_cast<double>(other.pixels) *
                      std::max(0.0, 1 - distance(crowd.tone, Tone(other.colour)) / 20);
    }
  }
  return crowds;
}

}  // namespace

void Inks::take_for_wall(std::size_t index) {
  colours[index].is_wall = true;
  for (std::size_t swatch = 0; swatch < ink.size(); ++swatch) {
    if (hue[swatch] != index) continue;
    colour[swatch] = kNoColour;
    ink[swatch] = ink_as_wall[swatch];
  }
}

/// One tone is the most common. The other is common too, far from it, and not too gaudy.
std::vector<Inks> estimate_tones(const Bitmap& bitmap, bool invert) {
  constexpr double kLeastContrast = 16;
  std::vector<Crowd> crowds = crowds_of(bitmap);
  const Tone first = std::ranges::max(crowds, {}, &Crowd::pixels).tone;
  std::vector<Inks> pairs;
  const auto add = [&](const Tone& second) {
    const bool is_first_floor = (first.light > second.light) != invert;
    pairs.push_back(is_first_floor ? inks_of(bitmap, first, second)
                                   : inks_of(bitmap, second, first));
  };
  const auto forget_near = [&](const Tone& tone, double reach) {
    std::erase_if(crowds, [&](const Crowd& crowd) { return distance(crowd.tone, tone) < reach; });
  };
  forget_near(first, kLeastContrast);
  while (!crowds.empty() && pairs.size() < 2) {
    const Tone second = std::ranges::max(crowds, {}, [&](const Crowd& crowd) {
                          return crowd.pixels * dot(first, crowd.tone, crowd.tone) /
                                 (1 + std::abs(crowd.tone.chroma) / 40);
                        }).tone;
    add(second);
    // Blends of the two are no third tone.
    std::erase_if(crowds, [&](const Crowd& crowd) {
      return distance(first, crowd.tone) + distance(crowd.tone, second) <
             1.02 * distance(first, second);
    });
    forget_near(second, 0.2 * distance(first, second));
  }
  if (pairs.empty()) add(Tone(first.light < 128 ? Rgb{255, 255, 255} : Rgb{}));
  return pairs;
}

}  // namespace mazelint::detail
