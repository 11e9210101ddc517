#include "support/base64.hpp"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace mazelint::detail {

namespace iterators = boost::archive::iterators;

std::string to_base64(std::string_view bytes) {
  using Encoder = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  const char* first = std::to_address(bytes.begin());
  std::string text((Encoder(first)), Encoder(first + bytes.size()));
  return text.append((4 - text.size() % 4) % 4, '=');
}

std::optional<std::string> from_base64(std::string text) try {
  std::erase_if(text, [](char letter) {
    return letter == '=' || letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
  });
  const std::size_t size = text.size() * 3 / 4;
  text.append(3, 'A');  // Zeros, to fill the last group of four.
  iterators::binary_from_base64<const char*> sixes(text.data());
  char* byte = text.data();
  for (std::size_t groups = text.size() / 4; groups > 0; --groups) {
    int bits = 0;
    for (int count = 0; count < 4; ++count, ++sixes) bits = (bits << 6) | *sixes;
    for (const int shift : {16, 8, 0}) *byte++ = static_cast<char>(bits >> shift);
  }
  text.resize(size);
  return text;
} catch (const iterators::dataflow_exception&) {
  return std::nullopt;
}

}  // namespace mazelint::detail
