#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "maze/buffer.hpp"

namespace mazelint::detail {

/// The most bytes of a map file that are held at once. Formats that stream have no such limit.
inline constexpr std::size_t kMaxHeldBytes = std::size_t{1} << 31U;

/// The bytes of a file, a pipe or a string, seen through a window that moves forward.
/// All members throw `Error` if the system refuses to read.
class Input {
 public:
  static Input open(const std::filesystem::path& file);
  /// For a file that another file names: a device or a pipe there could hang the run.
  static Input open_regular(const std::filesystem::path& file, const std::string& role);
  static Input standard_input();
  /// The bytes must outlive the input.
  static Input of(std::string_view bytes, std::string name);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Where the files that this one refers to are looked for.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  [[nodiscard]] bool is_file() const { return is_file_; }

  /// What has been read and not consumed. It moves when `fill` reads more.
  [[nodiscard]] std::string_view window() const { return window_; }
  void consume(std::size_t bytes) { window_.remove_prefix(bytes); }

  /// Reads until the window has this many bytes. False if the input ends first.
  bool fill(std::size_t bytes) { return window_.size() >= bytes || read_more(bytes); }

  /// All that is left. Throws `Error` if that is more than `limit` bytes.
  std::string_view whole(std::size_t limit);

  /// Drops a byte-order mark, and turns UTF-16 into UTF-8. Call it before consuming anything.
  void decode_text();

 private:
  struct Close {
    void operator()(std::FILE* file) const;
  };

  Input() = default;
  bool read_more(std::size_t bytes);
  void make_room(std::size_t room);

  std::string name_;
  std::filesystem::path folder_;
  bool is_file_ = false;
  std::unique_ptr<std::FILE, Close> file_;  ///< Null once all is read.
  Buffer<char> storage_;
  std::string_view window_;
};

}  // namespace mazelint::detail
