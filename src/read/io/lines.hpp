#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "mazelint/error.hpp"
#include "read/io/input.hpp"

namespace mazelint::detail {

struct Line {
  std::uint64_t number = 0;
  std::string_view text;  ///< Without its end. Valid until the input reads more.
};

/// Cuts decoded text at LF, CRLF or CR, and drops a final Ctrl-Z.
class LineReader {
 public:
  static constexpr std::size_t kLongestHeader = std::size_t{1} << 16U;

  explicit LineReader(Input& input) : input_(input) {}

  /// Throws `Error` for a line of more than `longest` bytes.
  std::optional<Line> next(std::size_t longest);

  /// The next line that is neither blank nor a Markdown fence.
  std::optional<Line> next_filled(std::size_t longest = kLongestHeader);

  /// The next `length` bytes, if a line ends after them. They may hold line ends themselves: this
  /// lets a clean row go to the builder, which refuses those, without being searched first.
  std::optional<std::string_view> peek(std::size_t length) {
    input_.fill(length + 2);
    const std::string_view window = input_.window();
    if (window.size() <= length || !is_line_end(window[length])) return std::nullopt;
    return window.substr(0, length);
  }
  /// Takes what `peek` showed as a line.
  void skip(std::size_t length) {
    input_.consume(length + (input_.window().substr(length).starts_with("\r\n") ? 2 : 1));
    ++number_;
  }

  /// The number of the last line taken.
  [[nodiscard]] std::uint64_t number() const { return number_; }

 private:
  static bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }

  Input& input_;
  std::uint64_t number_ = 0;
};

/// The line and column of a byte.
Place place_of(std::string_view text, std::size_t offset, const std::string& file);

/// The length in bytes of the space, tab, no-break or wide space that begins the text, or 0.
std::size_t blank_length(std::string_view text);

std::string_view without_indent(std::string_view text);

/// Whether it has only blanks, and variation selectors, which cannot be seen either.
bool is_blank_line(std::string_view text);

/// Of Markdown, or the first or last line of a long string in Python.
bool is_fence(std::string_view text);

/// The whole numbers of a line that holds nothing else but blanks, commas and semicolons; else
/// none. A number too large for 64 bits reads as the largest.
std::vector<std::uint64_t> numbers_in(std::string_view text);

}  // namespace mazelint::detail
