#include "mazelint/threads.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <stdexcept>
#include <thread>
#include <vector>

namespace mazelint {
namespace {

TEST(Threads, VisitEachItemOnce) {
  for (const unsigned threads : {0U, 1U, 3U, 1000U}) {
    for (const std::size_t count : {0U, 1U, 7U, 8U, 100U}) {
      std::vector<int> visits(count);
      parallel_for(count, 7, threads, [&](std::size_t from, std::size_t to) {
        EXPECT_LE(to - from, 7U);
        for (std::size_t item = from; item < to; ++item) ++visits.at(item);
      });
      EXPECT_EQ(visits, std::vector<int>(count, 1));
    }
  }
}

TEST(Threads, LeaveASingleShareToTheCaller) {
  std::thread::id worker;
  parallel_for(5, 5, 8, [&](std::size_t, std::size_t) { worker = std::this_thread::get_id(); });
  EXPECT_EQ(worker, std::this_thread::get_id());
}

TEST(Threads, StopWhenTheWorkThrows) {
  constexpr std::size_t kShares = 100'000;
  std::atomic<std::size_t> begun = 0;
  const auto fail = [&](std::size_t from, std::size_t) {
    if (from == 10) throw std::range_error("failed");
    ++begun;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  };
  EXPECT_THROW(parallel_for(kShares, 1, 3, fail), std::range_error);
  EXPECT_LT(begun, kShares / 2);
}

}  // namespace
}  // namespace mazelint
