#pragma once

#include <unistd.h>

#include <utility>

namespace mazelint::cli {

/// Closes its file when it goes.
struct Descriptor {
  explicit Descriptor(int opened = -1) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  ~Descriptor() { reset(); }
  void reset() {
    if (number >= 0) close(std::exchange(number, -1));
  }

  int number;
};

}  // namespace mazelint::cli
