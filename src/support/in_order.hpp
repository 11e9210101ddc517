#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace mazelint::detail {

/// The library's thread pool. It hands the results of jobs over in the order of submission. The
/// submitting thread counts as one of its own: it works whenever too many results are outstanding,
/// so memory stays bounded by the jobs in flight. A job's exception is rethrown in its turn.
template <class Result>
class InOrder {
 public:
  InOrder(unsigned threads, std::function<void(Result)> deliver)
      : threads_(threads), deliver_(std::move(deliver)) {}

  InOrder(const InOrder&) = delete;
  InOrder& operator=(const InOrder&) = delete;
  ~InOrder() {
    const std::scoped_lock lock(mutex_);
    is_closing_ = true;
    ready_.notify_all();
  }

  void submit(std::function<Result()> job) {
    std::packaged_task<Result()> task(std::move(job));
    results_.push_back(task.get_future());
    {
      const std::scoped_lock lock(mutex_);
      waiting_.push_back(std::move(task));
      ready_.notify_one();
    }
    if (helpers_.size() + 1 < std::min<std::size_t>(threads_, results_.size())) add_helper();
    deliver_until(std::size_t{4} * (threads_ - 1));
  }

  /// Delivers all that is outstanding.
  void drain() { deliver_until(0); }

  /// Delivers what is ready, and waits while more than so many are outstanding.
  void deliver_until(std::size_t outstanding) {
    while (!results_.empty()) {
      const bool is_done =
          results_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
      if (!is_done && results_.size() <= outstanding) return;
      if (!is_done && run_one(std::unique_lock(mutex_))) continue;
      std::future<Result> result = std::move(results_.front());
      results_.pop_front();
      deliver_(result.get());
    }
  }

 private:
  void add_helper() {
    try {
      helpers_.emplace_back([this] { help(); });
    } catch (const std::system_error&) {
      threads_ = static_cast<unsigned>(helpers_.size()) + 1;  // The system has no more to give.
    }
  }

  bool run_one(std::unique_lock<std::mutex> lock) {
    if (waiting_.empty()) return false;
    std::packaged_task<Result()> task = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    task();
    return true;
  }

  void help() {
    for (;;) {
      std::unique_lock lock(mutex_);
      ready_.wait(lock, [&] { return is_closing_ || !waiting_.empty(); });
      if (is_closing_) return;
      run_one(std::move(lock));
    }
  }

  unsigned threads_;
  std::function<void(Result)> deliver_;
  std::deque<std::future<Result>> results_;
  std::mutex mutex_;
  /// Not the kind that takes a stop token: with MinGW's threads, waits on that hang now and then.
  std::condition_variable ready_;
  bool is_closing_ = false;
  std::deque<std::packaged_task<Result()>> waiting_;
  std::vector<std::jthread> helpers_;  ///< Last, so that they stop before the rest goes.
};

}  // namespace mazelint::detail
