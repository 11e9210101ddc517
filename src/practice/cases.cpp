#include "practice/cases.hpp"

#include <algorithm>
#include <array>

#include "practice/generate.hpp"
#include "practice/strict.hpp"

namespace mazelint::detail {
namespace {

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

Rows turned(const Rows& rows) {
  Rows result = transposed(rows);
  for (std::string& row : result) std::ranges::reverse(row);
  return result;
}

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

std::vector<Rows> csp_edge_maps() {
  const Rows open = filled(50, 50, '+');
  return {{"ST"},
          {"T", "S"},
          {"S#T"},
          {"S.T"},
          {"S|T"},
          {"S-T"},
          {"S", "-", "T"},
          {"T", "|", "S"},
          {"S", ".", "T"},
          {"T", ".", "S"},
          {"ST|"},  // The player walks on through the goal,
          {"|TS"},
          {"S", "T", "-"},  // and a pipe limits leaving, not entering.
          {"ST#+"},         // A cell out of reach is no trap.
          {"ST.+"},
          {".ST"},
          {"S", ".", "T", "."},
          {"-", "S", "T"},
          {"S+T", "#-#"},
          {"ST", ".#", "+#"},
          {"S.", "T+"},
          {"ST|", "##+"},
          {"S.#", "T--"},
          with(filled(50, 1, '-'), {{{0, 0}, 'S'}, {{48, 0}, 'T'}, {{49, 0}, '.'}}),
          with(filled(1, 50, '.'), {{{0, 0}, 'S'}, {{0, 1}, 'T'}}),
          with(open, {{{0, 0}, 'S'}, {{49, 49}, 'T'}}),
          with(open, {{{49, 49}, 'S'}, {{0, 0}, 'T'}, {{1, 0}, '|'}, {{0, 1}, '-'}}),
          with(open, {{{0, 0}, 'S'}, {{1, 0}, 'T'}, {{2, 0}, '.'}, {{0, 1}, '.'}, {{1, 1}, '.'}}),
          with(filled(50, 50, '.'), {{{49, 0}, 'S'}, {{49, 25}, 'T'}}),
          with(snake(50, '+'), {{{0, 0}, 'S'}, {{49, 49}, 'T'}}),
          with(snake(50, '+'), {{{0, 0}, 'T'}, {{1, 0}, 'S'}, {{49, 1}, '.'}})};
}

std::vector<Rows> poj_edge_maps() {
  std::vector<Rows> maps;
  // Each in all four turns, for the first heading.
  for (Rows rows : std::vector<Rows>{{"###", "S.E", "###"},
                                     {"#S#", "#.E", "###"},
                                     {"#####", "#.#.#", "S...E", "###.#", "#####"},
                                     {"#S#E##", "#....#", "#.##.#", "#....#", "######"}}) {
    for (int turn = 0; turn < 4; ++turn) maps.push_back(rows = turned(rows));
  }
  const Rows room = walled(filled(38, 38, '.'));
  maps.push_back(with(walled(filled(38, 1, '.')), {{{0, 1}, 'S'}, {{39, 1}, 'E'}}));
  maps.push_back(turned(maps.back()));
  maps.push_back(with(room, {{{1, 0}, 'S'}, {{38, 39}, 'E'}}));
  maps.push_back(with(room, {{{39, 38}, 'S'}, {{38, 39}, 'E'}}));
  maps.push_back(with(walled(snake(38, '.')), {{{1, 0}, 'S'}, {{38, 39}, 'E'}}));
  maps.push_back(with(walled(snake(38, '.')), {{{1, 0}, 'S'}, {{3, 0}, 'E'}}));
  return maps;
}

}  // namespace

std::vector<TestInput> edge_cases(Problem problem, Random& random) {
  std::vector<Rows> maps = problem == Problem::csp ? csp_edge_maps() : poj_edge_maps();
  const int most = bounds_of(problem).most;
  for (const Size size :
       {Size{9, 5}, {5, 9}, {most, 7}, {7, most}, {most, most}, {most, most}, {most, most}}) {
    maps.push_back(random_map(problem, size, random));
  }
  std::vector<TestInput> inputs;
  inputs.reserve(maps.size() + 3);
  for (const Rows& rows : maps) inputs.push_back({problem, {rows}});
  if (problem == Problem::poj) {
    // State left over from one maze shows when the next is the same, or smaller, or larger.
    inputs.push_back({problem, {maps.front(), maps.front()}});
    inputs.push_back({problem, maps});
    inputs.push_back({problem, {maps.rbegin(), maps.rend()}});
  }
  sort_by_size(inputs);
  return inputs;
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
  if (given_ < planned_.size()) return planned_[given_++];
  TestInput input{problem_, {}};
  const int count = problem_ == Problem::poj ? random_.between(1, 4) : 1;
  for (int made = 0; made < count; ++made) {
    Size size = random_size(problem_, random_);
    if (random_.chance(0.5)) size = {3 + size.width % 8, 3 + size.height % 8};
    input.maps.push_back(random_map(problem_, size, random_));
  }
  return input;
}

}  // namespace mazelint::detail
