// `fix` against a brute force over the twin.

#include "mazelint/fix.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "mazelint/world.hpp"
#include "support/compare.hpp"
#include "support/in_brief.hpp"
#include "support/one_rule.hpp"
#include "support/random_level.hpp"
#include "support/seeds.hpp"

namespace mazelint::test {
namespace {

/// The rules of docs/fix.md, tried on every set of edits.
class BruteForce {
 public:
  BruteForce(const twin::Board& board, EditKinds kinds) : board_(board) {
    const twin::Game game(board);
    if (game.shortest() >= 0) {
      for (const twin::Player player : game.reached()) kept_.insert(player.cell);
      for (const twin::Player player : game.reached()) {
        if (game.is_trapped(player) || board.at(player.cell).wall) kept_.erase(player.cell);
      }
    }
    for (int cell = 0; cell < board.size(); ++cell) add_edits(cell, game);
    std::erase_if(permitted_, [&](const Edit& edit) {
      return kinds != EditKinds::any && (kinds == EditKinds::open) != (edit.kind == EditKind::open);
    });
  }

  [[nodiscard]] bool is_fix(const std::vector<Edit>& edits) const {
    twin::Board board = board_;
    for (const Edit& edit : edits) {
      if (std::ranges::count(permitted_, edit) == 0) return false;
      apply(edit, board);
    }
    const twin::Game game(board);
    std::set<int> lost = kept_;
    for (const twin::Player player : game.reached()) lost.erase(player.cell);
    return game.shortest() >= 0 && game.trap_cells() == 0 &&
           std::ranges::all_of(lost, [&](int cell) { return board.at(cell).wall; });
  }

  /// `most + 1` if more are needed.
  [[nodiscard]] std::size_t fewest(std::size_t most) const {
    for (std::size_t size = 0; size <= std::min(most, permitted_.size()); ++size) {
      std::vector<char> chosen(permitted_.size());
      std::fill_n(chosen.begin(), size, 1);
      do {
        std::vector<Edit> edits;
        for (std::size_t index = 0; index < chosen.size(); ++index) {
          if (chosen[index] != 0) edits.push_back(permitted_[index]);
        }
        if (is_fix(edits)) return size;
      } while (std::ranges::prev_permutation(chosen).found);
    }
    return most + 1;
  }

 private:
  [[nodiscard]] bool is_on_border(int cell) const {
    return cell < board_.width || cell >= board_.size() - board_.width ||
           (cell + 1) % board_.width <= 1;
  }

  [[nodiscard]] bool is_framed() const {
    for (int cell = 0; cell < board_.size(); ++cell) {
      const twin::Square& square = board_.at(cell);
      if (is_on_border(cell) && !square.wall && !square.start && !square.goal) return false;
    }
    return std::min(board_.width, board_.height) >= 3;
  }

  void add_edits(int cell, const twin::Game& game) {
    const twin::Square& square = board_.at(cell);
    const Cell at{cell % board_.width, cell / board_.width};
    if (at.x + 1 < board_.width && (square.thin_wall[1] || board_.at(cell + 1).thin_wall[3]))
      permitted_.push_back({at, EditKind::open, Direction::right});
    if (at.y + 1 < board_.height &&
        (square.thin_wall[2] || board_.at(cell + board_.width).thin_wall[0]))
      permitted_.push_back({at, EditKind::open, Direction::down});
    const bool is_target = std::ranges::any_of(board_.squares, [&](const twin::Square& other) {
      return other.teleport == cell &&
             (!other.wall ||
              game.is_behind_a_ledge(static_cast<int>(&other - board_.squares.data())));
    });
    if (square.start || square.goal || square.respawn || is_target || square.bridge ||
        square.stop ||
        std::max({square.teleport, square.key, square.door, square.barrier, square.drop,
                  square.toggle, square.coin, square.lock}) >= 0) {
      return;
    }
    const bool is_ledge = square.jump != twin::Square().jump;
    if ((!square.wall || is_ledge) && !game.is_behind_a_ledge(cell))
      permitted_.push_back({at, EditKind::close});
    const bool is_floor = !square.wall && !square.ice && !is_ledge && square.push < 0 &&
                          square.spin < 0 && square.drift < 0 &&
                          square.exit == twin::Square().exit &&
                          square.entry == twin::Square().entry;
    if (!is_floor && !(square.wall && is_on_border(cell) && is_framed()))
      permitted_.push_back({at, EditKind::open});
  }

