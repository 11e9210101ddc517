#pragma once

#include <array>
#include <string_view>

#include "mazelint/check.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::detail {

constexpr std::string_view name_of(Verdict verdict) {
  constexpr std::array<std::string_view, 3> names{"clean", "traps", "unsolvable"};
  return names[static_cast<std::size_t>(verdict)];
}

constexpr std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 3> names{"arrived", "stuck", "loops"};
  return names[static_cast<std::size_t>(outcome)];
}

}  // namespace mazelint::detail
