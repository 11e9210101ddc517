#include "records.hpp"

#include "files.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::cli {

Record::Record(const Report& report, const Settings& settings, const ReportOptions& style)
    : is_whole(report.checked() != nullptr) {
  if (!settings.sarif.empty()) sarif = Sarif(report, style);
  if (!settings.new_baseline.empty() && is_whole)
    baseline = baseline_lines(*report.map(), settings.new_baseline);
}

void Record::add(const Record& more) {
  sarif.add(more.sarif);
  baseline.insert(baseline.end(), more.baseline.begin(), more.baseline.end());
  is_whole = is_whole && more.is_whole;
}

std::string Record::write(const Settings& settings, Outputs& outputs) const {
  if (!settings.sarif.empty()) outputs.write(settings.sarif, sarif.text(MAZELINT_VERSION));
  if (settings.new_baseline.empty()) return {};
  const std::string name = detail::printable(settings.new_baseline);
  if (!is_whole) return name + " was not written, since some map could not be checked";
  outputs.write(settings.new_baseline, baseline_text(baseline));
  return "wrote " + detail::counted(baseline.size(), "line") + " to " + name;
}

void require_room_for_records(const Settings& settings) {
  const auto require = [](const std::string& flag, const std::string& file, const char* kind,
                          auto is_one) {
    if (file == "-") throw Failure(flag + " needs the name of a file");
    std::error_code ignored;
    const std::string content =
        std::filesystem::is_regular_file(file, ignored) ? content_of(file) : "";
    if (!content.empty() && !is_one(std::string_view(content)))
      throw Failure(flag + " would replace " + detail::in_quotes(file) + ", which is no " + kind);
  };
  require("--write-baseline", settings.new_baseline, "baseline", [](std::string_view text) {
    return is_baseline(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  });
  require("--sarif", settings.sarif, "SARIF file", [](std::string_view text) {
    return text.find("\"runs\"") != std::string_view::npos &&
           text.find("\"2.1.0\"") != std::string_view::npos;
  });
}

}  // namespace mazelint::cli
