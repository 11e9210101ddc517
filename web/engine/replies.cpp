#include "replies.hpp"

#include "maze/traits.hpp"
#include "mazelint/symbols.hpp"
#include "practice/problem.hpp"
#include "practice/working.hpp"
#include "read/source.hpp"
#include "sheet.hpp"

namespace mazelint::web {
namespace {

using detail::Grid;
using detail::grid_of;

std::size_t spot_of(const Maze& maze, Cell cell) { return grid_of(maze).layout.index(cell); }

std::optional<Player> pressed(const Player& player, char letter) {
  return player.moved(direction_of(letter).value_or(Direction::up));
}

void add_spots(const Maze& maze, const std::vector<Cell>& cells, Json& spots) {
  for (const Cell cell : cells) spots.push_back(spot_of(maze, cell));
}

/// A longer line would only be a blur, so it is left out.
Json line_of(const Maze& maze, Cell start, std::string_view route) {
  constexpr std::size_t kLongestLine = 200'000;
  Json spots = Json::array();
  if (route.size() > kLongestLine) return spots;
  Player player(maze, start);
  add_spots(maze, player.crossed(), spots);
  for (const char letter : route) {
    player = pressed(player, letter).value_or(player);
    add_spots(maze, player.crossed(), spots);
  }
  return spots;
}

Json parts_of(const Map& map) {
  const auto part = [](const std::string& name, const std::string& label, int top,
                       const Maze& maze) {
    return Json{{"name", name},
                {"label", label},
                {"top", top},
                {"width", maze.width()},
                {"height", maze.height()},
                {"origin", {maze.origin().x, maze.origin().y}}};
  };
  const detail::Atlas* atlas = detail::atlas_of(map);
  if (atlas == nullptr) {
    const std::string& file = detail::source_of(map).file;
    return Json::array(
        {part("", map.format == Format::ldtk ? map.level.value_or(file) : file, 0, map.maze)});
  }
  Json parts = Json::array();
  for (const auto& each : atlas->parts())
    parts.push_back(part(each.name, each.label, each.top, each.maze));
  return parts;
}

std::string shades_of(const Maze& maze, const CheckResult& result) {
  std::string shades;
  grid_of(maze).layout.for_each_cell([&](Cell cell) {
    const std::optional<Symbol> symbol = symbol_at(maze, result, cell);
    shades += !symbol ? ' ' : symbol == Symbol::trap ? 't' : symbol == Symbol::allowed ? 'a' : 'o';
  });
  return shades;
}

void add_findings(const Maze& maze, const CheckResult& result, Json& reply) {
  reply["shades"] = shades_of(maze, result);
  for (const Trap& trap : result.traps)
    reply["brinks"].push_back(trap.entry ? Json(spot_of(maze, trap.entry->from)) : Json());
  if (const std::optional<Approach>& approach = result.approach)
    reply["approach"] = {{"spot", spot_of(maze, approach->cell)},
                         {"goal", spot_of(maze, approach->goal)}};
}

void add_walks(const Report& solved, Json& reply) {
  const Maze& maze = solved.map()->maze;
  const SolveResult& result = *solved.solved();
  const Json record = Json::parse(to_json(solved, {.summary = true}));
  const auto add = [&](const char* name, Cell start, const std::string& route) {
    reply["walks"][name] = record.at(name);
    reply["walks"][name]["line"] = line_of(maze, start, route);
  };
  if (result.shortest) add("shortest", result.shortest->start, result.shortest->route);
  add("left", result.left.start, result.left.route);
  add("right", result.right.start, result.right.route);
}

/// Empty unless the file is an input that a judge could give.
std::string judged(const Opened& opened) {
  const Format format = opened.map().format;
  const ReadOptions& read = opened.choices.options.read;
  if (!read.starts.empty() || !read.goals.empty() || opened.map().world) return "";
  if (format == Format::csp) return detail::csp_answer(*opened.checked().checked());
  std::string lines;
  for (const Maze& maze : format == Format::poj ? opened.mazes_as_written() : std::vector<Maze>()) {
    if (maze.starts().empty() || maze.goals().empty()) return "";
    lines += detail::poj_answer(solve(maze, {.summary = true}));
  }
  return lines;
}

Json sheet_in_file(const Map& map, const Opened& opened) {
  return map.format == Format::poj ? sheet_of(map, opened.mazes_as_written(), opened.choices.level)
                                   : sheet_of(map);
}

}  // namespace

Json survey(const Choices& choices) {
  Choices apart = choices;
  apart.options.world.reset();
  apart.options.read.starts.clear();
  apart.options.read.goals.clear();
  apart.options.analysis = CheckOptions{.summary = true};
  Json maps = Json::array();
  for (const std::string& file : apart.map_files()) {
    std::size_t level = 0;
    apart.lint(file, [&](const Report& report) { maps.push_back(listing_of(report, level++)); });
  }
  return maps;
}

std::string json_lines(Choices choices, const std::string& analysis) {
  if (analysis == "solve") choices.options.analysis = SolveOptions{};
  if (analysis == "fix") choices.options.analysis = FixOptions{};
  std::string lines;
  for (const std::string& file :
       choices.options.world ? std::vector{choices.file} : choices.map_files()) {
    choices.lint(file, [&](const Report& report) {
      const bool is_chosen = choices.options.world || file == choices.file;
      lines += to_json(is_chosen ? with_edits(report, choices) : report, report_options());
    });
  }
  return lines;
}

Json look(Opened& opened, bool wants_sheet) {
  Json reply{{"file", opened.choices.file}, {"level", opened.choices.level},
             {"levels", opened.levels},     {"starts", Json::array()},
             {"goals", Json::array()},      {"check", record_of(opened.checked())},
             {"brinks", Json::array()}};
  if (const std::optional<Map> shown = opened.shown()) {
    reply["parts"] = parts_of(*shown);
    add_spots(shown->maze, shown->maze.starts(), reply["starts"]);
    add_spots(shown->maze, shown->maze.goals(), reply["goals"]);
    if (wants_sheet) reply["sheet"] = sheet_in_file(*shown, opened);
  }
  if (const CheckResult* result = opened.checked().checked()) {
    add_findings(opened.map().maze, *result, reply);
    add_walks(opened.solved(), reply);
    reply["judge"] = judged(opened);
  }
  return reply;
}

Json trace(const Opened& opened, std::size_t trap) {
  const CheckResult* result = opened.checked().checked();
  if (result == nullptr) return Json::array();
  const Maze& maze = opened.map().maze;
  if (result->approach) return line_of(maze, result->approach->start, result->approach->route);
  if (trap >= result->traps.size()) return Json::array();
  return line_of(maze, result->traps[trap].start, result->traps[trap].route);
}

Json play(Opened& opened, const std::string& route) {
  const Maze& maze = opened.map().maze;
  Player player = opened.player();
  Json line = Json::array({spot_of(maze, player.cell())});
  const auto lost_at = [&](std::size_t move) {
    return Json{{"move", move}, {"from", spot_of(maze, player.cell())}};
  };
  Json lost = player.can_win() ? Json() : lost_at(0);
  std::string made;
  bool was_blocked = false;
  for (const char letter : route) {
    const std::optional<Player> next = pressed(player, letter);
    was_blocked = !next;
    if (!next) continue;
    made += letter;
    if (lost.is_null() && !next->can_win()) lost = lost_at(made.size());
    player = *next;
    add_spots(maze, player.crossed(), line);
  }
  return {{"route", made},
          {"wasBlocked", was_blocked},
          {"line", line},
          {"keys", player.keys()},
          {"hasWon", grid_of(maze).is_goal(player.cell())},
          {"lost", lost}};
}

Json working(const Opened& opened) {
  constexpr std::uint64_t kMostCells = 1U << 16U;
  const Maze& maze = opened.map().maze;
  const Grid& grid = grid_of(maze);
  if (grid.mechanics || grid.atlas || grid.layout.cells() > kMostCells) return {};
  const SolveResult result = solve(maze, {.keep_distances = true});
  std::string masks;
  grid.layout.for_each_cell([&](Cell cell) { masks += detail::exit_digit(maze.tile(cell)); });
  const auto follower = [&](const Walk& walk, Hand hand) {
    return Json{{"heading", std::string{letter_of(walk.heading)}},
                {"line", line_of(maze, walk.start, walk.route)},
                {"choices", detail::choices_on(walk, hand)}};
  };
  return {{"masks", masks},
          {"fromStart", result.distances},
          {"toGoal", detail::distances_to_goals(maze)},
          {"left", follower(result.left, Hand::left)},
          {"right", follower(result.right, Hand::right)}};
}

Json mend(const Opened& opened, const std::string& edits) {
  const std::map<std::string, EditKinds> kinds{
      {"any", EditKinds::any}, {"open", EditKinds::open}, {"close", EditKinds::close}};
  const Report report = lint_map(opened.map(), FixOptions{.edits = kinds.at(edits)});
  if (report.fixed() == nullptr) throw Error(Code::no_start, "the level has no start");
  Json reply{{"fix", record_of(report)}, {"edits", Json::array()}};
  const std::vector<Edit> found = report.fixed()->edits.value_or(std::vector<Edit>());
  for (std::size_t index = 0; index < found.size(); ++index) {
    // Cells of the maze itself, which in a world are not those of its maps.
    Json& edit = reply["edits"].emplace_back(reply["fix"]["edits"][index]);
    edit["cell"] = {found[index].cell.x, found[index].cell.y};
    edit["spot"] = spot_of(opened.map().maze, found[index].cell);
  }
  // An editor's level has more than text could hold, so it keeps its files and takes the edits.
  Map mended = opened.map();
  if (mended.world || mended.format == Format::tiled || mended.format == Format::ldtk) return reply;
  mended.maze = edited(mended.maze, found);
  reply["sheet"] = sheet_in_file(mended, opened);
  return reply;
}

std::string picture(Opened& opened, const std::string& analysis) {
  const Report& report = analysis == "solve" ? opened.solved() : opened.checked();
  return draw(report, {.title = opened.choices.file}).value_or("");
}

}  // namespace mazelint::web
