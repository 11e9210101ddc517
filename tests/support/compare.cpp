#include "compare.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <ranges>
#include <stdexcept>

#include "mazelint/check.hpp"
#include "mazelint/player.hpp"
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

Cell cell_of(const twin::Board& board, int number) {
  return {number % board.width, number / board.width};
}

bool has_mechanics(const twin::Board& board) {
  const auto leads = [](int target) { return target >= 0; };
  return std::ranges::any_of(board.squares, [&](const twin::Square& square) {
    if (square.jump != twin::Square().jump) return true;
    return !square.wall &&
           (square.ice || square.respawn || square.height > 0 || square.bridge ||
            square.water > 0 ||
            std::max({square.teleport, square.door, square.barrier, square.lock, square.push,
                      square.spin, square.drift}) >= 0 ||
            std::ranges::any_of(square.mat, leads) || std::ranges::any_of(square.seam, leads));
  });
}

std::string parity_of(int number) { return number % 2 == 0 ? "even" : "odd"; }

twin::Player end_of(const twin::Game& game, const twin::Board& board, Cell start,
                    const std::string& route) {
  const std::optional<twin::Player> end = game.replay(number_of(board, start), route);
  if (!end || !board.at(number_of(board, start)).start)
    throw Difference("a route cannot be walked");
  return *end;
}

void compare_missing_keys(const Trap& trap, twin::Player end, const twin::Game& game) {
  const int locks = game.all(&twin::Square::lock);
  const int given = game.all(&twin::Square::key, true) | game.all(&twin::Square::toggle, true);
  const bool can_hinder = (locks | (game.all(&twin::Square::barrier) & given)) != 0;
  std::set<std::vector<std::string>> fewest;
  for (const twin::Player player : game.reached()) {
    const int more = player.keys & ~end.keys;
    if (player.cell != end.cell || player.height != end.height || player.afloat != end.afloat ||
        game.is_trapped(player))
      continue;
    if (can_hinder && ((end.keys & ~player.keys) != 0 || (more & locks) != 0)) continue;
    const std::vector<std::string> names = game.names(more);
    if (!fewest.empty() && names.size() < fewest.begin()->size()) fewest.clear();
    if (fewest.empty() || names.size() == fewest.begin()->size()) fewest.insert(names);
  }
  require(fewest.empty() ? trap.missing_keys.empty() : fewest.contains(trap.missing_keys),
          "the missing keys");
}

void compare_trap(const Trap& trap, const twin::Trap& wanted, const twin::Game& game,
                  const twin::Board& board) {
  std::vector<Cell> cells;
  cells.reserve(wanted.cells.size());
  for (const int cell : wanted.cells) cells.push_back(cell_of(board, cell));
  const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::x);
  require(trap.top_left == Cell{left.x, cells.front().y} &&
              trap.bottom_right == Cell{right.x, cells.back().y},
          "a trap's bounds");
  require(trap.size == cells.size(), "a trap's size");
  std::set<std::size_t> maps;
  for (const int cell : wanted.cells) maps.insert(static_cast<std::size_t>(board.at(cell).map));
  require(std::ranges::equal(trap.maps, maps), "a trap's maps");
  cells.resize(std::min<std::size_t>(cells.size(), 1000));
  require(trap.cells == cells, "a trap's cells, or the order of traps");
  require(trap.entry_count == wanted.entries.size(), "a trap's entry count");
  std::vector<Entry> entries;
  for (const auto& [from, to] : wanted.moves) {
    if (entries.size() < 1000) entries.push_back({cell_of(board, from), cell_of(board, to)});
  }
  require(trap.entries == entries, "a trap's entries");
  require(!trap.allowed, "whether a trap is allowed");
  require(trap.route_kind == RouteKind::unproved || std::ssize(trap.route) == wanted.distance,
          "the length of a trap's route");

  const twin::Player end = end_of(game, board, trap.start, trap.route);
  require(game.is_trapped(end) && wanted.cells.contains(end.cell), "where a trap's route ends");
  require(trap.keys == game.names(end.keys), "the keys held in a trap");
  compare_missing_keys(trap, end, game);
  require(trap.entry.has_value() == !trap.route.empty(), "whether a trap has an entry");
  if (!trap.entry) return;
  const twin::Player before =
      end_of(game, board, trap.start, trap.route.substr(0, trap.route.size() - 1));
  require(number_of(board, trap.entry->from) == before.cell &&
              number_of(board, trap.entry->to) == end.cell && !game.is_trapped(before),
          "a trap's point of no return");
  for (const Direction direction : kDirections) {
    const std::optional<twin::Player> next = game.move(before, static_cast<int>(direction));
    require(trap.safe_moves.contains(direction) == (next && !game.is_trapped(*next)),
            "the safe moves");
  }
}

