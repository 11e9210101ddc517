#pragma once

#include "console.hpp"

namespace mazelint::cli {

/// Writes the edge cases with their answers, and lists what each is for. Throws `Failure` before it
/// writes anything if a different file would be replaced.
void write_suite(const Settings& settings, detail::Random& random, Console& console);

}  // namespace mazelint::cli
