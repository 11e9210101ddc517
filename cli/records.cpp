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
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(settings.new_baseline, ignored)) return;
  const std::string content = content_of(settings.new_baseline);
  // A byte-order mark may come first.
  const std::size_t mark = content.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  if (!content.empty() && !is_baseline(std::string_view(content).substr(mark)))
    throw Failure("--write-baseline would replace " + detail::in_quotes(settings.new_baseline) +
                  ", which is no baseline");
}

}  // namespace mazelint::cli