void compare_approach(const std::optional<Approach>& found, const twin::Game& game,
                      const twin::Board& board) {
  const auto apart = [](Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); };
  std::pair nearest(INT_MAX, Cell{});
  for (int goal = 0; goal < board.size(); ++goal) {
    if (!board.at(goal).goal) continue;
    for (const twin::Player player : game.reached()) {
      const Cell cell = cell_of(board, player.cell);
      if (board.at(player.cell).map != board.at(goal).map) continue;
      nearest = std::min(nearest, std::pair(apart(cell, cell_of(board, goal)), cell));
    }
  }
  require(found.has_value() == (nearest.first != INT_MAX), "whether there is a nearest cell");
  if (!found) return;
  const Approach& approach = *found;
  require(std::pair(apart(approach.cell, approach.goal), approach.cell) == nearest &&
              board.at(number_of(board, approach.goal)).goal,
          "the nearest cell");
  const int cell = number_of(board, approach.cell);
  require(end_of(game, board, approach.start, approach.route).cell == cell &&
              (approach.route_kind == RouteKind::unproved ||
               std::ssize(approach.route) ==
                   game.distance(*std::ranges::find(game.reached(), cell, &twin::Player::cell))),
          "the route to the nearest cell");
}

void compare_cells(const CheckResult& result, const twin::Game& game, const twin::Board& board) {
  std::vector<bool> reached(board.squares.size());
  std::vector<bool> winning = has_mechanics(board) ? reached : game.cells_that_lead_to_a_goal();
  std::vector<bool> trapped = reached;
  int held = 0;
  for (const twin::Player player : game.reached()) {
    const auto cell = static_cast<std::size_t>(player.cell);
    reached[cell] = true;
    (game.is_trapped(player) ? trapped : winning)[cell] = true;
    held |= player.keys;
  }
  const bool is_solvable = game.shortest() >= 0;
  std::vector<Cell> unreachable_goals;
  for (std::size_t number = 0; number < reached.size(); ++number) {
    const Cell cell = cell_of(board, static_cast<int>(number));
    require(result.reachable.contains(cell) == reached[number], "the reachable set");
    require(result.winning.contains(cell) == winning[number], "the winning set");
    require(result.trapped.contains(cell) == (trapped[number] && is_solvable), "the trapped set");
    require(!result.allowed.contains(cell), "the allowed set");
    if (board.squares[number].goal && !reached[number]) unreachable_goals.push_back(cell);
  }
  std::set<std::size_t> maps;
  for (int map = 0; map <= std::ranges::max(board.squares, {}, &twin::Square::map).map; ++map)
    maps.insert(static_cast<std::size_t>(map));
  for (const twin::Player player : game.reached())
    maps.erase(static_cast<std::size_t>(board.at(player.cell).map));
  require(std::ranges::equal(result.unreachable_maps, maps), "the unreachable maps");
  require(result.unreachable_goals == unreachable_goals, "the unreachable goals");
  std::vector<std::string> lacking = game.names(game.all(&twin::Square::door) & ~held);
  for (int parity = 0; parity < 2; ++parity) {
    const int alike = 0x5555 << parity & ~7;
    if ((game.all(&twin::Square::lock) & alike) != 0 && (held & alike) == 0)
      lacking.push_back(parity_of(parity));
  }
  require(result.unreachable_keys == lacking, "the unreachable keys");
  require(result.allowed_cells == 0 && result.unused_allowances.empty(), "the allowances");
}

