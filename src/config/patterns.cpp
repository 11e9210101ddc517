#include "config/patterns.hpp"

#include <optional>
#include <tuple>
#include <vector>

#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// A `{word}`, or else one byte.
std::vector<std::string_view> tokens_of(std::string_view pattern) {
  std::vector<std::string_view> tokens;
  for (; !pattern.empty(); pattern.remove_prefix(tokens.back().size())) {
    const std::size_t close = pattern.front() == '{' ? pattern.find('}') : 0;
    tokens.push_back(pattern.substr(0, close == std::string_view::npos ? 1 : close + 1));
  }
  return tokens;
}

bool stretches(std::string_view token) { return token.size() > 1 || token == "*"; }

std::size_t length_taken(std::string_view token, std::string_view text) {
  return token == "?" || stretches(token) ? character_length(text) : 1;
}

/// For each token and each position in the text: whether the remainders of both match.
std::vector<std::vector<bool>> matching_ends(const std::vector<std::string_view>& tokens,
                                             std::string_view text) {
  std::vector fits(tokens.size() + 1, std::vector<bool>(text.size() + 1));
  fits.back().back() = true;
  for (std::size_t t = tokens.size(); t-- > 0;) {
    const bool is_wide = stretches(tokens[t]);
    fits[t].back() = is_wide && fits[t + 1].back();
    for (std::size_t at = text.size(); at-- > 0;) {
      const std::size_t next = at + length_taken(tokens[t], text.substr(at));
      fits[t][at] = is_wide ? fits[t + 1][at] || fits[t][next]
                            : fits[t + 1][next] && matches(tokens[t], text.substr(at, next - at));
    }
  }
  return fits;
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
  const std::vector<std::string_view> tokens = tokens_of(pattern);
  std::string plain;
  for (const std::string_view token : tokens) plain += stretches(token) ? "*" : token;
  if (!matches(plain, text)) return false;
  const std::vector<std::vector<bool>> fits = matching_ends(tokens, text);
  for (std::size_t t = 0, at = 0; t < tokens.size(); ++t) {
    const std::size_t begin = at;
    const auto advance = [&] { at += length_taken(tokens[t], text.substr(at)); };
    if (!stretches(tokens[t])) {
      advance();
    } else if (tokens[t] == "*") {
      // A star takes all it can, which leaves the least to the words after it.
      while (at < text.size() && fits[t][at + length_taken("*", text.substr(at))]) advance();
    } else {
      while (at < text.size() && !fits[t + 1][at]) advance();
      words[lowered(tokens[t].substr(1, tokens[t].size() - 2))] = text.substr(begin, at - begin);
    }
  }
  return true;
}

}  // namespace mazelint::detail
