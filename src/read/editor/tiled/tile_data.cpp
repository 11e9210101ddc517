#include "read/editor/tiled/tile_data.hpp"

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>

#include "mazelint/error.hpp"
#include "support/base64.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

using Bytes = std::vector<std::uint8_t>;

[[noreturn]] void refuse(const Node& layer, const std::string& fault) {
  throw Error("bad-layer", fmt::format("layer {} {}", in_quotes(layer["name"].text()), fault),
              {layer.file()});
}

enum class Progress : std::uint8_t { more, done, broken };

/// Calls `step(out, room, written)` until the stream ends or has given more than `limit` bytes.
template <class Step>
Bytes unpack(const Node& layer, std::size_t limit, Step step) {
  constexpr std::size_t kPiece = std::size_t{1} << 16U;
  Bytes bytes;
  for (Progress progress = Progress::more; progress != Progress::done && bytes.size() <= limit;) {
    const std::size_t size = bytes.size();
    const std::size_t room = std::min(kPiece, limit + 1 - size);
    std::size_t written = 0;
    bytes.resize(size + room);
    progress = step(&bytes[size], room, written);
    bytes.resize(size + written);
    if (progress == Progress::broken)
      refuse(layer, "has compressed data that is broken or cut off");
  }
  return bytes;
}

Bytes unpack_zlib(const Node& layer, Bytes packed, std::size_t limit) {
  constexpr int kZlibOrGzip = MAX_WBITS + 32;
  z_stream stream{};
  if (inflateInit2(&stream, kZlibOrGzip) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_streamp)> closer(&stream, inflateEnd);
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  return unpack(layer, limit, [&](std::uint8_t* out, std::size_t room, std::size_t& written) {
    stream.next_out = out;
    stream.avail_out = static_cast<uInt>(room);
    const int status = inflate(&stream, Z_NO_FLUSH);
    written = room - stream.avail_out;
    if (status == Z_STREAM_END) return Progress::done;
    return status == Z_OK ? Progress::more : Progress::broken;
  });
}

Bytes unpack_zstd(const Node& layer, const Bytes& packed, std::size_t limit) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(),
                                                                        ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  return unpack(layer, limit, [&](void* bytes, std::size_t room, std::size_t& written) {
    ZSTD_outBuffer out{bytes, room, 0};
    const std::size_t status = ZSTD_decompressStream(context.get(), &out, &in);
    written = out.pos;
    if (status == 0) return Progress::done;
    const bool starved = in.pos == in.size && out.pos < room;
    return ZSTD_isError(status) != 0 || starved ? Progress::broken : Progress::more;
  });
}

std::vector<std::uint32_t> decode_binary(const Node& layer, std::string_view text,
                                         std::size_t count) {
  const std::optional<std::string> decoded = from_base64(std::string(text));
  if (!decoded) refuse(layer, "is not valid base64");
  Bytes bytes(decoded->begin(), decoded->end());
  const std::string compression = layer["compression"].text();
  if (compression == "zlib" || compression == "gzip") {
    bytes = unpack_zlib(layer, std::move(bytes), 4 * count);
  } else if (compression == "zstd") {
    bytes = unpack_zstd(layer, bytes, 4 * count);
  } else if (!compression.empty()) {
    layer["compression"].refuse("zlib, gzip or zstd");
  }
  if (bytes.size() > 4 * count)
    refuse(layer, fmt::format("has more than the {} of its size", counted(count, "tile")));
  std::vector<std::uint32_t> ids(bytes.size() / 4);
  for (std::size_t at = 0; at < 4 * ids.size(); ++at) {
    ids[at / 4] |= std::uint32_t{bytes[at]} << (at % 4 * 8);
  }
  return ids;
}

std::vector<std::uint32_t> decode_csv(const Node& layer, std::string_view text) {
  std::vector<std::uint32_t> ids;
  for (text = trimmed(text); !text.empty();) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const std::string_view field = trimmed(text.substr(0, comma));
    const std::optional<std::uint32_t> id = parse_number<std::uint32_t>(field);
    if (!id) refuse(layer, "has " + in_quotes(field) + " where a tile id should be");
    ids.push_back(*id);
    text.remove_prefix(std::min(comma + 1, text.size()));
  }
  return ids;
}

}  // namespace

std::vector<std::uint32_t> decode_tile_data(const Node& layer, const Node& data,
                                            std::size_t count) {
  const std::string encoding = layer["encoding"].text();
  std::vector<std::uint32_t> ids;
  if (data.is_list()) {
    ids = data.ids();
  } else if (encoding == "base64") {
    ids = decode_binary(layer, data.text(), count);
  } else if (encoding == "csv" || encoding.empty()) {
    ids = decode_csv(layer, data.text());
  } else {
    layer["encoding"].refuse("csv or base64");
  }
  if (ids.size() != count) {
    refuse(layer, fmt::format("has {}; expected {}", counted(ids.size(), "tile"), count));
  }
  return ids;
}

}  // namespace mazelint::detail
