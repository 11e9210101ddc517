#include "speller.hpp"

#include <utf8.h>

namespace mazelint::web {
namespace {

std::string encoded(char32_t code) { return utf8::utf32to8(std::u32string{code}); }

Glyphs glyphs_of(Format format) {
  if (format == Format::csp) return csp_glyphs();
  if (format == Format::poj) return poj_glyphs();
  Glyphs glyphs = text_glyphs();
  // Whether 1 is a wall may be a doubt, so the digits need a name.
  const std::string_view known = format == Format::lattice ? " .SEG" : "#% .SAPETGB^v<>█";
  std::erase_if(
      glyphs, [&](const auto& entry) { return known.find(entry.first) == std::string_view::npos; });
  return glyphs;
}

/// A format may know several glyphs for one tile, and painting takes these.
bool is_usual(const std::string& glyph, Format format) {
  const std::string_view usual = format == Format::lattice ? " SE" : "#.SE^v<>";
  return format == Format::csp || format == Format::poj ||
         usual.find(glyph) != std::string_view::npos;
}

}  // namespace

Speller::Speller(const Items& items, Format format, const std::set<std::size_t>& written)
    : items_(items) {
  for (const auto& [number, item] : items) {
    targets_.insert(item.tile.teleport);
    has_ledges_ = has_ledges_ || !item.tile.jumps.empty();
  }
  const Glyphs known = glyphs_of(format);
  for (const auto& [number, item] : items) {
    // In a text, blank floor could be taken for a margin, or for the gaps between cells.
    const bool is_blank =
        format == Format::text && item.glyph == " " && traits_of(item.tile, " ") == "floor";
    if (!written.empty() && !is_blank) adopt(item, written.contains(number), known);
  }
  for (const auto& [glyph, tile] : known) {
    if (is_usual(glyph, format) && !legend.contains(glyph)) define(glyph, to_string(tile));
  }
  if (format == Format::csp || format == Format::poj) return;
  pool_ = U"abcdefghijklmnpqrstuvwxyzABCDFGHIJKLMNOPQRTUVWXYZ~^<>=@&$!?↑→↓←";
  if (format == Format::text) pool_ += U"o*_-|+";
}

std::string Speller::traits_of(Tile tile, const std::string& own) const {
  // Only a jump can show what else a wall is.
  if (tile.wall && !has_ledges_) tile = {.wall = true, .fixed = tile.fixed};
  std::erase_if(tile.names, [&](const std::string& name) {
    return !targets_.contains(name) && (own.empty() || name == own);
  });
  return to_string(tile);
}

/// What the user has named keeps its glyph, on the map or not.
void Speller::adopt(const LegendItem& item, bool is_written, const Glyphs& known) {
  constexpr char32_t kFirstStandIn = 0xf000;
  if (item.glyph.empty() || adopted_.contains(item.glyph)) return;
  const std::string traits = traits_of(item.tile, item.glyph);
  const auto is_in = [&](const Glyphs& glyphs) {
    return glyphs.contains(item.glyph) && to_string(glyphs.at(item.glyph)) == traits;
  };
  static const Glyphs in_text = text_glyphs();
  if (!is_written && (is_in(known) || is_in(in_text))) return;
  const bool is_wide = item.glyph.size() > 3;
  const std::string glyph =
      is_wide ? encoded(kFirstStandIn + static_cast<char32_t>(wide.size())) : item.glyph;
  if (is_wide) wide[glyph] = item.glyph;
  if (!is_in(known)) named[item.glyph] = traits;
  define(adopted_[item.glyph] = glyph, traits);
}

void Speller::define(const std::string& glyph, const std::string& traits) {
  legend[glyph] = traits;
  by_traits_.try_emplace(traits, glyph);
}

const std::string& Speller::glyph_of(std::size_t number, bool is_start, bool is_goal) {
  std::string& known = by_number_[4 * number + (is_start ? 1U : 0U) + (is_goal ? 2U : 0U)];
  if (!known.empty()) return known;
  const LegendItem& item = items_.at(number);
  Tile tile = item.tile;
  tile.start = is_start;
  tile.goal = is_goal;
  const std::string traits = traits_of(tile, item.glyph);
  const auto own = adopted_.find(item.glyph);
  return known = own != adopted_.end() && legend.at(own->second) == traits ? own->second
                                                                           : glyph_for(traits);
}

const std::string& Speller::glyph_of(const Tile& tile, bool is_start, bool is_goal) {
  Tile marked = tile;
  marked.start = is_start;
  marked.goal = is_goal;
  return glyph_for(traits_of(marked, ""));
}

const std::string& Speller::glyph_for(const std::string& traits) {
  constexpr char32_t kFirstIdeograph = 0x4e00;
  constexpr std::size_t kMostGlyphs = 20'000;
  for (; !by_traits_.contains(traits); ++tried_) {
    if (tried_ == kMostGlyphs) throw Error(Message("", Code::too_many_glyphs));
    const std::string glyph = encoded(
        tried_ < pool_.size() ? pool_[tried_] : kFirstIdeograph + static_cast<char32_t>(tried_));
    if (!is_free(glyph)) continue;
    define(glyph, traits);
    named[glyph] = traits;
    has_invented = true;
  }
  return by_traits_.at(traits);
}

/// Every glyph is a name too, so one that a teleporter leads to is taken.
bool Speller::is_free(const std::string& glyph) const {
  return !legend.contains(glyph) && !targets_.contains(glyph);
}

std::string Speller::spare() const {
  std::string glyphs;
  for (const char32_t code : pool_) glyphs += is_free(encoded(code)) ? encoded(code) : "";
  return glyphs;
}

}  // namespace mazelint::web
