#include "draw/scene/font.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

// A character, then its strokes. A stroke is pairs of digits, x then y: capitals stand from y = 0
// to the baseline at 6, small letters from 2, and descenders reach 8.
// clang-format off
constexpr auto kGlyphs = std::to_array<std::string_view>({
    "a12324346 441405163645", "b0006 0312324345361605", "c4332120305163645",
    "d4046 4332120305163645", "e044443321203051636", "f30201116 0232",
    "g42473818 4332120305163645", "h0006 0312324346", "i0206 00", "j121708 10", "k0006 320436",
    "l000516", "m0206 0312223336 3342526366", "n0206 0312324346", "o120305163645433212",
    "p0208 0312324345361605", "q4248 4332120305163645", "r0206 031232", "s4212031434453606",
    "t10152636 0232", "u0205163645 4246", "v022642", "w0216335662", "x0246 4206", "y0226 421808",
    "z02420646", "0100105163645413010", "1011016", "201103041420646",
    "301103041423323 334445361605", "436300444", "5400002324345361605", "630100105163645443303",
    "7004016", "813020110304142331304051636454433", "916364541301001021343",
    "S413010010213334445361605", "G41301001051636454323", "K0006 400346", "D00304145360600",
    "L000646", "R06003041423303 2346", ":03 06", ",1607", "(10010516", ")00111506", "-0434",
    "!0004 06", "A062046 1434", "B06003041423303 3344453606", "C4130100105163645",
    "E40000646 0333", "F400006 0333", "H0006 4046 0343", "I0006", "J3035261605", "M0600336066",
    "N06004640", "O100105163645413010", "P06003041423303", "Q100105163645413010 2447",
    "T0040 2026", "U000516364540", "V002640", "W0016325660", "X0046 4006", "Y002340 2326",
    "Z00400646", "_0747", ".06", "/0630", "'0001", "?011030414224 26",
    "+0444 2226", "|0008", "#1016 3036 0242 0444"});
// clang-format on

constexpr double kUnitsASize = 9;
constexpr double kLetterGap = 1.8;

}  // namespace

std::vector<Stroke> strokes_of(const Label& label) {
  const Point unit{0.82 * label.size / kUnitsASize, label.size / kUnitsASize};
  std::vector<Stroke> strokes;
  double pen = 0;
  for (const char32_t code : utf8::utf8to32(utf8::replace_invalid(label.text))) {
    const char letter = code < 128 ? static_cast<char>(code) : '?';
    const auto glyph =
        std::ranges::find(kGlyphs, letter, [](std::string_view each) { return each.front(); });
    double width = glyph == kGlyphs.end() ? 1.5 : 0;
    for (const std::string_view pairs :
         glyph == kGlyphs.end() ? std::vector<std::string_view>() : split(glyph->substr(1), ' ')) {
      Stroke& stroke =
          strokes.emplace_back(Stroke{{}, {label.color, label.size * (label.bold ? 0.14 : 0.09)}});
      for (std::size_t at = 0; at + 1 < pairs.size(); at += 2) {
        width = std::max<double>(width, pairs[at] - '0');
        stroke.points.push_back(
            label.at + Point{(pen + pairs[at] - '0') * unit.x, (pairs[at + 1] - '3') * unit.y});
      }
    }
    pen += width + kLetterGap;
  }
  const double shift = label.centred ? (pen - kLetterGap) * unit.x / 2 : 0;
  for (Stroke& stroke : strokes) {
    for (Point& point : stroke.points) point.x -= shift;
  }
  return strokes;
}

double text_width(const std::string& text, double size) {
  return static_cast<double>(text.size()) * size * 0.56;
}

}  // namespace mazelint::detail
