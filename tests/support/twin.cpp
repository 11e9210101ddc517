#include "twin.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace twin {
namespace {

constexpr std::string_view kLetters = "URDLA";

std::size_t side(int direction) { return static_cast<std::size_t>(direction % 4); }

int turn_of(const Square& square) {
  return square.push >= 0 ? square.push : square.spin >= 0 ? square.spin : square.drift;
}

int bit(int number) { return number < 0 ? 0 : 1 << number; }

}  // namespace

Board board_of(const std::vector<std::string>& rows, bool dot_is_floor) {
  Board board{static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), {}};
  for (const std::string& row : rows) {
    for (const char glyph : row) {
      Square square{
          .wall = glyph == '#', .start = glyph == 'S', .goal = glyph == 'T' || glyph == 'E'};
      if (glyph == '-') square.exit = {false, true, false, true};
      if (glyph == '|') square.exit = {true, false, true, false};
      if (glyph == '.' && !dot_is_floor) square.exit = {false, false, true, false};
      board.squares.push_back(square);
    }
  }
  return board;
}

Game::Game(const Board& board) : board_(board) {
  for (int cell = board.size() - 1; cell >= 0; --cell) {
    if (board.at(cell).water > 0) modes_ = 2;
    heights_ = std::max(heights_, board.at(cell).height + 1);
    if (board.at(cell).start && !board.at(cell).wall) first_start_ = cell;
  }
  locks_ = all(&Square::lock);
  useful_keys_ = all(&Square::door) | all(&Square::barrier) | all(&Square::after, true) | locks_;
  for (int number = 3; number < 16; ++number) {
    if ((locks_ & 0x5555 << number % 2) != 0)
      useful_keys_ |= all(&Square::coin, true) & bit(number);
  }
  search();
}

int Game::all(int Square::* member, bool landings) const {
  int numbers = 0;
  for (int cell = 0; cell < board_.size(); ++cell) {
    if (!board_.at(cell).wall || (landings && is_behind_a_ledge(cell)))
      numbers |= bit(board_.at(cell).*member);
  }
  return numbers;
}

bool Game::is_behind_a_ledge(int cell) const {
  for (int direction = 0; direction < 4; ++direction) {
    const int ledge = beside(cell, direction + 2);
    if (ledge >= 0 && board_.at(ledge).jump[side(direction)] && beside(ledge, direction + 2) >= 0)
      return true;
  }
  return false;
}

Player Game::put_on(int cell, Player player) const {
  const Square& square = board_.at(cell);
  player.keys |= bit(square.key) | bit(square.coin);
  player.keys &= ~bit(square.drop);
  player.keys ^= bit(square.toggle);
  return {cell, player.keys & useful_keys_, square.bridge ? player.height : square.height,
          player.afloat};
}

Player Game::land_on(int cell, Player player) const {
  player.afloat = board_.at(cell).water > 0;
  return put_on(cell, player);
}

bool Game::is_apart(Player player, int cell) const {
  const Square& to = board_.at(cell);
  return !to.bridge && to.height != 0 && player.height != 0 && to.height != player.height;
}

int Game::coins_left(int keys, int parity) const {
  int left = 0;
  for (int number = 4 - parity; number < 16; number += 2) {
    if ((keys & bit(number)) != 0) left += (locks_ & bit(number)) != 0 ? -1 : 1;
  }
  return left;
}

std::vector<std::string> Game::names(int keys) const {
  std::vector<std::string> held;
  for (int key = 0; key < 3; ++key) {
    if ((keys & bit(key)) != 0) held.push_back(std::to_string(key));
  }
  for (int parity = 0; parity < 2; ++parity) {
    for (int left = coins_left(keys, parity); left > 0; --left)
      held.emplace_back(parity == 0 ? "even" : "odd");
  }
  return held;
}

std::size_t Game::number(Player player) const {
  const int index = ((player.keys * heights_ + player.height) * modes_ + (player.afloat ? 1 : 0)) *
                        board_.size() +
                    player.cell;
  return static_cast<std::size_t>(index);
}

int Game::beside(int cell, int direction) const {
  if (const int seam = board_.at(cell).seam[side(direction)]; seam >= 0) return seam;
  const int x = cell % board_.width + std::array{0, 1, 0, -1}[side(direction)];
  const int y = cell / board_.width + std::array{-1, 0, 1, 0}[side(direction)];
  const bool is_inside = x >= 0 && y >= 0 && x < board_.width && y < board_.height;
  return is_inside && board_.at(y * board_.width + x).map >= 0 ? y * board_.width + x : -1;
}

bool Game::faces_a_ledge(int cell, int direction) const {
  return beside(cell, direction) >= 0 && board_.at(beside(cell, direction)).jump[side(direction)];
}

