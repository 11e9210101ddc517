#include "read/editor/tiled/tilesets.hpp"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>

#include <array>
#include "support/base64.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using Bytes = std::vector<std::uint8_t>;

template <class... Types>
[[noreturn]] void refuse(const Node& layer, const Phrase<Name, Types...>& fault,
                         const auto&... values) {
  throw Error(fault(layer["name"].text(), values...), {layer.file()});
}

enum class Unpacking : std::uint8_t { more, done, broken };

using TakeBytes = std::function<void(std::span<const std::uint8_t>)>;

/// Calls `step(out, room, written)` until the stream ends. All pieces but the last are whole ids.
template <class Step>
void unpack(const Node& layer, const TakeBytes& take, Step step) {
  std::array<std::uint8_t, 16384> piece{};
  std::size_t size = 0;
  for (Unpacking progress = Unpacking::more; progress != Unpacking::done;) {
    std::size_t written = 0;
    progress = step(&piece[size], piece.size() - size, written);
    if (progress == Unpacking::broken) refuse(layer, say::broken_compression);
    size += written;
    if (size == piece.size() || progress == Unpacking::done)
      take({piece.data(), std::exchange(size, 0)});
  }
}

void unpack_zlib(const Node& layer, Bytes packed, const TakeBytes& take) {
  constexpr int kZlibOrGzip = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_streamp)> closer(&stream, inflateEnd);
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  unpack(layer, take, [&](std::uint8_t* out, std::size_t room, std::size_t& written) {
    stream.next_out = out;
    stream.avail_out = static_cast<uInt>(room);
    const int status = inflate(&stream, Z_NO_FLUSH);
    written = room - stream.avail_out;
    if (status == Z_STREAM_END) return Unpacking::done;
    return status == Z_OK ? Unpacking::more : Unpacking::broken;
  });
}

void unpack_zstd(const Node& layer, const Bytes& packed, const TakeBytes& take) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(),
                                                                        ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  unpack(layer, take, [&](void* bytes, std::size_t room, std::size_t& written) {
    ZSTD_outBuffer out{bytes, room, 0};
    const std::size_t status = ZSTD_decompressStream(context.get(), &out, &in);
    written = out.pos;
    if (status == 0) return Unpacking::done;
    const bool starved = in.pos == in.size && out.pos < room;
    return ZSTD_isError(status) != 0 || starved ? Unpacking::broken : Unpacking::more;
  });
}

void decode_binary(const Node& layer, std::string_view text, const TakeIds& take) {
  const std::optional<std::string> decoded = from_base64(std::string(text));
  if (!decoded) refuse(layer, say::broken_base64);
  const auto take_bytes = [&](std::span<const std::uint8_t> bytes) {
    if (bytes.size() % 4 != 0) refuse(layer, say::half_a_tile);
    std::vector<std::uint32_t> ids(bytes.size() / 4);
    for (std::size_t at = 0; at < bytes.size(); ++at)
      ids[at / 4] |= std::uint32_t{bytes[at]} << (at % 4 * 8);
    take(ids);
  };
  Bytes bytes(decoded->begin(), decoded->end());
  const std::string compression = layer["compression"].text();
  if (compression == "zlib" || compression == "gzip")
    return unpack_zlib(layer, std::move(bytes), take_bytes);
  if (compression == "zstd") return unpack_zstd(layer, bytes, take_bytes);
  if (!compression.empty())
    layer["compression"].refuse(say::one_of_values({"zlib", "gzip"}, "zstd"));
  take_bytes(bytes);
}

std::vector<std::uint32_t> decode_csv(const Node& layer, std::string_view text) {
  std::vector<std::uint32_t> ids;
  for (text = trimmed(text); !text.empty();) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::string_view field = trimmed(text.substr(0, comma));
    const std::optional<std::uint32_t> id = parse_number<std::uint32_t>(field);
    if (!id) refuse(layer, say::no_tile_id, field);
    ids.push_back(*id);
    text.remove_prefix(std::min(comma + 1, text.size()));
  }
  return ids;
}

}  // namespace

void decode_tile_data(const Node& layer, const Node& data, std::size_t count, const TakeIds& take) {
  std::size_t taken = 0;
  const auto take_counted = [&](std::span<const std::uint32_t> ids) {
    taken += ids.size();
    if (taken > count) refuse(layer, say::layer_too_long, count);
    take(ids);
  };
  const std::string encoding = layer["encoding"].text();
  if (data.is_list()) {
    take_counted(data.ids());
  } else if (encoding == "base64") {
    decode_binary(layer, data.text(), take_counted);
  } else if (encoding == "csv" || encoding.empty()) {
    take_counted(decode_csv(layer, data.text()));
  } else {
    layer["encoding"].refuse(say::one_of_values({"csv"}, "base64"));
  }
  if (taken != count) refuse(layer, say::layer_too_short, taken, count);
}

}  // namespace mazelint::detail
