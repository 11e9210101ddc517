#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "read/alphabet.hpp"
#include "read/reading.hpp"

namespace mazelint::detail {

inline constexpr std::string_view kBlanks = " \t";

/// What may stand between the cells of a text map.
inline constexpr std::string_view kSeparators = ",;\t";

std::size_t count_glyphs(std::string_view kinds);

struct PageLine {
  std::uint64_t number = 0;
  std::string_view text;   ///< As in the file, for messages.
  std::string_view kinds;  ///< A byte for each column.

  [[nodiscard]] bool is_blank() const { return begin() == std::string_view::npos; }
  /// Where the glyphs begin and end, as indices into `kinds`.
  [[nodiscard]] std::size_t begin() const { return kinds.find_first_not_of(kBlanks); }
  [[nodiscard]] std::size_t end() const { return kinds.find_last_not_of(kBlanks) + 1; }
};

/// Two numbers above a map.
struct SizeLine {
  std::uint64_t first = 0;
  std::uint64_t second = 0;
  std::uint64_t line = 0;

  [[nodiscard]] bool matches(std::uint64_t width, std::uint64_t height) const {
    return (first == width && second == height) || (first == height && second == width);
  }
};

/// The lines of a text held whole, without a Markdown fence or blank lines around them.
class Page {
 public:
  /// All the rest of the input, which is not consumed. Throws `Error` if it is blank.
  Page(Reading& reading, const Alphabet& alphabet)
      : Page(reading, reading.input.whole(reading.text_limit()), alphabet) {}
  Page(const Reading& reading, std::string_view text, const Alphabet& alphabet);

  /// Never empty. The first and the last are not blank.
  [[nodiscard]] const std::deque<PageLine>& lines() const { return lines_; }
  /// The first lines that are not blank.
  [[nodiscard]] std::vector<PageLine> filled(std::size_t at_most = SIZE_MAX) const;

  /// Takes away a size line, and a title above it. A line that could be a row of two cells is one.
  std::optional<SizeLine> drop_size_line(Reading& reading, const Alphabet& alphabet);

  /// Takes away a first line that has a glyph outside the alphabet and is not as wide as the rows.
  bool drop_title(Reading& reading, const Alphabet& alphabet);

 private:
  void drop_first();

  std::deque<PageLine> lines_;
  std::deque<std::string> storage_;
};

}  // namespace mazelint::detail
