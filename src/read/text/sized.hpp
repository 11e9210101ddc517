#pragma once

#include "maze/builder.hpp"
#include "read/io/lines.hpp"
#include "read/reading.hpp"
#include "read/text/alphabet.hpp"

namespace mazelint::detail {

/// Streams the maps of a format that declares its size and has no blank cells.
class SizedReader {
 public:
  /// The options' tiles are laid over `glyphs`.
  SizedReader(Reading& reading, Glyphs glyphs);

  LineReader& lines() { return lines_; }

  /// The next filled line, which must be `count` numbers. With `may_have_title`, one line
  /// of other text may stand above it.
  std::vector<std::uint64_t> numbers(std::size_t count, const Message& expected,
                                     bool may_have_title = false);

  /// Checks the size, which was given on the last line read, and reads that many rows. With
  /// `single_ends`, a second start or goal is an error unless the options have tiles.
  Builder rows(std::uint64_t width, std::uint64_t height, bool single_ends);

  /// Throws if anything but blank lines is left.
  void expect_end(const Message& expected);

 private:
  void add_untidy_row(Builder& builder, int y);
  void refuse_second(const std::vector<Cell>& ends, bool is_start) const;

  Reading& reading_;
  Alphabet alphabet_;
  LineReader lines_;
};

}  // namespace mazelint::detail
