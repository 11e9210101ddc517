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
  /// `is_for_judge`, a second start or goal is an error unless the options have tiles, and the size
  /// line is blamed if the rows agree on another size.
  Builder rows(std::uint64_t width, std::uint64_t height, bool is_for_judge);

  /// Throws if anything but blank lines is left.
  void expect_end(const Message& expected);
  /// Throws if the next line begins as a row does.
  void expect_no_row();

 private:
  void add_untidy_row(Builder& builder, int y);
  void refuse_second(const std::vector<Cell>& ends, bool is_start) const;

  /// 0 unless the line is a row.
  [[nodiscard]] std::uint64_t cells_in(const Line& line) const;
  // These blame the size line, or return if it is not to blame.
  void refuse_if_row(const Line& line);
  void refuse_like_rows(std::uint64_t width);
  void refuse_size(std::uint64_t rows, std::uint64_t width, bool goes_on) const;

  struct Declared {
    std::uint64_t width = 0;
    std::uint64_t height = 0;
    std::uint64_t line = 0;
  };

  Declared size_;  ///< Of the latest map.
  Reading& reading_;
  Alphabet alphabet_;
  LineReader lines_;
};

}  // namespace mazelint::detail
