#include "draw/symbols.hpp"

#include "draw/scene/scene.hpp"

namespace mazelint::detail {

void Caption::write(Point size, Language language, EndLetters letters, Scene& scene) const {
  constexpr double kMargin = 16;
  constexpr std::size_t kMostKeys = 64;
  const double font =
      std::round(std::max(14.0, std::min(std::max(size.x, size.y), 2 * size.x) / 70));
  const double side = 2 * std::round(0.8 * font);
  double right = std::max(size.x - kMargin, 26 * font);
  Point pen{kMargin, std::round(size.y + side / 2)};
  // Returns the middle of the room that it leaves for a sample.
  const auto add_text = [&](const std::string& text, double sample_width) {
    const double width = sample_width + 0.5 * font + text_width(text, font);
    if (pen.x + width > right && pen.x > kMargin) pen = {kMargin, pen.y + std::round(1.3 * side)};
    right = std::max(right, pen.x + width);
    scene.figures.emplace_back(
        Label{{pen.x + sample_width + 0.5 * font, pen.y}, text, kWallColor, font});
    const Point middle{pen.x + sample_width / 2, pen.y};
    pen.x = std::round(pen.x + width + font);
    return middle;
  };
  const auto add_square = [&](Point middle, Color color) {
    scene.figures.emplace_back(Box{middle - Point{side, side} * 0.5, {side, side}, color});
  };
  for (const Symbol symbol : symbols_) {
    const Point middle = add_text(caption_of(symbol).text(language), side);
    if (symbol == Symbol::one_way || symbol == Symbol::no_entry || symbol == Symbol::mat)
      add_square(middle, mixed(kFloorColor, kWallColor, 0.06));
    add_symbol(scene.figures, symbol, middle, side, {.letters = letters});
  }
  std::map<std::size_t, std::string> names;
  for (const auto& [name, number] : keys_) {
    if (number <= kMostKeys) names[number] = shortened(name, 24);
  }
  for (const auto& [number, name] : names) {
    const Point middle = add_text(name, side);
    add_square(middle, color_of_key(name, number));
    scene.figures.emplace_back(Label{middle, std::to_string(number), kWallColor, font, true});
  }
  for (const auto& [line, text] : samples_) {
    const Point middle = add_text(text.text(language), 1.5 * side);
    const Point half{0.7 * side, 0};
    if (line.width > 0) {
      scene.figures.emplace_back(Stroke{{middle - half, middle + half}, line});
    } else {
      add_square(middle, line.color);
    }
  }
  scene.width = static_cast<int>(std::ceil(right + kMargin));
  scene.height = static_cast<int>(std::ceil(pen.y + side / 2 + 12));
}

}  // namespace mazelint::detail
