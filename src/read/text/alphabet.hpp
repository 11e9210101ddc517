#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "maze/glyphs.hpp"
#include "mazelint/message.hpp"

namespace mazelint::detail {

/// The characters of a line, one for each of its kinds.
std::vector<std::string_view> glyphs_in(std::string_view line);

/// Names the character in this column, from 1, for a message.
Message describe_glyph(std::string_view line, std::uint64_t column);

/// Turns lines into kinds, a byte for each character, so that an index is a column.
class Alphabet {
 public:
  explicit Alphabet(const Glyphs& glyphs);

  /// With more meanings. Those for ASCII glyphs leave all kinds as they are.
  [[nodiscard]] Alphabet with(const std::map<std::string, std::string>& tiles) const {
    return tiles.empty() ? *this : Alphabet(with_tiles(glyphs_, tiles));
  }

  [[nodiscard]] const SharedLegend& legend() const { return legend_; }
  [[nodiscard]] bool knows(char kind) const {
    return legend_->knows(static_cast<std::uint8_t>(kind));
  }
  [[nodiscard]] bool is_wall(char kind) const {
    return knows(kind) && legend_->tile(static_cast<std::uint8_t>(kind)).wall;
  }
  /// Whether the bytes of a line that the builder accepts are its kinds already.
  [[nodiscard]] bool is_ascii() const { return wide_.empty(); }

  /// ASCII stays as it is, its full-width forms become it, other blanks become spaces, and
  /// variation selectors go. The result lives in `line` or `storage`.
  std::string_view kinds_of(std::string_view line, std::string& storage) const;

  /// The glyphs that have a meaning, for a message.
  [[nodiscard]] std::vector<std::string> list() const;

 private:
  Glyphs glyphs_;
  SharedLegend legend_;
  std::map<std::string, char, std::less<>> wide_;
};

}  // namespace mazelint::detail
