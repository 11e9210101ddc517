#pragma once

// The values of flags. Each function throws `Failure` with what it expected.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "settings.hpp"

namespace mazelint::cli {

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most);
double parse_real(std::string_view text, double least, double most);
Cell parse_cell(std::string_view text);
detail::Size parse_size(std::string_view text);
/// `GLYPH=TRAITS`.
std::pair<std::string, std::string> parse_tile_flag(std::string_view text);
std::string parse_encoding(const std::string& text);
Walks parse_walks(std::string_view text);
/// The position of the text among the choices.
std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices);

}  // namespace mazelint::cli
