#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace mazelint::detail {

using BlockList = std::vector<std::uint32_t>;

/// A ring that holds each block at most once.
class BlockQueue {
 public:
  /// Empties `seeds`. `queued` has a false for each block.
  BlockQueue(BlockList& seeds, bool* queued) : queued_(queued) {
    resize(std::bit_ceil(seeds.size() + 64));
    for (const std::uint32_t block : seeds) push_if(true, block);
    seeds.clear();
  }

  [[nodiscard]] bool empty() const { return head_ == tail_; }
  /// A block that will be wanted soon; any block if the queue is short.
  [[nodiscard]] std::size_t upcoming() const { return ring_[(head_ + 6) & mask_]; }

  /// Leaves room for four pushes.
  std::size_t pop() {
    if (tail_ - head_ + 4 > mask_) [[unlikely]] {
      resize(2 * (mask_ + 1));
    }
    const std::size_t block = ring_[head_++ & mask_];
    queued_[block] = false;
    return block;
  }

  void push_if(bool wanted, std::size_t block) {
    const auto was_queued = static_cast<std::size_t>(queued_[block]);
    ring_[tail_ & mask_] = static_cast<std::uint32_t>(block);
    tail_ += static_cast<std::size_t>(wanted) & ~was_queued;
    queued_[block] = (static_cast<std::size_t>(wanted) | was_queued) != 0;
  }

 private:
  // Doubling repeats the contents, so that head and tail stay valid under the wider mask.
  void resize(std::size_t size) {
    const auto old_size = std::ssize(ring_);
    ring_.resize(size);
    std::copy_n(ring_.begin(), old_size, ring_.begin() + old_size);
    mask_ = size - 1;
  }

  BlockList ring_;
  bool* queued_;
  std::size_t mask_ = 0;
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace mazelint::detail
