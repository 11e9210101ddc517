#include "mazelint/message.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ostream>

#include "catalogue/core.hpp"
#include "support/words.hpp"

#define MAZELINT_QUOTED(...) #__VA_ARGS__
#define MAZELINT_AS_TEXT(...) MAZELINT_QUOTED(__VA_ARGS__)

namespace mazelint {
namespace detail {
namespace {

constexpr Words kVerbatim{Code::none, "{text}", "{text}"};

bool is_one(const Value& value) {
  if (const auto* list = std::get_if<List>(&value)) return list->size() == 1;
  if (const auto* number = std::get_if<std::int64_t>(&value)) return *number == 1;
  const auto* number = std::get_if<std::uint64_t>(&value);
  return number != nullptr && *number == 1;
}

/// Any value but a message, in words.
struct Speller {
  std::string operator()(std::integral auto number) const { return std::to_string(number); }
  std::string operator()(double number) const {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
  }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(const Quoted& name) const { return in_quotes(name.text); }
  std::string operator()(const List& items) const {
    if (form.starts_with('+')) return joined(items, form.substr(1));
    return joined(items, language == Language::english ? ", " : "、");
  }
  std::string operator()(const Address& address) const { return to_string(address); }
  std::string operator()(Direction direction) const {
    constexpr std::array kWords{"up", "right", "down", "left", "上", "右", "下", "左"};
    return kWords[4 * static_cast<std::size_t>(language) + static_cast<std::size_t>(direction)];
  }
  std::string operator()(Option option) const { return option_words({.option = option}, wording); }
  std::string operator()(const Message& /*message*/) const { return {}; }

  std::string_view form;  ///< What follows the name in the blank.
  Language language;
  const Wording& wording;
};

std::string filled(const Value& value, const Speller& speller) {
  const std::string_view form = speller.form;
  if (form.starts_with('?'))
    return std::string(is_one(value) ? form.substr(1, form.find('|') - 1)
                                     : form.substr(form.find('|') + 1));
  std::string text = std::visit(speller, value);
  if (!form.starts_with(':')) return text;
  return text + " " + std::string(form.substr(1)) + (is_one(value) ? "" : "s");
}

/// Puts a space between a phrase's Chinese and a Latin word or a number. The phrase cannot do that
/// itself, since it does not know how a message that fills one of its blanks begins or ends.
class Typesetter {
 public:
  /// Chinese that is not the catalogue's own, such as a user's name for a map, is left alone.
  void add(std::string_view piece, bool is_own) {
    if (piece.empty()) return;
    if ((ends_in_chinese_ && is_latin(piece.front())) ||
        (is_own && begins_chinese(piece.front()) && !text.empty() && is_latin(text.back())))
      text += ' ';
    text += piece;
    ends_in_chinese_ = is_own && piece.size() > 2 && begins_chinese(piece[piece.size() - 3]);
  }

  std::string text;

 private:
  static bool is_latin(char byte) { return byte > ' ' && byte <= '~'; }
  static bool begins_chinese(char byte) { return byte >= '\xe4' && byte <= '\xe9'; }

  bool ends_in_chinese_ = false;
};

}  // namespace

std::string option_words(const Advice& advice, const Wording& wording) {
  if (wording) return wording(advice);
  const std::string name(name_of(advice.option));
  return "`" + (advice.values.empty() ? name : name + " = " + joined(advice.values, ", ")) + "`";
}

Message did_you_mean(std::string_view word, std::span<const std::string_view> choices) {
  const std::string_view best = likely_spelling(word, choices);
  return best.empty() ? Message() : say::suggestion(best);
}

Message reason_for(std::error_code error) {
  if (error == std::errc::no_such_file_or_directory) return say::system_has_no_file();
  if (error == std::errc::permission_denied) return say::system_denies();
  if (error == std::errc::not_a_directory) return say::system_has_no_folder();
  if (error == std::errc::no_space_on_device) return say::system_has_no_room();
  return Message(error.message());
}

Message first_few(List items, std::size_t most) {
  const std::size_t more = items.size() - std::min(items.size(), most);
  items.resize(items.size() - more);
  return more == 0 ? say::list(std::move(items)) : say::list_and_more(std::move(items), more);
}

Message all_of(const std::vector<Message>& parts) {
  Message all;
  for (const Message& part : parts) all = all.empty() ? part : say::both(all, part);
  return all;
}

}  // namespace detail

namespace {

const std::vector<std::string>& names_of_codes() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const std::string_view name : detail::split(MAZELINT_AS_TEXT(MAZELINT_CODES), ','))
      std::ranges::replace(all.emplace_back(detail::trimmed(name)), '_', '-');
    return all;
  }();
  return names;
}

}  // namespace

