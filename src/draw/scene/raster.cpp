// Method: a pixel's coverage is taken from its centre's signed distance to the shape's edge, which
// gives smooth lines and polygons in a few lines and needs no graphics library at start-up.

#include <algorithm>
#include <cmath>

#include "draw/scene/font.hpp"
#include "draw/scene/scene.hpp"

namespace mazelint::detail {
namespace {

double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
double length(Point a) { return std::sqrt(dot(a, a)); }

class Painter {
 public:
  explicit Painter(Image& image) : image_(image) {}

  void operator()(const Box& box) {
    fill(box.corner, box.corner + box.size, box.color, [](Point) { return -1.0; });
  }

  void operator()(const Stroke& stroke) {
    if (stroke.points.size() == 1) segment(stroke.points[0], stroke.points[0], stroke);
    const double period = stroke.style.dash + stroke.style.gap;
    double walked = 0;
    for (std::size_t i = 1; i < stroke.points.size(); ++i) {
      const Point from = stroke.points[i - 1];
      const Point along = stroke.points[i] - from;
      const double total = length(along);
      // A solid line goes in short pieces too, since each costs its whole bounding box.
      const double every = period > 0 ? period : 32;
      const double drawn = period > 0 ? stroke.style.dash : every;
      for (int piece = 0; total > 0 && piece * every - std::fmod(walked, every) < total; ++piece) {
        const double begin = piece * every - std::fmod(walked, every);
        if (begin + drawn < 0) continue;
        segment(from + along * (std::max(begin, 0.0) / total),
                from + along * (std::min(begin + drawn, total) / total), stroke);
      }
      walked += total;
    }
  }

  void operator()(const Polygon& polygon) {
    const std::vector<Point>& points = polygon.points;
    const auto [low, high] = bounds_of(points);
    const Point inner = (points[0] + points[1] + points[2]) * (1.0 / 3);
    fill(low - Point{1, 1}, high + Point{1, 1}, polygon.color, [&](Point pixel) {
      double distance = -1;
      for (Point a = points.back(); const Point b : points) {
        const Point normal = Point{b.y - a.y, a.x - b.x} * (1 / length(b - a));
        distance =
            std::max(distance, dot(pixel - a, normal) * (dot(inner - a, normal) > 0 ? -1 : 1));
        a = b;
      }
      return distance;
    });
  }

  void operator()(const Label& label) {
    for (const Stroke& stroke : strokes_of(label)) (*this)(stroke);
  }

  void operator()(const Inset& inset) {
    const auto left = static_cast<std::ptrdiff_t>(inset.corner.x);
    const auto top = static_cast<std::ptrdiff_t>(inset.corner.y);
    for (std::ptrdiff_t y = 0; y < inset.image.height; ++y) {
      std::copy_n(inset.image.pixels.begin() + y * inset.image.width, inset.image.width,
                  image_.pixels.begin() + (top + y) * image_.width + left);
    }
  }

 private:
  void segment(Point a, Point b, const Stroke& stroke) {
    const double reach = stroke.style.width / 2 + 1;
    const Point along = b - a;
    const double squared = std::max(dot(along, along), 1e-12);
    fill({std::min(a.x, b.x) - reach, std::min(a.y, b.y) - reach},
         {std::max(a.x, b.x) + reach, std::max(a.y, b.y) + reach}, stroke.style.color,
         [&](Point pixel) {
           const double share = std::clamp(dot(pixel - a, along) / squared, 0.0, 1.0);
           return length(pixel - a - along * share) - stroke.style.width / 2;
         });
  }

  template <class Distance>
  void fill(Point low, Point high, Color color, Distance distance) {
    const auto clip = [](double at, int size) {
      return static_cast<std::size_t>(std::clamp<double>(std::round(at), 0, size));
    };
    const std::size_t left = clip(low.x, image_.width);
    const std::size_t right = clip(high.x, image_.width);
    for (std::size_t y = clip(low.y, image_.height); y < clip(high.y, image_.height); ++y) {
      for (std::size_t x = left; x < right; ++x) {
        const double cover = std::min(
            0.5 - distance(Point{static_cast<double>(x) + 0.5, static_cast<double>(y) + 0.5}), 1.0);
        if (cover > 0) {
          Color& pixel = image_.pixels[y * static_cast<std::size_t>(image_.width) + x];
          pixel = mixed(pixel, color, cover);
        }
      }
    }
  }

  Image& image_;
};

}  // namespace

Image rasterize(const Scene& scene) {
  Image image{scene.width, scene.height};
  image.pixels.assign(
      static_cast<std::size_t>(scene.width) * static_cast<std::size_t>(scene.height), kPaper);
  Painter painter(image);
  for (const Figure& figure : scene.figures) std::visit(painter, figure);
  return image;
}

}  // namespace mazelint::detail
