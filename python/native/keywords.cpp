#include "keywords.hpp"

namespace mazelint::python {
namespace {

CheckOptions check_options(Keywords& keywords) {
  CheckOptions options;
  keywords.take_limits(options);
  std::vector<std::pair<Cell, Cell>> ways_in;
  keywords.take("allow", ways_in);
  if (!ways_in.empty()) options.allow.push_back({.reason = "allowed by an argument"});
  for (const auto& [from, to] : ways_in) options.allow.front().entries.push_back({from, to});
  return options;
}

}  // namespace

CheckOptions* checking_in(Analysis& analysis) {
  auto* fixing = std::get_if<FixOptions>(&analysis);
  return fixing != nullptr ? &fixing->check : std::get_if<CheckOptions>(&analysis);
}

Analysis analysis_of(const std::string& kind, Keywords& keywords) {
  if (kind == "solve") {
    SolveOptions options{.heading = keywords.choice<Direction>("heading", direction_names())};
    keywords.take_limits(options);
    keywords.take("keep_distances", options.keep_distances);
    return options;
  }
  CheckOptions checking = check_options(keywords);
  if (kind == "check") {
    keywords.take("max_traps", checking.max_traps);
    return checking;
  }
  FixOptions options{
      .edits =
          keywords.choice<EditKinds>("edits", {"any", "open", "close"}).value_or(EditKinds::any),
      .check = checking};
  keywords.take("effort", options.effort);
  keywords.take("keep_border", options.keep_border);
  return options;
}

}  // namespace mazelint::python
