#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "in_brief.hpp"
#include "mazelint/read.hpp"

namespace mazelint::test {

inline Map read_one(std::string_view bytes, const ReadOptions& options = {}) {
  return read_bytes(bytes, options).at(0);
}

inline ReadOptions in_memory(MemoryFiles files) {
  return {.files = std::make_shared<const MemoryFiles>(std::move(files))};
}

inline std::string refusal(std::string_view bytes, const ReadOptions& options = {}) {
  return fault_of([&] { read_bytes(bytes, options); });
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
