#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "support/buffer.hpp"

namespace mazelint::detail {

/// The most bytes of a map file that are held at once. Formats that stream have no such limit.
inline constexpr std::size_t kMaxHeldBytes = std::size_t{1} << 31U;

/// The name of standard input, and of bytes that come from no file.
inline constexpr const char* kNoFile = "-";

/// Bytes that have yet to be read.
class Stream {
 public:
  virtual ~Stream() = default;
  /// Returns how many came: 0 only at the end. Throws `Error`.
  virtual std::size_t read(char* bytes, std::size_t room) = 0;
  /// Of the whole file, if that is known beforehand.
  [[nodiscard]] virtual std::optional<std::size_t> size() const = 0;
  /// In place of `read`, if it can: `rest` followed by more bytes, in memory of its own, which
  /// lasts until the next call but one.
  virtual std::optional<std::string_view> lend(std::string_view /*rest*/) { return std::nullopt; }
};

/// The same bytes, which another thread fetches while the earlier ones are used.
std::unique_ptr<Stream> reading_ahead(std::unique_ptr<Stream> stream);

/// The bytes of a file, a pipe or a string, seen through a window that moves forward.
/// All members throw `Error` if the system refuses to read.
class Input {
 public:
  Input(std::unique_ptr<Stream> stream, std::string name)
      : name_(std::move(name)), stream_(std::move(stream)) {}
  /// The bytes must outlive the input.
  Input(std::string_view bytes, std::string name) : name_(std::move(name)), window_(bytes) {}

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Where the files that this one refers to are looked for.
  [[nodiscard]] std::filesystem::path folder() const {
    return std::filesystem::path(name_).parent_path();
  }

  /// Of the whole file, if that is known beforehand and it has not all been read.
  [[nodiscard]] std::optional<std::size_t> size() const {
    return stream_ ? stream_->size() : std::nullopt;
  }

  /// What has been read and not consumed. It moves when `fill` reads more.
  [[nodiscard]] std::string_view window() const { return window_; }
  void consume(std::size_t bytes) { window_.remove_prefix(bytes); }

  /// Reads until the window has this many bytes. False if the input ends first.
  bool fill(std::size_t bytes) { return window_.size() >= bytes || read_more(bytes); }

  /// Lets a second thread fetch the rest, if this is a large file.
  void read_ahead();

  /// Makes this all that is left.
  void replace(std::string_view text);

  /// All that is left. Throws `Error` if that is more than `limit` bytes.
  std::string_view whole(std::size_t limit);

  /// Turns text in this encoding into UTF-8, and drops a byte-order mark. With no encoding, it is
  /// UTF-8 unless it has the mark of UTF-16. Call it before consuming anything.
  /// Returns the encoding that it turned the text from, if any.
  std::string decode_text(const std::string& encoding);
  /// The same for a file whose encoding no option names. Throws `Error` if it is no such text.
  void decode_text();

 private:
  bool read_more(std::size_t bytes);
  void make_room(std::size_t room);

  std::string name_;
  std::unique_ptr<Stream> stream_;  ///< Null once all is read.
  Buffer<char> storage_;
  std::string_view window_;
  bool is_lent_ = false;  ///< The window is in the stream's memory.
  bool reads_ahead_ = false;
};

/// Throws `Error` for an unknown encoding, and with its place in `file` for a byte that is wrong.
std::string to_utf8(std::string_view bytes, const std::string& encoding, const std::string& file);

/// Stops at a character that the encoding lacks.
std::string from_utf8(std::string_view text, const std::string& encoding);

}  // namespace mazelint::detail
