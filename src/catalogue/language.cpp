#include "mazelint/message.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

#include <cstdlib>

#include "support/words.hpp"

namespace mazelint {

Language language_of_locale() {
  std::string locale;
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(variable);
    if (locale.empty() && value != nullptr) locale = detail::lowered(value);
  }
#ifdef _WIN32
  if (locale.empty()) {
    const LANGID shown = GetUserDefaultUILanguage();
    if (shown == MAKELANGID(LANG_CHINESE, SUBLANG_CHINESE_SIMPLIFIED)) return Language::chinese;
  }
#endif
  const std::string name = locale.substr(0, locale.find_first_of(".@"));
  // Messages are UTF-8, which a terminal for GBK would garble.
  const bool is_utf8 =
      locale.find('.') == std::string::npos || locale.find(".utf") != std::string::npos;
  return is_utf8 && (name == "zh" || name == "zh_cn" || name == "zh_sg") ? Language::chinese
                                                                         : Language::english;
}

}  // namespace mazelint
