#include "catalogue/files.hpp"
#include "catalogue/io.hpp"
#include "read/editor/tiled/world_file.hpp"
#include "read/formats.hpp"
#include "read/io/lines.hpp"
#include "read/sample.hpp"

namespace mazelint::detail {
namespace {

using namespace std::string_view_literals;

void refuse_foreign_file(const Reading& reading, std::string_view head) {
  if (head.starts_with("II*\0"sv) || head.starts_with("MM\0*"sv))
    reading.fail(say::foreign_picture("TIFF"));
  if (head.starts_with("RIFF")) reading.fail(say::riff_file());
  if (head.starts_with("%PDF-")) reading.fail(say::pdf_file());
  if (head.starts_with("PK\3\4")) reading.fail(say::zip_file());
  if (head.starts_with("\xd0\xcf\x11\xe0")) reading.fail(say::office_file());
  if (head.starts_with("\x1f\x8b")) reading.fail(say::gzip_file());
}

void refuse_buried_json(Reading& reading) {
  const std::optional<std::size_t> brace = reading.sample.buried_json();
  if (!brace) return;
  const Place place = place_of(reading.sample.head(), *brace, reading.input.name());
  // A title of one line may quote some JSON.
  if (place.line > 1) throw Error(say::buried_json(), place);
}

/// The format that was asked for, or else the first that tells the sample for its own.
const FormatRow* find_format(Reading& reading, bool is_text) {
  const Format asked = reading.options.format;
  for (const FormatRow& row : formats()) {
    if (row.is_text != is_text || (asked != Format::automatic && asked != row.format)) continue;
    if (asked == Format::text || asked == Format::lattice) reading.sample.hold_whole();
    if (row.may_have_surroundings) {
      for (const Message& note : reading.sample.drop_surroundings()) reading.note(note);
    }
    if (asked == row.format || row.tells(reading.sample)) return &row;
  }
  return nullptr;
}

/// Decodes the input if its format is text. Consumes nothing but a byte-order mark.
const FormatRow& choose_format(Reading& reading) {
  if (reading.pixels != nullptr) return row_of(Format::image);
  Sample& sample = reading.sample;
  if (sample.head().empty()) reading.fail(say::empty_input(), 1, 1);
  refuse_foreign_file(reading, sample.head());
  if (is_world_file(reading.input.name()))
    reading.fail(say::world_is_no_map(), 0, 0, {{say::to_join_its_maps(), Option::world}});
  if (const FormatRow* binary = find_format(reading, false)) return *binary;

  std::string bytes(reading.options.keep_text ? reading.input.whole(kMaxHeldBytes) : "");
  std::string encoding = reading.input.decode_text(reading.options.encoding);
  if (reading.options.keep_text) {
    reading.writing.kept = std::make_shared<const KeptText>(
        KeptText{std::move(bytes), std::move(encoding), reading.options, reading.config});
  }
  if (sample.head().find('\0') != std::string_view::npos)
    throw Error(say::map_is_binary(), {},
                {{say::if_unmarked_utf16(), Option::encoding, {"UTF-16LE"}}});
  reading.map.invalid_lines = sample.invalid_lines();
  const FormatRow* row = find_format(reading, true);
  if (row == nullptr) {
    sample.hold_whole();
    row = find_format(reading, true);
  }
  if (row == nullptr) return row_of(reading.options.format);
  if (!is_from_editor(row->format)) refuse_buried_json(reading);
  return *row;
}

/// A config that names a format stands for the options `format` and `tiles`.
ReadOptions options_under(const Config& config, ReadOptions options) {
  if (options.format == Format::automatic) options.format = config.format;
  if (options.format == config.format)
    options.tiles.insert(config.legend.begin(), config.legend.end());
  return options;
}

}  // namespace

void read_things(Input& input, const Request& request, const TakeThings& take) {
  std::optional<ReadOptions> options;
  if (request.config.format != Format::automatic)
    options = options_under(request.config, request.options);
  const Request in_force{options ? *options : request.options, request.files, request.config,
                         request.as_judge, request.pixels};
  Sample sample(input, in_force);
  Reading reading{in_force, input, sample, take, {input.name()}};
  if (input.name() != kNoFile)
    reading.map.file_from_config =
        in_force.files.relative(input.name(), in_force.config.file.parent_path()).generic_string();
  try {
    const FormatRow& row = choose_format(reading);
    reading.map.format = row.format;
    if (in_force.options.level && !row.has_levels)
      reading.fail(say::holds_one_map(row.name), 0, 0, {{say::leave_out(), Option::level}});
    if (in_force.options.keep_text && row.format != Format::csp && row.format != Format::text)
      reading.fail(say::cannot_keep_text(row.name));
    row.read(reading);
  } catch (const Error& error) {
    reading.emit(error);
  }
}

}  // namespace mazelint::detail
