#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <vector>

#include "catalogue/pictures.hpp"
#include "mazelint/error.hpp"
#include "read/image/decode/decode.hpp"

// These need <cstdio> first, and each other in this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

namespace mazelint::detail {
namespace {

/// These are about the headers. After any other warning, libjpeg makes up pixels.
constexpr std::array kHarmlessWarnings{JWRN_ADOBE_XFORM, JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR,
                                       JWRN_NOT_SEQUENTIAL};
constexpr int kExifMarker = JPEG_APP0 + 1;

/// libjpeg takes YCCK as far as CMYK, and no further. Adobe's files store each ink inverted.
void cmyk_to_rgba(std::span<std::uint8_t> pixels, bool is_inverted) {
  const auto light = [&](int ink) { return is_inverted ? ink : 255 - ink; };
  for (std::size_t at = 0; at < pixels.size(); at += 4) {
    const int left_by_black = light(pixels[at + 3]);
    for (std::uint8_t& channel : pixels.subspan(at, 3))
      channel = static_cast<std::uint8_t>(light(channel) * left_by_black / 255);
    pixels[at + 3] = 255;
  }
}

/// libjpeg reports a fault by a long jump, as libpng does, so every call goes through `guarded`.
class JpegDecoder {
 public:
  JpegDecoder() {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = jump;
    errors_.emit_message = [](j_common_ptr jpeg, int level) {
      if (level < 0 && std::ranges::count(kHarmlessWarnings, jpeg->err->msg_code) == 0) jump(jpeg);
    };
    guarded([&] { jpeg_create_decompress(&jpeg_); });
  }
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;

  Orientation decode(std::string_view bytes, const PixelSink& sink) {
    guarded([&] {
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()),
                   static_cast<unsigned long>(bytes.size()));
      jpeg_save_markers(&jpeg_, kExifMarker, 0xffff);
      jpeg_read_header(&jpeg_, TRUE);
    });
    sink.size(jpeg_.image_width, jpeg_.image_height);
    require_plausible_size(jpeg_.image_width, jpeg_.image_height, bytes);
    const bool is_cmyk = jpeg_.out_color_space == JCS_CMYK;
    if (!is_cmyk) jpeg_.out_color_space = JCS_EXT_RGBA;
    guarded([&] { jpeg_start_decompress(&jpeg_); });
    std::vector<std::uint8_t> rgba(4 * std::size_t{jpeg_.output_width});
    for (std::size_t y = 0; y < jpeg_.output_height; ++y) {
      JSAMPROW row = rgba.data();
      guarded([&] { jpeg_read_scanlines(&jpeg_, &row, 1); });
      if (is_cmyk) cmyk_to_rgba(rgba, jpeg_.saw_Adobe_marker != 0);
      sink.row({rgba, y});
    }
    return orientation_in(exif());
  }

 private:
  /// XMP has the same marker, under another name.
  [[nodiscard]] std::span<const std::uint8_t> exif() const {
    constexpr std::string_view kName{"Exif\0\0", 6};
    for (jpeg_saved_marker_ptr saved = jpeg_.marker_list; saved != nullptr; saved = saved->next) {
      const std::span data(saved->data, saved->data_length);
      if (data.size() >= kName.size() && std::ranges::equal(data.first(kName.size()), kName))
        return data.subspan(kName.size());
    }
    return {};
  }

  static void jump(j_common_ptr jpeg) {
    std::longjmp(static_cast<JpegDecoder*>(jpeg->client_data)->jump_, 1);
  }

  template <class Call>
  void guarded(Call call) {
    if (setjmp(jump_) != 0) {
      if (errors_.msg_code == JWRN_JPEG_EOF) throw Error(say::picture_cut_off());
      std::array<char, JMSG_LENGTH_MAX> message{};
      errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg_), message.data());
      throw Error(say::broken_jpeg(message.data()));
    }
    call();
  }

  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf jump_{};
};

}  // namespace

Orientation decode_with_libjpeg(std::string_view bytes, const PixelSink& sink) {
  return JpegDecoder().decode(bytes, sink);
}

}  // namespace mazelint::detail
