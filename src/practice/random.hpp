#pragma once

#include <cstdint>
#include <iterator>

namespace mazelint::detail {

/// SplitMix64 (Steele, Lea and Flood, 2014). A seed must give the same map on every platform and in
/// every release, which the standard library's distributions do not promise. For the same reason,
/// never draw twice among the arguments of one call: their order is the compiler's choice.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e37'79b9'7f4a'7c15;
    bits = (bits ^ (bits >> 30U)) * 0xbf58'476d'1ce4'e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d0'49bb'1331'11eb;
    return bits ^ (bits >> 31U);
  }

  /// Both ends included.
  int between(int least, int most) {
    return least + static_cast<int>(next() % (static_cast<std::uint64_t>(most - least) + 1));
  }

  /// Exact on every platform: 53 random bits fit a double, and the scale is a power of two.
  bool chance(double probability) {
    return static_cast<double>(next() >> 11U) * 0x1p-53 < probability;
  }

  template <class List>
  auto pick(const List& list) {
    return list[static_cast<std::size_t>(next() % std::size(list))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace mazelint::detail
