#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "maze/layout.hpp"

namespace mazelint::detail {

/// Below this many cells, starting a thread costs more than it saves.
inline constexpr std::uint64_t kCellsWorthAThread = std::uint64_t{1} << 18U;

inline unsigned resolve_threads(unsigned wanted) {
  return wanted != 0 ? wanted : std::max(1U, std::thread::hardware_concurrency());
}

inline unsigned threads_for(const Layout& layout, unsigned wanted) {
  return layout.cells() < kCellsWorthAThread ? 1 : resolve_threads(wanted);
}

/// Runs independent tasks on up to `threads` threads, this one among them, and rethrows a failure.
template <class... Task>
void run_tasks(unsigned threads, Task... task) {
  if (threads <= 1) {
    (task(), ...);
    return;
  }
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t mine = next++; mine < sizeof...(task); mine = next++) {
      std::size_t index = 0;
      ((index++ == mine ? task() : void()), ...);
    }
  };
  std::vector<std::future<void>> helpers;
  for (std::size_t count = 1; count < std::min<std::size_t>(threads, sizeof...(task)); ++count) {
    // Deferred only where no thread can be started.
    helpers.push_back(std::async(std::launch::async | std::launch::deferred, work));
  }
  work();
  for (auto& helper : helpers) helper.get();
}

}  // namespace mazelint::detail
