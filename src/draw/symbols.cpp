#include "draw/symbols.hpp"

#include <algorithm>
#include <array>

#include "bits/direction.hpp"
#include "catalogue/captions.hpp"
#include "support/words.hpp"

namespace mazelint {
namespace detail {
namespace {

/// Draws in a square whose side counts as 1 and whose y axis points in a given direction.
class Pen {
 public:
  Pen(std::vector<Figure>& figures, Point centre, double side, Direction ahead)
      : figures_(figures), centre_(centre), side_(side), ahead_(unit_vector(ahead)) {}

  void disc(double width, Color color) { line({{}}, width, color); }
  void line(std::vector<Point> points, double width, Color color) {
    figures_.emplace_back(Stroke{placed(std::move(points)), {color, std::max(1.0, width * side_)}});
  }
  void polygon(std::vector<Point> points, Color color) {
    figures_.emplace_back(Polygon{placed(std::move(points)), color});
  }
  void cross(double width, Color color) {
    for (const double x : {-0.32, 0.32}) line({{x, -0.32}, {-x, 0.32}}, width, color);
  }
  void diamond(double r, Color color) { polygon({{0, -r}, {r, 0}, {0, r}, {-r, 0}}, color); }
  void tablet(double r, Color color) { polygon({{-r, -r}, {r, -r}, {r, r}, {-r, r}}, color); }
  void letter(const std::string& text, Color color) {
    figures_.emplace_back(Label{centre_, text, color, side_ * 0.48, true});
  }

 private:
  [[nodiscard]] std::vector<Point> placed(std::vector<Point> points) const {
    for (Point& point : points)
      point = centre_ + (Point{ahead_.y, -ahead_.x} * point.x + ahead_ * point.y) * side_;
    return points;
  }

