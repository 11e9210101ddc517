#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "mazelint/lint.hpp"

namespace mazelint::cli {

/// How many maps came to each conclusion.
class Tally {
 public:
  void add(Conclusion conclusion) { ++counts_[conclusion]; }
  [[nodiscard]] std::uint64_t total() const;

  /// "3 maps: 2 clean, 1 with traps"
  [[nodiscard]] Message in_words(Language language) const;

 private:
  std::map<Conclusion, std::uint64_t> counts_;
};

}  // namespace mazelint::cli
