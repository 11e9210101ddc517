#pragma once

#include <map>
#include <string>
#include <string_view>

#include "config/tiles.hpp"

namespace mazelint::detail {

/// Names the character in this column, from 1, for a message.
std::string describe_glyph(std::string_view line, std::uint64_t column);

/// Turns lines into kinds, a byte for each character, so that an index is a column.
class Alphabet {
 public:
  explicit Alphabet(const Glyphs& glyphs);

  [[nodiscard]] const SharedLegend& legend() const { return legend_; }
  [[nodiscard]] bool knows(char kind) const {
    return legend_->knows(static_cast<std::uint8_t>(kind));
  }
  [[nodiscard]] bool is_wall(char kind) const {
    return knows(kind) && legend_->tile(static_cast<std::uint8_t>(kind)).wall;
  }
  /// Whether the bytes of a line that the builder accepts are its kinds already.
  [[nodiscard]] bool is_ascii() const { return wide_.empty(); }

  /// ASCII stays as it is and other blanks become spaces. The result lives in `line` or `storage`.
  std::string_view kinds_of(std::string_view line, std::string& storage) const;

  /// The glyphs that have a meaning, for a message.
  [[nodiscard]] std::string list() const;

 private:
  SharedLegend legend_;
  std::map<std::string, char, std::less<>> wide_;
};

}  // namespace mazelint::detail
