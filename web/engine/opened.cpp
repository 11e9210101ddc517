#include "opened.hpp"

#include <array>

#include "read/source.hpp"

namespace mazelint::web {

Report with_edits(const Report& report, const std::vector<Edit>& edits) {
  if (edits.empty() || report.checked() == nullptr) return report;
  Map map = *report.map();
  try {
    map.maze = edited(map.maze, edits);
    CheckResult result = check(map.maze, {.allow = map.allow});
    return {std::move(map), std::move(result)};
  } catch (const Error& error) {
    return {report.file(), report.level(), error};
  }
}

Json listing_of(const Report& report, std::size_t level) {
  constexpr std::array kNames{"failed", "skipped", "clean", "traps", "unsolvable"};
  return {{"file", report.file()},
          {"level", level},
          {"name", report.level().value_or("")},
          {"conclusion", kNames.at(static_cast<std::size_t>(report.conclusion()))}};
}

Opened::Opened(Choices given)
    : choices(std::move(given)), checked_(with_edits(read_chosen(), choices.edits)) {}

Report Opened::read_chosen() {
  std::optional<Report> chosen;
  choices.lint(choices.file, [&](Report report) {
    if (report.map() != nullptr && report.map()->format == Format::poj)
      poj_mazes.push_back(report.map()->maze);
    levels.push_back(listing_of(report, levels.size()));
    if (!chosen || levels.size() == choices.level + 1) chosen = std::move(report);
  });
  if (!choices.options.world && choices.level >= levels.size()) choices.level = 0;
  if (poj_mazes.size() != levels.size()) poj_mazes.clear();
  return chosen.value_or(Report(choices.file, {}, Error("no-map", "the file holds no map")));
}

const Map& Opened::map() const {
  if (const Error* error = checked_.error()) throw Error(*error);
  return *checked_.map();
}

const Report& Opened::solved() {
  return solved_ ? *solved_ : solved_.emplace(map(), solve(map().maze));
}

Report Opened::fixed(Edits edits) const {
  const FixOptions options{.edits = edits,
                           .keep_border = detail::source_of(map()).has_ends_in_openings,
                           .check = {.allow = map().allow}};
  return {map(), fix(map().maze, options)};
}

const Player& Opened::player() { return player_ ? *player_ : player_.emplace(map().maze); }

std::optional<Map> Opened::shown() const {
  if (checked_.map() != nullptr) return *checked_.map();
  if (checked_.error()->code() == "too-large") return std::nullopt;
  Choices lenient = choices;
  lenient.options.world.reset();
  lenient.options.read.allow_missing_ends = true;
  if (const std::string& code = checked_.error()->code(); code != "no-start" && code != "no-goal") {
    lenient.options.read.starts.clear();
    lenient.options.read.goals.clear();
  }
  const Opened again(std::move(lenient));
  return again.checked_.map() != nullptr ? std::optional(again.map()) : std::nullopt;
}

}  // namespace mazelint::web
