#include <memory>

#include "batch.hpp"
#include "commands.hpp"
#include "report/json.hpp"
#include "report/remarks.hpp"
#include "report/walks.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;

void report(const SolveSettings& settings, const Map& map, const SolveResult& result,
            const Style& style, const Print& print) {
  if (settings.maps.json) return print(solve_json(map, result, settings.maps.summary));
  if (const std::optional<Hand> hand = settings.trace) {
    print_trace(map, *hand == Hand::left ? result.left : result.right, *hand, style, print);
  }
  print_walks(map, result, settings.maps.summary, style, print);
}

MapOutcome analyse(const SolveSettings& settings, bool counts_only, Map& map,
                   const MapContext& context) {
  if (map.maze.starts().empty())
    throw Error("no-start", "the level has no start; name an object 'Player', or use --start X,Y");
  if (map.maze.goals().empty())
    throw Error("no-goal", "the level has no goal; name an object 'Exit', or use --goal X,Y");
  const auto result = std::make_shared<const SolveResult>(
      solve(map.maze, {.summary = counts_only,
                       .heading = settings.heading,
                       .max_key_sets = settings.maps.max_key_sets,
                       .threads = context.threads}));
  if (!result->shortest) repeat_assumptions(map);
  return {result->shortest ? Status::fine : Status::found,
          result->shortest ? "with a route" : "without a route",
          [&, result](const Print& print) { report(settings, map, *result, context.style, print); },
          [&, result](const DrawOptions& options) { return draw(map.maze, *result, options); }};
}

}  // namespace

void run(const SolveSettings& settings, Console& console, Status& status) {
  const bool counts_only =
      settings.maps.summary && settings.maps.picture.empty() && !settings.trace;
  const MapCommand command{"solving", counts_only, [&](Map& map, const MapContext& context) {
                             return analyse(settings, counts_only, map, context);
                           }};
  run_batch(settings.maps, command, console, status);
}

}  // namespace mazelint::cli
