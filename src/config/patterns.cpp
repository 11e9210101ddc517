#include "config/config.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <vector>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// How much the star that begins a matching pattern can take, and leave the least to later words.
std::size_t longest_for_star(std::string_view pattern, std::string_view text) {
  std::vector<std::size_t> ends{0};
  while (ends.back() < text.size())
    ends.push_back(ends.back() + character_length(text.substr(ends.back())));
  const auto leaves_enough = [&](std::size_t end) { return matches(pattern, text.substr(end)); };
  return *std::prev(std::partition_point(ends.begin() + 1, ends.end(), leaves_enough));
}

}  // namespace

// After a mismatch, only the latest `*` needs to take one more character.
bool matches(std::string_view pattern, std::string_view text) {
  std::size_t p = 0;
  std::size_t t = 0;
  std::optional<std::pair<std::size_t, std::size_t>> retry;
  while (t < text.size()) {
    if (p < pattern.size() && pattern[p] == '*') {
      retry = {++p, t};
    } else if (p < pattern.size() && pattern[p] == '?') {
      ++p;
      t += character_length(text.substr(t));
    } else if (p < pattern.size() && lowered(pattern.substr(p, 1)) == lowered(text.substr(t, 1))) {
      ++p;
      ++t;
    } else if (retry) {
      retry->second += character_length(text.substr(retry->second));
      std::tie(p, t) = *retry;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', p) == std::string_view::npos;
}

bool capture(std::string_view pattern, std::string_view text,
             std::map<std::string, std::string>& words) {
  std::vector<std::string_view> tokens;  // A `{word}`, or else one byte.
  std::string plain;                     // A byte for each token.
  for (; !pattern.empty(); pattern.remove_prefix(tokens.back().size())) {
    const std::size_t close = pattern.front() == '{' ? pattern.find('}') : 0;
    tokens.push_back(pattern.substr(0, close == std::string_view::npos ? 1 : close + 1));
    plain += tokens.back().size() > 1 ? '*' : pattern.front();
  }
  if (!matches(plain, text)) return false;
  for (std::string_view rest = plain; const std::string_view token : tokens) {
    std::size_t length = token == "?" ? character_length(text) : 1;
    if (token == "*") {
      length = longest_for_star(rest, text);
    } else if (token.size() > 1) {
      for (length = 0; length < text.size() && !matches(rest.substr(1), text.substr(length));)
        length += character_length(text.substr(length));
      words[lowered(token.substr(1, token.size() - 2))] = text.substr(0, length);
    }
    text.remove_prefix(std::min(length, text.size()));
    rest.remove_prefix(1);
  }
  return true;
}

}  // namespace mazelint::detail
