#pragma once

// The values of flags. What takes or parses one throws `Error` with what it expected.

#include <algorithm>
#include <functional>

#include "settings.hpp"

namespace mazelint::cli {

using Names = std::vector<std::string_view>;

inline bool has(const Names& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

/// What a flag takes, and what it does with that.
struct Argument {
  std::string shown;  ///< As the help has it: `FILE`, or `left|right`. Empty for a switch.
  std::function<void(const std::string&)> take;  ///< Called each time that the flag is given.
  Names choices{};                               ///< What completion offers.
  bool is_list = false;                          ///< An operand that takes all that remain.
};

/// The position of the text among the choices.
std::size_t parse_choice(std::string_view text, const Names& choices);
std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most);
Cell parse_cell(std::string_view text);
detail::Size parse_size(const std::string& text);
std::string parse_encoding(const std::string& text);
std::string parse_picture(const std::string& text);
/// Of a file or a folder to write. An empty one often comes from a variable that is not set.
std::string parse_name(const std::string& text);
std::string parse_output(const std::string& text);
/// `GLYPH=TRAITS`.
void add_tile(ReadOptions& read, std::string_view text);
/// Names with commas between them, or none.
void add_keys(ReadOptions& read, std::string_view text);
/// `DOUBT=READING`.
void add_assumed(ReadOptions& read, std::string_view text);

Argument switch_for(bool& target);
Argument file_names(std::vector<std::string>& target);
Argument real_number(const char* shown, double& target, double least, double most);
Argument walks_for(Walks& target);
/// `take` gets the position among the choices. By default they are all shown.
Argument choice(const Names& choices, const std::function<void(std::size_t)>& take,
                const char* shown = nullptr);

template <class Target, class Parse>
Argument parsed(const char* shown, Target& target, Parse parse) {
  return {shown, [&target, parse](const std::string& text) { target = parse(text); }};
}

template <class Target>
Argument any_text(const char* shown, Target& target) {
  return parsed(shown, target, std::identity());
}

template <class Target>
void assign(Target& target, std::uint64_t number) {
  target = static_cast<Target>(number);
}

template <class Target>
void assign(std::optional<Target>& target, std::uint64_t number) {
  target = static_cast<Target>(number);
}

template <class Target>
Argument whole_number(Target& target, std::uint64_t least, std::uint64_t most) {
  return {"N", [=, &target](const std::string& text) {
            assign(target, parse_count(text, least, most));
          }};
}

/// The choices are in the order of the target's values.
template <class Target>
Argument one_of(const Names& choices, Target& target, const char* shown = nullptr) {
  return choice(choices, [&target](std::size_t index) { assign(target, index); }, shown);
}

}  // namespace mazelint::cli
