#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace mazelint {

/// A position in a file. Lines and columns count from 1, columns in code points; 0 is unknown.
struct Place {
  std::string file{};
  std::uint64_t line = 0;
  std::uint64_t column = 0;
};

/// What the library throws for bad input and passed limits. Lack of memory is `std::bad_alloc`.
/// `what()` is a sentence for people, without the place. Its wording may change between releases.
class Error : public std::runtime_error {
 public:
  Error(std::string code, const std::string& message, Place place = {})
      : std::runtime_error(message), code_(std::move(code)), place_(std::move(place)) {}

  /// A stable name for the kind of fault, such as `unknown-glyph`.
  [[nodiscard]] const std::string& code() const noexcept { return code_; }
  /// Where the fault is. The file may be one that the map refers to, such as a tileset.
  [[nodiscard]] const Place& place() const noexcept { return place_; }

 private:
  std::string code_;
  Place place_;
};

}  // namespace mazelint
