// GitHub Actions workflow commands.

#include <fmt/format.h>

#include "report/notices.hpp"
#include "support/unicode.hpp"

namespace mazelint {
namespace detail {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) == std::string_view::npos) {
      result += letter;
    } else {
      result += fmt::format("%{:02X}", static_cast<int>(letter));
    }
  }
  return printable(result);
}

std::string as_message(std::string_view text) { return escaped(text, "%\r\n"); }
std::string as_property(std::string_view text) { return escaped(text, "%\r\n:,"); }

}  // namespace
}  // namespace detail

std::string to_annotations(const Report& report, const ReportOptions& options) {
  using namespace detail;
  std::string lines;
  for (const auto& [is_error, place, code, text, address] : notices_of(report, options)) {
    std::string properties = place.file.empty() ? "" : "file=" + as_property(place.file) + ",";
    if (place.line != 0) properties += fmt::format("line={},col={},", place.line, place.column);
    lines += fmt::format("::{} {}title={}::{}\n", is_error ? "error" : "warning", properties,
                         as_property("mazelint " + name_of(code)), as_message(text));
  }
  return lines;
}

}  // namespace mazelint
