#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "read/text/alphabet.hpp"

namespace mazelint::detail {

inline constexpr std::size_t kNowhere = std::string_view::npos;
inline constexpr std::string_view kBlanks = " \t";

/// What may stand between the cells of a text map.
inline constexpr std::string_view kSeparators = ",;\t";

std::size_t count_glyphs(std::string_view kinds);

struct TextLine {
  std::uint64_t number = 0;
  std::string_view text;   ///< As in the file, for messages.
  std::string_view kinds;  ///< A byte for each column.

  [[nodiscard]] bool is_blank() const { return begin() == kNowhere; }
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

/// The lines of a text held whole, without a Markdown fence or blank lines around them. Copies are
/// cheap, and share the lines.
class TextLines {
 public:
  /// The text must outlive this. Throws `Error` if it is blank.
  TextLines(std::string_view text, const std::string& file, const Alphabet& alphabet);

  /// Never empty. The first and the last are not blank.
  [[nodiscard]] std::span<const TextLine> lines() const { return lines_; }
  [[nodiscard]] auto filled() const {
    return lines_ | std::views::filter([](const TextLine& line) { return !line.is_blank(); });
  }
  [[nodiscard]] std::vector<TextLine> first_filled(std::size_t at_most) const;
  [[nodiscard]] std::size_t count_filled() const {
    return static_cast<std::size_t>(std::ranges::distance(filled()));
  }
  /// For text below the closing fence, which is not among the lines.
  [[nodiscard]] const std::optional<Error>& fault() const { return storage_->after_fence; }
  /// Whether a line of spaces stands above them, and below.
  [[nodiscard]] Directions blank_sides() const { return storage_->blank_sides; }
  /// If so, the kinds are the same in every alphabet.
  [[nodiscard]] bool is_ascii() const { return storage_->kinds.empty(); }

  /// Takes away a size line, and a title above it. A line that could be a row of two cells is one.
  std::optional<SizeLine> drop_size_line(const Alphabet& alphabet);
  /// Takes away a first line that has a glyph outside the alphabet and is not as wide as the rows.
  void drop_title(const Alphabet& alphabet);
  /// There must be another filled line.
  void drop_first();
  /// Lines that stand in for these, each with the place of one of them and kinds of its own.
  [[nodiscard]] TextLines with_kinds(std::vector<std::pair<TextLine, std::string>> lines) const;
  /// The one that was taken away.
  [[nodiscard]] std::optional<std::string_view> title() const { return title_; }

 private:
  void drop_as_title() {
    title_ = lines_.front().text;
    drop_first();
  }

  struct Storage {
    std::vector<TextLine> lines;
    std::deque<std::string> kinds;  ///< Of the lines that are not ASCII.
    std::optional<Error> after_fence;
    Directions blank_sides;
  };

  std::shared_ptr<Storage> storage_ = std::make_shared<Storage>();
  std::span<const TextLine> lines_;
  std::optional<std::string_view> title_;
};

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
