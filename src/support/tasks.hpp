#pragma once

#include <algorithm>
#include <cstdint>
#include <thread>

#include "mazelint/threads.hpp"

namespace mazelint::detail {

/// Below this many cells, starting a thread costs more than it saves.
inline constexpr std::uint64_t kCellsWorthAThread = std::uint64_t{1} << 18U;

inline unsigned resolve_threads(unsigned wanted) {
  return wanted != 0 ? wanted : std::max(1U, std::thread::hardware_concurrency());
}

inline unsigned threads_for(std::uint64_t cells, unsigned wanted) {
  return cells < kCellsWorthAThread ? 1 : resolve_threads(wanted);
}

/// Runs two independent tasks, at once if there are two threads, and rethrows a failure.
template <class First, class Second>
void side_by_side(unsigned threads, First first, Second second) {
  if (threads > 1) {
    parallel_for(2, 1, 2, [&](std::size_t task, std::size_t) { task == 0 ? first() : second(); });
    return;
  }
  first();
  second();
}

/// Calls `work(from, to)` for a range: whole, or in halves if there are two threads.
template <class Work>
void in_halves(unsigned threads, std::size_t count, Work work) {
  if (threads <= 1) return work(std::size_t{0}, count);
  side_by_side(threads, [&] { work(std::size_t{0}, count / 2); }, [&] { work(count / 2, count); });
}

}  // namespace mazelint::detail
