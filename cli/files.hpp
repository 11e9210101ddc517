#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mazelint::cli {

/// Closes its file when it goes.
struct Descriptor {
  explicit Descriptor(int opened = -1) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  ~Descriptor() { reset(); }
  void reset();

  int number;
};

/// Returns 0, or the number of the error.
int write_all(int descriptor, std::string_view bytes);

/// A failure or an interrupt leaves an older file whole, and nothing else. That file keeps its
/// owner, mode, attributes and hard links. Makes missing folders. Throws `Error`, as it does for
/// a file that is read-only.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// Empty if it cannot be read.
std::string content_of(const std::filesystem::path& file);

}  // namespace mazelint::cli
