#include "mazelint/read.hpp"

#include <fmt/format.h>

#include "catalogue/io.hpp"
#include "config/tiles.hpp"
#include "read/configs.hpp"
#include "read/editor/tiled/world_file.hpp"
#include "read/formats.hpp"
#include "read/io/encoding.hpp"
#include "read/io/lines.hpp"
#include "read/sample.hpp"

namespace mazelint {
namespace detail {
namespace {

using namespace std::string_view_literals;

void refuse_foreign_file(const Reading& reading, std::string_view head) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kSignatures{{
      {"II*\0"sv, "a TIFF picture; save it as PNG"},
      {"MM\0*"sv, "a TIFF picture; save it as PNG"},
      {"RIFF", "a WebP picture or other RIFF file; save it as PNG"},
      {"%PDF-", "a PDF document; save the maze as PNG"},
      {"PK\3\4", "a spreadsheet or other ZIP archive; save it as CSV, or unpack it"},
      {"\xd0\xcf\x11\xe0", "an Excel spreadsheet or other Office file; save it as CSV"},
      {"\x1f\x8b", "a gzip archive; unpack it"},
  }};
  for (const auto& [signature, what] : kSignatures) {
    if (head.starts_with(signature))
      reading.fail(Code::unsupported_format, fmt::format("this is {}", what));
  }
}

void refuse_buried_json(Reading& reading) {
  const std::optional<std::size_t> brace = reading.sample.buried_json();
  if (!brace) return;
  const Place place = place_of(reading.sample.head(), *brace, reading.input.name());
  // A title of one line may quote some JSON.
  if (place.line > 1)
    throw Error(Code::bad_json,
                "JSON begins here, and can have no comment or fence around it; remove those",
                place);
}

/// The format that was asked for, or else the first that tells the sample for its own.
const FormatRow* find_format(Reading& reading, bool is_text) {
  const Format asked = reading.options.format;
  for (const FormatRow& row : formats()) {
    if (row.is_text != is_text) continue;
    if (asked == Format::automatic ? row.tells(reading.sample) : asked == row.format) return &row;
  }
  return nullptr;
}

/// Decodes the input if its format is text. Consumes nothing but a byte-order mark.
const FormatRow& choose_format(Reading& reading) {
  if (reading.pixels != nullptr) return row_of(Format::image);
  Sample& sample = reading.sample;
  if (sample.head().empty()) reading.fail(Code::empty, "the input is empty; expected a map", 1, 1);
  refuse_foreign_file(reading, sample.head());
  if (is_world_file(reading.input.name()))
    reading.fail(Code::unsupported_format, "this is a Tiled world; expected a map", 0, 0,
                 {{"to take its maps as one, use", Option::world}});
  if (const FormatRow* binary = find_format(reading, false)) return *binary;

  std::string bytes(reading.options.keep_text ? reading.input.whole(kMaxHeldBytes) : "");
  std::string encoding = reading.input.decode_text(reading.options.encoding);
  if (reading.options.keep_text) {
    reading.source.text = std::make_shared<const KeptText>(
        KeptText{std::move(bytes), std::move(encoding), reading.options, reading.config});
  }
  if (sample.head().find('\0') != std::string_view::npos)
    reading.fail(say::map_is_binary(), 0, 0,
                 {{say::if_unmarked_utf16(), Option::encoding, {"UTF-16LE"}}});
  reading.has_invalid_text = !sample.begins_as_utf8();
  const FormatRow* row = find_format(reading, true);
  if (row == nullptr) {
    sample.hold_whole();
    row = find_format(reading, true);
  }
  if (row == nullptr) return row_of(reading.options.format);
  if (row->format != Format::tiled && row->format != Format::ldtk) refuse_buried_json(reading);
  return *row;
}

std::vector<Map> read_all(Input input, const FileSystem& files, const ReadOptions& options,
                          const Pixels* pixels = nullptr) {
  Configs configs(options, files, false);
  std::vector<Map> maps;
  read_maps(input,
            {.options = options,
             .files = files,
             .config = configs.for_folder(input.folder()).config,
             .pixels = pixels},
            {[&](Map map) { maps.push_back(std::move(map)); },
             [](const std::optional<std::string>&, const Error& error) { throw Error(error); }});
  return maps;
}

}  // namespace

void read_maps(Input& input, const Request& request, const Sink& sink) {
  Sample sample(input, request);
  Reading reading{request, input, sample, sink};
  if (input.name() != kNoFile)
    reading.file_from_config =
        request.files.relative(input.name(), request.config.file.parent_path());
  try {
    const FormatRow& row = choose_format(reading);
    reading.format = row.format;
    if (request.options.level && !row.has_levels) {
      reading.fail(Code::no_such_level, fmt::format("a {} file holds one map", row.name), 0, 0,
                   {{"leave out", Option::level}});
    }
    if (request.options.keep_text && row.format != Format::csp && row.format != Format::text)
      reading.fail(
          Code::unsupported_format,
          fmt::format("only a csp or text map can be written again, and this is {}", row.name));
    row.read(reading);
  } catch (const Error& error) {
    reading.emit(error);
  }
}

}  // namespace detail

void validate(const ReadOptions& options) {
  detail::with_tiles({}, options.tiles);
  if (!options.encoding.empty()) detail::to_utf8({}, options.encoding, {});
}

std::vector<Map> read_file(const std::filesystem::path& file, const ReadOptions& options) {
  const auto files = detail::file_system_for(options);
  return detail::read_all(files->open(file), *files, options);
}

std::vector<Map> read_bytes(std::string_view bytes, const ReadOptions& options) {
  return detail::read_all({bytes, detail::kNoFile}, *detail::file_system_for(options), options);
}

Map read_pixels(const Pixels& pixels, const ReadOptions& options) {
  return detail::read_all({"", detail::kNoFile}, *detail::file_system_for(options), options,
                          &pixels)
      .front();
}

}  // namespace mazelint