void compare_check(const CheckResult& result, const twin::Game& game, const twin::Board& board,
                   std::size_t max_traps) {
  require(static_cast<int>(result.reachable_cells) == game.reachable_cells(), "reachable cells");
  require(result.states == game.reached().size(), "the number of states");
  require((result.verdict == Verdict::unsolvable) == (game.shortest() < 0),
          "whether it is solvable");
  compare_cells(result, game, board);
  if (game.shortest() < 0) {
    require(result.trap_cells == 0 && result.traps.empty() && !result.traps_truncated, "no traps");
    return compare_approach(result.approach, game, board);
  }
  require(!result.approach, "no nearest cell");
  require(static_cast<int>(result.trap_cells) == game.trap_cells(), "trap cells");
  require((result.verdict == Verdict::clean) == (game.trap_cells() == 0), "whether it is clean");
  const std::vector<twin::Trap> wanted = game.traps();
  require(result.traps.size() == std::min(wanted.size(), max_traps), "the number of traps");
  require(result.traps_truncated == (wanted.size() > max_traps), "whether traps were left out");
  for (std::size_t i = 0; i < result.traps.size(); ++i) {
    require(result.traps[i].route_kind == RouteKind::shortest, "the kind of a route");
    compare_trap(result.traps[i], wanted[i], game, board);
  }
}

/// With room for one set of keys only, routes go by waypoints.
void compare_other_routes(const Maze& maze, const twin::Game& game, const twin::Board& board) {
  const CheckResult result = check(maze, {.max_traps = 0, .max_key_sets = 1});
  if (game.shortest() < 0) return compare_approach(result.approach, game, board);
  std::map<Cell, twin::Trap> wanted;
  for (twin::Trap& trap : game.traps()) wanted[cell_of(board, *trap.cells.begin())] = trap;
  for (const Trap& trap : result.traps) {
    const auto same = wanted.extract(trap.cells.front());
    require(!same.empty(), "the traps found by waypoints");
    compare_trap(trap, same.mapped(), game, board);
    std::map<std::string, int> counts;
    for (const Event& event : events_on(maze, trap.start, trap.route))
      counts[event.key] +=
          event.kind == EventKind::take || event.kind == EventKind::switch_on ? 1 : -1;
    for (const std::string& key : trap.keys) --counts[key];
    require(std::ranges::all_of(counts | std::views::values, std::logical_not()),
            "the story of a route");
  }
  require(wanted.empty() && !result.traps_truncated, "the number of traps found by waypoints");
}

std::optional<LoopCause> cause_of(const twin::Walk& walk, bool left_hand, const twin::Game& game,
                                  const twin::Board& board) {
  if (walk.outcome != "loops") return std::nullopt;
  if (game.shortest() < 0) return LoopCause::no_route;
  std::string round =
      walk.route.substr(walk.route.size() - static_cast<std::size_t>(walk.loop_moves));
  std::ranges::rotate(round, std::ranges::find(round, 'U'));
  if (round == (left_hand ? "ULDR" : "URDL")) return LoopCause::open_ground;
  return has_mechanics(board) || game.has_one_way_steps() ? LoopCause::one_way : LoopCause::island;
}

void compare_walk(const Walk& walk, bool left_hand, const twin::Game& game,
                  const twin::Board& board) {
  const twin::Walk wanted = game.follow(left_hand);
  require(walk.start == cell_of(board, wanted.start) &&
              static_cast<int>(walk.heading) == wanted.heading,
          "how a follower starts");
  require(walk.end == cell_of(board, wanted.end), "where a follower ends");
  require(static_cast<int>(walk.loop_moves) == wanted.loop_moves,
          "the length of a follower's loop");
  require(walk.loop_cause == cause_of(wanted, left_hand, game, board), "why a follower loops");
  require(std::array{"arrived", "stuck", "loops"}[static_cast<std::size_t>(walk.outcome)] ==
              wanted.outcome,
          "a follower's outcome");
  require(walk.route == wanted.route, "a follower's route");
  require(walk.outcome == Outcome::loops ? !walk.moves : walk.moves == wanted.route.size(),
          "a follower's moves");
}