  static void apply(const Edit& edit, twin::Board& board) {
    const int cell = edit.cell.y * board.width + edit.cell.x;
    twin::Square& square = board.at(cell);
    if (edit.side) {
      const auto side = static_cast<std::size_t>(*edit.side);
      square.thin_wall[side] =
          board.at(cell + (side == 1 ? 1 : board.width)).thin_wall[(side + 2) % 4] = false;
    } else if (edit.kind == EditKind::close) {
      square.wall = true;
      square.jump = {};
    } else {
      square.wall = square.ice = false;
      square.push = square.spin = square.drift = -1;
      square.jump = {};
      square.exit = square.entry = {true, true, true, true};
    }
  }

  const twin::Board& board_;
  std::set<int> kept_;
  std::vector<Edit> permitted_;
};

void expect_honest(const twin::Board& board, EditKinds kinds, std::size_t most) {
  const BruteForce brute(board, kinds);
  const std::size_t fewest = brute.fewest(most);
  for (const std::optional<std::uint64_t> effort : {std::optional<std::uint64_t>(0), {300}, {}}) {
    const FixResult result = fix(maze_from(board), {.edits = kinds, .effort = effort});
    ASSERT_TRUE(!result.edits || brute.is_fix(*result.edits));
    ASSERT_EQ(result.minimal,
              result.edits ? result.edits->size() == result.lower_bound : !result.lower_bound);
    if (fewest > most) continue;
    ASSERT_LE(result.lower_bound.value_or(SIZE_MAX), fewest);
    if (effort) continue;
    ASSERT_EQ(result.lower_bound, fewest);
    // It may take more to keep a door needed.
    const auto has_door = [](const twin::Square& square) {
      return square.door >= 0 || square.lock >= 0;
    };
    ASSERT_TRUE(result.minimal || std::ranges::any_of(board.squares, has_door));
  }
}

constexpr unsigned kRounds = MAZELINT_SAMPLING == 1 ? 900 : 40;

TEST(Fix, AgreesWithBruteForceOnOneWayTilesAndThinWalls) {
  for (unsigned seed = 0; seed < kRounds && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    twin::Board board = twin::board_of(
        random_rows(random, 3 + below(random, 3), 2 + below(random, 3), "++++##-|..", 'T'), false);
    for (twin::Square& square : board.squares) {
      square.thin_wall[random() % 4] = seed % 2 == 0 && below(random, 4) == 0;
      square.entry[random() % 4] = below(random, 8) != 0;
    }
    expect_honest(board, static_cast<EditKinds>(seed % 3), 3);
  }
}

TEST(Fix, AgreesWithBruteForceOnEveryTrait) {
  for (unsigned seed = 0; seed < kRounds && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    expect_honest(random_level(random, 3 + below(random, 3), 2 + below(random, 3)),
                  static_cast<EditKinds>(seed % 3), 2);
  }
}

TEST(Fix, GoesByTheRuleForAMove) {
  for_many_seeds([](unsigned seed) {
    std::mt19937 random(seed);
    expect_fix_to_follow_move(
        maze_from(random_level(random, 2 + below(random, 9), 2 + below(random, 9))), random);
  });
}

TEST(Fix, AddsUpTheBoundsOfPartsNoHigherThanASearchOfTheWhole) {
  // An allowance that lists nothing of use keeps the traps from being searched apart.
  const CheckOptions whole{.allow = {{{{{0, 0}, {5, 5}}}}}};
  unsigned compared = 0;
  for (unsigned seed = 0; seed < kRounds / 3; ++seed) {
    std::mt19937 random(seed);
    const Maze maze =
        maze_from(twin::board_of(random_rows(random, 10, 9, "++++++##-|..", 'T'), false));
    const auto kinds = static_cast<EditKinds>(seed % 3);
    const FixResult apart = fix(maze, {.edits = kinds});
    const FixResult at_once = fix(maze, {.edits = kinds, .effort = 100'000, .check = whole});
    if (!at_once.edits) continue;
    ++compared;
    ASSERT_LE(apart.lower_bound.value_or(SIZE_MAX), at_once.edits->size()) << seed;
  }
  EXPECT_GT(compared, kRounds / 6);
}

std::vector<Edit> edits_of(const Maze& maze, const FixOptions& options = {}) {
  return fix(maze, options).edits.value_or(std::vector<Edit>{{{-1, -1}}});
}

TEST(Fix, LeavesAThinWallThatIsForbiddenFromEitherSide) {
  const Tile start{.thin_walls = {Direction::right, Direction::down}, .start = true};
  for (const auto& [goal, side] :
       {std::pair(Cell{1, 0}, Direction::right), std::pair(Cell{0, 1}, Direction::down)}) {
    const Maze maze = Maze::from_tiles(goal.x + 1, goal.y + 1, {start, {.goal = true}});
    const Edit near{{0, 0}, EditKind::open, side};
    EXPECT_EQ(edits_of(maze), std::vector{near});
    for (const Edit& edit : {near, Edit{goal, EditKind::open, opposite(side)}})
      EXPECT_FALSE(fix(maze, {.forbidden = {edit}}).edits);
  }
}

TEST(Fix, LeavesWhatIsFixedFramedOrDeliberate) {
  const Rows rows{"S.E", "#v#", "#.#"};
  EXPECT_EQ(edits_of(Maze::from_rows(rows)), (std::vector<Edit>{{{1, 1}, EditKind::open}}));
  const Maze firm = Maze::from_rows(rows, {{'v', "fixed exit_to=down"}, {'#', "fixed wall"}});
  EXPECT_TRUE(fix(firm).minimal);
  EXPECT_FALSE(fix(firm).lower_bound);
  EXPECT_TRUE(edits_of(firm, {.check = {.allow = {{{{{1, 0}, {1, 1}}}}}}}).empty());

  const Maze two = Maze::from_rows({"S...E", "#v#v#"});
  EXPECT_EQ(edits_of(two, {.edits = EditKinds::close, .check = {.allow = {{{{{1, 0}, {1, 1}}}}}}}),
            (std::vector<Edit>{{{3, 1}, EditKind::close}}));
  EXPECT_EQ(fix(two, {.edits = EditKinds::close}).traps_fixed,
            (std::vector<std::vector<std::size_t>>{{0}, {1}}));
  EXPECT_FALSE(fix(Maze::from_rows({"S#E"}), {.keep_border = true}).edits);
}

TEST(Fix, LeavesAStartThatIsAllowedToBeTrapped) {
  const Maze maze = Maze::from_rows({"#######", "#S.E#S#", "#v#####", "#######"});
  const Allowance cell{.findings = {{Code::trap, Cell{5, 1}}}};
  const std::vector<Edit> edits = edits_of(maze, {.check = {.allow = {cell}}});
  ASSERT_EQ(edits.size(), 1);
  EXPECT_EQ(check(edited(maze, edits), {.allow = {cell}}).verdict, Verdict::clean);
}

TEST(Fix, KnowsThatAnOpenedWallKeepsItsHeight) {
  const Maze maze = Maze::from_rows(
      {"SabE", "...."}, {{'a', "wall height=1"}, {'b', "wall height=2"}, {'.', "wall"}});
  const std::vector<Edit> edits = edits_of(maze);
  EXPECT_EQ(edits.size(), 4);
  EXPECT_EQ(check(edited(maze, edits)).verdict, Verdict::clean);
}

TEST(Fix, PrefersAnOpeningToAWallAmongManyEditsToo) {
  Rows rows(300, std::string(300, '+'));
  const auto put = [&](std::size_t x, std::size_t y, const Rows& part) {
    for (const std::string& row : part) rows[y++].replace(x, row.size(), row);
  };
  put(0, 0, {"ST"});
  put(16, 5, {"+.#", "...", "+#|", "++#"});
  for (std::size_t pit = 0; pit < 1000; ++pit)
    put(2 + 5 * (pit % 50), 20 + 4 * (pit / 50), {"#.#", "###"});
  const std::vector<Edit> edits = edits_of(
      Maze::from_rows(rows, {{'+', "floor"}, {'|', "exit_to=up,down"}, {'.', "exit_to=down"}}));
  EXPECT_EQ(edits.size(), 1002);
  EXPECT_EQ(std::ranges::count(edits, EditKind::close, &Edit::kind), 0);
}

TEST(Fix, OpensTheEdgeOfAMapToItsNeighbour) {
  const World world({{"a", Maze::from_rows({"S#"}), {}, Cell{0, 0}},
                     {"b", Maze::from_rows({".E"}), {}, Cell{2, 0}}});
  const std::vector<Edit> edits = edits_of(world.maze());
  EXPECT_EQ(edits, (std::vector<Edit>{{world.find("a:1,0"), EditKind::open}}));
  EXPECT_EQ(check(edited(world.maze(), edits)).reachable_cells, 4);
}

TEST(Fix, RefusesWhatCannotBeDone) {
  const Maze maze = Maze::from_rows({"S.E", "#v#"});
  EXPECT_EQ(sketch(edited(maze, {{{0, 1}, EditKind::open}, {{1, 1}, EditKind::close}})), "S.G/.##");
  EXPECT_EQ(fault_of([&] { edited(maze, {{{0, 0}, EditKind::close}}); }), "bad-edit");
  EXPECT_EQ(fault_of([&] { edited(maze, {{{3, 0}}}); }), "off-map");
  EXPECT_EQ(fault_of([&] { fix(Maze::from_rows({"S#E"}), {.check = {.max_memory = 1000}}); }),
            "too-large");
}

}  // namespace
}  // namespace mazelint::test