int Game::step(Player player, int direction, bool is_chosen) const {
  const int cell = beside(player.cell, direction);
  if (cell < 0) return -1;
  const Square& from = board_.at(player.cell);
  const Square& to = board_.at(cell);
  if (!from.exit[side(direction)] || (from.push >= 0 && from.push != direction % 4)) return -1;
  if (from.thin_wall[side(direction)] || to.thin_wall[side(direction + 2)]) return -1;
  if (to.jump[side(direction)]) return beside(cell, direction);
  if (to.wall || !to.entry[side(direction + 2)]) return -1;
  if (is_apart(player, cell) &&
      !(player.afloat ? to.shore : is_chosen && to.water == player.height))
    return -1;
  if ((bit(to.door) & ~player.keys) != 0 || (bit(to.barrier) & player.keys) != 0) return -1;
  if ((bit(to.lock) & ~player.keys) != 0 && coins_left(player.keys, to.lock % 2) == 0) return -1;
  return cell;
}

std::optional<Player> Game::move(Player player, int direction, std::vector<Touch>* touches) const {
  const auto touched = [&](int cell) {
    if (touches != nullptr) touches->push_back({cell, player.keys});
    return cell;
  };
  if (const int target = board_.at(player.cell).mat[static_cast<std::size_t>(direction)];
      target >= 0)
    return land_on(touched(target), player);
  if (direction == 4 || step(player, direction, true) < 0) return std::nullopt;
  std::set<Player> pushed;
  bool is_spinning = false;
  do {
    const int cell = touched(step(player, direction, true));
    const Square& square = board_.at(cell);
    if (!faces_a_ledge(player.cell, direction)) {
      player.keys |= bit(square.lock);
      player.afloat = player.afloat != is_apart(player, cell);
    }
    player = put_on(cell, player);
    if (square.teleport >= 0) return land_on(touched(square.teleport), player);
    if (square.respawn) return land_on(touched(first_start_), player);
    is_spinning = square.spin >= 0 || (is_spinning && !square.stop);
    const int turn = turn_of(square);
    if (turn < 0 ? !square.ice && !is_spinning : !pushed.insert(player).second) break;
    if (turn >= 0) direction = turn;
  } while (step(player, direction) >= 0);
  return player;
}

std::optional<Player> Game::replay(int start, const std::string& route) const {
  std::optional<Player> player = player_at(start);
  for (const char letter : route) {
    if (player) player = move(*player, static_cast<int>(kLetters.find(letter)));
  }
  return player;
}

void Game::search() {
  distance_.assign(number({0, useful_keys_ + 1}), -1);
  wins_.assign(distance_.size(), false);
  reached_.reserve(board_.squares.size());
  const auto reach = [&](Player player, int distance) {
    if (distance_[number(player)] >= 0) return;
    distance_[number(player)] = distance;
    reached_.push_back(player);
  };
  for (int cell = 0; cell < board_.size(); ++cell) {
    if (board_.at(cell).start && !board_.at(cell).wall) reach(player_at(cell), 0);
  }
  std::vector<std::pair<std::size_t, std::size_t>> backward;
  std::vector<std::size_t> winners;
  backward.reserve(4 * board_.squares.size());
  for (std::size_t done = 0; done < reached_.size();) {
    const Player player = reached_[done++];
    if (board_.at(player.cell).goal) winners.push_back(number(player));
    for (int direction = 0; direction < 5; ++direction) {
      const std::optional<Player> next = move(player, direction);
      if (!next) continue;
      reach(*next, distance_[number(player)] + 1);
      backward.emplace_back(number(*next), number(player));
    }
  }
  std::sort(backward.begin(), backward.end());
  while (!winners.empty()) {
    const std::size_t state = winners.back();
    winners.pop_back();
    if (wins_[state]) continue;
    wins_[state] = true;
    auto edge =
        std::lower_bound(backward.begin(), backward.end(), std::pair(state, std::size_t{0}));
    for (; edge != backward.end() && edge->first == state; ++edge) winners.push_back(edge->second);
  }
}

std::vector<bool> Game::cells_that_lead_to_a_goal() const {
  std::vector<bool> leads(board_.squares.size());
  std::vector<int> work;
  const auto add = [&](int cell) {
    if (leads[number({cell, 0})] || board_.at(cell).wall) return;
    leads[number({cell, 0})] = true;
    work.push_back(cell);
  };
  for (int cell = 0; cell < board_.size(); ++cell) {
    if (board_.at(cell).goal) add(cell);
  }
  while (!work.empty()) {
    const int cell = work.back();
    work.pop_back();
    const std::array before{cell + board_.width, cell - 1, cell - board_.width, cell + 1};
    for (int direction = 0; direction < 4; ++direction) {
      const int from = before[side(direction)];
      if (from >= 0 && from < board_.size() && step({from, 0}, direction) == cell) add(from);
    }
  }
  return leads;
}

