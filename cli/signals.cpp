#include "signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace mazelint::cli {
namespace {

#ifdef _WIN32
constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGBREAK};
#else
constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
#endif

// Signals belong to the process, and a handler can reach nothing but a global.
std::atomic<int> caught_signal = 0;
std::mutex mutex;
int holders = 0;
std::array<void (*)(int), kEndingSignals.size()> previous{};

}  // namespace

DeferredSignals::DeferredSignals() {
  const std::scoped_lock lock(mutex);
  if (holders++ > 0) return;
  for (std::size_t i = 0; i < kEndingSignals.size(); ++i) {
    previous[i] = std::signal(kEndingSignals[i], [](int number) { caught_signal = number; });
    if (previous[i] == SIG_IGN) std::signal(kEndingSignals[i], SIG_IGN);
  }
}

DeferredSignals::~DeferredSignals() {
  const std::scoped_lock lock(mutex);
  if (--holders > 0) return;
  for (std::size_t i = 0; i < kEndingSignals.size(); ++i)
    std::signal(kEndingSignals[i], previous[i]);
  if (caught_signal != 0) std::raise(caught_signal);
}

bool DeferredSignals::is_one_waiting() { return caught_signal != 0; }

}  // namespace mazelint::cli
