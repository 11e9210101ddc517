#pragma once

// What the library has to say, as values. Words are chosen only when a front end asks for them.

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mazelint/code.hpp"
#include "mazelint/tile.hpp"

namespace mazelint {

namespace detail {
struct Words;
}

enum class Language : std::uint8_t { english, chinese };

/// In the order of `Language`.
inline constexpr std::array<std::string_view, 2> kLanguageNames{"en", "zh-CN"};

/// By the first of `LC_ALL`, `LC_MESSAGES` and `LANG` that is set.
Language language_of_locale();

/// A setting that a message can name: a member of one of the options structs, or `json` for the
/// complete report.
enum class Option : std::uint8_t {
  format,
  level,
  encoding,
  tiles,
  cell_size,
  invert,
  world,
  starts,
  goals,
  have,
  assume,
  exclude,
  effort,
  max_traps,
  max_cells,
  max_key_sets,
  max_memory,
  json,
};

/// The name of its member, such as `max_cells`.
std::string_view name_of(Option option);

/// A cell as people know it: `[1, 2]` in a lone map, and `cave:1,2` in a world.
struct Address {
  Cell cell{};
  std::string map{};             ///< Empty in a lone map.
  std::optional<int> mouse_y{};  ///< In a micromouse maze, whose users count from the bottom.
};

std::string to_string(const Address& address);

/// Something that a user wrote, such as the name of a key.
struct Quoted {
  std::string text{};
};

class Message;
struct Advice;

/// A front end's name for an option, with its values, such as `--format csp`.
using Wording = std::function<std::string(const Advice&)>;

using Value = std::variant<std::int64_t, std::uint64_t, double, std::string, Quoted,
                           std::vector<std::string>, Address, Direction, Option, Message>;

/// A phrase of the catalogue, with a value for each of its blanks. Cheap to copy.
class Message {
 public:
  Message() = default;
  /// Text from elsewhere, such as a front end's own. It is the same in every language.
  explicit Message(std::string text, Code code = Code::none);
  Message(const detail::Words& words, std::vector<Value> values);

  [[nodiscard]] bool empty() const { return words_ == nullptr; }
  [[nodiscard]] Code code() const { return code_; }
  /// The value in the blank of this name, such as `key`. Null if there is no such blank.
  [[nodiscard]] const Value* value(std::string_view blank) const;
  /// Without a wording, options have their names in this library.
  [[nodiscard]] std::string text(Language language = {}, const Wording& wording = {}) const;

 private:
  const detail::Words* words_ = nullptr;
  std::shared_ptr<const std::vector<Value>> values_;
  Code code_ = Code::none;
};

/// In English.
std::ostream& operator<<(std::ostream& out, const Message& message);

/// What the Python package says of its own arguments, by the name in its part of the catalogue.
/// Throws `std::invalid_argument` if the name or the number of values is wrong.
Message python_message(std::string_view name, const std::vector<std::string>& values = {});

/// An option that would help.
struct Advice {
  Message lead{};  ///< The words before the option's name, such as "to add others, use".
  Option option = Option::format;
  /// What to set it to, such as `csp`, or `1=floor` and `0=wall`. Empty if the user must choose.
  std::vector<std::string> values{};
};

/// A message followed by its advice.
std::string worded(const Message& message, const std::vector<Advice>& advice,
                   const Wording& wording = {}, Language language = {});

}  // namespace mazelint
