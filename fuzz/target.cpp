#include <cstdint>

#include "harness.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  mazelint::fuzz::exercise(MAZELINT_PARSER, {reinterpret_cast<const char*>(data), size});
  return 0;
}
