#pragma once

// Small helpers for the words in messages and settings.

#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazelint::detail {

/// ASCII letters in lower case; other bytes as they are.
std::string lowered(std::string_view text);

std::string_view trimmed(std::string_view text);

/// The number, if the text is one that fits the type, with nothing but blanks around it.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  text = trimmed(text);
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

#ifndef __cpp_lib_to_chars
/// libc++ has no `from_chars` for `double`.
template <>
inline std::optional<double> parse_number(std::string_view text) {
  const std::string number(trimmed(text));
  char* end = nullptr;
  const double value = std::strtod(number.c_str(), &end);
  if (number.empty() || end != number.c_str() + number.size()) return std::nullopt;
  return value;
}
#endif

/// The pieces between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string joined(std::span<const std::string> words, std::string_view separator);

/// `'text'`, cut short if it is long.
std::string in_quotes(std::string_view text);

/// The choice that is a likely spelling of the word. Empty if there is none.
std::string_view likely_spelling(std::string_view word, std::span<const std::string_view> choices);

}  // namespace mazelint::detail