void compare_solve(const SolveResult& result, const twin::Game& game, const twin::Board& board) {
  compare_walk(result.left, true, game, board);
  compare_walk(result.right, false, game, board);
  require(result.shortest.has_value() == (game.shortest() >= 0), "whether there is a route");
  if (!result.shortest) return;
  const Path& path = *result.shortest;
  require(static_cast<int>(path.moves) == game.shortest() && path.route.size() == path.moves,
          "the shortest length");
  require(board.at(end_of(game, board, path.start, path.route).cell).goal,
          "where the shortest route ends");
}

void compare_distances(const Maze& maze, const twin::Game& game, const twin::Board& board) {
  std::vector<std::int64_t> wanted(board.squares.size(), -1);
  for (const twin::Player player : game.reached() | std::views::reverse)
    wanted[static_cast<std::size_t>(player.cell)] = game.distance(player);
  for (int cell = board.size(); cell-- > 0;) {
    if (board.at(cell).map < 0) wanted.erase(wanted.begin() + cell);
  }
  require(solve(maze, {.summary = true, .keep_distances = true}).distances == wanted, "distances");
}

using Distances = std::map<twin::Player, std::int64_t>;

/// Of the players who can win.
Distances moves_to_goal(const twin::Game& game, const twin::Board& board) {
  std::multimap<twin::Player, twin::Player> origins;
  Distances moves;
  std::vector<twin::Player> queue;
  for (const twin::Player player : game.reached()) {
    for (int press = 0; press < 5; ++press) {
      if (const auto next = game.move(player, press)) origins.emplace(*next, player);
    }
    if (board.at(player.cell).goal) moves[queue.emplace_back(player)] = 0;
  }
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const auto [first, last] = origins.equal_range(queue[done]);
    const std::int64_t further = moves[queue[done]] + 1;
    for (const auto& [to, from] : std::ranges::subrange(first, last)) {
      if (moves.emplace(from, further).second) queue.push_back(from);
    }
  }
  return moves;
}

std::string safe_moves(const twin::Game& game, twin::Player player) {
  std::string letters;
  for (int press = 0; press < 5; ++press) {
    const std::optional<twin::Player> next = game.move(player, press);
    if (next && !game.is_trapped(*next)) letters += "URDLA"[press];
  }
  return letters;
}

void compare_guide(const Maze& maze, const twin::Game& game, const twin::Board& board,
                   const Distances& moves) {
  std::map<int, std::pair<std::int64_t, Directions>> worst;
  for (const twin::Player player : game.reached()) {
    auto& [most, safe] = worst.try_emplace(player.cell, 0, Directions::all()).first->second;
    most = most >= 0 && moves.contains(player) ? std::max(most, moves.at(player)) : -1;
    const std::string letters = safe_moves(game, player);
    for (const Direction direction : kDirections) {
      if (letters.find(letter_of(direction)) == std::string::npos) safe.remove(direction);
    }
  }
  const Guide found = guide(maze);
  std::size_t index = 0;
  for (int cell = 0; cell < board.size(); ++cell) {
    if (worst.contains(cell))
      require(worst[cell] == std::pair(found.moves_to_goal.at(index), found.safe_moves.at(index)),
              "the guide");
    index += board.at(cell).map >= 0 ? 1U : 0U;
  }
}

