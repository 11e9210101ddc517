#include "opened.hpp"

#include <array>

namespace mazelint::web {

Report with_edits(const Report& report, const Choices& choices) {
  if (choices.edits.empty() || report.map() == nullptr) return report;
  Map map = *report.map();
  try {
    map.maze = edited(map.maze, choices.edits);
    return lint_map(std::move(map), choices.options.analysis);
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
    : choices(std::move(given)), checked_(with_edits(read_chosen(), choices)) {}

Report Opened::read_chosen() {
  std::optional<Report> chosen;
  choices.lint(choices.file, [&](Report report) {
    levels.push_back(listing_of(report, levels.size()));
    if (!chosen || levels.size() == choices.level + 1) chosen = std::move(report);
  });
  if (!choices.options.world && choices.level >= levels.size()) choices.level = 0;
  return chosen.value_or(Report(choices.file, {}, Error(Code::no_map, "the file holds no map")));
}

const Map& Opened::map() const {
  if (const Error* error = checked_.error()) throw Error(*error);
  return *checked_.map();
}

const Report& Opened::solved() {
  return solved_ ? *solved_ : solved_.emplace(detail::Analysed{map(), solve(map().maze)});
}

const Player& Opened::player() { return player_ ? *player_ : player_.emplace(map().maze); }

std::vector<Maze> Opened::mazes_as_written() const {
  ReadOptions read = choices.options.read;
  read.allow_missing_ends = true;
  read.starts = read.goals = {};
  std::vector<Maze> mazes;
  try {
    for (const Map& each : read_file(choices.file, read)) mazes.push_back(each.maze);
  } catch (const Error&) {
    return {};
  }
  return mazes;
}

std::optional<Map> Opened::shown() const {
  if (checked_.map() != nullptr) return *checked_.map();
  if (checked_.error()->code() == Code::too_large) return std::nullopt;
  Choices lenient = choices;
  lenient.options.world.reset();
  lenient.options.read.allow_missing_ends = true;
  if (const std::string& code = checked_.error()->code(); code != Code::no_start && code != Code::no_goal) {
    lenient.options.read.starts.clear();
    lenient.options.read.goals.clear();
  }
  const Opened again(std::move(lenient));
  return again.checked_.map() != nullptr ? std::optional(again.map()) : std::nullopt;
}

}  // namespace mazelint::web
