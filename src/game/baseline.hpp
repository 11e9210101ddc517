#pragma once

// The file of known findings. docs/ci.md has its format, which is a promise.

#include <map>

#include "mazelint/game.hpp"
#include "read/io/file_system.hpp"

namespace mazelint::detail {

class Baseline {
 public:
  /// Throws `Error` with the line of the first fault.
  Baseline(const FileSystem& files, const std::filesystem::path& file);

  [[nodiscard]] Known known_in(const Game& game) const;

 private:
  /// A file from the baseline's folder, and a level. Both are empty for a world.
  using Owner = std::pair<std::string, std::string>;
  struct Item {
    Code code = Code::none;  ///< None for a map that is reached.
    std::string at{};
    std::string from{};
    std::uint64_t size = UINT64_MAX;
  };

  void read_line(std::string_view line, const Place& place);

  const FileSystem& files_;
  std::filesystem::path file_;
  std::map<Owner, std::vector<Item>> items_;
};

}  // namespace mazelint::detail
