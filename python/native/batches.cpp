// Many levels at once. All threads take small shares of them, and the caller's also looks for
// Ctrl-C between its shares.

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>

#include "arrays.hpp"
#include "keywords.hpp"
#include "support/tasks.hpp"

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
class Batch {
 public:
  Batch(const Levels& levels, Options options)
      : levels_(levels), options_(std::move(options)), figures_(3 * levels.count(), -1) {
    constexpr std::size_t kCellsAShare = 1U << 15U;
    share_ =
        std::max<std::size_t>(1, kCellsAShare / std::max<std::size_t>(levels.cells_each(), 64));
    const unsigned all = detail::resolve_threads(options_.threads);
    threads_ = std::clamp<std::size_t>(levels.count() / share_, 1,
                                       std::min(all, 4 * detail::resolve_threads(0)));
    if (threads_ > 1) options_.threads = 1;
    options_.summary = true;
  }

  nb::tuple run() && {
    without_gil([&] { work(); });
    nb::dict errors;
    for (const auto& [level, error] : errors_) {
      heed_signals();
      errors[nb::int_(level)] = exception_of(error);
    }
    return nb::make_tuple(array_of<std::int64_t>(std::move(figures_), {3, levels_.count()}),
                          errors);
  }

 private:
  void work() {
    std::vector<std::future<void>> helpers;
    try {
      while (helpers.size() + 1 < threads_)
        helpers.push_back(std::async(std::launch::async, [this] {
          while (do_share()) continue;
        }));
      // Taking the GIL may mean a wait, so it is done seldom.
      for (auto heeded = std::chrono::steady_clock::now(); do_share();) {
        if (std::chrono::steady_clock::now() - heeded < std::chrono::milliseconds(50)) continue;
        heed_signals();
        heeded = std::chrono::steady_clock::now();
      }
    } catch (...) {
      next_ = levels_.count();
      throw;
    }
    for (std::future<void>& helper : helpers) helper.get();
  }

  bool do_share() {
    const std::size_t count = levels_.count();
    const std::size_t first = next_.fetch_add(share_);
    for (std::size_t level = first; level < std::min(first + share_, count); ++level) {
      try {
        const Figures figures = figures_of(levels_.maze(level, false), options_);
        for (std::size_t row = 0; row < figures.size(); ++row)
          figures_[row * count + level] = figures[row];
      } catch (const Error& error) {
        const std::scoped_lock lock(mutex_);
        errors_.emplace(level, error);
      }
    }
    return first < count;
  }

  const Levels& levels_;
  Options options_;
  std::vector<std::int64_t> figures_;
  std::size_t share_ = 1;
  std::size_t threads_ = 1;
  std::atomic<std::size_t> next_ = 0;
  std::mutex mutex_;
  std::map<std::size_t, Error> errors_;
};

}  // namespace

void bind_batches(nb::module_& module) {
  module.def("run_batch", [](const std::string& kind, nb::handle cells, const ValueLegend& legend,
                             nb::handle starts, nb::handle goals, const nb::dict& given) {
    Keywords keywords(given);
    const Analysis analysis = analysis_of(kind, keywords);
    keywords.finish();
    const Levels levels(cells, legend, starts, goals);
    const auto* solving = std::get_if<SolveOptions>(&analysis);
    return solving != nullptr ? Batch(levels, *solving).run()
                              : Batch(levels, std::get<CheckOptions>(analysis)).run();
  });
}

}  // namespace mazelint::python
