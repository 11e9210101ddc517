#include "practice/cases.hpp"

#include <algorithm>
#include <array>

#include "catalogue/program/cases.hpp"
#include "practice/extremes.hpp"
#include "practice/generate.hpp"
#include "practice/strict.hpp"

namespace mazelint::detail {
namespace {

constexpr std::size_t kMostMazes = 1000;

void sort_by_size(std::vector<TestInput>& inputs) {
  std::ranges::sort(inputs, {}, [](const TestInput& input) {
    std::size_t cells = 0;
    for (const Rows& rows : input.maps) cells += rows.size() * rows.front().size();
    return std::pair<std::size_t, const std::vector<Rows>&>(cells, input.maps);
  });
}

Rows with(Rows rows, std::initializer_list<std::pair<Cell, char>> glyphs) {
  for (const auto& [cell, glyph] : glyphs) at(rows, cell) = glyph;
  return rows;
}

Rows walled(Rows rows) {
  for (std::string& row : rows) row.insert(0, "#").append("#");
  rows.insert(rows.begin(), std::string(rows.front().size(), '#'));
  rows.push_back(rows.front());
  return rows;
}

Rows turned(const Rows& rows) { return mirrored(transposed(rows)); }

/// One corridor that winds through every second row.
Rows snake(int side, char floor) {
  Rows rows = filled(side, side, floor);
  for (int y = 1; y < side; y += 2) {
    rows[static_cast<std::size_t>(y)].assign(static_cast<std::size_t>(side), '#');
    at(rows, {y % 4 == 1 ? side - 1 : 0, y}) = floor;
  }
  return rows;
}

/// Any walls inside, unlike a carved maze: it has rooms, islands and sealed cells.
Rows scattered_poj_maze(Size size, Random& random) {
  const double walls = random.between(0, 3) / 10.0;
  for (;;) {
    Rows rows = random_poj_maze(size, 0, random);
    for (int y = 1; y < size.height - 1; ++y) {
      for (int x = 1; x < size.width - 1; ++x) at(rows, {x, y}) = random.chance(walls) ? '#' : '.';
    }
    if (!find_breach(Problem::poj, rows)) return rows;
  }
}

Rows random_map(Problem problem, Size size, Random& random) {
  if (problem == Problem::csp) return random_csp_map(size, random);
  if (random.chance(0.5)) return scattered_poj_maze(size, random);
  const double loops = random.between(0, 2) / 2.0;
  return random_poj_maze(size, loops, random);
}

Rows tiny_map(Problem problem, Random& random) {
  if (problem == Problem::poj) {
    const int width = random.between(3, 7);
    return random_map(problem, {width, random.between(3, 7)}, random);
  }
  constexpr std::array<Size, 8> kSizes{
      {{3, 1}, {1, 3}, {2, 2}, {4, 1}, {1, 4}, {3, 2}, {2, 3}, {3, 2}}};
  return random_csp_map(random.pick(kSizes), random);
}

using Purposes = std::vector<std::pair<Message, std::vector<Rows>>>;

Purposes csp_edge_maps() {
  const Rows open = filled(50, 50, '+');
  return {
      {say::smallest_map(), {{"ST"}, {"T", "S"}}},
      {say::wall_before_goal(), {{"S#T"}}},
      {say::exits_of("."), {{"S.T"}, {"S", ".", "T"}, {"T", ".", "S"}}},
      {say::exits_of("|"), {{"S|T"}, {"T", "|", "S"}}},
      {say::exits_of("-"), {{"S-T"}, {"S", "-", "T"}}},
      {say::through_goal(), {{"ST|"}, {"|TS"}, {"S", "T", "-"}, {"S", ".", "T", "."}}},
      {say::unreached_is_no_trap(), {{"ST#+"}, {"ST.+"}, {"ST|", "##+"}}},
      {say::only_leaving_is_limited(), {{".ST"}, {"-", "S", "T"}, {"S+T", "#-#"}}},
      {say::backward_from_goal(), {{"ST", ".#", "+#"}, {"S.", "T+"}, {"S.#", "T--"}}},
      {say::longest_row(),
       {with(filled(50, 1, '-'), {{{0, 0}, 'S'}, {{48, 0}, 'T'}, {{49, 0}, '.'}})}},
      {say::longest_column(), {with(filled(1, 50, '.'), {{{0, 0}, 'S'}, {{0, 1}, 'T'}})}},
      {say::largest_open_map(), {with(open, {{{0, 0}, 'S'}, {{49, 49}, 'T'}})}},
      {say::largest_shut_in(),
       {with(open, {{{49, 49}, 'S'}, {{0, 0}, 'T'}, {{1, 0}, '|'}, {{0, 1}, '-'}})}},
      {say::largest_trap(),
       {with(open, {{{0, 0}, 'S'}, {{1, 0}, 'T'}, {{2, 0}, '.'}, {{0, 1}, '.'}, {{1, 1}, '.'}})}},
      {say::largest_downhill(), {with(filled(50, 50, '.'), {{{49, 0}, 'S'}, {{49, 25}, 'T'}})}},
      {say::long_corridor(),
       {with(snake(50, '+'), {{{0, 0}, 'S'}, {{49, 49}, 'T'}}),
        with(snake(50, '+'), {{{0, 0}, 'T'}, {{1, 0}, 'S'}, {{49, 1}, '.'}})}},
      {say::through_every_cell(), {path_through_every_cell(), mirrored(path_through_every_cell())}},
      {say::widest_front(), {widest_front(Problem::csp)}}};
}

/// For each first heading.
std::vector<Rows> in_all_turns(Rows rows) {
  std::vector<Rows> maps(4);
  for (Rows& map : maps) map = rows = turned(rows);
  return maps;
}

Purposes poj_edge_maps() {
  const Rows corridor = with(walled(filled(38, 1, '.')), {{{0, 1}, 'S'}, {{39, 1}, 'E'}});
  const Rows room = walled(filled(38, 38, '.'));
  const Rows winding = walled(snake(38, '.'));
  return {{say::smallest_maze(), in_all_turns({"###", "S.E", "###"})},
          {say::one_turn(), in_all_turns({"#S#", "#.E", "###"})},
          {say::dead_ends(), in_all_turns({"#####", "#.#.#", "S...E", "###.#", "#####"})},
          {say::island(), in_all_turns({"#S#E##", "#....#", "#.##.#", "#....#", "######"})},
          {say::width_first(), {corridor, turned(corridor)}},
          {say::largest_room(),
           {with(room, {{{1, 0}, 'S'}, {{38, 39}, 'E'}}),
            with(room, {{{39, 38}, 'S'}, {{38, 39}, 'E'}})}},
          {say::long_corridor(),
           {with(winding, {{{1, 0}, 'S'}, {{38, 39}, 'E'}}),
            with(winding, {{{1, 0}, 'S'}, {{3, 0}, 'E'}})}},
          {say::longest_walk(), {longest_walk(), mirrored(longest_walk())}},
          {say::longest_path(), {longest_path(), turned(longest_path())}},
          {say::widest_front(), {widest_front(Problem::poj)}}};
}

}  // namespace

std::vector<TestInput> edge_cases(Problem problem, Random& random) {
  std::vector<TestInput> inputs;
  for (const auto& [purpose, maps] : problem == Problem::csp ? csp_edge_maps() : poj_edge_maps()) {
    for (const Rows& rows : maps) inputs.push_back({problem, {rows}, purpose});
  }
  const int most = bounds_of(problem).most;
  for (const Size size :
       {Size{9, 5}, {5, 9}, {most, 7}, {7, most}, {most, most}, {most, most}, {most, most}}) {
    inputs.push_back({problem,
                      {random_map(problem, size, random)},
                      say::at_random(size.width, size.height),
                      std::max(size.width, size.height) < most});
  }
  if (problem == Problem::poj) {
    std::vector<Rows> maps;
    maps.reserve(inputs.size());
    for (const TestInput& input : inputs) maps.push_back(input.maps.front());
    inputs.push_back({problem, {maps.front(), maps.front()}, say::same_maze_twice()});
    inputs.push_back({problem, maps, say::mazes_in_order(true)});
    inputs.push_back({problem, {maps.rbegin(), maps.rend()}, say::mazes_in_order(false)});
    // The statement sets no bound, so this passes the round sizes that arrays are given.
    for (const std::size_t count : {kMostMazes / 8, kMostMazes}) {
      TestInput& many = inputs.emplace_back(TestInput{problem, {}, say::small_mazes(count)});
      while (many.maps.size() < count) many.maps.push_back(tiny_map(problem, random));
    }
  }
  sort_by_size(inputs);
  return inputs;
}

TestInput random_input(Problem problem, Random& random) {
  TestInput input{problem, {}};
  const int count = problem == Problem::poj ? random.between(1, 4) : 1;
  for (int made = 0; made < count; ++made) {
    Size size = random_size(problem, random);
    if (random.chance(0.5)) size = {3 + size.width % 8, 3 + size.height % 8};
    input.maps.push_back(random_map(problem, size, random));
  }
  return input;
}

CaseStream::CaseStream(Problem problem, std::uint64_t runs, std::uint64_t seed)
    : problem_(problem), random_(seed), planned_(edge_cases(problem, random_)) {
  const std::uint64_t spare = runs > planned_.size() ? runs - planned_.size() : 0;
  for (std::uint64_t count = 0; count < std::min<std::uint64_t>(spare / 2, 1000); ++count) {
    planned_.push_back({problem, {tiny_map(problem, random_)}});
  }
  sort_by_size(planned_);
}

TestInput CaseStream::next() {
  return given_ < planned_.size() ? planned_[given_++] : random_input(problem_, random_);
}

}  // namespace mazelint::detail
