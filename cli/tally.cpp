#include "tally.hpp"

#include <fmt/format.h>

#include <array>

#include "support/words.hpp"

namespace mazelint::cli {

std::uint64_t Tally::total() const {
  std::uint64_t sum = 0;
  for (const auto& [conclusion, count] : counts_) sum += count;
  return sum;
}

std::string Tally::text() const {
  constexpr auto kWords = std::to_array<std::pair<Conclusion, std::string_view>>(
      {{Conclusion::broken, "broken"},
       {Conclusion::clean, "clean"},
       {Conclusion::failed, "failed"},
       {Conclusion::fixable, "with a fix"},
       {Conclusion::no_fix, "without a fix"},
       {Conclusion::skipped, "skipped"},
       {Conclusion::unchecked, "unchecked"},
       {Conclusion::unsolvable, "unsolvable"},
       {Conclusion::route, "with a route"},
       {Conclusion::traps, "with traps"},
       {Conclusion::no_route, "without a route"}});
  std::vector<std::string> parts;
  for (const auto& [conclusion, words] : kWords) {
    if (counts_.contains(conclusion))
      parts.push_back(fmt::format("{} {}", counts_.at(conclusion), words));
  }
  return detail::counted(total(), "map") + ": " + detail::joined(parts, ", ");
}

}  // namespace mazelint::cli
