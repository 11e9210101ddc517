#include "records.hpp"

#include "files.hpp"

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

Message Record::write(const Settings& settings, Outputs& outputs) const {
  if (!settings.sarif.empty()) outputs.write(settings.sarif, sarif.text(MAZELINT_VERSION));
  if (settings.new_baseline.empty()) return {};
  if (!is_whole) return say::baseline_not_written(settings.new_baseline);
  outputs.write(settings.new_baseline, baseline_text(baseline));
  return say::wrote_baseline(baseline.size(), settings.new_baseline);
}

void require_room_for_records(const Settings& settings) {
  const auto require = [](const std::string& flag, const std::string& file, bool holds_baseline,
                          auto is_one) {
    if (file == "-") throw Error(say::needs_file_name(flag));
    std::error_code ignored;
    const std::string content =
        std::filesystem::is_regular_file(file, ignored) ? content_of(file) : "";
    if (!content.empty() && !is_one(std::string_view(content)))
      throw Error(say::would_replace(flag, file, holds_baseline));
  };
  require("--write-baseline", settings.new_baseline, true, [](std::string_view text) {
    return is_baseline(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  });
  require("--sarif", settings.sarif, false, [](std::string_view text) {
    return text.find("\"runs\"") != std::string_view::npos &&
           text.find("\"2.1.0\"") != std::string_view::npos;
  });
}

}  // namespace mazelint::cli
