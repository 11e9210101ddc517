#include "mazelint/report.hpp"

#include "support/words.hpp"

namespace mazelint {

std::string_view help_for(Code code, Language language) {
  static constexpr char kEnglish[] = {
#include "docs/codes.md.inc"
  };
  static constexpr char kChinese[] = {
#include "docs/codes.zh-CN.md.inc"
  };
  const std::string_view page = language == Language::english ? kEnglish : kChinese;
  const std::string heading = "\n### " + name_of(code) + "\n\n";
  const std::size_t begin = page.find(heading);
  if (begin == std::string_view::npos) return {};
  const std::string_view rest = page.substr(begin + heading.size());
  return detail::trimmed(rest.substr(0, rest.find("\n#")));
}

}  // namespace mazelint
