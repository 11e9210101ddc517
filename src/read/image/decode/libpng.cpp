#include <png.h>

#include <array>
#include <cstring>
#include <vector>

#include "catalogue/pictures.hpp"
#include "mazelint/error.hpp"
#include "read/image/decode/decode.hpp"

namespace mazelint::detail {
namespace {

/// libpng reports a fault by a long jump, which must not cross a C++ object. So every call into it
/// goes through `guarded`, and its callbacks hold only plain data.
class PngDecoder {
 public:
  explicit PngDecoder(std::string_view bytes)
      : bytes_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    if (info_ == nullptr) throw std::bad_alloc();
    png_set_read_fn(png_, this, on_read);
    // Compressed text and profiles could unpack to any size, and mean nothing here.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                reinterpret_cast<png_const_bytep>("eXIf"), 1);
  }
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;

  Orientation decode(const PixelSink& sink) {
    guarded([&] { png_read_info(png_, info_); });
    sink.size(png_get_image_width(png_, info_), png_get_image_height(png_, info_));
    guarded([&] {
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_set_gray_to_rgb(png_);
      png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
      png_read_update_info(png_, info_);
    });
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      read_pass({0, 0, 1, 1}, sink);
    } else {
      for (const Pass& pass : kAdam7) read_pass(pass, sink);
    }
    guarded([&] { png_read_end(png_, info_); });
    png_bytep exif = nullptr;
    png_uint_32 size = 0;
    png_get_eXIf_1(png_, info_, &size, &exif);
    return orientation_in({exif, size});
  }

  IndexedPicture decode_numbers() {
    const std::string_view whole = bytes_;
    guarded([&] { png_read_info(png_, info_); });
    IndexedPicture picture{png_get_image_width(png_, info_), png_get_image_height(png_, info_)};
    require_plausible_size(picture.width, picture.height, whole);
    int passes = 0;
    guarded([&] {
      png_set_packing(png_);
      png_set_invert_mono(png_);
      passes = png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
      if (png_get_rowbytes(png_, info_) != picture.width) png_error(png_, "it has no palette");
    });
    picture.numbers.resize(picture.width * picture.height);
    for (std::size_t row = 0; row < picture.height * static_cast<std::size_t>(passes); ++row)
      guarded([&] {
        png_read_row(png_, &picture.numbers[row % picture.height * picture.width], nullptr);
      });
    return picture;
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
    auto& text = static_cast<PngDecoder*>(png_get_error_ptr(png))->message_;
    std::strncpy(text.data(), message, text.size() - 1);
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}
  static void on_read(png_structp png, png_bytep out, std::size_t count) {
    PngDecoder& decoder = *static_cast<PngDecoder*>(png_get_io_ptr(png));
    std::string_view& bytes = decoder.bytes_;
    decoder.is_cut_off_ = count > bytes.size();
    if (decoder.is_cut_off_) png_error(png, "");
    std::memcpy(out, bytes.data(), count);
    bytes.remove_prefix(count);
  }

  template <class Call>
  void guarded(Call call) {
    if (setjmp(png_jmpbuf(png_)) != 0)
      throw Error(is_cut_off_ ? say::png_cut_off() : say::broken_png(message_.data()));
    call();
  }

  void read_pass(const Pass& pass, const PixelSink& sink) {
    const std::size_t width = png_get_image_width(png_, info_);
    if (pass.left >= width) return;
    std::vector<png_byte> row(4 * width);
    const std::size_t count = (width - pass.left + pass.across - 1) / pass.across;
    for (std::size_t y = pass.top; y < png_get_image_height(png_, info_); y += pass.down) {
      guarded([&] { png_read_row(png_, row.data(), nullptr); });
      sink.row({std::span(row).first(4 * count), y, pass.left, pass.across});
    }
  }

  std::string_view bytes_;
  std::array<char, 128> message_{};
  bool is_cut_off_ = false;
  png_structp png_;
  png_infop info_;
};

}  // namespace

Orientation decode_with_libpng(std::string_view bytes, const PixelSink& sink) {
  return PngDecoder(bytes).decode(sink);
}

IndexedPicture decode_indexed_png(std::string_view bytes) {
  return PngDecoder(bytes).decode_numbers();
}

}  // namespace mazelint::detail
