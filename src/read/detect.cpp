#include "read/detect.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maze/words.hpp"
#include "read/editor/document.hpp"
#include "read/lattice.hpp"
#include "read/lines.hpp"
#include "read/page.hpp"
#include "read/text.hpp"

namespace mazelint::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kHeadBytes = std::size_t{1} << 16U;

void refuse_foreign_file(const Reading& reading, std::string_view head) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kSignatures{{
      {"\xff\xd8\xff", "a JPEG picture; save it as PNG"},
      {"GIF87a", "a GIF picture; save it as PNG"},
      {"GIF89a", "a GIF picture; save it as PNG"},
      {"II*\0"sv, "a TIFF picture; save it as PNG"},
      {"MM\0*"sv, "a TIFF picture; save it as PNG"},
      {"RIFF", "a WebP picture or other RIFF file; save it as PNG"},
      {"%PDF-", "a PDF document; save the maze as PNG"},
      {"PK\3\4", "a spreadsheet or other ZIP archive; save it as CSV, or unpack it"},
      {"\xd0\xcf\x11\xe0", "an Excel spreadsheet or other Office file; save it as CSV"},
      {"\x1f\x8b", "a gzip archive; unpack it"},
  }};
  std::string_view what;
  for (const auto& [signature, name] : kSignatures) {
    if (head.starts_with(signature)) what = name;
  }
  if (head.starts_with("BM") && head.find('\0') < 16) what = "a BMP picture; save it as PNG";
  if (!what.empty()) reading.fail("unsupported-format", fmt::format("this is {}", what));
}

bool looks_like_maz(std::string_view head) {
  return std::ranges::all_of(head, [](char byte) { return (byte & 0xf0) == 0; }) &&
         head.find_first_not_of("\t\n\r") != std::string_view::npos;
}

Format markup_format(Reading& reading) {
  const std::string_view head = trimmed(reading.input.window().substr(0, kHeadBytes));
  for (const std::string_view opening : {"<?xml", "<map", "<!", "<tileset", "<template", "<svg"}) {
    if (head.starts_with(opening)) return Format::tiled;
  }
  if (!head.starts_with('{') || !trimmed(head.substr(1)).starts_with('"')) return Format::automatic;
  // A broken document goes to the Tiled reader, which says what is wrong with it.
  return json_format(reading.input.whole(kMaxDocumentBytes)) == Format::ldtk ? Format::ldtk
                                                                             : Format::tiled;
}

/// Which bytes occur in some lines.
class Census {
 public:
  explicit Census(const std::deque<PageLine>& lines) {
    std::array<bool, 256> seen{};
    for (const PageLine& line : lines) {
      for (const char kind : line.kinds) seen[static_cast<std::uint8_t>(kind)] = true;
    }
    for (std::size_t kind = 0; kind < seen.size(); ++kind) {
      if (seen[kind] && kind != ' ' && kind != '\t') glyphs_ += static_cast<char>(kind);
    }
  }
  [[nodiscard]] bool has_any(std::string_view some) const {
    return glyphs_.find_first_of(some) != std::string::npos;
  }
  [[nodiscard]] bool has_only(std::string_view some) const {
    return glyphs_.find_first_not_of(some) == std::string::npos;
  }

 private:
  std::string glyphs_;
};

/// Formats whose first lines, perhaps under a title, give them away.
Format format_by_header(const Page& page) {
  const std::vector<PageLine> head = page.filled(3);
  for (std::size_t index = 0; index < 2 && index + 1 < head.size(); ++index) {
    const std::string first = lowered(without_indent(head[index].text).substr(0, 80));
    const std::string second = lowered(without_indent(head[index + 1].text).substr(0, 80));
    if (first.starts_with("type") &&
        (second.starts_with("height") || second.starts_with("width"))) {
      return Format::movingai;
    }
    const bool matrix_rows = (first + second).find_first_not_of("01 \t") == std::string::npos &&
                             head[index].end() == head[index + 1].end();
    if (!matrix_rows && numbers_in(head[index].text).size() == 1 &&
        numbers_in(head[index + 1].text).size() == 2 &&
        head[index].end() - head[index].begin() <= 20) {
      return Format::poj;
    }
  }
  return Format::automatic;
}

bool looks_like_num(const Page& page, const Alphabet& alphabet) {
  const std::vector<PageLine> rows = page.filled();
  const std::vector<std::uint64_t> first = numbers_in(rows.front().text);
  if (first.size() != 6 || *std::max_element(first.begin() + 2, first.end()) > 1) return false;
  // Single digits that all have a meaning are a matrix.
  return std::ranges::any_of(rows, [&](const PageLine& row) {
    return std::ranges::any_of(numbers_in(row.text), [&](std::uint64_t number) {
      return number > 9 || !alphabet.knows(static_cast<char>('0' + number));
    });
  });
}

