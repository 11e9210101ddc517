#include "read/input.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "mazelint/error.hpp"

namespace mazelint::detail {
namespace {

// Small enough to stay in the second-level cache between being read and being classified.
constexpr std::size_t kReadSize = std::size_t{64} << 10U;
constexpr std::size_t kPage = 4096;

[[noreturn]] void refuse(const std::string& file, int error_number) {
  throw Error("cannot-read",
              error_number == EISDIR
                  ? "this is a folder; expected a file"
                  : "cannot read the file: " + std::generic_category().message(error_number),
              {file});
}

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

// Without a mark, UTF-16 shows in the zero half of its first character or its first line end.
Encoding encoding_of(std::string_view head) {
  using namespace std::string_view_literals;
  if (head.starts_with("\xff\xfe")) return Encoding::utf16_little;
  if (head.starts_with("\xfe\xff")) return Encoding::utf16_big;
  head = head.substr(0, kPage);
  const std::size_t zero = head.find('\0');
  if (zero == std::string_view::npos || head.find("\0\0"sv) != std::string_view::npos)
    return Encoding::utf8;
  if (zero > 1 && head.find(zero % 2 == 1 ? "\n\0"sv : "\0\n"sv) % 2 == 1) return Encoding::utf8;
  return zero % 2 == 1 ? Encoding::utf16_little : Encoding::utf16_big;
}

std::string utf16_to_utf8(std::string_view bytes, Encoding encoding, const std::string& file) {
  const std::size_t high = encoding == Encoding::utf16_little ? 1 : 0;
  // Tools that know nothing of UTF-16 append their Ctrl-Z as one byte.
  if (bytes.size() % 2 == 1 && bytes.back() != '\x1a') {
    throw Error("bad-encoding", "the UTF-16 text ends in the middle of a character", {file});
  }
  std::u16string units(bytes.size() / 2, 0);
  for (std::size_t i = 0; i < units.size(); ++i) {
    units[i] = static_cast<char16_t>(static_cast<std::uint8_t>(bytes[2 * i + high]) << 8U |
                                     static_cast<std::uint8_t>(bytes[2 * i + 1 - high]));
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw Error("bad-encoding", "the file begins like UTF-16 text, but is not valid", {file});
  }
}

}  // namespace

void Input::Close::operator()(std::FILE* file) const {
  if (file != stdin) std::fclose(file);
}

Input Input::open(const std::filesystem::path& file) {
  Input input;
  input.name_ = file.string();
  input.folder_ = file.parent_path();
  input.is_file_ = true;
  input.file_.reset(std::fopen(file.c_str(), "rb"));
  if (!input.file_) refuse(input.name_, errno);
  return input;
}

Input Input::open_regular(const std::filesystem::path& file, const std::string& role) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) {
    const bool exists = std::filesystem::exists(file, ignored);
    throw Error("cannot-read",
                fmt::format("{}, '{}', {}", role, file.string(),
                            exists ? "is not a regular file" : "does not exist"),
                {file.string()});
  }
  return open(file);
}

Input Input::standard_input() {
  Input input;
  input.name_ = "-";
  input.file_.reset(stdin);
  return input;
}

Input Input::of(std::string_view bytes, std::string name) {
  Input input;
  input.name_ = std::move(name);
  input.window_ = bytes;
  return input;
}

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
}

bool Input::read_more(std::size_t bytes) {
  while (file_ && window_.size() < bytes) {
    const auto used = [&] {
      return static_cast<std::size_t>(window_.data() - storage_.data()) + window_.size();
    };
    // The storage grows with what has really come, not with what is asked for.
    if (storage_.size() - used() < kReadSize) make_room(kReadSize);
    const ssize_t got = ::read(fileno(file_.get()), storage_.data() + used(), kReadSize);
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) refuse(name_, errno);
    if (got == 0) file_.reset();
    window_ = {window_.data(), window_.size() + static_cast<std::size_t>(got)};
  }
  return window_.size() >= bytes;
}

std::string_view Input::whole(std::size_t limit) {
  struct stat status{};
  const bool sized = file_ && fstat(fileno(file_.get()), &status) == 0 && S_ISREG(status.st_mode);
  const std::size_t size = sized ? static_cast<std::size_t>(status.st_size) : 0;
  if (sized && size <= limit) make_room(size + kReadSize);
  if (size > limit || fill(limit + 1)) {
    throw Error("too-large",
                fmt::format("the file is larger than {} bytes, the most that its format and "
                            "--max-cells allow",
                            limit),
                {name_});
  }
  return window_;
}

void Input::decode_text() {
  fill(kPage);
  if (const Encoding encoding = encoding_of(window_); encoding != Encoding::utf8) {
    const std::string text = utf16_to_utf8(whole(kMaxHeldBytes), encoding, name_);
    window_ = text;
    storage_ = {};
    make_room(0);
  }
  while (window_.starts_with("\xef\xbb\xbf")) consume(3);
}

}  // namespace mazelint::detail
