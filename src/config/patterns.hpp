#pragma once

#include <map>
#include <string>
#include <string_view>

namespace mazelint::detail {

/// Whether a pattern with `*` and `?` matches the whole text, in any ASCII letter case. Unlike
/// a regular expression, it needs no compiling and no limit: time is O(pattern * text).
bool matches(std::string_view pattern, std::string_view text);

/// The same for a pattern that may also hold `{word}`, which takes as little text as it can. Adds
/// each word, in lower case, with its text.
bool capture(std::string_view pattern, std::string_view text,
             std::map<std::string, std::string>& words);

}  // namespace mazelint::detail
