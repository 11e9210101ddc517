#include "mazelint/threads.hpp"

#include <atomic>

#include "support/in_order.hpp"
#include "support/tasks.hpp"

namespace mazelint {

void parallel_for(std::size_t count, std::size_t share, unsigned threads,
                  const std::function<void(std::size_t, std::size_t)>& work) {
  if (count == 0) return;
  share = std::clamp<std::size_t>(share, 1, count);
  const std::size_t shares = (count - 1) / share + 1;
  // Far more threads than cores would only take memory.
  const unsigned most = std::min(detail::resolve_threads(threads), 4 * detail::resolve_threads(0));
  threads = static_cast<unsigned>(std::min<std::size_t>(most, shares));

  std::atomic<std::size_t> next = 0;
  const auto take_shares = [&] {
    try {
      for (std::size_t index = next++; index < shares; index = next++)
        work(index * share, index + 1 == shares ? count : (index + 1) * share);
    } catch (...) {
      next = shares;
      throw;
    }
    return true;
  };
  // A job lasts while shares do, so each thread gets one, the caller's too.
  detail::InOrder<bool> pool(threads, [](bool) {});
  for (unsigned job = 0; job < threads; ++job) pool.submit(take_shares);
  pool.drain();
}

}  // namespace mazelint
