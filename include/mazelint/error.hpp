#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "mazelint/tile.hpp"

namespace mazelint {

/// A position in a file. Lines and columns count from 1, columns in code points; 0 is unknown.
struct Place {
  std::string file{};
  std::uint64_t line = 0;
  std::uint64_t column = 0;

  friend auto operator<=>(const Place&, const Place&) = default;
};

/// A setting that advice can name: a member of one of the options structs, or `json` for the
/// complete report. Later releases may add more.
enum class Option : std::uint8_t {
  format,
  starts,
  goals,
  tiles,
  level,
  encoding,
  max_cells,
  cell_size,
  invert,
  max_key_sets,
  max_traps,
  json,
  max_memory,
  world,
  effort,
};

/// An option that would help. Each front end has its own name for it: see `worded` in report.hpp.
struct Advice {
  std::string lead{};  ///< The words before the option's name, such as "to add others, use".
  Option option = Option::format;
  /// What to set it to, such as `csp`, or `1=floor` and `0=wall`. Empty if the user must choose.
  std::vector<std::string> values{};
};

/// A warning (something may be wrong) or a note (something was assumed).
struct Remark {
  std::string code{};  ///< A stable name, such as `padded-row`.
  std::string message{};
  std::optional<Cell> cell{};
  std::vector<Advice> advice{};
  Place
      place{};  ///< If it has a file, the remark is about that, such as a config, and not the map.
};

/// What the library throws for bad input and passed limits. Lack of memory is `std::bad_alloc`.
/// `what()` is a sentence for people, without the place or the advice. Its wording may change.
class Error : public std::runtime_error {
 public:
  Error(std::string code, const std::string& message, Place place = {},
        std::vector<Advice> advice = {})
      : std::runtime_error(message),
        code_(std::move(code)),
        place_(std::move(place)),
        advice_(std::move(advice)) {}

  /// A stable name for the kind of fault, such as `unknown-glyph`.
  [[nodiscard]] const std::string& code() const noexcept { return code_; }
  /// Where the fault is. The file may be one that the map refers to, such as a tileset.
  [[nodiscard]] const Place& place() const noexcept { return place_; }
  [[nodiscard]] const std::vector<Advice>& advice() const noexcept { return advice_; }

  /// The same fault at another place.
  [[nodiscard]] Error at(Place place) const { return {code_, what(), std::move(place), advice_}; }

 private:
  std::string code_;
  Place place_;
  std::vector<Advice> advice_;
};

}  // namespace mazelint
