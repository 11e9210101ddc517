#include "read/image/decode/decode.hpp"

#include <algorithm>
#include <cctype>

#include "mazelint/error.hpp"
#include "support/unicode.hpp"

namespace mazelint::detail {
namespace {

bool is_stb_file(std::string_view head) {
  return head.starts_with("\xff\xd8\xff") || head.starts_with("GIF87a") ||
         head.starts_with("GIF89a") || (head.starts_with("BM") && head.find('\0') < 16);
}

/// "P2" is also a fine title for a maze in text, so numbers alone must follow it, or binary data.
bool is_netpbm_file(std::string_view head) {
  if (head.size() < 3 || head[0] != 'P' || head[1] < '1' || head[1] > '6' || head[2] > ' ')
    return false;
  if (head[1] > '3') {
    return !is_utf8(head) || head.find('\0') != std::string_view::npos ||
           head.substr(0, 256).find("255") != std::string_view::npos;
  }
  bool is_comment = false;
  int numbers = 0;
  for (std::size_t at = 3; at < head.size(); ++at) {
    const auto byte = static_cast<unsigned char>(head[at]);
    // Comments belong to the header. Further down, a '#' is a wall.
    is_comment = (byte == '#' && numbers < 2 + (head[1] > '1' ? 1 : 0)) ||
                 (is_comment && byte != '\n' && byte != '\r');
    if (is_comment || std::isspace(byte) != 0) continue;
    if (std::isdigit(byte) == 0) return false;
    numbers += head[at - 1] <= ' ' ? 1 : 0;
  }
  return numbers > 2;
}

}  // namespace

bool is_png_file(std::string_view head) { return head.starts_with("\x89PNG"); }

bool is_picture_file(std::string_view head) {
  return is_png_file(head) || is_stb_file(head) || is_netpbm_file(head);
}

void decode_picture(std::string_view bytes, const PixelSink& sink) {
  if (is_png_file(bytes)) return decode_with_libpng(bytes, sink);
  if (is_stb_file(bytes)) return decode_with_stb(bytes, sink);
  if (bytes.starts_with('P')) return decode_with_netpbm(bytes, sink);
  throw Error("bad-png", "this is no PNG, JPEG, BMP, GIF, PGM or PBM picture");
}

}  // namespace mazelint::detail
