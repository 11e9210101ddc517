// Google Benchmark cases for the kernels. The argument chooses a dense random map (0) or a
// perfect maze (1), of 2047 by 2047 cells.

#include <benchmark/benchmark.h>

#include "analysis/floods/plain_floods.hpp"
#include "analysis/walks/walks.hpp"
#include "analysis/walks/wavefront.hpp"
#include "maze/builder.hpp"
#include "maze/glyphs.hpp"
#include "practice/generate.hpp"

namespace mazelint::detail {
namespace {

constexpr int kSide = 2047;

Rows noise() {
  Random random(1);
  Rows rows = filled(kSide, kSide, '+');
  for (int cell = 20 * kSide; cell < (kSide - 20) * kSide; ++cell) {
    at(rows, {cell % kSide, cell / kSide}) = random.pick(std::string_view("++++++++++--||..###"));
  }
  rows.front().front() = 'S';
  rows.back().back() = 'T';
  return rows;
}

/// Times `kernel(grid)`.
template <class Kernel>
void on_a_map(benchmark::State& state, Kernel kernel) {
  Random random(1);
  const Maze maze = state.range(0) == 0
                        ? maze_of(Problem::csp, noise())
                        : maze_of(Problem::poj, random_poj_maze({kSide, kSide}, 0, random));
  while (state.KeepRunning()) benchmark::DoNotOptimize(kernel(grid_of(maze)));
}

void build_planes(benchmark::State& state) {
  const SimdKernels& kernels = supported_kernels()[static_cast<std::size_t>(state.range(0))];
  const SharedLegend legend = legend_of(csp_glyphs());
  const Rows rows = noise();
  while (state.KeepRunning()) {
    Builder builder({kSide, kSide, {}}, legend, false, kernels);
    for (const std::string& row : rows) builder.add_row(row);
    benchmark::DoNotOptimize(builder.grid().steps.data());
  }
  state.SetLabel(std::string(kernels.name));
  state.SetBytesProcessed(state.iterations() * kSide * kSide);
}

void flood(benchmark::State& state) {
  on_a_map(state, [](const Grid& grid) { return PlainFloods(grid, 1).count(); });
}

void wavefront(benchmark::State& state) {
  on_a_map(state, [](const Grid& grid) {
    const Spot goal = grid.layout.spot(grid.goals.front());
    Search search(grid, 1, 0);
    const auto wanted = [&](const Wavefront::Piece& piece) {
      return piece.block == block_of(goal) ? bit_of(goal) : 0;
    };
    Wavefront search_front(search, SolveOptions().max_memory);
    while (!search_front.front().empty() && !search_front.find(wanted)) search_front.advance();
    return search_front.moves();
  });
}

void detours(benchmark::State& state) {
  on_a_map(state, [](const Grid& grid) { return fewest_detours(grid, false); });
}

void followers(benchmark::State& state) {
  on_a_map(state, [](const Grid& grid) {
    Plane goals(grid.layout.blocks());
    put(goals, grid.layout.spot(grid.goals.front()));
    return follow_walls(grid, goals, {.summary = true});
  });
}

BENCHMARK(build_planes)->DenseRange(0, static_cast<int>(supported_kernels().size()) - 1);
BENCHMARK(flood)->DenseRange(0, 1);
BENCHMARK(wavefront)->DenseRange(0, 1);
BENCHMARK(detours)->DenseRange(0, 1);
BENCHMARK(followers)->Arg(1);

}  // namespace
}  // namespace mazelint::detail
