#pragma once

// The text that people copy or write around a map.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/message.hpp"

namespace mazelint::detail {

struct BareMap {
  std::string text;  ///< The map is at the same lines and columns, and the rest is blank.
  std::vector<Message> notes;
  bool named_ends = false;  ///< The prose gave coordinates for a start or a goal.
};

/// Such as `start 5, 59` or `Exit: (3,4)`.
bool names_an_end(std::string_view line);

/// Whether the user has given the glyph a meaning.
using IsNamed = std::function<bool(const std::string&)>;

/// Takes a judge's sample input from between its headings, or else a map from between lines of
/// prose. Empty if there is nothing to take away, or if that might be a part of a map.
std::optional<BareMap> without_surroundings(std::string_view text, const IsNamed& is_named);

}  // namespace mazelint::detail
