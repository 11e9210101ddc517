#include "draw/scene/scene.hpp"

#include <utf8.h>

#include <algorithm>

namespace mazelint::detail {
namespace {

double letter_width(char32_t code) {
  const auto is_among = [&](std::u32string_view set) { return set.find(code) != set.npos; };
  const auto is_within = [&](char32_t first, char32_t last) {
    return first <= code && code <= last;
  };
  // Accents and selectors belong to the letter before them.
  if (is_within(0x300, 0x36f) || is_within(0x3099, 0x309a) || is_within(0xfe00, 0xfe0f)) return 0;
  if (is_within(0x1f000, 0x1ffff)) return 1.25;        // Emoji.
  if (code >= 0x900 || is_among(U"MWmw@%")) return 1;  // Chinese, Japanese and Korean too.
  if (is_among(U" !'(),-./:;Ifijlrt")) return 0.37;
  return is_within('a', 'z') || is_within('0', '9') ? 0.63 : 0.78;
}

}  // namespace

std::u32string letters_of(std::string_view text) {
  std::u32string letters = utf8::utf8to32(utf8::replace_invalid(text));
  std::ranges::replace_if(
      letters, [](char32_t code) { return code < 0x20 || code == 0xfffe || code == 0xffff; },
      U'\ufffd');
  return letters;
}

double text_width(std::string_view text, double size) {
  double width = 0;
  for (const char32_t code : letters_of(text)) width += letter_width(code);
  return width * size;
}

std::string shortened(std::string_view text, double widest) {
  std::string kept;
  for (const char32_t code : letters_of(text)) {
    widest -= letter_width(code);
    if (widest < 0) return kept + "…";
    utf8::append(code, kept);
  }
  return kept;
}

}  // namespace mazelint::detail
