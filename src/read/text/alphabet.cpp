#include "read/text/alphabet.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include "catalogue/text.hpp"
#include "read/io/lines.hpp"
#include "support/unicode.hpp"

namespace mazelint::detail {

std::vector<std::string_view> glyphs_in(std::string_view line) {
  std::vector<std::string_view> glyphs;
  while (!line.empty()) {
    const std::string_view glyph = line.substr(0, character_length(line));
    if (!is_selector(glyph)) glyphs.push_back(glyph);
    line.remove_prefix(glyph.size());
  }
  return glyphs;
}

Message describe_glyph(std::string_view line, std::uint64_t column) {
  const std::vector<std::string_view> glyphs = glyphs_in(line.substr(0, 8 * column));
  if (column > glyphs.size()) return say::end_of_line();
  const std::string_view glyph = glyphs[column - 1];
  if (!utf8::is_valid(glyph))
    return say::stray_byte(fmt::format("{:02X}", static_cast<std::uint8_t>(glyph[0])));
  const auto code = static_cast<std::uint32_t>(utf8::utf8to32(glyph).front());
  if (code >= 0x20 && code < 0x7f) return say::ascii_glyph(glyph);
  return say::coded_glyph(glyph, fmt::format("{:04X}", code));
}

Alphabet::Alphabet(const Glyphs& glyphs) : glyphs_(glyphs), legend_(legend_of(glyphs)) {
  for (Kind kind = 128; kind < legend_->size(); ++kind) {
    wide_[legend_->glyph(kind)] = static_cast<char>(kind);
  }
}

std::string_view Alphabet::kinds_of(std::string_view line, std::string& storage) const {
  std::uint8_t all_bits = 0;
  for (const char byte : line) all_bits |= static_cast<std::uint8_t>(byte);
  if (all_bits < 128) return line;
  storage.clear();
  while (!line.empty()) {
    const std::string_view glyph =
        line.substr(0, (line[0] & 0x80) == 0 ? 1 : character_length(line));
    if ((glyph[0] & 0x80) == 0) {
      storage += glyph[0];
    } else if (const auto known = wide_.find(glyph); known != wide_.end() && !is_selector(glyph)) {
      storage += known->second;
    } else if (const char ascii = narrowed(glyph)) {
      storage += ascii;
    } else if (!is_selector(glyph)) {
      storage += blank_length(glyph) > 0 ? ' ' : static_cast<char>(kForeignKind);
    }
    line.remove_prefix(glyph.size());
  }
  return storage;
}

std::vector<std::string> Alphabet::list() const {
  std::vector<std::string> glyphs;
  for (Kind kind = '!'; kind < legend_->size(); ++kind) {
    if (legend_->knows(kind)) glyphs.push_back(legend_->glyph(kind));
  }
  return glyphs;
}

}  // namespace mazelint::detail
