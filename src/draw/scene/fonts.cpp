#include "draw/scene/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <freetype/ftoutln.h>

#include <cmath>
#include <new>
#include <string>

namespace mazelint::detail {
namespace {

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

struct FontFile {
  std::string path;
  int index = 0;
};

/// The system's choice for sans-serif, and then each font that adds letters to those before it.
std::vector<FontFile> find_fonts() {
  const Owned<FcConfig> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
  const Owned<FcPattern> wanted(FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")),
                                FcPatternDestroy);
  if (!config || !wanted) throw std::bad_alloc();
  FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Owned<FcFontSet> fonts(FcFontSort(config.get(), wanted.get(), FcTrue, nullptr, &result),
                               FcFontSetDestroy);
  std::vector<FontFile> files;
  for (int at = 0; fonts && at < fonts->nfont; ++at) {
    FcChar8* path = nullptr;
    int index = 0;
    FcPatternGetInteger(fonts->fonts[at], FC_INDEX, 0, &index);
    if (FcPatternGetString(fonts->fonts[at], FC_FILE, 0, &path) == FcResultMatch)
      files.push_back({reinterpret_cast<const char*>(path), index});
  }
  return files;
}

}  // namespace

Fonts::Fonts() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
  library_.reset(library);
}

FT_Face Fonts::face_for(char32_t code) {
  static const std::vector<FontFile> files = find_fonts();
  for (std::size_t at = 0; at < files.size(); ++at) {
    if (at == faces_.size())
      FT_New_Face(library_.get(), files[at].path.c_str(), files[at].index, &faces_.emplace_back());
    FT_Face face = faces_[at];
    if (face != nullptr && FT_IS_SCALABLE(face) && FT_Get_Char_Index(face, code) != 0) return face;
  }
  return faces_.empty() ? nullptr : faces_.front();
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
