#include "read/image/crop.hpp"

#include <algorithm>
#include <optional>

namespace mazelint::detail {
namespace {

/// Sees the picture along either axis: a line is a column on axis 0, and a row on axis 1.
class Cropper {
 public:
  explicit Cropper(const Inks& inks) : inks_(inks) {}

  /// Takes lines off each side for as long as `goes(inked pixels, length)`.
  template <class Goes>
  [[nodiscard]] std::optional<Area> peeled(Area area, Goes goes) const {
    for (const std::size_t axis : {1U, 0U}) {
      Span& span = area[axis];
      const Span along = area[1 - axis];
      while (span.size() > 0 && goes(count(axis, span.begin, along), along.size())) ++span.begin;
      while (span.size() > 0 && goes(count(axis, span.end - 1, along), along.size())) --span.end;
      if (span.size() == 0) return std::nullopt;
    }
    return area;
  }

  [[nodiscard]] std::vector<Area> walled_parts(const Area& area) const {
    const std::array lines{long_lines(0, area), long_lines(1, area)};
    if (lines[0].empty()) return {};
    const Area all{hull(lines[0], area[0]), hull(lines[1], area[1])};
    // A rule under a caption is long too, but no long line across reaches it.
    const Area upright{all[0], hull(lines[1], reach_of(lines[0]))};
    std::vector<Area> parts{all};
    if (upright != all && upright[1].end > 0 && crossings(upright, area) == 0)
      parts.push_back(upright);
    // A plot's axes may touch a maze of blocks, but are thinner.
    const Area thick{hull(thick_ones(lines[0]), area[0]), hull(thick_ones(lines[1]), area[1])};
    if (thick != all && thick[0].end > 0 && thick[1].end > 0) parts.push_back(thick);
    std::erase_if(parts, [&](const Area& part) { return count(area) > 2 * count(part); });
    return parts;
  }

  [[nodiscard]] std::optional<Area> inside_frame(const Area& specked) const {
    const Area area = peeled(specked, [](std::size_t inked, std::size_t length) {
                        return 10 * inked < length;
                      }).value_or(specked);
    const std::optional<Area> inside =
        peeled(area, [](std::size_t inked, std::size_t length) { return 10 * inked > 9 * length; });
    if (!inside) return std::nullopt;
    for (const std::size_t axis : {0U, 1U}) {
      if ((*inside)[axis].begin == area[axis].begin || (*inside)[axis].end == area[axis].end)
        return std::nullopt;
    }
    Area clear = *inside;
    for (Span& span : clear) {
      if (span.size() <= 2 * kHalo) return std::nullopt;
      span = {span.begin + kHalo, span.end - kHalo};
    }
    return crossings(clear, *inside) == 0 ? inside : std::nullopt;
  }

 private:
  static constexpr std::size_t kHalo = 3;  ///< How far blur and round corners reach.

  struct Line {
    std::size_t at = 0;
    Span run{};  ///< Its longest run of ink.
  };

  /// From the first to the last of the lines that lie within some span.
  static Span hull(const std::vector<Line>& lines, Span within) {
    Span span{SIZE_MAX, 0};
    for (const Line& line : lines) {
      if (line.at + kHalo >= within.begin && line.at < within.end + kHalo)
        span = {std::min(span.begin, line.at), line.at + 1};
    }
    return span;
  }
  static std::vector<Line> thick_ones(const std::vector<Line>& lines) {
    constexpr std::size_t kThick = 5;
    std::vector<Line> thick;
    for (std::size_t last = kThick; last < lines.size(); ++last) {
      if (lines[last].at == lines[last - kThick].at + kThick)
        thick.insert(thick.end(), {lines[last - kThick], lines[last]});
    }
    std::ranges::sort(thick, {}, &Line::at);
    return thick;
  }
  static Span reach_of(const std::vector<Line>& lines) {
    Span reach{SIZE_MAX, 0};
    for (const Line& line : lines)
      reach = {std::min(reach.begin, line.run.begin), std::max(reach.end, line.run.end)};
    return reach;
  }

  [[nodiscard]] bool has_ink(std::size_t axis, std::size_t line, std::size_t along) const {
    return (axis == 0 ? inks_.at(line, along) : inks_.at(along, line)) > kFullInk * 2 / 5;
  }
  [[nodiscard]] std::size_t count(std::size_t axis, std::size_t line, Span along) const {
    std::size_t inked = 0;
    for (std::size_t at = along.begin; at < along.end; ++at)
      inked += has_ink(axis, line, at) ? 1U : 0U;
    return inked;
  }
  [[nodiscard]] std::size_t count(const Area& area) const {
    std::size_t inked = 0;
    for (std::size_t y = area[1].begin; y < area[1].end; ++y) inked += count(1, y, area[0]);
    return inked;
  }

  [[nodiscard]] std::vector<Line> long_lines(std::size_t axis, const Area& area) const {
    std::vector<Line> lines(area[axis].size());
    std::vector<std::size_t> lengths(lines.size());
    for (std::size_t y = area[1].begin; y < area[1].end; ++y) {
      for (std::size_t x = area[0].begin; x < area[0].end; ++x) {
        const auto [at, along] = axis == 0 ? std::pair(x, y) : std::pair(y, x);
        std::size_t& length = lengths[at - area[axis].begin];
        Line& line = lines[at - area[axis].begin];
        length = has_ink(1, y, x) ? length + 1 : 0;
        if (length > line.run.size()) line = {at, {along + 1 - length, along + 1}};
      }
    }
    const auto length_of = [](const Line& line) { return line.run.size(); };
    const std::size_t longest = length_of(std::ranges::max(lines, {}, length_of));
    std::erase_if(lines, [&](const Line& line) { return 4 * length_of(line) <= longest; });
    return lines;
  }

  /// How many strokes leave the area on the sides where `room` has space around it.
  [[nodiscard]] std::size_t crossings(const Area& area, const Area& room) const {
    std::size_t strokes = 0;
    for (const std::size_t axis : {0U, 1U}) {
      const auto [begin, end] = area[axis];
      if (begin >= room[axis].begin + kHalo)
        strokes += strokes_through(axis, begin - kHalo, area[1 - axis]);
      if (end + kHalo <= room[axis].end) strokes += strokes_through(axis, end, area[1 - axis]);
    }
    return strokes;
  }
  [[nodiscard]] std::size_t strokes_through(std::size_t axis, std::size_t first, Span along) const {
    std::size_t strokes = 0;
    bool was_through = false;
    for (std::size_t at = along.begin; at < along.end; ++at) {
      const bool is_through = count(1 - axis, at, {first, first + kHalo}) == kHalo;
      strokes += is_through && !was_through ? 1 : 0;
      was_through = is_through;
    }
    return strokes;
  }

  const Inks& inks_;
};

}  // namespace

std::optional<Area> inked_area(const Inks& inks) {
  return Cropper(inks).peeled(whole_area(inks),
                              [](std::size_t inked, std::size_t) { return inked == 0; });
}

std::vector<Area> walled_parts(const Inks& inks, const Area& area) {
  return Cropper(inks).walled_parts(area);
}

std::optional<Area> inside_frame(const Inks& inks, const Area& area) {
  return Cropper(inks).inside_frame(area);
}

}  // namespace mazelint::detail
