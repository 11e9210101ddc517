#include "read/image/decode/decode.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "catalogue/pictures.hpp"
#include "mazelint/read.hpp"
#include "read/io/lines.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

bool is_jpeg_file(std::string_view head) { return head.starts_with("\xff\xd8\xff"); }

bool is_stb_file(std::string_view head) {
  return head.starts_with("GIF87a") || head.starts_with("GIF89a") ||
         (head.starts_with("BM") && head.find('\0') < 16);
}

bool has_netpbm_signature(std::string_view head) {
  return head.size() > 2 && head[0] == 'P' && head[1] >= '1' && head[1] <= '6';
}

/// What follows the width, the height and the maximum value, if all three are there.
std::optional<std::string_view> after_netpbm_header(std::string_view head) {
  std::size_t at = 2;
  for (int numbers = 0; numbers < 3 && at < head.size();) {
    at = head.find_first_not_of(" \t\r\n", at);
    if (at >= head.size()) return std::nullopt;
    const bool is_comment = head[at] == '#';
    const std::size_t end =
        is_comment ? head.find_first_of("\r\n", at) : head.find_first_not_of("0123456789", at);
    if (end == at) return std::nullopt;
    numbers += is_comment ? 0 : 1;
    at = end;
  }
  return at < head.size() ? std::optional(head.substr(at)) : std::nullopt;
}

/// Under a low maximum value, all pixels may be ASCII. But only a matrix is full of 0s and 1s.
bool has_raw_pixels(std::string_view head) {
  if (!is_utf8(head) || std::ranges::any_of(head, [](unsigned char byte) { return byte < '\t'; }))
    return true;
  const std::optional<std::string_view> pixels = after_netpbm_header(head);
  return pixels && head[1] != '4' &&
         5 * (std::ranges::count(*pixels, '0') + std::ranges::count(*pixels, '1')) <
             std::ssize(*pixels);
}

/// "P2" is also a fine title for a maze in text, so numbers alone must follow it, or raw pixels.
bool is_netpbm_file(std::string_view head) {
  if (!has_netpbm_signature(head) || head[2] > ' ') return false;
  if (head[1] > '3') return has_raw_pixels(head);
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
  // Nothing but 0s and 1s is a matrix, unless they begin with a size such as "10 11".
  const std::string_view body = trimmed(head.substr(3));
  const std::vector<std::uint64_t> first = numbers_in(body.substr(0, body.find('\n')));
  return numbers > 2 && (body.find_first_of("#23456789") != std::string_view::npos ||
                         (first.size() >= 2 && std::min(first[0], first[1]) > 1));
}

}  // namespace

bool is_png_file(std::string_view head) { return head.starts_with("\x89PNG"); }

void require_plausible_size(std::size_t width, std::size_t height, std::string_view bytes) {
  constexpr std::size_t kMostPixelsAByte = 4096;  // No type packs tighter.
  if (width * height / kMostPixelsAByte > bytes.size()) throw Error(say::picture_cut_off());
}

Orientation decode_picture(std::string_view bytes, const PixelSink& sink) {
  if (is_png_file(bytes)) return decode_with_libpng(bytes, sink);
  if (is_jpeg_file(bytes)) return decode_with_libjpeg(bytes, sink);
  if (!is_stb_file(bytes) && !has_netpbm_signature(bytes)) throw Error(say::no_known_picture());
  (is_stb_file(bytes) ? decode_with_stb : decode_netpbm)(bytes, sink);
  return {};
}

}  // namespace mazelint::detail

bool mazelint::is_picture_file(std::string_view head) {
  using namespace detail;
  return is_png_file(head) || is_jpeg_file(head) || is_stb_file(head) || is_netpbm_file(head);
}
