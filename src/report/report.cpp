#include "mazelint/report.hpp"

#include "report/terminal/sections.hpp"

namespace mazelint {

void write_result(const Report& report, const ReportOptions& options, const Print& print) {
  using namespace detail;
  const Game* game = report.map();
  if (game == nullptr) return;
  Style style(options);
  style.summary = options.summary || report.is_summary();
  if (const SolveResult* result = report.solved()) {
    if (std::ranges::count(style.show, View::distances) > 0)
      print_view(View::distances, report, style, print);
    if (style.trace && !report.is_summary())
      print_trace(*game, *result, *style.trace, style, print);
    print_walks(*game, *result, style, print);
    if (report.doubts().empty()) return;
  }
  if (report.fixed() == nullptr && report.solved() == nullptr) {
    for (const View view : style.show) print_view(view, report, style, print);
  }
  print_faults(report, style, print);
  if (!style.summary && report.fixed() != nullptr) print_edits(report, style, print);
  if (!style.summary && report.check_result() != nullptr) print_findings(report, style, print);
  const Conclusion conclusion = report.conclusion();
  const bool is_good = conclusion == Conclusion::clean || conclusion == Conclusion::fixable;
  const VerdictWords verdict = verdict_of(report);
  print(style.line(style.heading(*game),
                   conclusion == Conclusion::skipped || conclusion == Conclusion::unchecked
                       ? Ink::caution
                   : is_good ? Ink::good
                             : Ink::bad,
                   verdict.word, verdict.sentence));
}

std::string to_text(const Report& report, const ReportOptions& options) {
  std::string text = diagnostics(report, options);
  write_result(report, options, [&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace mazelint
