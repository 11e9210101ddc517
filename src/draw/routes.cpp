#include "draw/routes.hpp"

#include <cmath>

#include "maze/move.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kMostPoints = 60'000;

class Tracer {
 public:
  explicit Tracer(double hug) : hug_(hug) {}

  /// The player leaves this point in a direction.
  void leave(Vec at, Direction direction) {
    if (!heading_) {
      lines_.emplace_back();
      add(at + side(direction));
    } else if (direction == opposite(*heading_)) {
      const Vec past = unit_vector(*heading_) * std::abs(hug_);
      add(at + side(*heading_) + past);
      add(at + side(direction) + past);
    } else if (direction != *heading_) {
      add(at + side(*heading_) + side(direction));
    }
    heading_ = direction;
  }

  /// The line ends at this point.
  void stop(Vec at) {
    if (heading_) lines_.back().push_back(at + side(*heading_));
    heading_.reset();
  }

  std::vector<std::vector<Vec>> lines() && { return std::move(lines_); }

 private:
  [[nodiscard]] Vec side(Direction direction) const {
    return unit_vector(turned(direction, 1)) * hug_;
  }

  void keep_if_far(std::vector<Vec>& line, Vec point) {
    if (!line.empty() && std::hypot(point.x - line.back().x, point.y - line.back().y) < spacing_)
      return;
    line.push_back(point);
    ++points_;
  }

  void add(Vec point) {
    keep_if_far(lines_.back(), point);
    if (points_ <= kMostPoints + 2 * lines_.size()) return;
    spacing_ = 2 * spacing_ + 1;
    points_ = 0;
    for (std::vector<Vec>& line : lines_) {
      for (const Vec each : std::exchange(line, {})) keep_if_far(line, each);
    }
  }

  double hug_;
  double spacing_ = 0;
  std::size_t points_ = 0;
  std::optional<Direction> heading_;
  std::vector<std::vector<Vec>> lines_;
};

}  // namespace

std::vector<std::vector<Vec>> route_lines(const SceneBuilder& scene, const Grid& grid, Cell start,
                                          std::string_view route, double hug) {
  Tracer tracer(hug * scene.cell_side());
  Cell here = start;
  replay(grid, start, route, [&](const Move& made) {
    for (const Footstep& step : made.track) {
      if (step.direction) {
        tracer.leave(scene.centre(here), *step.direction);
        here = next_to(here, *step.direction);
      } else {
        tracer.stop(scene.centre(here));
        here = grid.layout.cell(step.spot);
      }
    }
  });
  tracer.stop(scene.centre(here));
  return std::move(tracer).lines();
}

}  // namespace mazelint::detail
