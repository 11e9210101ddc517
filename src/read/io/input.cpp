#include "read/io/input.hpp"

#include <cstring>

#include "catalogue/io.hpp"

namespace mazelint::detail {
namespace {

// Small enough to stay in the second-level cache between being read and being classified.
constexpr std::size_t kReadSize = std::size_t{64} << 10U;
constexpr std::size_t kPage = 4096;

std::string encoding_by_mark(std::string_view head) {
  if (head.starts_with("\xff\xfe")) return "UTF-16LE";
  return head.starts_with("\xfe\xff") ? "UTF-16BE" : "";
}

}  // namespace

/// Moves the window towards the front, so that it ends on a page boundary with at least `room`
/// bytes after it. The kernel copies much faster when whole pages go to whole pages.
void Input::make_room(std::size_t room) {
  const std::size_t needed = kPage + window_.size() + room;
  Buffer<char> old;
  if (needed > storage_.size())
    old = std::exchange(storage_, Buffer<char>(needed + window_.size() + kReadSize));
  const std::size_t end = reinterpret_cast<std::uintptr_t>(storage_.data()) + window_.size();
  char* begin = storage_.data() + (kPage - end % kPage) % kPage;
  if (!window_.empty()) std::memmove(begin, window_.data(), window_.size());
  window_ = {begin, window_.size()};
  is_lent_ = false;
}

bool Input::read_more(std::size_t bytes) {
  while (stream_ && window_.size() < bytes) {
    if (const std::optional<std::string_view> lent = stream_->lend(window_)) {
      window_ = *lent;
      is_lent_ = true;
      continue;
    }
    const auto used = [&] {
      return static_cast<std::size_t>(window_.data() - storage_.data()) + window_.size();
    };
    // The storage grows with what has really come, not with what is asked for.
    if (is_lent_ || storage_.size() - used() < kReadSize) make_room(kReadSize);
    const std::size_t got = stream_->read(storage_.data() + used(), kReadSize);
    if (got == 0) stream_.reset();
    window_ = {window_.data(), window_.size() + got};
  }
  return window_.size() >= bytes;
}

void Input::read_ahead() {
  // A pipe has no size, and a thread that waits on one could not be stopped.
  constexpr std::size_t kBytesWorthAThread = std::size_t{4} << 20U;
  if (size().value_or(0) >= kBytesWorthAThread && !std::exchange(reads_ahead_, true))
    stream_ = reading_ahead(std::move(stream_));
}

std::string_view Input::whole(std::size_t limit) {
  const std::size_t size = this->size().value_or(0);
  if (size > 0 && size <= limit) make_room(size + kReadSize);
  if (size > limit || fill(limit + 1)) throw Error(say::too_many_bytes(limit), {name_});
  return window_;
}

void Input::replace(std::string_view text) {
  window_ = text;
  storage_ = {};
  make_room(0);
}

std::string Input::decode_text(const std::string& encoding) {
  fill(kPage);
  std::string name = encoding.empty() ? encoding_by_mark(window_) : encoding;
  if (!name.empty()) replace(to_utf8(whole(kMaxHeldBytes), name, name_));
  while (window_.starts_with("\xef\xbb\xbf")) consume(3);
  return name;
}

void Input::decode_text() {
  decode_text({});
  if (window_.substr(0, kPage).find('\0') != std::string_view::npos)
    throw Error(say::binary_or_utf16(), {name_});
}

}  // namespace mazelint::detail
