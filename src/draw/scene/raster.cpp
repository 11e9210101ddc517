// Only AGG's headers are used, so that it need not be built for each system.

#include <agg_math_stroke.h>
#include <agg_pixfmt_rgb.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_p.h>

#include <array>

#include "draw/scene/fonts.hpp"
#include "draw/scene/scene.hpp"

namespace mazelint::detail {
namespace {

agg::rgba8 ink_of(Color color) { return {color.red, color.green, color.blue}; }
int pixel_of(double at) { return static_cast<int>(std::lround(at)); }

class Painter {
 public:
  explicit Painter(Image& image)
      : buffer_(reinterpret_cast<agg::int8u*>(image.pixels.data()),
                static_cast<unsigned>(image.width), static_cast<unsigned>(image.height),
                3 * image.width) {}

  void operator()(const Box& box) {
    const Point end = box.corner + box.size;
    canvas_.copy_bar(pixel_of(box.corner.x), pixel_of(box.corner.y), pixel_of(end.x) - 1,
                     pixel_of(end.y) - 1, ink_of(box.color));
  }

  void operator()(const Stroke& stroke) {
    const auto& [points, style] = stroke;
    if (points.size() == 1) draw_line(std::array{points[0], points[0] + Point{0.001, 0}}, style);
    if (style.gap > 0) return draw_dashes(points, style);
    // A route goes in pieces, since the rasteriser drops the edges that overfill its memory.
    constexpr std::size_t kPiece = 128;
    for (std::size_t first = 0; first + 1 < points.size(); first += kPiece)
      draw_line(std::span(points).subspan(first, std::min(kPiece + 1, points.size() - first)),
                style);
  }

  void operator()(const Polygon& polygon) { fill(polygon.points, polygon.color); }

  void operator()(const Label& label) {
    const std::u32string letters = letters_of(label.text);
    double width = 0;
    for (const char32_t code : letters)
      width += fonts_.letter(code, label.size, label.bold).advance;
    // An unusually wide font shrinks to the room that the layout has left.
    const double room = text_width(label.text, label.size);
    const double scale = width > 1.02 * room ? room / width : 1;
    double pen = label.at.x - (label.centred ? scale * width / 2 : 0);
    for (const char32_t code : letters) {
      const int quarters = pixel_of(4 * pen);
      const PaintedLetter& letter =
          fonts_.letter(code, scale * label.size, label.bold, quarters % 4);
      for (int y = pixel_of(label.baseline()) + letter.top; const auto& row : letter.rows)
        canvas_.blend_solid_hspan(quarters / 4 + letter.left, y++, static_cast<int>(row.size()),
                                  ink_of(label.color), row.data());
      pen += letter.advance;
    }
  }

  void operator()(const Inset& inset) {
    const auto& [width, height, pixels] = inset.image;
    const agg::row_accessor rows(reinterpret_cast<const agg::int8u*>(pixels.data()),
                                 static_cast<unsigned>(width), static_cast<unsigned>(height),
                                 3 * width);
    canvas_.copy_from(rows, nullptr, pixel_of(inset.corner.x), pixel_of(inset.corner.y));
  }

 private:
  void draw_dashes(std::span<const Point> points, const LineStyle& style) {
    const double period = style.dash + style.gap;
    double walked = 0;
    for (std::size_t index = 0; index + 1 < points.size(); ++index) {
      const double length = length_of(points.subspan(index, 2));
      const auto at = [&](double along) {
        return points[index] +
               (points[index + 1] - points[index]) * (std::clamp(along, 0.0, length) / length);
      };
      const double first = -std::fmod(walked, period);
      for (int dash = 0; length > 0 && first + dash * period < length; ++dash) {
        const double begin = first + dash * period;
        draw_line(std::array{at(begin), at(begin + style.dash)}, style);
      }
      walked += length;
    }
  }

  /// The outline goes up one side of the line, and back along the other.
  void draw_line(std::span<const Point> points, const LineStyle& style) {
    agg::math_stroke<agg::pod_bvector<agg::point_d>> pen;
    pen.width(style.width);
    pen.line_cap(agg::round_cap);
    pen.line_join(agg::round_join);
    agg::pod_bvector<agg::point_d> corner;
    std::vector<Point> outline;
    const auto add_side = [&](const auto& in_order) {
      agg::vertex_sequence<agg::vertex_dist> line;
      for (const Point point : in_order) line.add({point.x, point.y});
      line.close(false);
      for (unsigned at = 0; at + 1 < line.size(); ++at) {
        if (at == 0) pen.calc_cap(corner, line[0], line[1], line[0].dist);
        if (at > 0)
          pen.calc_join(corner, line[at - 1], line[at], line[at + 1], line[at - 1].dist,
                        line[at].dist);
        for (unsigned each = 0; each < corner.size(); ++each)
          outline.push_back({corner[each].x, corner[each].y});
      }
    };
    add_side(points);
    add_side(std::vector(points.rbegin(), points.rend()));
    if (!outline.empty()) fill(outline, style.color);
  }

  void fill(std::span<const Point> outline, Color color) {
    rasterizer_.reset();
    rasterizer_.move_to_d(outline[0].x, outline[0].y);
    for (const Point point : outline.subspan(1)) rasterizer_.line_to_d(point.x, point.y);
    agg::render_scanlines_aa_solid(rasterizer_, scanline_, canvas_, ink_of(color));
  }

  agg::rendering_buffer buffer_;
  agg::pixfmt_rgb24 pixels_{buffer_};
  agg::renderer_base<agg::pixfmt_rgb24> canvas_{pixels_};
  agg::rasterizer_scanline_aa<> rasterizer_;
  agg::scanline32_p8 scanline_;
  Fonts fonts_;
};

}  // namespace

Image rasterize(const Scene& scene) {
  Image image = Image::filled(scene.width, scene.height, kPaper);
  Painter painter(image);
  for (const Figure& figure : scene.figures) std::visit(painter, figure);
  return image;
}

}  // namespace mazelint::detail
