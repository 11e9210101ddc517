// BMP and GIF. stb is compiled in, because each shared library slows every start. Its JPEG decoder
// is left out, since a broken file can make it write out of bounds.

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#include <stb_image.h>

#include <algorithm>
#include <memory>

#include "catalogue/pictures.hpp"
#include "mazelint/error.hpp"
#include "read/image/decode/decode.hpp"

namespace mazelint::detail {
namespace {

/// stb makes up zeros for what a file lacks, so it is fed by callbacks that notice.
struct Feed {
  static int read(void* user, char* out, int room) {
    Feed& feed = *static_cast<Feed*>(user);
    feed.is_cut_off = feed.is_cut_off || feed.bytes.empty();
    const auto count = static_cast<int>(feed.bytes.copy(out, static_cast<std::size_t>(room)));
    skip(user, count);
    return count;
  }
  static void skip(void* user, int count) {
    std::string_view& bytes = static_cast<Feed*>(user)->bytes;
    bytes.remove_prefix(std::min(static_cast<std::size_t>(count), bytes.size()));
  }
  static int is_over(void* user) { return static_cast<Feed*>(user)->bytes.empty() ? 1 : 0; }

  std::string_view bytes;
  bool is_cut_off = false;
};

/// stb drops the last colours of OS/2's palette, and loses its place after a colour table that the
/// pixels do not use. It reports neither.
void refuse_misread_bmp(std::string_view bytes) {
  constexpr std::size_t kFileHeader = 14;
  if (!bytes.starts_with("BM")) return;
  const auto number = [&](std::size_t at, std::size_t size) {
    if (at + size > bytes.size()) throw Error(say::picture_cut_off());
    std::uint64_t value = 0;
    while (size > 0) value = value << 8U | static_cast<unsigned char>(bytes[at + --size]);
    return value;
  };
  const std::uint64_t header = number(kFileHeader, 4);
  const std::uint64_t depth = number(header == 12 ? 24 : 28, 2);
  if ((header == 12 && depth < 24) || header == 16 || header == 64) throw Error(say::os2_bmp());
  const std::uint64_t masks = header == 40 && number(30, 4) == 3 ? 12 : 0;
  if (depth >= 16 && number(10, 4) > kFileHeader + header + masks)
    throw Error(say::bmp_with_unused_table(depth));
}

}  // namespace

void decode_with_stb(std::string_view bytes, const PixelSink& sink) {
  refuse_misread_bmp(bytes);
  constexpr stbi_io_callbacks kCallbacks{Feed::read, Feed::skip, Feed::is_over};
  int width = 0;
  int height = 0;
  Feed feed{bytes};
  if (stbi_info_from_callbacks(&kCallbacks, &feed, &width, &height, nullptr) == 0)
    throw Error(say::broken_picture_header());
  // A BMP that is stored from the top has a negative height.
  const auto columns = static_cast<std::size_t>(std::llabs(width));
  const auto rows = static_cast<std::size_t>(std::llabs(height));
  sink.size(columns, rows);
  require_plausible_size(columns, rows, bytes);

  feed = {bytes};
  int channels = 0;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_callbacks(&kCallbacks, &feed, &width, &height, &channels, 4), stbi_image_free);
  if (feed.is_cut_off) throw Error(say::picture_cut_off());
  if (!pixels) throw Error(say::broken_picture(stbi_failure_reason()));
  for (std::size_t y = 0; y < rows; ++y)
    sink.row({{pixels.get() + 4 * columns * y, 4 * columns}, y});
}

}  // namespace mazelint::detail
