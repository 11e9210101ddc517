#include "support/base64.hpp"

#include <boost/beast/core/detail/base64.hpp>

namespace mazelint::detail {

namespace base64 = boost::beast::detail::base64;

std::string to_base64(std::string_view bytes) {
  std::string text(base64::encoded_size(bytes.size()), 0);
  base64::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

std::optional<std::string> from_base64(std::string text) {
  std::erase_if(text, [](char letter) {
    return std::string_view("= \t\r\n").find(letter) != std::string_view::npos;
  });
  std::string bytes(text.size(), 0);
  const auto [written, read] = base64::decode(bytes.data(), text.data(), text.size());
  if (read < text.size()) return std::nullopt;
  bytes.resize(written);
  return bytes;
}

}  // namespace mazelint::detail
