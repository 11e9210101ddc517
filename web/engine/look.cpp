// All that the page shows of the chosen map at once.

#include "replies.hpp"

#include "cells.hpp"
#include "mazelint/problems.hpp"
#include "mazelint/symbols.hpp"

namespace mazelint::web {
namespace {

Json parts_of(const Game& game) {
  Json parts = Json::array();
  for (std::size_t map = 0; map < game.maps.size(); ++map) {
    const Maze& maze = game.own_maze(map);
    const Cell corner = game.world ? game.world->cell({map, maze.origin()}) : maze.origin();
    const GameMap& own = game.maps[map];
    const bool is_project = game.format == Format::porymap;
    parts.push_back({{"name", game.address(corner).map},
                     {"file", own.file},
                     {"source",
                      {{"file", is_project ? game.file : own.file},
                       {"level", own.level ? Json(*own.level) : Json()},
                       {"map", is_project ? map : 0},
                       {"format", format_name(is_project ? game.format : own.format)}}},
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

void add_shown(const Game& game, Json& reply) {
  const EndLetters letters = end_letters(game.maze);
  reply.update({{"parts", parts_of(game)},
                {"format", format_name(game.format)},
                {"letters", std::string{letters.start, letters.goal}},
                {"config", game.config},
                {"fileFromConfig", game.file_from_config}});
  add_indices(game.maze, game.maze.starts(), reply["starts"]);
  add_indices(game.maze, game.maze.goals(), reply["goals"]);
}

}  // namespace

Json look(Opened& opened, bool wants_sheet, const Json& last_shown, const Voice& voice) {
  const Choices& choices = opened.choices;
  Json reply{{"file", choices.file},
             {"level", choices.level},
             {"levels", listed(opened.levels, voice)},
             {"mapFiles", choices.map_files()},
             {"starts", Json::array()},
             {"goals", Json::array()}};
  if (const Error* error = opened.checked().error()) {
    reply["fault"] = voice(*error);
  } else {
    reply["checked"] = checked_of(opened, voice);
    for (const Edit& edit : choices.edits)
      reply["edited"].push_back(index_of(opened.game().maze, edit.cell));
  }
  if (const std::optional<Game> shown = opened.shown(last_shown)) {
    add_shown(*shown, reply);
    if (wants_sheet) reply["sheet"] = sheet_of(*shown, opened);
  }
  if (const CheckResult* result = opened.checked().checked()) {
    reply["shades"] = shades_of(opened.game().maze, *result);
    if (opened.game().maps[0].ends != Ends::heal_locations) add_walks(opened, voice, reply);
    reply["judge"] = judged(opened);
  }
  return reply;
}

std::string picture(Opened& opened, const std::string& analysis, const Voice& voice) {
  const Report& report = analysis == "solve" ? opened.solved() : opened.checked();
  return draw(report, {.title = opened.choices.file, .language = voice.options.language})
      .value_or("");
}

}  // namespace mazelint::web
