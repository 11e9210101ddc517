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

/// Of a right value, for a message. Empty if none would help.
template <class T>
constexpr std::string_view kExample = std::is_same_v<T, bool>   ? "True"
                                      : std::is_arithmetic_v<T> ? "100"
                                                                : "";
template <class T>
constexpr std::string_view kExample<std::optional<T>> = kExample<T>;
template <>
inline constexpr std::string_view kExample<Cell> = "(3, 4)";
template <>
inline constexpr std::string_view kExample<std::vector<Cell>> = "[(3, 4)]";
template <>
inline constexpr std::string_view kExample<std::string> = "'name'";
template <>
inline constexpr std::string_view kExample<std::vector<std::string>> = "['one', 'other']";

/// What a user gives is taken as it comes, and converted by `argument`, so that a wrong one gets a
/// sentence and not a list of signatures.
inline auto anything() { return nb::arg().none(); }

template <class T>
T argument(const char* name, nb::handle value) {
  if (T converted{}; nb::try_cast(value, converted)) return converted;
  const std::string given = std::string(nb::repr(value).c_str()).substr(0, 200);
  throw Error(kExample<T>.empty()
                  ? python_message("bad_argument", {name, given})
                  : python_message("unlike_example", {name, given, std::string(kExample<T>)}));
}

/// For an enum whose values have these names, in order.
template <class Enum>
Enum chosen(const char* argument, const std::string& word, const Names& names) {
  const auto found = std::ranges::find(names, word);
  if (found != names.end()) return static_cast<Enum>(found - names.begin());
  throw Error(python_message("bad_choice", {argument, literal(word.substr(0, 200)),
                                            listed({names.begin(), names.end()})}));
}

/// By its name, or its letter in a route.
inline Direction direction_from(const std::string& word) {
  const std::optional<Direction> by_letter =
      word.size() == 1 ? direction_of(word[0]) : std::nullopt;
  return by_letter ? *by_letter : chosen<Direction>("direction", word, direction_names());
}

/// Keyword arguments, to be taken one by one. `None` leaves a default as it is.
class Keywords {
 public:
  /// The dictionary is used up.
  explicit Keywords(nb::dict given) : given_(std::move(given)) {}

  template <class T>
  void take(const char* name, T& target) {
    const nb::object value = given_.attr("pop")(name, nb::none());
    if (!value.is_none()) target = argument<T>(name, value);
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
    // No machine has more, so a larger number was meant as bytes.
    constexpr std::uint64_t kMostMebibytes = (1U << 24U) - 1;
    std::uint64_t mebibytes = options.max_memory >> 20U;
    take("max_memory", mebibytes);
    if (mebibytes == 0 || mebibytes > kMostMebibytes)
      throw Error(python_message("bad_memory", {std::to_string(mebibytes)}));
    options.max_memory = mebibytes << 20U;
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

/// Null for a solution.
CheckOptions* checking_in(Analysis& analysis);

/// Those of `check`, `solve` or `fix`, by that name.
Analysis analysis_of(const std::string& kind, Keywords& keywords);

}  // namespace mazelint::python
