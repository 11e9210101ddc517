#include "replies.hpp"

#include <algorithm>

#include "cells.hpp"
#include "mazelint/problems.hpp"
#include "mazelint/symbols.hpp"

namespace mazelint::web {
namespace {

void add_indices(const Maze& maze, const std::vector<Cell>& cells, Json& indices) {
  for (const Cell cell : cells) indices.push_back(index_of(maze, cell));
}

/// A longer line would only be a blur, so it is left out.
Json line_of(const Maze& maze, Cell start, std::string_view route) {
  constexpr std::size_t kLongestLine = 200'000;
  Json indices = Json::array();
  if (route.size() > kLongestLine) return indices;
  Player player(maze, start);
  add_indices(maze, player.crossed(), indices);
  for (const char letter : route) {
    player = player.pressed(letter).value_or(player);
    add_indices(maze, player.crossed(), indices);
  }
  return indices;
}

Json listed(const std::vector<Listing>& listings, const Voice& voice) {
  Json list = Json::array();
  for (const Listing& each : listings) {
    list.push_back({{"file", each.file},
                    {"level", each.level},
                    {"name", each.name},
                    {"verdict", voice(each.verdict)},
                    {"isClean", each.is_clean}});
  }
  return list;
}

Json parts_of(const Game& game) {
  Json parts = Json::array();
  for (std::size_t map = 0; map < game.maps.size(); ++map) {
    const Maze& maze = game.own_maze(map);
    const Cell corner = game.world ? game.world->cell({map, maze.origin()}) : maze.origin();
    parts.push_back({{"name", game.address(corner).map},
                     {"top", corner.y - game.maze.origin().y},
                     {"width", maze.width()},
                     {"height", maze.height()},
                     {"origin", {maze.origin().x, maze.origin().y}}});
  }
  return parts;
}

std::string shades_of(const Maze& maze, const CheckResult& result) {
  const std::map<Symbol, char> letters{{Symbol::trap, 't'},          {Symbol::allowed, 'a'},
                                       {Symbol::out_of_reach, 'o'},  {Symbol::unreachable, 'u'},
                                       {Symbol::out_of_bounds, 'b'}, {Symbol::too_early, 'e'}};
  std::string shades;
  for_each_cell(maze, [&](Cell cell) {
    const auto symbol = maze.contains(cell) ? symbol_at(maze, result, cell) : std::nullopt;
    shades += symbol ? letters.at(*symbol) : ' ';
  });
  return shades;
}

Json remarks_of(const Maze& maze, const std::vector<Remark>& remarks, const Voice& voice) {
  Json list = Json::array();
  for (const Remark& remark : remarks) {
    Json& added = list.emplace_back(voice(remark));
    if (remark.cell) added["cell"] = index_of(maze, *remark.cell);
  }
  return list;
}

Json doubts_of(const Report& report, const Voice& voice) {
  Json list = Json::array();
  for (const Doubt& doubt : report.doubts()) {
    Json& added = list.emplace_back(remarks_of(report.map()->maze, {doubt.remark}, voice).at(0));
    for (const Choice& choice : doubt.choices) {
      Json options = Json::object();
      for (const Advice& each : choice.options)
        options[std::string(name_of(each.option))] = each.values;
      added["choices"].push_back({{"reading", voice(choice.reading)},
                                  {"outcome", voice(choice.outcome)},
                                  {"config", choice.config},
                                  {"options", options}});
    }
  }
  return list;
}

/// The findings that have no card.
std::vector<Remark> faults_of(const Report& report) {
  std::vector<Remark> faults;
  for (const Finding& finding : report.findings()) {
    if (const auto* message = std::get_if<Message>(&finding.data))
      faults.push_back({*message, finding.cell});
  }
  return faults;
}

/// One for each listed trap, allowed or not; or else that of an unsolvable map. Then the breaches.
Json cards_of(const Report& report, const Voice& voice) {
  const Maze& maze = report.map()->maze;
  Json cards = Json::array();
  const CheckResult* result = report.doubts().empty() ? report.checked() : nullptr;
  for (std::size_t index = 0; result != nullptr && index < result->traps.size(); ++index) {
    const Trap& trap = result->traps[index];
    const Cell cell = trap.entry ? trap.entry->to : trap.start;
    Json& card = cards.emplace_back(voice(explain(report, {Code::trap, cell, TrapNumber{index}})));
    card["mark"] = trap.allowed ? "allowed" : "noReturn";
    if (trap.allowed) card["reason"] = *trap.allowed;
    if (!trap.entry) continue;
    card["cell"] = index_of(maze, trap.entry->from);
    card["move"] = std::string{trap.route.back()};
  }
  if (result != nullptr && result->approach) {
    const Approach& approach = *result->approach;
    cards.emplace_back(voice(explain(report, {Code::unsolvable, approach.cell, approach})))
        .update({{"mark", "nearest"}, {"cell", index_of(maze, approach.cell)}});
  }
  for (std::size_t index = 0; result != nullptr && index < result->breaches.size(); ++index) {
    const Breach& breach = result->breaches[index];
    const Code code = code_of(breach.kind);
    const char* mark = code == Code::unreachable ? "unreachable"
                       : code == Code::too_early ? "tooEarly"
                                                 : "outOfBounds";
    cards.emplace_back(voice(explain(report, {code, breach.cell, BreachNumber{index}})))
        .update({{"mark", mark}, {"cell", index_of(maze, breach.cell)}});
  }
  return cards;
}

Json verdict_in(const Report& report, const Voice& voice) {
  const VerdictWords verdict = verdict_of(report);
  return {{"word", voice(verdict.word)},
          {"sentence", voice(verdict.sentence)},
          {"note", voice(verdict.note)}};
}

Json checked_of(const Report& report, const Voice& voice) {
  const Game& game = *report.map();
  const CheckResult* result = report.checked();
  Json checked{{"conclusion", name_of(report.verdict())},
               {"verdict", verdict_in(report, voice)},
               {"format", format_names().at(static_cast<std::size_t>(game.format))},
               {"cards", cards_of(report, voice)},
               {"faults", remarks_of(game.maze, faults_of(report), voice)},
               {"doubts", doubts_of(report, voice)},
               {"config", game.config},
               {"warnings", remarks_of(game.maze, game.warnings, voice)},
               {"notes", remarks_of(game.maze, game.notes, voice)}};
  if (result != nullptr && result->verdict != Verdict::unsolvable)
    checked["trapCells"] = result->trap_cells;
  return checked;
}

Json walks_of(const Maze& maze, const SolveResult& result) {
  const auto follower = [&](const Walk& walk) {
    return Json{{"outcome", name_of(walk.outcome)},
                {"moves", walk.moves ? Json(*walk.moves) : Json()},
                {"line", line_of(maze, walk.start, walk.route)}};
  };
  Json walks{{"left", follower(result.left)}, {"right", follower(result.right)}};
  if (const std::optional<Path>& path = result.shortest)
    walks["shortest"] = {{"moves", path->moves}, {"line", line_of(maze, path->start, path->route)}};
  return walks;
}

/// Empty unless the file is an input that a judge could give.
std::string judged(const Opened& opened) {
  const Format format = opened.game().format;
  const ReadOptions& read = opened.choices.options.read;
  if (!read.starts.empty() || !read.goals.empty() || opened.game().world) return "";
  if (format == Format::csp) return csp_answer(*opened.checked().checked());
  std::string lines;
  for (const Maze& maze : format == Format::poj ? opened.mazes_as_written() : std::vector<Maze>()) {
    if (maze.starts().empty() || maze.goals().empty()) return "";
    lines += poj_answer(solve(maze, {.summary = true}));
  }
  return lines;
}

/// A game may have too many sets of keys for a shortest route, and its verdict still stands.
void add_walks(Opened& opened, const Voice& voice, Json& reply) try {
  reply["walks"] = walks_of(opened.game().maze, *opened.solved().solved());
  reply["areWalksInDoubt"] = !opened.solved().doubts().empty();
  if (opened.checked().doubts().empty())
    reply["checked"]["doubts"] = doubts_of(opened.solved(), voice);
} catch (const Error& error) {
  if (error.code() != Code::too_many_key_sets) throw;
  reply["checked"]["notes"].push_back(voice(Remark{error.message()}));
}

Json sheet_in_file(const Game& game, const Opened& opened) {
  return game.format == Format::poj
             ? sheet_of(game, opened.mazes_as_written(), opened.choices.level)
             : sheet_of(game);
}

}  // namespace

Json survey(const Choices& choices, const Voice& voice) {
  Choices apart = choices;
  apart.options.world.reset();
  apart.options.read.starts.clear();
  apart.options.read.goals.clear();
  apart.options.analysis = CheckOptions{.summary = true};
  std::vector<Listing> maps;
  for (const std::string& file : apart.map_files()) {
    std::size_t level = 0;
    apart.lint(file, [&](const Report& report) { maps.push_back(listing_of(report, level++)); });
  }
  return listed(maps, voice);
}

std::string json_lines(Choices choices, const std::string& analysis, const Voice& voice) {
  if (analysis == "solve") choices.options.analysis = SolveOptions{};
  if (analysis == "fix") choices.options.analysis = FixOptions{};
  std::string lines;
  for (const std::string& file :
       choices.options.world ? std::vector{choices.file} : choices.map_files()) {
    choices.lint(file, [&](const Report& report) {
      const bool is_chosen = choices.options.world || file == choices.file;
      lines += to_json(is_chosen ? with_edits(report, choices) : report, voice.options);
    });
  }
  return lines;
}

Json look(Opened& opened, bool wants_sheet, const Voice& voice) {
  Json reply{{"file", opened.choices.file},
             {"level", opened.choices.level},
             {"levels", listed(opened.levels, voice)},
             {"starts", Json::array()},
             {"goals", Json::array()}};
  if (const Error* error = opened.checked().error()) {
    reply["fault"] = voice(*error);
  } else {
    reply["checked"] = checked_of(opened.checked(), voice);
  }
  if (const std::optional<Game> shown = opened.shown()) {
    reply["parts"] = parts_of(*shown);
    add_indices(shown->maze, shown->maze.starts(), reply["starts"]);
    add_indices(shown->maze, shown->maze.goals(), reply["goals"]);
    if (wants_sheet) reply["sheet"] = sheet_in_file(*shown, opened);
  }
  if (const CheckResult* result = opened.checked().checked()) {
    reply["shades"] = shades_of(opened.game().maze, *result);
    if (opened.game().maps[0].ends != Ends::heal_locations) add_walks(opened, voice, reply);
    reply["judge"] = judged(opened);
  }
  return reply;
}

Json trace(const Opened& opened, std::size_t card) {
  const CheckResult* result = opened.checked().checked();
  if (result == nullptr || !opened.checked().doubts().empty()) return Json::array();
  const Maze& maze = opened.game().maze;
  const std::size_t before_breaches = result->approach ? 1 : result->traps.size();
  if (card >= before_breaches + result->breaches.size()) return Json::array();
  if (card >= before_breaches) {
    const Breach& breach = result->breaches[card - before_breaches];
    return breach.start ? line_of(maze, *breach.start, breach.route)
                        : Json::array({index_of(maze, breach.cell)});
  }
  if (result->approach) return line_of(maze, result->approach->start, result->approach->route);
  return line_of(maze, result->traps[card].start, result->traps[card].route);
}

Json play(Opened& opened, const std::string& route) {
  const Maze& maze = opened.game().maze;
  Player player = opened.player();
  Json line = Json::array({index_of(maze, player.cell())});
  const auto lost_at = [&](std::size_t move) {
    return Json{{"move", move}, {"from", index_of(maze, player.cell())}};
  };
  Json lost = player.can_win() ? Json() : lost_at(0);
  std::string made;
  bool was_blocked = false;
  for (const char letter : route) {
    const std::optional<Player> next = player.pressed(letter);
    was_blocked = !next;
    if (!next) continue;
    made += letter;
    if (lost.is_null() && !next->can_win()) lost = lost_at(made.size());
    player = *next;
    add_indices(maze, player.crossed(), line);
  }
  return {{"route", made},
          {"wasBlocked", was_blocked},
          {"line", line},
          {"keys", player.keys()},
          {"hasWon", std::ranges::binary_search(maze.goals(), player.cell())},
          {"lost", lost}};
}

Json working(const Opened& opened) {
  constexpr std::uint64_t kMostCells = 1U << 16U;
  const Maze& maze = opened.game().maze;
  if (opened.game().world || area_of(maze) > kMostCells) return {};
  const std::vector<std::int64_t> to_goal = distances_to_goals(maze);
  if (to_goal.empty()) return {};
  const SolveResult result = solve(maze, {.keep_distances = true});
  std::string masks;
  for_each_cell(maze, [&](Cell cell) { masks += exit_digit(maze.tile(cell)); });
  const auto follower = [&](const Walk& walk, Hand hand) {
    return Json{{"heading", std::string{letter_of(walk.heading)}},
                {"line", line_of(maze, walk.start, walk.route)},
                {"choices", choices_on(walk, hand)}};
  };
  return {{"masks", masks},
          {"fromStart", result.distances},
          {"toGoal", to_goal},
          {"left", follower(result.left, Hand::left)},
          {"right", follower(result.right, Hand::right)}};
}

Json fix_of(const Opened& opened, const std::string& edits, const Voice& voice) {
  const std::map<std::string, EditKinds> kinds{
      {"any", EditKinds::any}, {"open", EditKinds::open}, {"close", EditKinds::close}};
  const Report report = lint_map(opened.game(), FixOptions{.edits = kinds.at(edits)});
  Json reply{{"verdict", verdict_in(report, voice)},
             {"isClean", report.conclusion() == Conclusion::clean}};
  const FixResult* result = report.fixed();
  if (result == nullptr || !result->edits) return reply;
  const std::vector<Edit>& found = *result->edits;
  reply["edits"] = Json::array();
  for (const Edit& edit : found) {
    reply["edits"].push_back({{"edit",
                               {{"edit", name_of(edit.kind)},
                                {"cell", {edit.cell.x, edit.cell.y}},
                                {"side", edit.side ? Json(name_of(*edit.side)) : Json()}}},
                              {"cell", index_of(opened.game().maze, edit.cell)},
                              {"headline", voice(explain(report, edit).headline)}});
  }
  // An editor's level has more than text could hold, so it keeps its files and takes the edits.
  Game fixed = opened.game();
  if (fixed.world || fixed.format == Format::tiled || fixed.format == Format::ldtk) return reply;
  fixed.maze = edited(fixed.maze, found);
  reply["sheet"] = sheet_in_file(fixed, opened);
  return reply;
}

std::string picture(Opened& opened, const std::string& analysis) {
  const Report& report = analysis == "solve" ? opened.solved() : opened.checked();
  return draw(report, {.title = opened.choices.file}).value_or("");
}

}  // namespace mazelint::web
