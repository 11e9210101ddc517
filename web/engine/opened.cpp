#include "opened.hpp"

namespace mazelint::web {

Report with_edits(const Report& report, const Choices& choices) {
  if (choices.edits.empty() || report.map() == nullptr) return report;
  try {
    return lint_map(edited(*report.map(), choices.edits), choices.options.analysis);
  } catch (const Error& error) {
    return {report.file(), report.level(), error};
  }
}

Listing listing_of(const Report& report, std::size_t level) {
  return {report.file(),
          level,
          report.level().value_or(""),
          report.conclusion(),
          verdict_of(report).word,
          report.error() != nullptr ? std::optional(*report.error()) : std::nullopt};
}

Opened::Opened(Choices given)
    : choices(std::move(given)), checked_(with_edits(read_chosen(), choices)) {
  cards = checked_.findings();
  const CheckResult* result = checked_.doubts().empty() ? checked_.checked() : nullptr;
  for (std::size_t index = 0; result != nullptr && index < result->traps.size(); ++index) {
    const Trap& trap = result->traps[index];
    if (trap.allowed) cards.push_back({Code::trap, trap.focus(), TrapNumber{index}});
  }
}

Report Opened::read_chosen() {
  std::optional<Report> chosen;
  choices.lint(choices.paths(), [&](Report report) {
    levels.push_back(listing_of(report, levels.size()));
    if (!chosen || levels.size() == choices.level + 1) chosen = std::move(report);
  });
  if (!choices.options.world && choices.level >= levels.size()) choices.level = 0;
  if (choices.has_clicked_ends() && levels.size() > 1) {
    std::size_t level = 0;
    choices.for_other_maps().lint(choices.paths(), [&](const Report& report) {
      if (level != choices.level && level < levels.size())
        levels[level] = listing_of(report, level);
      ++level;
    });
  }
  return chosen.value_or(Report(choices.file, {}, Error(Message("", Code::no_map))));
}

const Game& Opened::game() const {
  if (const Error* error = checked_.error()) throw Error(*error);
  return *checked_.map();
}

const Report& Opened::solved() {
  return solved_ ? *solved_ : solved_.emplace(lint_map(game(), SolveOptions{}));
}

const Player& Opened::player() { return player_ ? *player_ : player_.emplace(game().maze); }

std::vector<Maze> Opened::mazes_as_written() const {
  ReadOptions read = choices.options.read;
  read.allow_missing_ends = true;
  read.starts = read.goals = {};
  std::vector<Maze> mazes;
  try {
    for (const Game& each : read_file(choices.file, read)) mazes.push_back(each.maze);
  } catch (const Error&) {
    return {};
  }
  return mazes;
}

std::optional<Game> Opened::shown(const Json& last) const {
  if (checked_.map() != nullptr) return *checked_.map();
  if (checked_.error()->code() == Code::too_large) return std::nullopt;
  Choices lenient = choices;
  if (choices.options.world && last.is_object() &&
      choices.options.read.files->contains(last.at("file"))) {
    lenient.file = last.at("file");
    if (last.at("level").is_string()) lenient.options.read.level = last.at("level");
  }
  lenient.options.world.reset();
  lenient.edits.clear();
  lenient.options.read.allow_missing_ends = true;
  if (const Code code = checked_.error()->code(); code != Code::no_start && code != Code::no_goal) {
    lenient.options.read.starts.clear();
    lenient.options.read.goals.clear();
  }
  const Opened again(std::move(lenient));
  return again.checked_.map() != nullptr ? std::optional(again.game()) : std::nullopt;
}

}  // namespace mazelint::web
