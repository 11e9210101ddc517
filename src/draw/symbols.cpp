#include "draw/symbols.hpp"

#include <algorithm>
#include <array>

#include "bits/direction.hpp"

namespace mazelint::detail {
namespace {

constexpr Color kTeleporterColor{204, 121, 167};
constexpr Color kKeyColor{240, 228, 66};

/// Draws in a square whose side counts as 1 and whose y axis points in a given direction.
class Pen {
 public:
  Pen(std::vector<Figure>& figures, Vec centre, double side, Direction direction)
      : figures_(figures), centre_(centre), side_(side), ahead_(unit_vector(direction)) {}

  void square(Color color) {
    figures_.emplace_back(Box{centre_ - Vec{side_, side_} * 0.5, {side_, side_}, color});
  }
  void disc(double width, Color color) { line({{}}, width, color); }
  void line(std::vector<Vec> points, double width, Color color) {
    figures_.emplace_back(Stroke{placed(std::move(points)), color, std::max(1.0, width * side_)});
  }
  void polygon(std::vector<Vec> points, Color color) {
    figures_.emplace_back(Polygon{placed(std::move(points)), color});
  }
  void diamond(double r, Color color) { polygon({{0, -r}, {r, 0}, {0, r}, {-r, 0}}, color); }
  void tablet(double r, Color color) { polygon({{-r, -r}, {r, -r}, {r, r}, {-r, r}}, color); }
  void letter(const char* text, Color color) {
    figures_.emplace_back(Label{centre_, text, color, side_ * 0.48, true});
  }

 private:
  [[nodiscard]] std::vector<Vec> placed(std::vector<Vec> points) const {
    for (Vec& point : points)
      point = centre_ + (Vec{ahead_.y, -ahead_.x} * point.x + ahead_ * point.y) * side_;
    return points;
  }

  std::vector<Figure>& figures_;
  Vec centre_;
  double side_;
  Vec ahead_;
};

}  // namespace

std::string_view caption_of(Symbol symbol) {
  constexpr std::array<std::string_view, 13> kCaptions{"start",
                                                       "goal",
                                                       "trap",
                                                       "point of no return",
                                                       "nearest to the goal",
                                                       "allowed trap",
                                                       "out of reach",
                                                       "may leave only this way",
                                                       "no entry from this side",
                                                       "ice",
                                                       "teleporter",
                                                       "key",
                                                       "door"};
  return kCaptions[static_cast<std::size_t>(symbol)];
}

Vec unit_vector(Direction direction) {
  const Cell step = next_to({}, direction);
  return {static_cast<double>(step.x), static_cast<double>(step.y)};
}

void add_symbol(std::vector<Figure>& figures, Symbol symbol, Vec centre, double side,
                Direction direction) {
  Pen pen(figures, centre, side, direction);
  switch (symbol) {
    case Symbol::start:
      pen.disc(0.8, kPaper);
      pen.disc(0.7, kRouteColor);
      return pen.letter("S", kPaper);
    case Symbol::goal:
      pen.tablet(0.37, kPaper);
      pen.tablet(0.32, mixed(kRightColor, kWallColor, 0.25));
      return pen.letter("G", kPaper);
    case Symbol::trap:
    case Symbol::allowed: {
      const Color color = symbol == Symbol::trap ? kTrapColor : kHintColor;
      pen.square(mixed(kPaper, color, 0.3));
      // Thin and wide, so that arrows and routes on top of it can still be read.
      pen.line({{-0.32, -0.32}, {0.32, 0.32}}, 0.045, color);
      if (symbol == Symbol::trap) pen.line({{0.32, -0.32}, {-0.32, 0.32}}, 0.045, color);
      return;
    }
    case Symbol::no_return:
      pen.polygon({{-0.4, -0.26}, {0.4, -0.26}, {0, 0.34}}, kPaper);
      return pen.polygon({{-0.3, -0.21}, {0.3, -0.21}, {0, 0.25}},
                         mixed(kTrapColor, kWallColor, 0.2));
    case Symbol::nearest: pen.diamond(0.45, kTrapColor); return pen.letter("!", kPaper);
    case Symbol::out_of_reach:
      pen.square(kOutOfReachColor);
      return pen.disc(0.1, mixed(kOutOfReachColor, kWallColor, 0.3));
    case Symbol::one_way:
      pen.line({{}, {0, 0.2}}, 0.05, kHintColor);
      return pen.polygon({{-0.15, 0.18}, {0.15, 0.18}, {0, 0.38}}, kHintColor);
    case Symbol::no_entry: return pen.line({{-0.3, 0.46}, {0.3, 0.46}}, 0.06, kHintColor);
    case Symbol::ice:
      pen.square(mixed(kPaper, kIceColor, 0.3));
      return pen.line({{-0.3, 0.1}, {-0.1, -0.1}, {0.1, 0.1}, {0.3, -0.1}}, 0.05, kIceColor);
    case Symbol::teleporter:
      pen.disc(0.72, kTeleporterColor);
      pen.disc(0.48, kPaper);
      return pen.disc(0.26, kTeleporterColor);
    case Symbol::key:
      pen.diamond(0.48, kWallColor);
      pen.diamond(0.43, kKeyColor);
      return pen.letter("K", kWallColor);
    case Symbol::door:
      pen.tablet(0.42, kWallColor);
      pen.tablet(0.37, kKeyColor);
      return pen.letter("D", kWallColor);
  }
}

Stroke stroke_of(Line line, double side) {
  const double thin = std::max(1.5, 0.085 * side);
  switch (line) {
    case Line::left: return {{}, kLeftColor, thin, 2.6 * thin, 2.2 * thin};
    case Line::right: return {{}, kRightColor, 1.15 * thin, 0.1, 2.1 * thin};
    default: return {{}, kRouteColor, std::max(2.0, 0.12 * side)};
  }
}

}  // namespace mazelint::detail
