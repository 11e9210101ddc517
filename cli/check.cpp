#include <memory>

#include "batch.hpp"
#include "commands.hpp"
#include "report/findings.hpp"
#include "report/json.hpp"
#include "report/remarks.hpp"
#include "report/working.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;

constexpr std::string_view kSkipped = "skipped";

void print_working(const CheckSettings& settings, const Map& map,
                   const std::optional<CheckResult>& result, const Style& style,
                   const Print& print) {
  for (const Working working : settings.show) {
    if (working == Working::rules) print_rules(map, style, print);
    if (working == Working::moves) print_moves(map, style, print);
    if (working == Working::from_start && result) print_from_start(map, *result, style, print);
    if (working == Working::to_goal && result) print_to_goal(map, *result, style, print);
  }
}

void report(const CheckSettings& settings, const Map& map, const std::optional<CheckResult>& result,
            const MapContext& context, const Print& print) {
  if (settings.maps.json) return print(check_json(map, result, settings.maps.summary));
  print_working(settings, map, result, context.style, print);
  if (!result)
    return print(
        diagnostic(context.style, heading(map), Ink::caution, kSkipped, "the level has no start"));
  if (!settings.maps.summary) print_findings(map, *result, context.config, context.style, print);
  print(verdict_line(map, *result, context.style));
  if (context.annotator) print(context.annotator->findings(map, *result));
}

MapOutcome analyse(const CheckSettings& settings, bool counts_only, Map& map,
                   const MapContext& context) {
  const auto result = std::make_shared<std::optional<CheckResult>>();
  MapOutcome outcome{Status::fine, kSkipped, [&, result](const Print& print) {
                       report(settings, map, *result, context, print);
                     }};
  if (map.maze.starts().empty()) {
    map.warnings.push_back(
        {"no-start",
         "skipped, since the level has no start; name an object 'Player', give one "
         "the property mazelint = start, or use --start X,Y"});
    return outcome;
  }
  const CheckResult& found =
      result->emplace(check(map.maze, {.summary = counts_only,
                                       .max_traps = settings.max_traps,
                                       .max_key_sets = settings.maps.max_key_sets,
                                       .threads = context.threads,
                                       .allow = map.allow}));
  add_warnings(map, found);
  if (found.verdict == Verdict::unsolvable) repeat_assumptions(map);
  constexpr std::array<std::string_view, 3> kTallies{"clean", "with traps", "unsolvable"};
  outcome.tally = kTallies[static_cast<std::size_t>(found.verdict)];
  outcome.status = found.verdict == Verdict::clean ? Status::fine : Status::found;
  outcome.draw = [&](const DrawOptions& options) { return draw(map.maze, found, options); };
  return outcome;
}

}  // namespace

void run(const CheckSettings& settings, Console& console, Status& status) {
  const bool counts_only =
      settings.maps.summary && settings.maps.picture.empty() && settings.show.empty();
  const MapCommand command{"checking", counts_only, [&](Map& map, const MapContext& context) {
                             return analyse(settings, counts_only, map, context);
                           }};
  const Tally tally = run_batch(settings.maps, command, console, status);
  if (tally.size() == 1 && tally.contains(kSkipped))
    throw Failure("nothing was checked, since no map has a start");
}

}  // namespace mazelint::cli
