#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "mazelint/message.hpp"

namespace mazelint {

/// A position in a file. Lines and columns count from 1, columns in code points; 0 is unknown.
struct Place {
  std::string file{};
  std::uint64_t line = 0;
  std::uint64_t column = 0;

  friend auto operator<=>(const Place&, const Place&) = default;
};

/// A warning (something may be wrong) or a note (something was assumed).
struct Remark {
  Message message{};
  std::optional<Cell> cell{};
  std::vector<Advice> advice{};
  /// If it has a file, the remark is about that, such as a config, and not about the map.
  Place place{};
  Code code = message.code();
  bool is_from_analysis = false;  ///< So it goes when the game is analysed again.
};

/// What the library throws for bad input and passed limits. Lack of memory is `std::bad_alloc`.
/// `what()` is the message in English, without the place or the advice. Its wording may change.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message, Place place = {}, std::vector<Advice> advice = {})
      : std::runtime_error(message.text()),
        message_(std::move(message)),
        place_(std::move(place)),
        advice_(std::move(advice)) {}

  [[nodiscard]] Code code() const noexcept { return message_.code(); }
  [[nodiscard]] const Message& message() const noexcept { return message_; }
  /// Where the fault is. The file may be one that the map refers to, such as a tileset.
  [[nodiscard]] const Place& place() const noexcept { return place_; }
  [[nodiscard]] const std::vector<Advice>& advice() const noexcept { return advice_; }

  /// The same fault at another place.
  [[nodiscard]] Error at(Place place) const { return Error(message_, std::move(place), advice_); }

 private:
  Message message_;
  Place place_;
  std::vector<Advice> advice_;
};

}  // namespace mazelint
