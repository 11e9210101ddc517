#include "read/io/encoding.hpp"

#include <iconv.h>

#include <memory>

#include "read/io/lines.hpp"
#include "support/buffer.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

std::string to_utf8(std::string_view bytes, const std::string& encoding, const std::string& file) {
  // After a slash come iconv's ways to pass over what is not valid, and "none" is no encoding.
  const bool has_modes = encoding.find('/') != std::string::npos;
  iconv_t opened = iconv_open("UTF-8", has_modes ? "none" : encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw Error("bad-encoding", "unknown encoding " + in_quotes(encoding) +
                                    "; expected a name such as GBK, Shift_JIS or windows-1252");
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

  Buffer<char> text(4 * bytes.size());
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t room = text.size();
  iconv(converter.get(), &in, &in_left, &out, &room);
  std::string converted(text.data(), out);
  // Tools that know nothing of wide text append their Ctrl-Z as one byte.
  if (in_left == 0 || std::string_view(in, in_left) == "\x1a") return converted;
  throw Error("bad-encoding", "the text is not valid " + encoding,
              place_of(converted, converted.size(), file),
              {{"to name the right encoding, use", Option::encoding}});
}

}  // namespace mazelint::detail
