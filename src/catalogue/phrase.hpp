#pragma once

// The form of the catalogue. A phrase has its code, its English, its Chinese and the types of its
// blanks, and calling it makes a `Message`:
//
//   Phrase<Number, Name> lost{Code::off_map, "{count:key} of {map} {count?is|are} lost", ...};
//   throw Error(say::lost(2, "cave"));   // 2 keys of 'cave' are lost
//
// Values come in the order in which the English first names their blanks.
//
//   {count:key}      a number and a noun, which gets an s unless the number is 1
//   {count?is|are}   the first if the value is 1, true, or a list of one; else the second
//   {names+ and }    a list with these words between its items, in place of commas
//
// A phrase without a code is a part of others, or takes the code of the first message inside it.
// A sentence stays on one line, so that it can be searched for.

#include <concepts>
#include <span>

#include "mazelint/error.hpp"

namespace mazelint::detail {

struct Words {
  Code code;
  std::string_view english;
  std::string_view chinese;
};

/// The next blank, without its braces, and empty at the end. `text` is left with what follows it.
/// A brace before a space is text, as in TOML.
constexpr std::string_view take_blank(std::string_view& text, std::string* passed = nullptr) {
  std::size_t open = 0;
  while (open < text.size() && (text[open] != '{' || text[open + 1] == ' ')) ++open;
  if (passed != nullptr) passed->append(text.substr(0, open));
  const std::size_t close = open < text.size() ? text.find('}', open) : open;
  const std::string_view blank = open < close ? text.substr(open + 1, close - open - 1) : "";
  text.remove_prefix(open < close ? close + 1 : close);
  return blank;
}

constexpr std::string_view name_in(std::string_view blank) {
  return blank.substr(0, blank.find_first_of(":?+"));
}

/// The position of a blank's value. For a name that the text lacks, how many values there are.
constexpr std::size_t position_in(std::string_view english, std::string_view name) {
  std::string_view names[12];
  std::size_t count = 0;
  for (std::string_view blank; !(blank = take_blank(english)).empty();) {
    names[count] = name_in(blank);
    if (names[count] == name) break;
    std::size_t first = 0;
    while (names[first] != names[count]) ++first;
    if (first == count) ++count;
  }
  return count;
}

/// Any number, or a `bool` to choose by.
struct Number : Value {
  Number(std::signed_integral auto number) : Value(std::int64_t{number}) {}
  Number(std::unsigned_integral auto number) : Value(std::uint64_t{number}) {}
  Number(double number) : Value(number) {}
};

/// Text that is shown as it is: a path, some traits, or another library's complaint.
struct Text : Value {
  Text(const std::convertible_to<std::string_view> auto& text)
      : Value(std::string(std::string_view(text))) {}
};

/// Something that a user wrote. It is shown in quotes, and cut short if it is long.
struct Name : Value {
  Name(const std::convertible_to<std::string_view> auto& text)
      : Value(Quoted{std::string(std::string_view(text))}) {}
};

/// A cell, with its map if that is known.
struct Where : Value {
  Where(Cell cell) : Value(Address{cell}) {}
  Where(Address address) : Value(std::move(address)) {}
};

using List = std::vector<std::string>;

template <class... Types>
class Phrase {
 public:
  /// It does not compile unless the types, the English and the Chinese agree about the blanks.
  consteval Phrase(Code code, std::string_view english, std::string_view chinese)
      : words_{code, english, chinese} {
    if (position_in(english, "") != sizeof...(Types)) throw std::logic_error("count the blanks");
    for (std::string_view blank; !(blank = take_blank(chinese)).empty();) {
      if (position_in(english, name_in(blank)) == sizeof...(Types))
        throw std::logic_error("the English has no such blank");
    }
  }
  consteval Phrase(std::string_view english, std::string_view chinese)
      : Phrase(Code::none, english, chinese) {}

  Message operator()(Types... values) const { return {words_, {Value(std::move(values))...}}; }

 private:
  Words words_;
};

/// The option with its values, as a front end names it, or else as the library does.
std::string option_words(const Advice& advice, const Wording& wording);

/// "; did you mean 'x'?" if one of the choices is a likely spelling of the word, else nothing.
Message did_you_mean(std::string_view word, std::span<const std::string_view> choices);

/// "a, b, c and 4 more"
Message first_few(List items, std::size_t most);

/// "a and b and c"
Message all_of(const std::vector<Message>& parts);

}  // namespace mazelint::detail