const std::string& name_of(Code code) {
  return names_of_codes().at(static_cast<std::size_t>(code));
}

std::vector<std::string_view> code_names() {
  return {names_of_codes().begin() + 1, names_of_codes().end()};
}

std::optional<Code> code_named(std::string_view name) {
  const std::vector<std::string>& names = names_of_codes();
  const auto found = std::find(names.begin() + 1, names.end(), name);
  return found != names.end() ? std::optional(static_cast<Code>(found - names.begin()))
                              : std::nullopt;
}

std::string_view name_of(Option option) {
  constexpr std::array kNames{"format",       "level",      "encoding", "tiles",     "cell_size",
                              "invert",       "world",      "starts",   "goals",     "have",
                              "assume",       "exclude",    "effort",   "max_traps", "max_cells",
                              "max_key_sets", "max_memory", "to_json"};
  return kNames.at(static_cast<std::size_t>(option));
}

std::string to_string(const Address& address) {
  const std::string x = std::to_string(address.cell.x);
  const std::string y = std::to_string(address.cell.y);
  if (!address.map.empty()) return address.map + ":" + x + "," + y;
  return "[" + x + ", " + y + "]" +
         (address.mouse_y ? " (mouse " + x + "," + std::to_string(*address.mouse_y) + ")" : "");
}

std::ostream& operator<<(std::ostream& out, Code code) { return out << name_of(code); }
std::ostream& operator<<(std::ostream& out, const Message& message) {
  return out << message.text();
}

Message::Message(std::string text, Code code) : Message(detail::kVerbatim, {std::move(text)}) {
  code_ = code;
}

Message::Message(const detail::Words& words, std::vector<Value> values)
    : words_(&words),
      values_(std::make_shared<const std::vector<Value>>(std::move(values))),
      code_(words.code) {
  for (const Value& each : *values_) {
    if (const auto* inner = std::get_if<Message>(&each); inner != nullptr && code_ == Code::none)
      code_ = inner->code_;
  }
}

const Value* Message::value(std::string_view blank) const {
  if (empty()) return nullptr;
  const std::size_t position = detail::position_in(words_->english, blank);
  return position < values_->size() ? &(*values_)[position] : nullptr;
}

std::string Message::text(Language language, const Wording& wording) const {
  std::vector<std::pair<const Message*, std::string_view>> unfinished;
  const auto begin = [&](const Message* message) {
    if (message == nullptr || message->empty()) return;
    const detail::Words& words = *message->words_;
    unfinished.emplace_back(message, language == Language::english ? words.english : words.chinese);
  };
  detail::Typesetter line;
  for (begin(this); !unfinished.empty();) {
    std::string words;
    const std::string_view blank = detail::take_blank(unfinished.back().second, &words);
    line.add(words, true);
    if (blank.empty()) {
      unfinished.pop_back();
      continue;
    }
    const std::string_view name = detail::name_in(blank);
    const Value& filling = *unfinished.back().first->value(name);
    line.add(detail::filled(filling, {blank.substr(name.size()), language, wording}), false);
    begin(std::get_if<Message>(&filling));
  }
  return std::move(line.text);
}

std::string worded(const Message& message, const std::vector<Advice>& advice,
                   const Wording& wording, Language language) {
  Message whole = message;
  for (const Advice& each : advice)
    whole = detail::say::advised(whole, each.lead, detail::option_words(each, wording));
  return whole.text(language, wording);
}

}  // namespace mazelint
