#pragma once

// What `check` and `solve` share: from paths to maps, and from results to output in input order.

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "console.hpp"
#include "pictures.hpp"
#include "report/annotations.hpp"
#include "settings.hpp"

namespace mazelint::cli {

/// What a command makes of one map.
struct MapOutcome {
  Status status = Status::fine;
  std::string_view tally;  ///< What it counts as in the closing summary, such as "clean".
  /// Prints the result. It runs after the map's warnings and notes have been told.
  std::function<void(const detail::Print&)> report;
  /// Empty where there is nothing to draw.
  std::function<std::string(const DrawOptions&)> draw{};
};

/// What a command may use for one map.
struct MapContext {
  unsigned threads = 1;
  const detail::Style& style;
  std::filesystem::path config;  ///< The one in force, or where one should be written.
  const std::optional<detail::Annotator>& annotator;
};

struct MapCommand {
  std::string_view activity;  ///< "checking"
  bool counts_only = false;
  /// May add warnings and notes to the map, which outlives the outcome. Called from any thread.
  std::function<MapOutcome(Map&, const MapContext&)> analyse;
};

/// How many maps had each `MapOutcome::tally`.
using Tally = std::map<std::string_view, std::uint64_t>;

Tally run_batch(const MapSettings& settings, const MapCommand& command, Console& console,
                Status& status);

}  // namespace mazelint::cli
