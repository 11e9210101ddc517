#include "init/doors.hpp"

#include "support/words.hpp"

namespace mazelint::detail::init {

std::string pattern_for(std::string_view packed) {
  constexpr std::string_view kSeparators = " ,:;|#@/=()[]'\"";
  // Each word, with the separators before it.
  std::vector<std::pair<std::string_view, std::string_view>> words;
  std::string_view rest = packed;
  for (std::size_t begin = 0;
       (begin = rest.find_first_not_of(kSeparators)) != std::string_view::npos;) {
    const std::size_t end = std::min(rest.find_first_of(kSeparators, begin), rest.size());
    words.emplace_back(rest.substr(0, begin), rest.substr(begin, end - begin));
    rest.remove_prefix(end);
  }
  const auto is_number = [](const auto& word) {
    return parse_number<double>(word.second).has_value();
  };
  List blanks = std::ranges::count_if(words, is_number) >= 2 ? List{"{y}", "{x}"} : List{"{at}"};
  const bool has_numbers = blanks.size() == 2;
  std::string pattern;
  for (const auto& word : words) {
    if (blanks.empty())
      return has_numbers ? pattern.append(word.first).append("*") : pattern.append(rest);
    pattern += word.first;
    if (has_numbers ? is_number(word) : !word.first.empty()) {
      pattern += blanks.back();
      blanks.pop_back();
    } else {
      // What clings to a map's name, such as the ending of its file, is the same for all doors.
      pattern += word.first.empty() ? word.second : "*";
    }
  }
  return pattern.append(rest);
}

}  // namespace mazelint::detail::init
