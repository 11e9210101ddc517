#include "mazelint/report.hpp"

#include "support/words.hpp"

namespace mazelint {

std::string_view help_for(Code code) {
  // The build takes the bytes from docs/codes.md.
  static constexpr char kBytes[] = {
#include "report/codes_page.inc"
  };
  constexpr std::string_view kPage(kBytes, sizeof kBytes);
  const std::string heading = "\n### " + name_of(code) + "\n\n";
  const std::size_t begin = kPage.find(heading);
  if (begin == std::string_view::npos) return {};
  const std::string_view rest = kPage.substr(begin + heading.size());
  return detail::trimmed(rest.substr(0, rest.find("\n#")));
}

}  // namespace mazelint
