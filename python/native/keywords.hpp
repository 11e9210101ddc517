#pragma once

#include <algorithm>

#include "bindings.hpp"

namespace mazelint::python {

using Names = std::vector<std::string_view>;

inline Names direction_names() {
  Names names;
  for (const Direction direction : kDirections) names.push_back(name_of(direction));
  return names;
}

[[noreturn]] inline void refuse(const std::string& argument, const std::string& value) {
  throw Error(python_message("bad_argument", {argument, value.substr(0, 200)}));
}

/// For an enum whose values have these names, in order.
template <class Enum>
Enum chosen(const char* argument, const std::string& word, const Names& names) {
  const auto found = std::ranges::find(names, word);
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  throw Error(python_message("bad_choice", {argument, literal(word.substr(0, 200)),
                                            listed({names.begin(), names.end()})}));
}

/// Keyword arguments, to be taken one by one. `None` leaves a default as it is.
class Keywords {
 public:
  /// The dictionary is used up.
  explicit Keywords(nb::dict given) : given_(std::move(given)) {}

  template <class T>
  void take(const char* name, T& target) {
    const nb::object value = given_.attr("pop")(name, nb::none());
    if (!value.is_none() && !nb::try_cast(value, target)) refuse(name, nb::repr(value).c_str());
  }

  template <class Enum>
  std::optional<Enum> choice(const char* name, const Names& names) {
    std::optional<std::string> word;
    take(name, word);
    return word ? std::optional(chosen<Enum>(name, *word, names)) : std::nullopt;
  }

  template <class Options>
  void take_limits(Options& options) {
    take("max_key_sets", options.max_key_sets);
    take("max_memory", options.max_memory);
    take("threads", options.threads);
  }

  /// Throws `TypeError` for what has not been taken.
  void finish() const {
    for (const auto& [name, value] : given_)
      throw nb::type_error(
          words_of(python_message("unknown_keyword", {nb::repr(name).c_str()})).c_str());
  }

 private:
  nb::dict given_;
};

/// Those of `check`, `solve` or `fix`, by that name.
Analysis analysis_of(const std::string& kind, Keywords& keywords);

}  // namespace mazelint::python
