#include "tally.hpp"

#include <array>

#include "catalogue/program/commands.hpp"

namespace mazelint::cli {

std::uint64_t Tally::total() const {
  std::uint64_t sum = 0;
  for (const auto& [conclusion, count] : counts_) sum += count;
  return sum;
}

Message Tally::in_words(Language language) const {
  using namespace detail;
  constexpr auto kParts = std::to_array<std::pair<Conclusion, Phrase<Number>>>(
      {{Conclusion::broken, say::tally_broken},
       {Conclusion::clean, say::tally_clean},
       {Conclusion::failed, say::tally_failed},
       {Conclusion::fixable, say::tally_fixable},
       {Conclusion::no_fix, say::tally_no_fix},
       {Conclusion::skipped, say::tally_skipped},
       {Conclusion::unchecked, say::tally_unchecked},
       {Conclusion::unsolvable, say::tally_unsolvable},
       {Conclusion::route, say::tally_route},
       {Conclusion::traps, say::tally_traps},
       {Conclusion::no_route, say::tally_no_route}});
  std::vector<std::string> parts;
  for (const auto& [conclusion, part] : kParts) {
    if (counts_.contains(conclusion)) parts.push_back(part(counts_.at(conclusion)).text(language));
  }
  return say::tally(total(), parts);
}

}  // namespace mazelint::cli
