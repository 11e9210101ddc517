#include "watch.hpp"

#include <future>

namespace mazelint::python {
namespace {

constexpr std::chrono::milliseconds kBetweenAsks{50};

struct Stopped : std::exception {};

}  // namespace

void Watch::ask_python() {
  const nb::gil_scoped_acquire held;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  const std::size_t done = done_.exchange(0);
  if (done > 0 && !progress_.is_none()) progress_(done);
  asked_ = Clock::now();
}

void Watch::poll() {
  if (is_stopped_) throw Stopped();
  if (std::this_thread::get_id() == caller_ && Clock::now() - asked_ >= kBetweenAsks) ask_python();
}

std::function<void()> Watch::lasting_poller() {
  return [watch = std::make_shared<Watch>()] {
    watch->caller_ = std::this_thread::get_id();
    watch->poll();
  };
}

void Watch::run(bool has_threads, const std::function<void()>& work) {
  without_gil([&] {
    if (!has_threads) return work();
    std::future<void> ending = std::async(std::launch::async, work);
    try {
      while (ending.wait_for(kBetweenAsks) != std::future_status::ready) ask_python();
    } catch (...) {
      is_stopped_ = true;
      ending.wait();
      throw;
    }
    ending.get();
  });
  ask_python();
}

}  // namespace mazelint::python
