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

/// libjpeg reports a fault by a long jump, as libpng does, so every call goes through `guarded`.
class JpegDecoder {
 public:
  JpegDecoder() {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = jump;
    // After these warnings it would make up the missing pixels.
    errors_.emit_message = [](j_common_ptr jpeg, int level) {
      if (level < 0 && jpeg->err->msg_code != JWRN_EXTRANEOUS_DATA &&
          jpeg->err->msg_code != JWRN_JFIF_MAJOR)
        jump(jpeg);
    };
    guarded([&] { jpeg_create_decompress(&jpeg_); });
  }
  ~JpegDecoder() { jpeg_destroy_decompress(&jpeg_); }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;

  void decode(std::string_view bytes, const PixelSink& sink) {
    guarded([&] {
      jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(&jpeg_, TRUE);
    });
    sink.size(jpeg_.image_width, jpeg_.image_height);
    require_plausible_size(jpeg_.image_width, jpeg_.image_height, bytes);
    jpeg_.out_color_space = JCS_EXT_RGBA;
    guarded([&] { jpeg_start_decompress(&jpeg_); });
    std::vector<std::uint8_t> rgba(4 * std::size_t{jpeg_.output_width});
    for (std::size_t y = 0; y < jpeg_.output_height; ++y) {
      JSAMPROW row = rgba.data();
      guarded([&] { jpeg_read_scanlines(&jpeg_, &row, 1); });
      sink.row({rgba, y});
    }
  }

 private:
  static void jump(j_common_ptr jpeg) {
    std::longjmp(static_cast<JpegDecoder*>(jpeg->client_data)->jump_, 1);
  }

  template <class Call>
  void guarded(Call call) {
    if (setjmp(jump_) != 0) {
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

void decode_with_libjpeg(std::string_view bytes, const PixelSink& sink) {
  JpegDecoder().decode(bytes, sink);
}

}  // namespace mazelint::detail
