// libjpeg and libpng hand over the EXIF block unread. It has the offset of a directory, which has a
// count, and then twelve bytes an entry: a tag, a type, a count and a value.

#include "read/image/decode/orientation.hpp"

namespace mazelint::detail {

Orientation orientation_in(std::span<const std::uint8_t> exif) {
  const auto number = [&](std::uint64_t at, std::size_t size) {
    std::uint64_t value = 0;
    if (at + size > exif.size()) return value;
    const auto bytes = exif.subspan(static_cast<std::size_t>(at), size);
    for (std::size_t index = 0; index < size; ++index)
      value = value << 8U | bytes[exif[0] == 'M' ? index : size - 1 - index];
    return value;
  };
  constexpr std::uint64_t kOrientationTag = 0x112;
  constexpr std::uint64_t kShortType = 3;
  const std::uint64_t directory = number(4, 4);
  for (std::uint64_t index = 0; index < number(directory, 2); ++index) {
    const std::uint64_t entry = directory + 2 + 12 * index;
    if (number(entry, 2) != kOrientationTag) continue;
    const std::uint64_t value = number(entry + 8, number(entry + 2, 2) == kShortType ? 2 : 4);
    return {.flips_x = value == 2 || value == 3 || value == 7 || value == 8,
            .flips_y = value == 3 || value == 4 || value == 6 || value == 7,
            .swaps_axes = value >= 5 && value <= 8};
  }
  return {};
}

}  // namespace mazelint::detail
