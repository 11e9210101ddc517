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
// The words of a parser or decoder go into a blank called `complaint`, after a colon.
// In Chinese, a blank for a message has no spaces around it. It gets those that it needs.
// A sentence stays on one line, so that it can be searched for.

#include <concepts>
#include <span>
#include <system_error>

#include "mazelint/error.hpp"

namespace mazelint::detail {

struct Words {
  Code code;
  std::string_view english;
  std::string_view chinese;
};

/// The next blank, without its braces, and empty at the end. `text` is left with what follows it.
/// A brace before a space, as in TOML, is text, and so is `{}`.
constexpr std::string_view take_blank(std::string_view& text, std::string* passed = nullptr) {
  std::size_t open = 0;
  while (open < text.size() &&
         (text[open] != '{' || text[open + 1] == ' ' || text[open + 1] == '}'))
    ++open;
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

/// Whether the Chinese has a letter of its own, or else the English has no word to translate.
constexpr bool is_translated(std::string_view english, std::string_view chinese) {
  for (const char byte : chinese) {
    if ((byte & 0x80) != 0) return true;
  }
  for (bool is_in_blank = false; const char letter : english) {
    is_in_blank = letter == '{' || (is_in_blank && letter != '}');
    if (!is_in_blank && letter >= 'a' && letter <= 'z') return false;
  }
  return chinese.empty() == english.empty();
}

/// It does not compile without a translation, or if that has a blank of its own.
consteval Words checked(Words words) {
  if (!is_translated(words.english, words.chinese)) throw std::logic_error("write the Chinese");
  std::string_view rest = words.chinese;
  for (std::string_view blank; !(blank = take_blank(rest)).empty();) {
    if (position_in(words.english, name_in(blank)) == position_in(words.english, ""))
      throw std::logic_error("the English has no such blank");
  }
  return words;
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
  /// It does not compile unless there is a type for each blank.
  consteval Phrase(Code code, std::string_view english, std::string_view chinese)
      : words_(checked({code, english, chinese})) {
    if (position_in(english, "") != sizeof...(Types)) throw std::logic_error("count the blanks");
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

/// Why a call to the system failed. Only the everyday reasons are translated.
Message reason_for(std::error_code error);
inline Message reason_for(int error) { return reason_for({error, std::generic_category()}); }

/// "a, b, c and 4 more"
Message first_few(List items, std::size_t most);

/// "a and b and c"
Message all_of(const std::vector<Message>& parts);

}  // namespace mazelint::detail
