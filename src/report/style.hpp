#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "mazelint/read.hpp"

namespace mazelint::detail {

/// Takes a report piece by piece, so that a long one need not be held.
using Print = std::function<void(std::string_view)>;

enum class Ink : std::uint8_t { plain, strong, faint, bad, caution, good, route, gutter };

/// What the terminal can show.
struct Style {
  bool color = false;
  int columns = 100;
  int rows = 100;

  [[nodiscard]] std::string paint(Ink ink, std::string_view text) const;
};

/// The text with escapes for bytes that are not UTF-8 and for characters that steer a terminal.
std::string printable(std::string_view text);

/// `file:line:column`, as far as known, then the level. Printable.
std::string heading(const Place& place, const std::optional<std::string>& level = {});

/// The heading for a map, or for one of its cells.
std::string heading(const Map& map, std::optional<Cell> cell = {});

/// One line in a compiler's manner: `where: kind: message`.
std::string diagnostic(const Style& style, const std::string& where, Ink ink, std::string_view kind,
                       std::string_view message);

/// `[x, y]`, and in a micromouse maze the other form too.
std::string describe(const Map& map, Cell cell);

/// A route for people: whole if it is short, else in runs such as `R12`, else only its ends.
std::string readable_route(std::string_view route);

}  // namespace mazelint::detail
