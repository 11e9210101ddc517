// PBM, PGM and PPM, plain and raw. Netpbm's own library cannot read from memory on Windows, and stb
// knows neither the plain kinds nor a maximum value.

#include <cctype>
#include <utility>
#include <vector>

#include "catalogue/pictures.hpp"
#include "mazelint/error.hpp"
#include "read/image/decode/decode.hpp"

namespace mazelint::detail {
namespace {

class NetpbmReader {
 public:
  explicit NetpbmReader(std::string_view bytes)
      : rest_(bytes.substr(2)),
        is_raw_(bytes[1] > '3'),
        is_bitmap_(bytes[1] == '1' || bytes[1] == '4'),
        has_colour_(bytes[1] == '3' || bytes[1] == '6') {}

  void read(const PixelSink& sink) {
    const std::size_t width = number();
    const std::size_t height = number();
    if (!is_bitmap_) white_ = number();
    if (white_ == 0 || white_ > UINT16_MAX) throw Error(say::broken_picture_header());
    sink.size(width, height);
    std::vector<std::uint8_t> rgba;
    for (std::size_t y = 0; y < height; ++y) {
      rgba.clear();
      for (std::size_t x = 0; x < width; ++x) {
        const std::uint8_t red = is_bitmap_ ? bit(x) : sample();
        rgba.insert(rgba.end(),
                    {red, has_colour_ ? sample() : red, has_colour_ ? sample() : red, 255});
      }
      sink.row({rgba, y});
    }
  }

 private:
  unsigned byte() {
    if (rest_.empty()) throw Error(say::picture_cut_off());
    return static_cast<unsigned char>(std::exchange(rest_, rest_.substr(1))[0]);
  }

  /// A comment counts as the line ending that closes it.
  unsigned letter() {
    unsigned next = byte();
    if (next != '#') return next;
    while (next != '\n' && next != '\r') next = byte();
    return next;
  }

  unsigned first_digit() {
    unsigned next = letter();
    while (std::isspace(static_cast<int>(next)) != 0) next = letter();
    if (next - '0' > 9) throw Error(say::bad_picture_number());
    return next - '0';
  }

  /// Takes the one space after it too, which is all that parts a header from raw pixels.
  std::size_t number() {
    std::uint64_t value = first_digit();
    while (!rest_.empty()) {
      const unsigned next = letter();
      if (std::isspace(static_cast<int>(next)) != 0) break;
      value = 10 * value + (next - '0');
      if (next - '0' > 9 || value > INT32_MAX) throw Error(say::bad_picture_number());
    }
    return static_cast<std::size_t>(value);
  }

  /// Each raw row begins a new byte. In a bitmap, 1 is black.
  std::uint8_t bit(std::size_t x) {
    if (!is_raw_) return 255 - scaled(first_digit());
    if (x % 8 == 0) bits_ = byte();
    return 255 - scaled(bits_ >> (7 - x % 8) & 1U);
  }

  std::uint8_t sample() {
    if (!is_raw_) return scaled(number());
    const unsigned high = white_ > 255 ? byte() : 0;
    return scaled(256 * high + byte());
  }

  [[nodiscard]] std::uint8_t scaled(std::size_t value) const {
    if (value > white_) throw Error(say::bad_picture_number());
    return static_cast<std::uint8_t>(value * 255 / white_);
  }

  std::string_view rest_;
  bool is_raw_;
  bool is_bitmap_;
  bool has_colour_;
  std::size_t white_ = 1;
  unsigned bits_ = 0;
};

}  // namespace

void decode_netpbm(std::string_view bytes, const PixelSink& sink) {
  NetpbmReader(bytes).read(sink);
}

}  // namespace mazelint::detail
