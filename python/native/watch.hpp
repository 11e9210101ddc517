#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

#include "bindings.hpp"

namespace mazelint::python {

/// Lets Ctrl-C end work that runs without the GIL, and tells a callback how that work goes on.
/// Python hears signals only on the thread that called, so the others learn of them from that one.
class Watch {
 public:
  explicit Watch(nb::handle progress = nb::none()) : progress_(progress) {}

  /// Runs the work without the GIL. If it shares itself among threads, the caller only watches.
  void run(bool has_threads, const std::function<void()>& work);

  /// For the work to call often, on any of its threads. Throws if it is to end.
  void poll();
  [[nodiscard]] std::function<void()> poller() {
    return [this] { poll(); };
  }
  /// For work that is begun later, by any thread, and stays on that thread.
  static std::function<void()> lasting_poller();
  void count_done(std::size_t levels) { done_ += levels; }

 private:
  using Clock = std::chrono::steady_clock;

  void ask_python();

  nb::handle progress_;
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point asked_ = Clock::now();
  std::atomic<std::size_t> done_ = 0;  ///< Since the callback last heard.
  std::atomic<bool> is_stopped_ = false;
};

}  // namespace mazelint::python
