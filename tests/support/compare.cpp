#include "compare.hpp"

#include <algorithm>
#include <stdexcept>

#include "mazelint/check.hpp"
#include "mazelint/solve.hpp"

namespace mazelint::test {
namespace {

class Difference : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

void require(bool holds, const char* what) {
  if (!holds) throw Difference(what);
}

int number_of(const twin::Board& board, Cell cell) { return cell.y * board.width + cell.x; }

twin::Player end_of(const twin::Game& game, const twin::Board& board, Cell start,
                    const std::string& route) {
  const std::optional<twin::Player> end = game.replay(number_of(board, start), route);
  if (!end || !board.at(number_of(board, start)).start)
    throw Difference("a route cannot be walked");
  return *end;
}

void compare_trap(const Trap& trap, const twin::Trap& wanted, const twin::Game& game,
                  const twin::Board& board) {
  std::vector<Cell> cells;
  cells.reserve(wanted.cells.size());
  for (const int cell : wanted.cells) cells.push_back({cell % board.width, cell / board.width});
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
  require(trap.top_left == Cell{left.x, cells.front().y} &&
              trap.bottom_right == Cell{right.x, cells.back().y},
          "a trap's bounds");
  require(trap.size == cells.size(), "a trap's size");
  cells.resize(std::min<std::size_t>(cells.size(), 1000));
  require(trap.cells == cells, "a trap's cells, or the order of traps");
  require(trap.entry_count == wanted.entries.size(), "a trap's entry count");
  require(std::ssize(trap.route) == wanted.distance, "the length of a trap's route");

  const twin::Player end = end_of(game, board, trap.start, trap.route);
  require(game.is_trapped(end) && wanted.cells.contains(end.cell), "where a trap's route ends");
  int keys = 0;
  for (const std::string& key : trap.keys) keys |= 1 << std::stoi(key);
  require(keys == end.keys, "the keys held in a trap");
  require(trap.entry.has_value() == !trap.route.empty(), "whether a trap has an entry");
  if (!trap.entry) return;
  const twin::Player before =
      end_of(game, board, trap.start, trap.route.substr(0, trap.route.size() - 1));
  require(number_of(board, trap.entry->from) == before.cell &&
              number_of(board, trap.entry->to) == end.cell && !game.is_trapped(before),
          "a trap's point of no return");
}

void compare_check(const CheckResult& result, const twin::Game& game, const twin::Board& board,
                   std::size_t max_traps) {
  require(static_cast<int>(result.reachable_cells) == game.reachable_cells(), "reachable cells");
  require((result.verdict == Verdict::unsolvable) == (game.shortest() < 0),
          "whether it is solvable");
  if (result.approach) {
    const twin::Player end = end_of(game, board, result.approach->start, result.approach->route);
    require(end.cell == number_of(board, result.approach->cell), "the route to the nearest cell");
  }
  if (result.verdict == Verdict::unsolvable) return;
  require(static_cast<int>(result.trap_cells) == game.trap_cells(), "trap cells");
  require((result.verdict == Verdict::clean) == (game.trap_cells() == 0), "whether it is clean");
  const std::vector<twin::Trap> wanted = game.traps();
  require(result.traps.size() == std::min(wanted.size(), max_traps), "the number of traps");
  require(result.traps_truncated == (wanted.size() > max_traps), "whether traps were left out");
  for (std::size_t i = 0; i < result.traps.size(); ++i)
    compare_trap(result.traps[i], wanted[i], game, board);
}

void compare_walk(const Walk& walk, const twin::Walk& wanted) {
  require(std::array{"arrived", "stuck", "loops"}[static_cast<std::size_t>(walk.outcome)] ==
              wanted.outcome,
          "a follower's outcome");
  require(walk.route == wanted.route, "a follower's route");
  require(walk.outcome == Outcome::loops ? !walk.moves : walk.moves == wanted.route.size(),
          "a follower's moves");
}

void compare_solve(const SolveResult& result, const twin::Game& game, const twin::Board& board) {
  compare_walk(result.left, game.follow(true));
  compare_walk(result.right, game.follow(false));
  require(result.shortest.has_value() == (game.shortest() >= 0), "whether there is a route");
  if (!result.shortest) return;
  const Path& path = *result.shortest;
  require(static_cast<int>(path.moves) == game.shortest() && path.route.size() == path.moves,
          "the shortest length");
  require(board.at(end_of(game, board, path.start, path.route).cell).goal,
          "where the shortest route ends");
}

Directions directions_of(const std::array<bool, 4>& flags) {
  Directions directions;
  for (std::size_t side = 0; side < 4; ++side) {
    if (flags[side]) directions.add(static_cast<Direction>(side));
  }
  return directions;
}

}  // namespace

Rows random_rows(std::mt19937& random, int width, int height, std::string_view bag, char goal) {
  std::string cells;
  for (int count = 0; count < width * height; ++count) cells += bag[random() % bag.size()];
  cells[0] = 'S';
  cells[1] = goal;
  std::ranges::shuffle(cells, random);
  Rows rows;
  for (std::size_t at = 0; at < cells.size(); at += rows.back().size()) {
    rows.push_back(cells.substr(at, static_cast<std::size_t>(width)));
  }
  return rows;
}

Maze maze_from(const twin::Board& board) {
  std::vector<Tile> tiles;
  tiles.reserve(board.squares.size());
  for (const twin::Square& square : board.squares) {
    Tile& tile = tiles.emplace_back(Tile{
        square.wall, directions_of(square.exit), directions_of(square.entry),
        directions_of(square.thin_wall), square.start, square.goal, square.ice, square.respawn});
    if (square.teleport >= 0) tile.teleport = std::to_string(square.teleport);
    if (square.key >= 0) tile.keys = {std::to_string(square.key)};
    if (square.door >= 0) tile.doors = {std::to_string(square.door)};
  }
  for (const twin::Square& square : board.squares) {
    if (square.teleport >= 0)
      tiles[static_cast<std::size_t>(square.teleport)].names = {std::to_string(square.teleport)};
  }
  return Maze::from_tiles(board.width, board.height, tiles);
}

std::string difference(const Maze& maze, const twin::Board& board, unsigned threads) {
  try {
    require(maze.width() == board.width && maze.height() == board.height, "the size");
    const twin::Game game(board);
    constexpr std::size_t kMaxTraps = 30;
    const CheckResult checked = check(maze, {.max_traps = kMaxTraps, .threads = threads});
    compare_check(checked, game, board, kMaxTraps);
    const SolveResult solved = solve(maze, {.threads = threads});
    compare_solve(solved, game, board);

    require(check(maze, {.summary = true, .threads = threads}).trap_cells == checked.trap_cells,
            "check's summary");
    const SolveResult summary = solve(maze, {.summary = true, .threads = threads});
    require(summary.shortest.value_or(Path{}).moves == solved.shortest.value_or(Path{}).moves,
            "solve's summary");
    return {};
  } catch (const Difference& found) {
    return found.what();
  }
}

}  // namespace mazelint::test
