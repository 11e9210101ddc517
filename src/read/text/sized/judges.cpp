#include "read/formats.hpp"

#include <algorithm>

#include "catalogue/doubts.hpp"
#include "catalogue/text.hpp"
#include "read/sample.hpp"
#include "read/text/sized/sized.hpp"

namespace mazelint::detail {
namespace {

bool begins_with_size_line(Input& input) {
  input.fill(LineReader::kLongestHeader);
  Input head(input.window(), input.name());
  LineReader lines(head);
  for (int count = 0; count < 2; ++count) {
    const std::optional<Line> line = lines.next_filled(kMaxHeldBytes);
    if (line && !numbers_in(line->text).empty()) return true;
  }
  return false;
}

/// Rows and columns of a map that has no size line. Moves `lines` past a title.
std::vector<std::uint64_t> measure(Reading& reading, LineReader& lines) {
  const Alphabet alphabet(with_tiles(csp_glyphs(), reading.options.tiles));
  TextLines rows = reading.sample.lines(alphabet);
  rows.drop_title(alphabet);
  reading.note_title(rows.title());
  const Survey* survey = reading.sample.survey();
  if (reading.options.format == Format::automatic && survey != nullptr &&
      survey->has_only("#-ST")) {
    const Advice as_text{{}, Option::format, {"text"}};
    reading.doubts().add({{say::dash_may_be_floor()},
                          Doubt::Second::opens,
                          {{say::as_csp_tile(), {}, {{{}, Option::format, {"csp"}}}},
                           {say::as_floor(), {}, {as_text, {{}, Option::tiles, {"-=floor"}}}}}});
  }
  if (rows.title()) lines.next_filled(kMaxHeldBytes);
  return {rows.count_filled(), count_glyphs(rows.lines().front().kinds)};
}

}  // namespace

bool is_poj(Sample& sample) {
  const Survey* survey = sample.survey();
  if (survey == nullptr) return false;
  // Several mazes without their count, which the reader asks for.
  const auto is_size = [](const TextLine& line) { return numbers_in(line.text).size() == 2; };
  if (survey->size && survey->has_only("#.SE0123456789") && survey->has_any("#") &&
      std::ranges::any_of(survey->rows.filled(), is_size))
    return true;
  return survey->begins_with([](const TextLine& count, const TextLine& size) {
    const auto is_binary = [](const TextLine& line) {
      return without_indent(line.text).find_first_not_of("01 \t") == kNowhere;
    };
    const bool are_matrix_rows = is_binary(count) && is_binary(size) && count.end() == size.end();
    return count.end() - count.begin() <= 20 && !are_matrix_rows &&
           numbers_in(count.text).size() == 1 && numbers_in(size.text).size() == 2;
  });
}

bool is_csp(Sample& sample) {
  const Survey* survey = sample.survey();
  if (survey == nullptr) return false;
  const std::optional<SizeLine>& size = survey->size;
  const std::size_t width = count_glyphs(survey->rows.lines().front().kinds);
  std::string glyphs = "#+-|.ST";
  for (const auto& [glyph, traits] : sample.options().tiles) glyphs += glyph;
  const bool is_even = survey->has_only(glyphs) &&
                       std::ranges::all_of(survey->rows.filled(), [&](const TextLine& row) {
                         return count_glyphs(row.kinds) == width;
                       });
  if (is_even && size && size->second == width && survey->has_pipes &&
      (survey->has_any("ST") || sample.whole_survey() == nullptr))
    return true;
  if (sample.whole_survey() == nullptr) return false;

  if (survey->has_pipes) {
    // One of these as the only floor, without the problem's own ends, is floor like any other.
    const auto floors = std::ranges::count_if(
        std::string_view("+-|."), [&](char glyph) { return survey->has_any({&glyph, 1}); });
    if (floors == 1 && !(survey->has_only(glyphs) && survey->has_any("ST")) &&
        !(survey->has_any("S") && survey->has_any("T")))
      return false;
    const bool has_t = survey->has_any("T") && !sample.options().tiles.contains("T");
    if (has_t && (is_even || (size && !is_lattice(sample)))) return true;
    return !is_lattice(sample) && (size || !survey->has_any("01%APEGB^v<>"));
  }
  if (!size || !size->matches(width, survey->rows.count_filled()) || !survey->has_only("#.ST"))
    return false;
  if (!survey->has_any(".")) return size->second == width;
  throw Error(say::ambiguous_dot(), {{}, size->line, 1},
              {{say::for_the_first(), Option::format, {"csp"}},
               {say::for_the_second(), Option::format, {"text"}}});
}

void read_csp(Reading& reading) {
  SizedReader reader(reading, csp_glyphs());
  const std::vector<std::uint64_t> size =
      reading.as_judge || begins_with_size_line(reading.input)
          ? reader.numbers(2, say::expected_rows_and_columns(), true)
          : measure(reading, reader.lines());
  Builder builder = reader.rows(size[1], size[0], true);
  reader.expect_end(say::expected_end_after_rows(size[0]));
  reading.emit(std::move(builder), {"'S'", "'T'"});
}

void read_poj(Reading& reading) {
  SizedReader reader(reading, poj_glyphs());
  const std::uint64_t count = reader.numbers(1, say::expected_maze_count(), true).front();
  const std::optional<std::string>& wanted = reading.options.level;
  bool found = false;
  const Message expected = say::expected_maze_size(count);
  for (std::uint64_t done = 0; done < count; ++done) {
    reading.map.level = std::to_string(done + 1);
    const std::vector<std::uint64_t> size = reader.numbers(2, expected);
    Builder builder = reader.rows(size[0], size[1], true);
    done + 1 == count ? reader.expect_end(say::expected_end_after_mazes(count))
                      : reader.expect_no_row();
    if (wanted && wanted != reading.map.level) {
      reading.writing = {};
      continue;
    }
    found = true;
    reading.map.has_siblings = count > 1 && !wanted;
    reading.emit(std::move(builder), {"'S'", "'E'"});
  }
  reading.map.level = wanted;
  if (count == 0) reader.expect_end(say::expected_end_after_zero());
  if (found || reading.as_judge) return;
  reading.fail(wanted ? say::no_such_maze(*wanted, count) : say::file_without_mazes());
}

}  // namespace mazelint::detail
