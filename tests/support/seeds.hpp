#pragma once

#include <gtest/gtest.h>

#include <random>

namespace mazelint::test {

/// Calls `property(seed)` for a hundred seeds, or until it fails. They differ from run to run, and
/// `--gtest_random_seed` gives the same again.
template <class Property>
void for_many_seeds(Property property) {
  const int first = testing::UnitTest::GetInstance()->random_seed();
  SCOPED_TRACE("--gtest_random_seed=" + std::to_string(first));
  std::mt19937 seeds(static_cast<unsigned>(first));
  for (int count = 0; count < 100 && !testing::Test::HasFailure(); ++count)
    property(static_cast<unsigned>(seeds()));
}

}  // namespace mazelint::test