  std::vector<Figure>& figures_;
  Point centre_;
  double side_;
  Point ahead_;
};

}  // namespace

Message caption_of(Symbol symbol) {
  static_assert(say::kSymbolCaptions.size() == static_cast<std::size_t>(Symbol::after) + 1);
  return say::kSymbolCaptions[static_cast<std::size_t>(symbol)]();
}

Color color_of_key(const std::string& name, std::size_t number) {
  constexpr auto kColors =
      std::to_array<std::pair<std::string_view, Color>>({{"yellow", {240, 228, 66}},
                                                         {"purple", {215, 180, 225}},
                                                         {"green", {130, 215, 180}},
                                                         {"orange", {250, 195, 110}},
                                                         {"blue", {150, 205, 240}},
                                                         {"red", {245, 150, 135}}});
  const auto named = std::ranges::find_if(
      kColors, [&](const auto& each) { return lowered(name).starts_with(each.first); });
  return (named != kColors.end() ? *named : kColors[(number - 1) % kColors.size()]).second;
}

std::optional<Color> ground_of(Symbol symbol) {
  switch (symbol) {
    case Symbol::trap: return mixed(kPaper, kTrapColor, 0.3);
    case Symbol::allowed: return mixed(kPaper, kHintColor, 0.3);
    case Symbol::unreachable: return mixed(kPaper, kTeleporterColor, 0.45);
    case Symbol::out_of_bounds:
    case Symbol::too_early: return mixed(kPaper, kLeftColor, 0.4);
    case Symbol::ice: return mixed(kPaper, kIceColor, 0.3);
    case Symbol::out_of_reach: return kOutOfReachColor;
    default: return std::nullopt;
  }
}

Point unit_vector(Direction direction) {
  const Cell step = next_to({}, direction);
  return {static_cast<double>(step.x), static_cast<double>(step.y)};
}

void add_symbol(std::vector<Figure>& figures, Symbol symbol, Point centre, double side, Look look) {
  if (const std::optional<Color> ground = ground_of(symbol); ground && !look.is_clear)
    figures.emplace_back(Box{centre - Point{side, side} * 0.5, {side, side}, *ground});
  Pen pen(figures, centre, side, look.direction);
  const Color key = look.key_color;
  const std::string number = look.key > 0 ? std::to_string(look.key) : "";
  switch (symbol) {
    case Symbol::start:
      pen.disc(0.8, kPaper);
      pen.disc(0.7, kRouteColor);
      return pen.letter({look.letters.start}, kPaper);
    case Symbol::goal:
      pen.tablet(0.37, kPaper);
      pen.tablet(0.32, mixed(kRightColor, kWallColor, 0.25));
      return pen.letter({look.letters.goal}, kPaper);
    case Symbol::trap:
      // Thin and wide, so that arrows and routes on top of it can still be read.
      if (look.is_clear) pen.cross(0.1, kPaper);
      return pen.cross(0.045, kTrapColor);
    case Symbol::allowed: return pen.line({{-0.32, -0.32}, {0.32, 0.32}}, 0.045, kHintColor);
    case Symbol::no_return:
      pen.polygon({{-0.4, -0.26}, {0.4, -0.26}, {0, 0.34}}, kPaper);
      return pen.polygon({{-0.3, -0.21}, {0.3, -0.21}, {0, 0.25}},
                         mixed(kTrapColor, kWallColor, 0.2));
    case Symbol::fault:
    case Symbol::nearest: pen.diamond(0.45, kTrapColor); return pen.letter("!", kPaper);
    case Symbol::unreachable:
      pen.disc(0.66, kPaper);
      pen.disc(0.56, mixed(kTeleporterColor, kWallColor, 0.4));
      return pen.letter("?", kPaper);
    case Symbol::out_of_bounds:
      for (const auto& [width, color] : {std::pair(0.2, kPaper), {0.1, kWallColor}}) {
        pen.line({{-0.3, 0.05}, {0.05, -0.3}}, width, color);
        pen.line({{-0.05, 0.3}, {0.3, -0.05}}, width, color);
      }
      return;
    case Symbol::too_early:
      pen.polygon({{-0.36, -0.38}, {0.36, -0.38}, {0.1, 0}, {0.36, 0.38}, {-0.36, 0.38}, {-0.1, 0}},
                  kPaper);
      return pen.polygon(
          {{-0.26, -0.32}, {0.26, -0.32}, {0.03, 0}, {0.26, 0.32}, {-0.26, 0.32}, {-0.03, 0}},
          kWallColor);
    case Symbol::visit: pen.diamond(0.2, kPaper); return pen.diamond(0.14, kRightColor);
    case Symbol::off_limits: return pen.line({{-0.22, 0.22}, {0.22, -0.22}}, 0.05, kLeftColor);
    case Symbol::after:
      pen.disc(0.8, kWallColor);
      pen.disc(0.72, key);
      pen.disc(0.54, kPaper);
      return pen.letter(number, kWallColor);
    case Symbol::open:
      pen.disc(0.62, kPaper);
      pen.disc(0.54, kRightColor);
      return pen.disc(0.28, kPaper);
    case Symbol::close:
      pen.disc(0.62, kPaper);
      pen.disc(0.54, kWallColor);
      return pen.line({{-0.13, 0}, {0.13, 0}}, 0.1, kPaper);
    case Symbol::out_of_reach: pen.disc(0.26, kPaper); return pen.disc(0.16, kHintColor);
    case Symbol::from_start:
      return pen.polygon({{-0.5, -0.5}, {-0.08, -0.5}, {-0.5, -0.08}}, kRouteColor);
    case Symbol::to_goal: return pen.polygon({{0.5, 0.5}, {0.08, 0.5}, {0.5, 0.08}}, kRightColor);
    case Symbol::legal_move: return pen.polygon({{-0.1, 0.3}, {0.1, 0.3}, {0, 0.48}}, kLeftColor);
    case Symbol::one_way:
      pen.line({{}, {0, 0.2}}, 0.05, kHintColor);
      return pen.polygon({{-0.15, 0.18}, {0.15, 0.18}, {0, 0.38}}, kHintColor);
    case Symbol::no_entry: return pen.line({{-0.3, 0.46}, {0.3, 0.46}}, 0.06, kHintColor);
    case Symbol::ice:
      return pen.line({{-0.3, 0.1}, {-0.1, -0.1}, {0.1, 0.1}, {0.3, -0.1}}, 0.05, kIceColor);
    case Symbol::teleporter:
      pen.disc(0.72, kTeleporterColor);
      pen.disc(0.48, kPaper);
      return pen.disc(0.26, kTeleporterColor);
    case Symbol::mat: return pen.polygon({{-0.32, 0.1}, {0.32, 0.1}, {0, 0.47}}, kTeleporterColor);
    case Symbol::conveyor:
      pen.line({{-0.22, -0.25}, {0, -0.03}, {0.22, -0.25}}, 0.08, kHintColor);
      return pen.line({{-0.22, 0.05}, {0, 0.27}, {0.22, 0.05}}, 0.08, kHintColor);
    case Symbol::spinner:
      pen.disc(0.72, kLeftColor);
      pen.disc(0.58, kPaper);
      return pen.polygon({{-0.2, -0.14}, {0.2, -0.14}, {0, 0.25}}, kWallColor);
    case Symbol::stop: pen.tablet(0.26, kLeftColor); return pen.tablet(0.17, kPaper);
    case Symbol::ledge:
      pen.line({{-0.42, -0.2}, {0.42, -0.2}}, 0.14, kLeftColor);
      return pen.polygon({{-0.24, -0.04}, {0.24, -0.04}, {0, 0.36}}, kLeftColor);
    case Symbol::height:
      return void(
          figures.emplace_back(Label{centre + Point{-0.27, -0.26} * side,
                                     std::to_string(look.height), kRouteColor, side * 0.36, true}));
    case Symbol::water:
      return pen.line({{-0.34, 0.2}, {-0.17, 0.08}, {0, 0.2}, {0.17, 0.08}, {0.34, 0.2}}, 0.07,
                      kRouteColor);
    case Symbol::bridge:
      for (const double across : {-0.3, 0.0, 0.3})
        pen.line({{across, -0.36}, {across, 0.36}}, 0.05, kLeftColor);
      for (const double along : {-0.36, 0.36})
        pen.line({{-0.42, along}, {0.42, along}}, 0.07, kLeftColor);
      return;
    case Symbol::key:
      pen.diamond(0.48, kWallColor);
      pen.diamond(0.43, key);
      return pen.letter(number, kWallColor);
    case Symbol::lock:
      pen.line({{-0.2, -0.2}, {-0.14, -0.44}, {0.14, -0.44}, {0.2, -0.2}}, 0.08, kWallColor);
      pen.tablet(0.31, kWallColor);
      pen.tablet(0.26, key);
      return pen.letter(number, kWallColor);
    case Symbol::door:
      pen.tablet(0.42, kWallColor);
      pen.tablet(0.37, key);
      return pen.letter(number, kWallColor);
    case Symbol::barrier:
      pen.tablet(0.42, kWallColor);
      pen.tablet(0.38, key);
      pen.tablet(0.28, kWallColor);
      return pen.letter(number, key);
    case Symbol::toggle:
      pen.line({{}, {0.36, -0.36}}, 0.12, kWallColor);
      pen.disc(0.7, kWallColor);
      pen.disc(0.6, key);
      return pen.letter(number, kWallColor);
    case Symbol::drop:
      pen.polygon({{-0.48, -0.32}, {0.48, -0.32}, {0, 0.5}}, kWallColor);
      pen.polygon({{-0.4, -0.27}, {0.4, -0.27}, {0, 0.41}}, key);
      return pen.letter(number, kWallColor);
  }
}

}  // namespace detail

LineStyle style_of(LineKind line, double side) {
  const double thin = std::max(1.5, 0.085 * side);
  switch (line) {
    case LineKind::left: return {kLeftColor, thin, 2.6 * thin, 2.2 * thin};
    case LineKind::right: return {kRightColor, 1.15 * thin, 0.1, 2.1 * thin};
    default: return {kRouteColor, std::max(2.0, 0.12 * side)};
  }
}

}  // namespace mazelint
