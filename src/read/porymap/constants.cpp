#include "read/porymap/constants.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "catalogue/porymap.hpp"

namespace mazelint::detail::porymap {
namespace {

/// Dijkstra's shunting yard. A sign is taken as an operator after an imagined operand.
class Calculator {
 public:
  /// Each returns false if the token cannot stand there, or a result is out of range.
  bool add_value(std::int64_t value) {
    values_.push_back(value);
    return std::exchange(wants_value_, false);
  }
  bool add_symbol(std::string_view symbol) {
    if (wants_value_) {
      if (symbol != "(") values_.push_back(symbol == "~" ? -1 : 0);
      waiting_.emplace_back(symbol == "~" ? "^" : symbol, symbol == "(" ? 0 : kSymbols.size());
      return symbol == "(" || symbol == "-" || symbol == "~";
    }
    const auto known = std::ranges::find(kSymbols, symbol, &Operator::first);
    if (known == kSymbols.end() || !work_off(known->second)) return false;
    wants_value_ = symbol != ")";
    if (!wants_value_ && waiting_.empty()) return false;
    wants_value_ ? waiting_.push_back(*known) : waiting_.pop_back();
    return true;
  }

  std::optional<std::int64_t> result() {
    if (wants_value_ || !work_off(1) || !waiting_.empty()) return std::nullopt;
    return values_.back();
  }

 private:
  using Operator = std::pair<std::string_view, std::size_t>;
  static constexpr std::array<Operator, 9> kSymbols{
      {{")", 1}, {"|", 1}, {"^", 2}, {"&", 3}, {"<<", 4}, {">>", 4}, {"+", 5}, {"-", 5}, {"*", 6}}};

  static double applied(std::string_view symbol, std::int64_t left, std::int64_t right) {
    const auto real = [](std::int64_t value) { return static_cast<double>(value); };
    switch (symbol[0]) {
      case '|': return real(left | right);
      case '^': return real(left ^ right);
      case '&': return real(left & right);
      case '<': return real(left) * std::exp2(real(right));
      case '>': return std::floor(real(left) / std::exp2(real(right)));
      case '+': return real(left + right);
      case '-': return real(left - right);
      default: return real(left) * real(right);
    }
  }

  bool work_off(std::size_t precedence) {
    for (; !waiting_.empty() && waiting_.back().second >= precedence; waiting_.pop_back()) {
      const std::int64_t right = values_.back();
      values_.pop_back();
      const double result = applied(waiting_.back().first, values_.back(), right);
      if (std::isnan(result) || std::abs(result) > 0x1p32) return false;
      values_.back() = static_cast<std::int64_t>(result);
    }
    return true;
  }

  std::vector<std::int64_t> values_;
  std::vector<Operator> waiting_;
  bool wants_value_ = true;
};

}  // namespace

Constants::Constants() {
  define({"UCHAR_MAX"}, 255, {});
  define({"WARP_ID_NONE"}, -1, {});
}

void Constants::define(const Token& name, std::optional<std::int64_t> value,
                       const std::string& file) {
  const auto [entry, is_new] = numbers_.emplace(name.text, all_.size());
  if (is_new) all_.push_back({entry->first, value, {file, name.line}});
  Constant& constant = all_[entry->second];
  constant.is_disputed =
      constant.is_disputed || (value && constant.value && value != constant.value);
  if (constant.is_disputed || !constant.value)
    constant.value = constant.is_disputed ? std::nullopt : value;
}

void Constants::read_enum(Tokens items, const std::string& file) {
  std::optional<std::int64_t> next = 0;
  for (Tokens item : arguments_in(items)) {
    // Nobody knows which way a condition goes, and so how many items come before the next.
    for (; !item.empty() && item[0] == "#"; take_line(item)) {
      if (item.size() > 1 && item[1].text.starts_with("if")) next.reset();
    }
    if (item.empty()) continue;
    if (item.size() > 1 && item[1] != "#")
      next = item[1] == "=" ? evaluate(item.subspan(2)) : std::nullopt;
    define(item[0], next, file);
    if (next) ++*next;
  }
}

void Constants::read(const SourceFile& header) {
  // A macro may use one that comes after it.
  for (int pass = 0; pass < 2; ++pass) {
    for (Tokens rest = header.tokens(); !rest.empty();) {
      const Tokens onward = rest;
      const Tokens line = take_line(rest);
      if (line.size() > 2 && line[0] == "#" && line[1] == "define")
        define(line[2], evaluate(line.subspan(3)), header.name());
      if (std::ranges::count(line.first(std::min<std::size_t>(2, line.size())), "enum",
                             &Token::text) == 0)
        continue;
      const auto open = std::ranges::find_if(
          onward, [](const Token& token) { return token == "{" || token == ";"; });
      if (open == onward.end() || *open != "{") continue;
      const Tokens items(open + 1, std::ranges::find(open, onward.end(), "}", &Token::text));
      if (items.end() == onward.end())
        throw Error(say::enum_never_ends(), {header.name(), open->line});
      read_enum(items, header.name());
    }
  }
}

std::optional<std::int64_t> Constants::value_of(const Token& token) const {
  if (token.is_name()) {
    const auto known = numbers_.find(token.text);
    return known != numbers_.end() ? all_[known->second].value : std::nullopt;
  }
  std::string_view digits = token.text.substr(0, token.text.find_first_of("uUlL"));
  const bool has_prefix = digits.size() > 2 && digits[0] == '0' && digits[1] > '9';
  const int base = !has_prefix ? 10 : digits[1] == 'b' ? 2 : 16;
  if (has_prefix) digits.remove_prefix(2);
  std::uint32_t value = 0;
  const auto [end, error] =
      std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
  return error == std::errc() && end == digits.data() + digits.size()
             ? std::optional<std::int64_t>(value)
             : std::nullopt;
}

std::optional<std::int64_t> Constants::evaluate(Tokens expression) const {
  Calculator calculator;
  for (const Token& token : expression) {
    const std::optional<std::int64_t> value = value_of(token);
    if (!(value ? calculator.add_value(*value) : calculator.add_symbol(token.text)))
      return std::nullopt;
  }
  return calculator.result();
}

std::optional<std::uint32_t> Constants::find(std::string_view name, std::uint32_t most) const {
  const auto known = numbers_.find(name);
  if (known == numbers_.end()) return std::nullopt;
  const std::int64_t value = all_[known->second].value.value_or(-1);
  if (value < 0 || value > most)
    throw Error(say::constant_not_understood(name, most), all_[known->second].place);
  return static_cast<std::uint32_t>(value);
}

}  // namespace mazelint::detail::porymap
