#include "read/formats.hpp"

#include "catalogue/text.hpp"
#include "read/sample.hpp"
#include "read/text/sized/sized.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

struct Header {
  bool has_type = false;
  std::optional<std::uint64_t> width;
  std::optional<std::uint64_t> height;

  /// False if the line is none of the header's.
  bool take(const Reading& reading, const Line& line) {
    const std::string text = lowered(trimmed(without_indent(line.text)));
    const auto value_of = [&](std::string_view key) {
      return text.starts_with(key) ? without_indent(std::string_view(text).substr(key.size())) : "";
    };
    if (const std::string_view type = value_of("type"); !type.empty()) {
      if (type == "octile") return has_type = true;
      reading.fail(say::not_octile(type), line.number, 1);
    }
    const auto take_side = [&](std::string_view key, std::optional<std::uint64_t>& side) {
      const std::vector<std::uint64_t> numbers = numbers_in(value_of(key));
      if (numbers.size() != 1 || side) return false;
      side = numbers.front();
      return true;
    };
    return take_side("width", width) || take_side("height", height);
  }
};

}  // namespace

bool is_movingai(Sample& sample) {
  const auto begins = [](const TextLine& line, std::string_view word) {
    return lowered(without_indent(line.text).substr(0, word.size())) == word;
  };
  const Survey* survey = sample.survey();
  return survey != nullptr && survey->begins_with([&](const TextLine& type, const TextLine& side) {
    return begins(type, "type") && (begins(side, "height") || begins(side, "width"));
  });
}

void read_movingai(Reading& reading) {
  SizedReader reader(reading, glyphs_from({{".GSBgsb", "floor"}, {"@OTWotw", "wall"}}));
  Header header;
  for (bool first = true;; first = false) {
    const std::optional<Line> line = reader.lines().next_filled();
    if (line && header.take(reading, *line)) continue;
    if (line && first) {
      reading.note_title(line->text);
      continue;
    }
    const std::string_view text = line ? without_indent(line->text) : "";
    const bool is_last =
        lowered(text.substr(0, 3)) == "map" && without_indent(text.substr(3)).empty();
    if (is_last && header.has_type && header.width && header.height) break;
    const Message expected = say::expected_movingai_header();
    reading.fail(
        line ? say::found_text(text, expected) : say::header_cut_off(say::found_no_more(expected)),
        reader.lines().number() + (line ? 0 : 1), 1);
  }
  const std::uint64_t height = header.height.value_or(0);
  Builder builder = reader.rows(header.width.value_or(0), height, false);
  reader.expect_end(say::expected_end_after_rows(height));
  reading.emit(std::move(builder), {});
}

}  // namespace mazelint::detail
