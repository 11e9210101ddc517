#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "mazelint/read.hpp"

namespace mazelint::test {

inline Map read_one(std::string_view bytes, const ReadOptions& options = {}) {
  return read_bytes(bytes, options).at(0);
}

inline ReadOptions in_memory(MemoryFiles files) {
  return {.files = std::make_shared<const MemoryFiles>(std::move(files))};
}

/// "code line:column" of the error that the action throws, or "no error".
template <class Action>
std::string fault_of(const Action& action) {
  try {
    action();
    return "no error";
  } catch (const Error& error) {
    if (error.place().line == 0) return error.code();
    return error.code() + " " + std::to_string(error.place().line) + ":" +
           std::to_string(error.place().column);
  }
}

inline std::string refusal(std::string_view bytes, const ReadOptions& options = {}) {
  return fault_of([&] { read_bytes(bytes, options); });
}

inline std::string codes(const std::vector<Remark>& remarks) {
  std::string text;
  for (const Remark& remark : remarks) text += (text.empty() ? "" : " ") + remark.code;
  return text;
}

/// The maze in one line, rows between slashes: `#` wall, `S` start, `G` goal, `B` both, `~` ice, an
/// arrow for a single exit, `|` for a thin wall on the left, `.` for the rest.
inline std::string sketch(const Maze& maze) {
  const auto glyph = [](const Tile& tile) {
    if (tile.wall) return '#';
    if (tile.start) return tile.goal ? 'B' : 'S';
    if (tile.goal) return 'G';
    for (std::size_t side = 0; side < 4; ++side) {
      if (tile.exit_to == Directions{static_cast<Direction>(side)}) return "^>v<"[side];
    }
    if (tile.thin_walls.contains(Direction::left)) return '|';
    return tile.ice ? '~' : '.';
  };
  std::string text;
  for (int y = 0; y < maze.height(); ++y) {
    if (y > 0) text += '/';
    for (int x = 0; x < maze.width(); ++x)
      text += glyph(maze.tile({maze.origin().x + x, maze.origin().y + y}));
  }
  return text;
}

/// A folder that goes with the test.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(path_); }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::filesystem::path write(const std::string& name, std::string_view text) {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << text;
    return path_ / name;
  }

 private:
  std::filesystem::path path_ =
      std::filesystem::temp_directory_path() / ("mazelint-test-" + std::to_string(getpid()));
};

}  // namespace mazelint::test
