#include "parse/values.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/words.hpp"
#include "catalogue/phrase.hpp"

namespace mazelint::cli {
namespace {

using detail::in_quotes;

template <class Number>
std::optional<Number> number_in(std::string_view text, Number least, Number most) {
  const std::optional<Number> value = detail::parse_number<Number>(text);
  return value >= least && value <= most ? value : std::nullopt;
}

[[noreturn]] void refuse(std::string_view text, std::string_view expected) {
  throw Failure(fmt::format("found {}; expected {}", in_quotes(text), expected));
}

std::pair<int, int> parse_pair(std::string_view text, char separator, int least,
                               std::string_view expected) {
  const std::vector<std::string_view> parts = detail::split(text, separator);
  const auto first = number_in<int>(parts.front(), least, INT32_MAX);
  const auto second = number_in<int>(parts.back(), least, INT32_MAX);
  if (parts.size() != 2 || !first || !second) refuse(text, expected);
  return {*first, *second};
}

void require_valid(const ReadOptions& options) {
  try {
    validate(options);
  } catch (const Error& error) {
    throw Failure(error.what());
  }
}

}  // namespace

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const auto value = number_in(text, least, most);
  if (!value) refuse(text, fmt::format("a whole number from {} to {}", least, most));
  return *value;
}

double parse_real(std::string_view text, double least, double most) {
  const auto value = number_in(text, least, most);
  if (!value) refuse(text, fmt::format("a number from {} to {}", least, most));
  return *value;
}

Cell parse_cell(std::string_view text) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  const auto [x, y] = parse_pair(text, ',', -INT32_MAX,
                                 text.find(':') == std::string_view::npos
                                     ? "X,Y, as in 4,0"
                                     : "X,Y; a map can be named only with --world");
  return {x, y};
}

detail::Size parse_size(std::string_view text) {
  const auto [width, height] =
      parse_pair(detail::lowered(text), 'x', 1, "WIDTHxHEIGHT, as in 30x20");
  return {width, height};
}

std::pair<std::string, std::string> parse_tile_flag(std::string_view text) {
  const std::size_t equals = text.find('=', 1);
  if (equals == std::string_view::npos) refuse(text, "GLYPH=TRAITS, as in '~=ice'");
  std::pair<std::string, std::string> tile(text.substr(0, equals), text.substr(equals + 1));
  require_valid({.tiles = {tile}});
  return tile;
}

std::string parse_encoding(const std::string& text) {
  require_valid({.encoding = text});
  return text;
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, detail::lowered(text));
  if (found == choices.end()) {
    const std::vector<std::string> names(choices.begin(), choices.end());
    refuse(text, "one of " + detail::joined(names, ", ") + detail::did_you_mean(text, choices).text());
  }
  return static_cast<std::size_t>(found - choices.begin());
}

Walks parse_walks(std::string_view text) {
  constexpr std::array<std::string_view, 3> kNames{"shortest", "left", "right"};
  std::array<bool, 3> wanted{};
  if (text != "none") {
    for (const std::string_view name : detail::split(text, ','))
      wanted[parse_choice(detail::trimmed(name), kNames)] = true;
  }
  return {wanted[0], wanted[1], wanted[2]};
}

}  // namespace mazelint::cli
