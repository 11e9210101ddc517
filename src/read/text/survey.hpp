#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/text/text_lines.hpp"

namespace mazelint::detail {

/// What walls and posts are drawn with, as settings that give them no traits.
inline std::map<std::string, std::string> drawing_glyphs() {
  return {{"+", ""}, {"-", ""}, {"|", ""}, {"o", ""}};
}

/// What tells the text formats apart.
struct Survey {
  Survey(const TextLines& lines, const Alphabet& alphabet);

  [[nodiscard]] bool has_any(std::string_view some) const {
    return glyphs.find_first_of(some) != std::string::npos;
  }
  [[nodiscard]] bool has_only(std::string_view some) const {
    return glyphs.find_first_not_of(some) == std::string::npos;
  }

  /// Whether `test(first, second)` holds for the first two filled lines, or the two under a title.
  template <class Test>
  [[nodiscard]] bool begins_with(Test test) const {
    const std::vector<TextLine> head = all.first_filled(3);
    return (head.size() > 1 && test(head[0], head[1])) ||
           (head.size() > 2 && test(head[1], head[2]));
  }

  TextLines all;
  TextLines rows;  ///< Without a title or a size line.
  std::optional<SizeLine> size;
  std::string glyphs;      ///< The kinds that occur in the rows, but for blanks.
  bool is_code = false;    ///< An array or decimal numbers, whose signs are no glyphs.
  bool has_pipes = false;  ///< Among them is a `+`, `-` or `|` that the alphabet does not know.
};

}  // namespace mazelint::detail