/// Presses keys at random, legal or not.
void compare_play(const Maze& maze, const twin::Game& game, const twin::Board& board) {
  std::minstd_rand random(static_cast<unsigned>(game.reached().size()));
  twin::Player wanted = game.reached().front();
  const Player first(maze, cell_of(board, wanted.cell));
  // The twin's distances are slow, and what could go wrong shows in small levels.
  const bool is_small = game.reached().size() < 2000;
  const Distances moves = is_small ? moves_to_goal(game, board) : Distances();
  if (is_small) compare_guide(maze, game, board, moves);
  Player player = first;
  for (int press = 0; press < 40; ++press) {
    require(
        player.cell() == cell_of(board, wanted.cell) && player.keys() == game.names(wanted.keys),
        "where a player is");
    require(player.can_win() != game.is_trapped(wanted), "whether a player can win");
    require(player.safe_moves() == safe_moves(game, wanted), "a player's safe moves");
    require(first.restored(player.saved()) == player, "a saved player");
    if (is_small && moves.contains(wanted))
      require(player.moves_to_goal() == static_cast<std::uint64_t>(moves.at(wanted)),
              "a player's moves to the goal");
    const int direction = static_cast<int>(random() % 5);
    const std::optional<Player> next = player.pressed("URDLA"[direction]);
    require(next.has_value() == game.move(wanted, direction).has_value(), "a player's legal moves");
    player = next.value_or(player);
    wanted = game.move(wanted, direction).value_or(wanted);
  }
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

std::vector<Tile> tiles_from(const twin::Board& board) {
  std::vector<Tile> tiles;
  tiles.reserve(board.squares.size());
  for (const twin::Square& square : board.squares) {
    Tile& tile = tiles.emplace_back(Tile{
        square.wall, directions_of(square.exit), directions_of(square.entry),
        directions_of(square.thin_wall), square.start, square.goal, square.ice, square.respawn});
    if (square.teleport >= 0) tile.teleport = std::to_string(square.teleport);
    for (const auto& [names, number] : {std::pair(&tile.keys, square.key),
                                        {&tile.doors, square.door},
                                        {&tile.barriers, square.barrier},
                                        {&tile.drops, square.drop},
                                        {&tile.toggles, square.toggle},
                                        {&tile.after, square.after}}) {
      if (number >= 0) names->push_back(std::to_string(number));
    }
    if (square.coin >= 0) tile.keys.push_back(parity_of(square.coin));
    if (square.lock >= 0) tile.locks = {{parity_of(square.lock), std::to_string(square.lock)}};
    if (square.push >= 0) tile.push = static_cast<Direction>(square.push);
    if (square.spin >= 0) tile.spin = static_cast<Direction>(square.spin);
    if (square.height > 0) tile.height = square.height - 2;
    tile.jumps = directions_of(square.jump);
    tile.stop = square.stop;
    tile.bridge = square.bridge;
    tile.shore = square.shore;
    tile.visit = square.visit;
    tile.off_limits = square.off_limits;
    if (square.water > 0) tile.water = square.water - 2;
    if (square.drift >= 0) tile.drift = static_cast<Direction>(square.drift);
  }
  for (const twin::Square& square : board.squares) {
    if (square.teleport >= 0)
      tiles[static_cast<std::size_t>(square.teleport)].names = {std::to_string(square.teleport)};
  }
  return tiles;
}

Maze maze_from(const twin::Board& board) {
  return Maze::from_tiles(board.width, board.height, tiles_from(board));
}

std::string difference(const SolveResult& result, const twin::Board& board) {
  try {
    compare_solve(result, twin::Game(board), board);
    return {};
  } catch (const Difference& found) {
    return found.what();
  }
}

std::string difference(const Maze& maze, const twin::Board& board, unsigned threads) {
  try {
    require(maze.width() == board.width && maze.height() == board.height, "the size");
    const twin::Game game(board);
    constexpr std::size_t kMaxTraps = 30;
    const CheckResult checked = check(maze, {.max_traps = kMaxTraps, .threads = threads});
    compare_check(checked, game, board, kMaxTraps);
    if (checked.states > checked.reachable_cells) compare_other_routes(maze, game, board);
    const SolveResult solved = solve(maze, {.threads = threads});
    compare_solve(solved, game, board);
    compare_distances(maze, game, board);
    compare_play(maze, game, board);

    const auto counts = [](const CheckResult& result) {
      return std::tie(result.verdict, result.reachable_cells, result.trap_cells,
                      result.unreachable_goals, result.unreachable_keys);
    };
    require(counts(check(maze, {.summary = true, .threads = threads})) == counts(checked),
            "check's summary");
    const auto lengths = [](const SolveResult& result) {
      return std::tuple(result.shortest.value_or(Path{UINT64_MAX}).moves, result.left.outcome,
                        result.left.moves, result.left.loop_moves, result.right.outcome,
                        result.right.moves, result.right.loop_moves);
    };
    require(lengths(solve(maze, {.summary = true, .threads = threads})) == lengths(solved),
            "solve's summary");
    return {};
  } catch (const Difference& found) {
    return found.what();
  }
}

}  // namespace mazelint::test
