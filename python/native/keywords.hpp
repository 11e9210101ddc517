#pragma once

#include <algorithm>
#include <span>

#include "bindings.hpp"
#include "bits/direction.hpp"
#include "support/words.hpp"

namespace mazelint::python {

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

  /// For an enum whose values have these names, in order.
  template <class Enum>
  std::optional<Enum> choice(const char* name, const std::vector<std::string_view>& names) {
    std::optional<std::string> word;
    take(name, word);
    if (!word) return std::nullopt;
    const auto found = std::ranges::find(names, *word);
    if (found != names.end()) return static_cast<Enum>(found - names.begin());
    refuse(name, detail::in_quotes(*word) + "; expected one of " +
                     detail::joined(std::vector<std::string>(names.begin(), names.end()), ", "));
  }
  std::optional<Direction> direction(const char* name) {
    return choice<Direction>(name, {"up", "right", "down", "left"});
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
          (std::string("unexpected keyword argument ") + nb::repr(name).c_str()).c_str());
  }

 private:
  [[noreturn]] static void refuse(const std::string& name, const std::string& value) {
    throw Error("bad-value", "the argument " + name + " cannot be " + value.substr(0, 200));
  }

  nb::dict given_;
};

/// Those of `check`, `solve` or `fix`, by that name.
Analysis analysis_of(const std::string& kind, Keywords& keywords);

}  // namespace mazelint::python
