#include "draw/scene/fonts.hpp"

#include <freetype/ftoutln.h>

#include <cmath>
#include <mutex>
#include <new>
#include <unordered_map>

#include "draw/scene/font_files.hpp"

namespace mazelint::detail {
namespace {

FT_Face open_face(FT_Library library, const std::filesystem::path& file) {
  FT_Face face = nullptr;
  FT_New_Face(library, file.string().c_str(), 0, &face);
  return face;
}

/// The first font that has the letter, or else the first of all. No font is searched twice.
const std::filesystem::path* font_for(char32_t code, FT_Library library) {
  static const std::vector<std::filesystem::path> files = font_files();
  static std::unordered_map<FT_ULong, const std::filesystem::path*> first_with;
  static std::size_t searched = 0;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  for (; !first_with.contains(code) && searched < files.size(); ++searched) {
    FT_Face face = open_face(library, files[searched]);
    FT_UInt glyph = 0;
    for (FT_ULong each = FT_Get_First_Char(face, &glyph); glyph != 0 && FT_IS_SCALABLE(face);
         each = FT_Get_Next_Char(face, each, &glyph))
      first_with.try_emplace(each, &files[searched]);
    FT_Done_Face(face);
  }
  if (first_with.contains(code)) return first_with[code];
  return files.empty() ? nullptr : files.data();
}

}  // namespace

Fonts::Fonts() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  library_.reset(library);
}

FT_Face Fonts::face_for(char32_t code) {
  const std::filesystem::path* file = font_for(code, library_.get());
  if (file != nullptr && !faces_.contains(file)) faces_[file] = open_face(library_.get(), *file);
  return faces_[file];
}

const PaintedLetter& Fonts::letter(char32_t code, double size, bool bold, int quarters) {
  const auto [entry, is_new] = letters_.try_emplace({code, size, bold, quarters});
  PaintedLetter& letter = entry->second;
  FT_Face face = is_new ? face_for(code) : nullptr;
  const FT_Pos height = std::lround(64 * size);  // FreeType counts in 64ths of a pixel.
  if (face == nullptr || FT_Set_Char_Size(face, 0, height, 0, 0) != 0 ||
      FT_Load_Char(face, code, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT) != 0)
    return letter;
  FT_GlyphSlotRec& glyph = *face->glyph;
  const FT_Pos weight = bold ? height / 16 : 0;
  FT_Outline_EmboldenXY(&glyph.outline, weight, weight / 2);
  FT_Outline_Translate(&glyph.outline, FT_Pos{16} * quarters - weight / 2, 0);
  if (FT_Render_Glyph(&glyph, FT_RENDER_MODE_NORMAL) != 0) return letter;
  letter = {static_cast<double>(glyph.linearHoriAdvance) / 65536, glyph.bitmap_left,
            -glyph.bitmap_top};
  for (std::ptrdiff_t y = 0; y < glyph.bitmap.rows; ++y) {
    const std::uint8_t* row = glyph.bitmap.buffer + y * glyph.bitmap.pitch;
    letter.rows.emplace_back(row, row + glyph.bitmap.width);
  }
  return letter;
}

}  // namespace mazelint::detail
