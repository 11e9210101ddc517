#include "read/image/bitmap.hpp"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

#include "maze/builder.hpp"

namespace mazelint::detail {
namespace {

/// libpng reports a fault by a long jump, which must not cross a C++ object. So every call into it
/// goes through `guarded`, and its callbacks hold only plain data.
class Decoder {
 public:
  explicit Decoder(Reading& reading)
      : reading_(reading),
        bytes_(reading.input.whole(kMaxHeldBytes)),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, on_read);
    // Compressed text and profiles could unpack to any size, and mean nothing here.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
  }
  ~Decoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  Bitmap decode() {
    guarded([&] { png_read_info(png_, info_); });
    Bitmap bitmap{png_get_image_width(png_, info_), png_get_image_height(png_, info_)};
    const std::uint64_t limit = std::min(reading_.options.max_cells, kMaxCells);
    if (bitmap.width * bitmap.height > limit) {
      reading_.fail("too-large",
                    fmt::format("the picture has {} by {} pixels; the limit is {}", bitmap.width,
                                bitmap.height, limit),
                    0, 0, raise_limit(Option::max_cells));
    }
    guarded([&] {
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
      png_read_update_info(png_, info_);
    });
    bitmap.pixels = Buffer<std::uint8_t>(bitmap.width * bitmap.height);
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      read_pass(bitmap, {0, 0, 1, 1});
    } else {
      for (const Pass& pass : kAdam7) read_pass(bitmap, pass);
    }
    guarded([&] { png_read_end(png_, nullptr); });
    const std::span greys = std::span(tones_).subspan(48, 160);
    bitmap.is_shaded =
        std::ranges::count_if(greys, [](auto count) { return count > 0; }) > 16 &&
        std::accumulate(greys.begin(), greys.end(), std::size_t{0}) > bitmap.pixels.size() / 10;
    return bitmap;
  }

 private:
  struct Pass {
    std::size_t left, top, across, down;
  };
  static constexpr std::array<Pass, 7> kAdam7{{{0, 0, 8, 8},
                                               {4, 0, 8, 8},
                                               {0, 4, 4, 8},
                                               {2, 0, 4, 4},
                                               {0, 2, 2, 4},
                                               {1, 0, 2, 2},
                                               {0, 1, 1, 2}}};

  static void on_error(png_structp png, png_const_charp message) {
    auto& text = static_cast<Decoder*>(png_get_error_ptr(png))->message_;
    std::strncpy(text.data(), message, text.size() - 1);
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}
  static void on_read(png_structp png, png_bytep out, std::size_t count) {
    std::string_view& bytes = static_cast<Decoder*>(png_get_io_ptr(png))->bytes_;
    if (count > bytes.size()) png_error(png, "the file is cut off");
    std::memcpy(out, bytes.data(), count);
    bytes.remove_prefix(count);
  }

  template <class Call>
  void guarded(Call call) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      reading_.fail("bad-png", fmt::format("cannot decode the PNG: {}", message_.data()));
    }
    call();
  }

  void read_pass(Bitmap& bitmap, const Pass& pass) {
    if (pass.left >= bitmap.width) return;
    std::vector<png_byte> row(4 * bitmap.width);
    const bool invert = reading_.options.invert;
    for (std::size_t y = pass.top; y < bitmap.height; y += pass.down) {
      guarded([&] { png_read_row(png_, row.data(), nullptr); });
      const png_byte* rgba = row.data();
      for (std::size_t x = pass.left; x < bitmap.width; x += pass.across, rgba += 4) {
        if (rgba[3] < 128) continue;
        const unsigned luma = (77U * rgba[0] + 150U * rgba[1] + 29U * rgba[2]) / 256;
        ++tones_[luma];
        bitmap.pixels[y * bitmap.width + x] = (luma < 128) != invert ? 1 : 0;
      }
    }
  }

  Reading& reading_;
  std::string_view bytes_;
  std::array<char, 128> message_{};
  std::array<std::size_t, 256> tones_{};
  png_structp png_;
  png_infop info_;
};

}  // namespace

Bitmap decode_png(Reading& reading) { return Decoder(reading).decode(); }

}  // namespace mazelint::detail
