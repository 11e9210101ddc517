#include "read/io/input.hpp"

#include <iconv.h>

#include <memory>

#include "catalogue/io.hpp"
#include "read/io/lines.hpp"
#include "support/buffer.hpp"

namespace mazelint::detail {
namespace {

/// As far as it can be done, and the bytes that are left.
std::pair<std::string, std::string_view> convert(std::string_view bytes,
                                                 const std::string& encoding, bool is_to_utf8) {
  // After a slash come iconv's ways to pass over what is not valid, and "none" is no encoding.
  const bool has_modes = encoding.find('/') != std::string::npos;
  const char* name = has_modes ? "none" : encoding.c_str();
  iconv_t opened = is_to_utf8 ? iconv_open("UTF-8", name) : iconv_open(name, "UTF-8");
  if (reinterpret_cast<std::intptr_t>(opened) == -1) throw Error(say::unknown_encoding(encoding));
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

  Buffer<char> text(4 * bytes.size() + 16);
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t room = text.size();
  iconv(converter.get(), &in, &in_left, &out, &room);
  // A letter is held back while an accent might follow, and a shifted encoding must shift back.
  iconv(converter.get(), nullptr, nullptr, &out, &room);
  return {std::string(text.data(), out), {in, in_left}};
}

}  // namespace

std::string from_utf8(std::string_view text, const std::string& encoding) {
  return convert(text, encoding, false).first;
}

std::string to_utf8(std::string_view bytes, const std::string& encoding, const std::string& file) {
  auto [converted, left] = convert(bytes, encoding, true);
  // Tools that know nothing of wide text append their Ctrl-Z as one byte.
  if (left.empty() || left == "\x1a") return std::move(converted);
  throw Error(say::not_in_encoding(encoding), place_of(converted, converted.size(), file),
              {{say::to_name_encoding(), Option::encoding}});
}

}  // namespace mazelint::detail