bool Game::has_one_way_steps() const {
  for (int cell = 0; cell < board_.size(); ++cell) {
    for (int direction = 0; direction < 4 && !board_.at(cell).wall; ++direction) {
      const int next = step({cell, 0}, direction);
      if (next >= 0 && step({next, 0}, direction + 2) < 0) return true;
    }
  }
  return false;
}

bool Game::is_trapped(Player player) const {
  return distance_[number(player)] >= 0 && !wins_[number(player)];
}

int Game::reachable_cells() const {
  std::vector<bool> cells(board_.squares.size());
  for (const Player player : reached_) cells[number({player.cell, 0})] = true;
  return static_cast<int>(std::count(cells.begin(), cells.end(), true));
}

int Game::trap_cells() const {
  std::vector<bool> cells(board_.squares.size());
  for (const Player player : reached_) {
    if (is_trapped(player)) cells[number({player.cell, 0})] = true;
  }
  return static_cast<int>(std::count(cells.begin(), cells.end(), true));
}

int Game::shortest() const {
  for (const Player player : reached_) {
    if (board_.at(player.cell).goal) return distance_[number(player)];
  }
  return -1;
}

std::vector<Trap> Game::traps() const {
  std::vector<std::size_t> parent(board_.squares.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](int cell) {
    auto at = static_cast<std::size_t>(cell);
    while (parent[at] != at) at = parent[at] = parent[parent[at]];
    return at;
  };
  const auto for_each_move = [&](auto visit) {
    for (const Player from : reached_) {
      for (int direction = 0; direction < 5; ++direction) {
        if (const std::optional<Player> to = move(from, direction)) visit(from, direction, *to);
      }
    }
  };
  for_each_move([&](Player from, int, Player to) {
    if (is_trapped(from) && is_trapped(to)) parent[root(from.cell)] = root(to.cell);
  });
  std::map<std::size_t, Trap> by_root;
  for (const Player player : reached_) {
    if (!is_trapped(player)) continue;
    Trap& trap = by_root[root(player.cell)];
    trap.cells.insert(player.cell);
    if (trap.distance < 0) trap.distance = distance_[number(player)];
  }
  for_each_move([&](Player from, int direction, Player to) {
    if (is_trapped(from) || !is_trapped(to)) return;
    by_root[root(to.cell)].entries.emplace(from.cell, direction);
    by_root[root(to.cell)].moves.emplace(from.cell, to.cell);
  });
  std::vector<Trap> found;
  found.reserve(by_root.size());
  for (auto& entry : by_root) found.push_back(std::move(entry.second));
  std::sort(found.begin(), found.end(), [](const Trap& a, const Trap& b) {
    return std::pair(a.distance, *a.cells.begin()) < std::pair(b.distance, *b.cells.begin());
  });
  return found;
}

Walk Game::follow(bool left_hand) const {
  const int x = first_start_ % board_.width;
  const int y = first_start_ / board_.width;
  const auto is_off = [&](bool is_at_edge, int offset) {
    return is_at_edge || board_.at(first_start_ + offset).map < 0;
  };
  const std::array on_side{is_off(y == 0, -board_.width), is_off(x == board_.width - 1, 1),
                           is_off(y == board_.height - 1, board_.width), x == 0};
  int heading = 0;
  if (std::count(on_side.begin(), on_side.end(), true) == 1) {
    heading =
        static_cast<int>(std::find(on_side.begin(), on_side.end(), true) - on_side.begin() + 2) % 4;
  }
  std::string route;
  std::map<std::pair<Player, int>, int> seen;
  Player player = player_at(first_start_);
  const auto walk = [&, first_heading = heading](const char* outcome, int loop_moves) {
    return Walk{outcome, route, first_start_, first_heading, player.cell, loop_moves};
  };
  while (!board_.at(player.cell).goal) {
    const auto moves = static_cast<int>(route.size());
    const auto [earlier, is_new] = seen.emplace(std::pair(player, heading), moves);
    if (!is_new) return walk("loops", moves - earlier->second);
    const std::size_t before = route.size();
    for (const int turn : left_hand ? std::array{3, 0, 1, 2} : std::array{1, 0, 3, 2}) {
      if (const std::optional<Player> next = move(player, (heading + turn) % 4)) {
        player = *next;
        heading = (heading + turn) % 4;
        route += kLetters[side(heading)];
        break;
      }
    }
    if (route.size() == before) return walk("stuck", 0);
  }
  return walk("arrived", 0);
}

}  // namespace twin
