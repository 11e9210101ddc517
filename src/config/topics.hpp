#pragma once

// The doubts that no rule can describe. `[[assume]]` and `ReadOptions::assume` settle them.

#include <map>
#include <string>
#include <string_view>

#include "catalogue/phrase.hpp"
#include "mazelint/doubt.hpp"

namespace mazelint::detail {

/// A word for each topic, by the name of its code. `keyless-door.red` is for one key's doors.
using Assumed = std::map<std::string, std::string>;

struct Topic {
  struct Answer {
    std::string_view word{};
    const Phrase<>* reading = nullptr;
  };
  Code code;
  Answer likelier;
  Answer other{};
  Doubt::Second second = Doubt::Second::none;
};

/// The code must have one.
const Topic& topic_of(Code code);

/// Throws `Error` unless there is such a topic, with such a word.
void require_assumable(const std::string& topic, const std::string& word);

}  // namespace mazelint::detail
