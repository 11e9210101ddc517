// Many levels at once, in small shares, between which the caller's thread looks for Ctrl-C.

#include <mutex>

#include "arrays.hpp"
#include "keywords.hpp"
#include "mazelint/threads.hpp"

namespace mazelint::python {
namespace {

/// What is said of each level. A level with an error has -1 for all three.
using Figures = std::array<std::int64_t, 3>;

Figures figures_of(const Maze& maze, const CheckOptions& options) {
  const CheckResult result = check(maze, options);
  return {static_cast<std::int64_t>(result.verdict),
          static_cast<std::int64_t>(result.reachable_cells),
          static_cast<std::int64_t>(result.trap_cells)};
}

Figures figures_of(const Maze& maze, const SolveOptions& options) {
  const SolveResult result = solve(maze, options);
  const auto moves = [](const Walk& walk) {
    return walk.outcome == Outcome::arrived ? static_cast<std::int64_t>(walk.moves.value_or(0))
                                            : -1;
  };
  return {result.shortest ? static_cast<std::int64_t>(result.shortest->moves) : -1,
          moves(result.left), moves(result.right)};
}

template <class Options>
nb::tuple run_batch(const Levels& levels, Options options) {
  constexpr std::size_t kCellsAShare = 1U << 15U;
  const std::size_t count = levels.count();
  const std::size_t share =
      std::max<std::size_t>(1, kCellsAShare / std::max<std::size_t>(levels.cells_each(), 64));
  // The threads go to the levels, or else to the searches of each.
  const unsigned threads = count >= 2 * share ? std::exchange(options.threads, 1) : 1;
  options.summary = true;

  std::vector<std::int64_t> figures(3 * count, -1);
  std::mutex mutex;
  std::map<std::size_t, Error> errors;
  const auto work = [&](std::size_t from, std::size_t to) {
    for (std::size_t level = from; level < to; ++level) {
      try {
        const Figures found = figures_of(levels.maze(level, false), options);
        for (std::size_t row = 0; row < found.size(); ++row)
          figures[row * count + level] = found[row];
      } catch (const Error& error) {
        // The levels have one size, so that is no fault of a single one.
        if (error.code() == Code::bad_size || error.code() == Code::too_large) throw;
        const std::scoped_lock lock(mutex);
        errors.emplace(level, error);
      }
    }
  };
  without_gil([&] { parallel_for(count, share, threads, work, heed_signals); });

  nb::dict exceptions;
  for (const auto& [level, error] : errors) {
    heed_signals();
    exceptions[nb::int_(level)] = exception_of(error);
  }
  return nb::make_tuple(array_of<std::int64_t>(std::move(figures), {3, count}), exceptions);
}

}  // namespace

void bind_batches(nb::module_& module) {
  module.def("run_batch", [](const std::string& kind, nb::handle cells, const ArrayLegend& legend,
                             nb::handle starts, nb::handle goals, const nb::dict& given) {
    Keywords keywords(given);
    const Analysis analysis = analysis_of(kind, keywords);
    keywords.finish();
    const Levels levels(cells, legend, starts, goals);
    const auto* solving = std::get_if<SolveOptions>(&analysis);
    return solving != nullptr ? run_batch(levels, *solving)
                              : run_batch(levels, std::get<CheckOptions>(analysis));
  });
}

}  // namespace mazelint::python
