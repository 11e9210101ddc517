#include "mazelint/report.hpp"

#include <algorithm>

#include "draw/draw.hpp"
#include "report/findings.hpp"
#include "report/inspection.hpp"
#include "report/repair.hpp"
#include "report/walks.hpp"

namespace mazelint {

void write_result(const Report& report, const ReportOptions& options, const Print& print) {
  using namespace detail;
  const Map* map = report.map();
  if (map == nullptr) return;
  Style style(options);
  style.summary = options.summary || report.is_summary();
  if (const SolveResult* result = report.solved()) {
    if (std::ranges::count(style.show, View::distances) > 0)
      print_view(View::distances, report, style, print);
    if (style.trace && !report.is_summary()) print_trace(*map, *result, *style.trace, style, print);
    return print_walks(*map, *result, style, print);
  }
  if (report.fixed() != nullptr) return print_repair(*map, *report.fixed(), style, print);
  const CheckResult* result = report.checked();
  for (const View view : style.show) print_view(view, report, style, print);
  if (result == nullptr)
    return print(
        diagnostic(style.paint, heading(*map), Ink::caution, "skipped",
                   map->maze.starts().empty() ? "the level has no start" : "the map has no goal"));
  if (!style.summary) print_findings(*map, *result, style, print);
  print(verdict_line(*map, *result, style));
}

std::string to_text(const Report& report, const ReportOptions& options) {
  std::string text = diagnostics(report, options);
  write_result(report, options, [&](std::string_view piece) { text += piece; });
  return text;
}

std::optional<std::string> draw(const Report& report, const DrawOptions& options) {
  if (report.map() == nullptr || report.conclusion() == Conclusion::skipped) return std::nullopt;
  const Map& map = *report.map();
  detail::Arts arts;
  for (const Map& part : detail::source_of(map).parts) arts.push_back(detail::source_of(part).art);
  if (arts.empty()) arts.push_back(detail::source_of(map).art);
  if (!options.art || std::ranges::count(arts, nullptr) == std::ssize(arts)) arts.clear();
  const AnyResult result = report.fixed() != nullptr     ? AnyResult(*report.fixed())
                           : report.checked() != nullptr ? AnyResult(*report.checked())
                                                         : AnyResult(*report.solved());
  return detail::draw_over(arts, map.maze, result, options);
}

}  // namespace mazelint