/// Tells `csp`, `lattice`, `num` and `text` apart. Unless the page is whole, only a CSP map with a
/// size line is certain, and all else is `automatic`.
Format format_by_glyphs(Reading& reading, Page page, const Alphabet& text, bool is_whole) {
  const std::optional<SizeLine> size = page.drop_size_line(reading, text);
  if (!size)
    page.drop_title(
        reading, Alphabet(with_tiles(text_glyphs(), {{"+", ""}, {"-", ""}, {"|", ""}, {"o", ""}})));
  const Census census(page.lines());
  const std::vector<PageLine> rows = page.filled();
  const std::size_t width = count_glyphs(rows.front().kinds);

  std::string pipes = "+-|";
  std::erase_if(pipes, [&](char glyph) { return text.knows(glyph); });
  std::string csp = "#+-|.ST";
  for (const auto& [glyph, traits] : reading.options.tiles) csp += glyph;
  const bool even = census.has_only(csp) && std::ranges::all_of(rows, [&](const PageLine& row) {
                      return count_glyphs(row.kinds) == width;
                    });
  if (even && size && size->second == width && census.has_any(pipes)) return Format::csp;
  if (!is_whole) return Format::automatic;

  if (census.has_any(pipes)) {
    const bool has_t = census.has_any("T") && !reading.options.tiles.contains("T");
    if (has_t && (size || even)) return Format::csp;
    if (looks_like_lattice(rows)) return Format::lattice;
    return size || !census.has_any("01%APEGB^v<>") ? Format::csp : Format::text;
  }
  if (size && size->matches(width, rows.size()) && census.has_only("#.ST")) {
    if (!census.has_any(".")) return size->second == width ? Format::csp : Format::text;
    reading.fail("ambiguous-format",
                 "'.' may mean 'down only' or 'floor' here; say which with --format csp or "
                 "--format text",
                 size->line, 1);
  }
  return looks_like_num(page, text) ? Format::num : Format::text;
}

Format text_format(Reading& reading) {
  if (const Format format = markup_format(reading); format != Format::automatic) return format;
  const Alphabet alphabet(text_glyphs_for(reading));
  Reading trial = reading;  // Notes are left to the reader.
  if (reading.input.fill(kHeadBytes + 1)) {
    std::string_view head = reading.input.window().substr(0, 4 * kHeadBytes);
    head = head.substr(0, head.find_last_of("\r\n") + 1);
    if (head.find_first_of("0123456789") != std::string_view::npos) {
      Page page(trial, head, alphabet);
      Format format = format_by_header(page);
      if (format == Format::automatic)
        format = format_by_glyphs(trial, std::move(page), alphabet, false);
      if (format != Format::automatic) return format;
    }
  }
  Page page(trial, alphabet);
  const Format format = format_by_header(page);
  return format != Format::automatic ? format
                                     : format_by_glyphs(trial, std::move(page), alphabet, true);
}

}  // namespace

Format json_format(std::string_view text) {
  const auto [keys, is_cut_off] = outline_of(text);
  if (keys.contains("jsonVersion") || keys.contains("layerInstances")) return Format::ldtk;
  // Tiled sorts its keys, so a map that is cut off has only the early ones.
  const bool begins_like_a_map =
      keys.contains("compressionlevel") || keys.contains("infinite") || keys.contains("layers");
  const bool is_map =
      is_cut_off ? begins_like_a_map : keys.contains("layers") && keys.contains("tilewidth");
  return is_map ? Format::tiled : Format::automatic;
}

Format prepare_input(Reading& reading) {
  const Format asked = reading.options.format;
  reading.input.fill(kHeadBytes);
  const std::string_view head = reading.input.window().substr(0, kHeadBytes);
  if (head.empty()) reading.fail("empty", "the input is empty; expected a map", 1, 1);
  if (asked == Format::maz) return asked;
  refuse_foreign_file(reading, head);
  if (asked == Format::png) return asked;
  if (asked == Format::automatic && head.starts_with("\x89PNG")) return Format::png;
  if (asked == Format::automatic && looks_like_maz(head)) return Format::maz;
  reading.input.decode_text();
  if (reading.input.window().substr(0, kHeadBytes).find('\0') != std::string_view::npos) {
    reading.fail("unsupported-format", "this is a binary file; expected a map in text");
  }
  return asked == Format::automatic ? text_format(reading) : asked;
}

}  // namespace mazelint::detail
