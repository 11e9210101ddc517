#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "draw/scene/scene.hpp"
#include "support/base64.hpp"

namespace mazelint {
namespace detail {
namespace {

std::string escaped(std::string_view text) {
  std::string result;
  for (const char32_t code : letters_of(text)) {
    if (code == '<' || code == '>' || code == '&') {
      result += fmt::format("&#{};", static_cast<unsigned>(code));
    } else {
      utf8::append(code, result);
    }
  }
  return result;
}

double rounded(double value) { return std::round(value * 10) / 10; }

std::string path_of(const std::vector<Point>& points) {
  std::string path;
  for (const Point point : points) {
    path += fmt::format("{}{} {}", path.empty() ? "M" : " ", rounded(point.x), rounded(point.y));
  }
  return points.size() == 1 ? path + "h0" : path;
}

/// Figures that follow one another and look alike share one element.
class Writer {
 public:
  void operator()(const Box& box) {
    add(fmt::format(R"(fill="{}" shape-rendering="crispEdges")", hex(box.color)),
        fmt::format("M{} {}h{}v{}h{}z", box.corner.x, box.corner.y, box.size.x, box.size.y,
                    -box.size.x));
  }
  void operator()(const Stroke& stroke) {
    const auto [color, width, dash, gap] = stroke.style;
    std::string style =
        fmt::format(R"(fill="none" stroke="{}" stroke-width="{}")", hex(color), rounded(width));
    if (gap > 0) style += fmt::format(R"( stroke-dasharray="{} {}")", rounded(dash), rounded(gap));
    add(std::move(style), path_of(stroke.points));
  }
  void operator()(const Polygon& polygon) {
    add(fmt::format(R"(fill="{}")", hex(polygon.color)), path_of(polygon.points) + "z");
  }
  void operator()(const Label& label) {
    raw(fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}"{}{}>{}</text>)",
                    rounded(label.at.x), rounded(label.baseline()), rounded(label.size),
                    hex(label.color), label.centred ? R"( text-anchor="middle")" : "",
                    label.bold ? R"( font-weight="bold")" : "", escaped(label.text)));
  }

  void operator()(const Inset& inset) {
    raw(fmt::format(
        R"(<image x="{}" y="{}" width="{}" height="{}" href="data:image/png;base64,{}"/>)",
        inset.corner.x, inset.corner.y, inset.image.width, inset.image.height,
        to_base64(to_png(inset.image))));
  }

  void raw(std::string_view line) {
    if (!style_.empty()) text_ += "\"/>\n";
    style_.clear();
    text_.append(line).append("\n");
  }
  std::string finish() && {
    raw("</svg>");
    return std::move(text_);
  }

 private:
  void add(std::string style, const std::string& path) {
    if (style != style_) {
      text_ += fmt::format("{}<path {} d=\"", style_.empty() ? "" : "\"/>\n", style);
      style_ = std::move(style);
    }
    text_ += path;
  }

  std::string text_;
  std::string style_;  ///< Of the path that is still open.
};

/// All runners go at one speed, wait at their ends for the slowest, and set off again together.
/// They are hidden until the animation shows them, so a still picture has none.
void write_runners(const std::vector<Runner>& runners, Writer& writer) {
  double longest = 1;
  for (const Runner& runner : runners) longest = std::max(longest, length_of(runner.path));
  constexpr double kPixelsASecond = 220;
  const double running = std::clamp(longest / kPixelsASecond, 2.0, 45.0);
  const double round = running + 1.5;
  for (const Runner& runner : runners) {
    if (runner.path.size() < 2) continue;
    writer.raw(R"(<g visibility="hidden"><set attributeName="visibility" to="visible"/>)");
    writer.raw(fmt::format(R"(<circle r="{}" fill="{}" stroke="#fff" stroke-width="{}"/>)",
                           rounded(runner.radius), hex(runner.color), rounded(runner.radius / 6)));
    writer(Label{{}, runner.letter, kPaper, runner.radius * 1.3, true});
    writer.raw(
        fmt::format(R"(<animateMotion dur="{:.1f}s" repeatCount="indefinite" calcMode="linear" )"
                    R"(keyPoints="0;1;1" keyTimes="0;{:.4f};1" path="{}"/></g>)",
                    round, std::max(length_of(runner.path) / longest * running / round, 0.001),
                    path_of(runner.path)));
  }
}

}  // namespace

std::string to_svg(const Scene& scene) {
  Writer writer;
  writer.raw(fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
      R"(role="img" font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round">)",
      scene.width, scene.height));
  writer.raw("<title>" + escaped(scene.title) + "</title>");
  if (!scene.is_clear)
    writer(Box{{}, {static_cast<double>(scene.width), static_cast<double>(scene.height)}, kPaper});
  for (const Figure& figure : scene.figures) std::visit(writer, figure);
  write_runners(scene.runners, writer);
  return std::move(writer).finish();
}

}  // namespace detail

std::string hex(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
}

}  // namespace mazelint
