// Method: the system takes about as long to copy a file as the builder takes to pack it, so the two
// run side by side, over a ring of pieces. Each piece has room before it for the end of the last,
// which lets a row that straddles two be lent whole.

#include <array>

#include "read/io/input.hpp"
#include "support/in_order.hpp"

namespace mazelint::detail {
namespace {

class ReadAhead final : public Stream {
 public:
  explicit ReadAhead(std::unique_ptr<Stream> stream) : stream_(std::move(stream)) {
    while (asked_ < kAhead) ask();
  }

  std::size_t read(char* bytes, std::size_t room) override {
    if (unused_.empty()) advance();
    const std::size_t count = unused_.copy(bytes, room);
    unused_.remove_prefix(count);
    return count;
  }

  std::optional<std::string_view> lend(std::string_view rest) override {
    if (!unused_.empty() || rest.size() > kRoom) return std::nullopt;
    advance();
    if (unused_.empty()) return std::nullopt;
    char* begin = bytes_of(taken_ - 1) - rest.size();
    rest.copy(begin, rest.size());
    return std::string_view(begin, rest.size() + std::exchange(unused_, {}).size());
  }

  [[nodiscard]] std::optional<std::size_t> size() const override { return size_; }

 private:
  static constexpr std::size_t kRoom = std::size_t{64} << 10U;
  static constexpr std::size_t kPiece = std::size_t{256} << 10U;
  static constexpr std::size_t kAhead = 4;
  static constexpr std::size_t kRing = kAhead + 2;

  char* bytes_of(std::size_t piece) { return &ring_[piece % kRing * (kRoom + kPiece) + kRoom]; }

  /// Either thread may take any job, so each also fetches the pieces before its own.
  void ask() {
    pool_.submit([this, piece = asked_++] {
      const std::scoped_lock lock(mutex_);
      for (; fetched_ <= piece; ++fetched_)
        sizes_[fetched_ % kRing] = stream_->read(bytes_of(fetched_), kPiece);
      return true;
    });
  }

  void advance() {
    if (has_ended_) return;
    pool_.deliver_until(kAhead - 1);
    unused_ = {bytes_of(taken_), sizes_[taken_ % kRing]};
    ++taken_;
    has_ended_ = unused_.empty();
    ask();
  }

  std::unique_ptr<Stream> stream_;
  std::optional<std::size_t> size_ = stream_->size();
  Buffer<char> ring_{kRing * (kRoom + kPiece)};
  std::array<std::size_t, kRing> sizes_{};
  std::mutex mutex_;
  std::size_t fetched_ = 0;
  std::size_t asked_ = 0;
  std::size_t taken_ = 0;
  std::string_view unused_;  ///< Of the last piece taken.
  bool has_ended_ = false;
  InOrder<bool> pool_{2, [](bool) {}};  ///< Last, so that its thread stops before the rest goes.
};

}  // namespace

std::unique_ptr<Stream> reading_ahead(std::unique_ptr<Stream> stream) {
  return std::make_unique<ReadAhead>(std::move(stream));
}

}  // namespace mazelint::detail
