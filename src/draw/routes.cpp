#include "draw/scene_builder.hpp"

#include <cmath>

#include "maze/move.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kMostPoints = 60'000;

class Tracer {
 public:
  explicit Tracer(double hug) : hug_(hug) {}

  /// The player leaves this point in a direction.
  void leave(Point at, Direction direction) {
    if (!heading_) {
      lines_.emplace_back();
      add(at + side(direction));
    } else if (direction == opposite(*heading_)) {
      const Point past = unit_vector(*heading_) * std::abs(hug_);
      add(at + side(*heading_) + past);
      add(at + side(direction) + past);
    } else if (direction != *heading_) {
      add(at + side(*heading_) + side(direction));
    }
    heading_ = direction;
  }

  /// The line ends at this point.
  void stop(Point at) {
    if (heading_) lines_.back().push_back(at + side(*heading_));
    heading_.reset();
  }

  std::vector<std::vector<Point>> lines() && { return std::move(lines_); }

 private:
  [[nodiscard]] Point side(Direction direction) const {
    return unit_vector(turned(direction, 1)) * hug_;
  }

  void keep_if_far(std::vector<Point>& line, Point point) {
    if (!line.empty() && std::hypot(point.x - line.back().x, point.y - line.back().y) < spacing_)
      return;
    line.push_back(point);
    ++points_;
  }

  void add(Point point) {
    keep_if_far(lines_.back(), point);
    if (points_ <= kMostPoints + 2 * lines_.size()) return;
    spacing_ = 2 * spacing_ + 1;
    points_ = 0;
    for (std::vector<Point>& line : lines_) {
      for (const Point each : std::exchange(line, {})) keep_if_far(line, each);
    }
  }

  double hug_;
  double spacing_ = 0;
  std::size_t points_ = 0;
  std::optional<Direction> heading_;
  std::vector<std::vector<Point>> lines_;
};

}  // namespace

std::vector<std::vector<Point>> route_lines(const SceneBuilder& scene, const Grid& grid, Cell start,
                                            std::string_view route, double hug) {
  Tracer tracer(hug * scene.cell_side());
  Cell here = start;
  const auto stop = [&] {
    if (const Panel* panel = scene.panel_of(here)) tracer.stop(scene.centre(*panel, here));
  };
  replay(grid, start, route, [&](const Move& made) {
    for (const Footstep& step : made.track) {
      const Cell next = grid.layout.cell(step.spot);
      const Panel* panel = scene.panel_of(here);
      if (step.direction && panel != nullptr && panel->cells.contains(next)) {
        tracer.leave(scene.centre(*panel, here), *step.direction);
      } else {
        stop();
      }
      here = next;
    }
  });
  stop();
  return std::move(tracer).lines();
}

}  // namespace mazelint::detail
