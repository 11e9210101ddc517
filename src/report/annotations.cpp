// GitHub Actions workflow commands.

#include <fmt/format.h>

#include "read/io/file_system.hpp"
#include "report/findings.hpp"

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

class Annotator {
 public:
  Annotator(const Report& report, const ReportOptions& options)
      : report_(report), style_(options) {}

  std::string run() && {
    if (const Error* error = report_.error()) {
      add("error", error->place(), mazelint::name_of(error->code()), style_.message(*error));
      return std::move(lines_);
    }
    const Map& map = *report_.map();
    if (report_.checked() != nullptr) add_findings(map, *report_.checked());
    for (const Remark& warning : map.warnings)
      add("warning", warning.place.file.empty() ? place_of(map, warning.cell) : warning.place,
          mazelint::name_of(warning.code), style_.message(warning));
    return std::move(lines_);
  }

 private:
  void add(std::string_view kind, const Place& place, std::string_view title,
           const std::string& message) {
    std::string properties;
    if (place.file != kNoFile) {
      const std::string file =
          style_.root.empty() ? place.file : disk()->relative(place.file, style_.root).string();
      properties = "file=" + as_property(file) + ",";
      if (place.line != 0) properties += fmt::format("line={},col={},", place.line, place.column);
    }
    const std::optional<std::string>& level = report_.level();
    lines_ += fmt::format("::{} {}title={}::{}\n", kind, properties,
                          as_property(fmt::format("mazelint {}", title)),
                          as_message(level ? "level " + *level + ": " + message : message));
  }

  void add_findings(const Map& map, const CheckResult& result) {
    for (const Trap& trap : result.traps) {
      if (trap.allowed) continue;
      const Finding finding(map, result, trap, style_);
      std::string message = finding.headline + ": " + finding.cause;
      for (const std::string& note : finding.notes) message += "\n" + note;
      add("error", place_of(map, finding.focus), "trap", message);
    }
    if (!lines_.empty() || result.verdict == Verdict::clean) return;
    const std::optional<Cell> nearest =
        result.approach ? std::optional(result.approach->cell) : std::nullopt;
    add("error", place_of(map, nearest), name_of(result.verdict),
        verdict_sentence(map, result, style_));
  }

  const Report& report_;
  Style style_;
  std::string lines_;
};

}  // namespace
}  // namespace detail

std::string to_annotations(const Report& report, const ReportOptions& options) {
  return detail::Annotator(report, options).run();
}

}  // namespace mazelint
