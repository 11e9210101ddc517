#include <agg_conv_dash.h>
#include <agg_conv_stroke.h>
#include <agg_path_storage.h>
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
    if (points.size() == 1)
      draw_line(path_of(std::array{points[0], points[0] + Point{0.001, 0}}), style);
    // A route goes in pieces, since the rasteriser drops the edges that overfill its memory.
    constexpr std::size_t kPiece = 128;
    double walked = 0;
    for (std::size_t first = 0; first + 1 < points.size(); first += kPiece) {
      const auto piece =
          std::span(points).subspan(first, std::min(kPiece + 1, points.size() - first));
      if (style.gap == 0) {
        draw_line(path_of(piece), style);
        continue;
      }
      agg::conv_dash dashes(path_of(piece));
      dashes.add_dash(style.dash, style.gap);
      dashes.dash_start(std::fmod(walked, style.dash + style.gap));
      draw_line(dashes, style);
      walked += length_of(piece);
    }
  }

  void operator()(const Polygon& polygon) { fill(path_of(polygon.points), polygon.color); }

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
  agg::path_storage& path_of(std::span<const Point> points) {
    path_.remove_all();
    path_.move_to(points[0].x, points[0].y);
    for (const Point point : points.subspan(1)) path_.line_to(point.x, point.y);
    return path_;
  }

  void draw_line(auto& path, const LineStyle& style) {
    agg::conv_stroke outline(path);
    outline.width(style.width);
    outline.line_cap(agg::round_cap);
    outline.line_join(agg::round_join);
    fill(outline, style.color);
  }

  void fill(auto& shape, Color color) {
    rasterizer_.reset();
    rasterizer_.add_path(shape);
    agg::render_scanlines_aa_solid(rasterizer_, scanline_, canvas_, ink_of(color));
  }

  agg::rendering_buffer buffer_;
  agg::pixfmt_rgb24 pixels_{buffer_};
  agg::renderer_base<agg::pixfmt_rgb24> canvas_{pixels_};
  agg::rasterizer_scanline_aa<> rasterizer_;
  agg::scanline32_p8 scanline_;
  agg::path_storage path_;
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
