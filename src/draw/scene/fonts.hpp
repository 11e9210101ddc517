#pragma once

#include <freetype/freetype.h>

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <tuple>
#include <vector>

namespace mazelint::detail {

/// A letter as pixels, which begin at `left` and `top` from its place on the baseline.
struct PaintedLetter {
  double advance = 0;
  int left = 0;
  int top = 0;
  std::vector<std::vector<std::uint8_t>> rows{};  ///< How much of each pixel it covers.
};

/// The system's fonts, for one thread.
class Fonts {
 public:
  Fonts();

  /// Moved right by some quarters of a pixel. A letter that no font has is an empty box, and
  /// without fonts it is blank.
  const PaintedLetter& letter(char32_t code, double size, bool bold, int quarters = 0);

 private:
  FT_Face face_for(char32_t code);

  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
  /// Opened as they are needed, and closed with the library.
  std::map<const std::filesystem::path*, FT_Face> faces_;
  std::map<std::tuple<char32_t, double, bool, int>, PaintedLetter> letters_;
};

}  // namespace mazelint::detail
