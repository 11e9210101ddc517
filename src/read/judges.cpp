// The inputs of the two founding problems.

#include <fmt/core.h>

#include "maze/words.hpp"
#include "read/ends.hpp"
#include "read/page.hpp"
#include "read/readers.hpp"
#include "read/sized.hpp"

namespace mazelint::detail {
namespace {

bool begins_with_size_line(Input& input) {
  input.fill(LineReader::kLongestHeader);
  Input head = Input::of(input.window(), input.name());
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
  Page page(reading, alphabet);
  if (page.drop_title(reading, alphabet)) lines.next_filled(kMaxHeldBytes);
  const std::vector<PageLine> rows = page.filled();
  return {rows.size(), count_glyphs(rows.front().kinds)};
}

}  // namespace

void read_csp(Reading& reading) {
  SizedReader reader(reading, csp_glyphs());
  const std::vector<std::uint64_t> size =
      reading.as_judge || begins_with_size_line(reading.input)
          ? reader.numbers(2, "the numbers of rows and columns, 'R C'", true)
          : measure(reading, reader.lines());
  Builder builder = reader.rows(size[1], size[0], true);
  reader.expect_end("the map's " + counted(size[0], "row"));
  reading.emit(finish_with_ends(reading, std::move(builder), {"'S'", "'T'"}));
}

void read_poj(Reading& reading) {
  SizedReader reader(reading, poj_glyphs());
  const std::uint64_t count = reader.numbers(1, "the number of mazes", true).front();
  const std::optional<std::string>& wanted = reading.options.level;
  bool found = false;
  const std::string what =
      fmt::format("the width and height 'w h' of each of {}", counted(count, "maze"));
  for (std::uint64_t done = 0; done < count; ++done) {
    reading.level = std::to_string(done + 1);
    const std::vector<std::uint64_t> size = reader.numbers(2, what);
    Builder builder = reader.rows(size[0], size[1], true);
    if (done + 1 == count) reader.expect_end("the " + counted(count, "maze") + " promised");
    if (wanted && wanted != reading.level) {
      reading.source = {};
      continue;
    }
    found = true;
    reading.source.has_siblings = count > 1 && !wanted;
    // Its rows were all read, so a maze that lacks an end does not stop the next.
    try {
      reading.emit(finish_with_ends(reading, std::move(builder), {"'S'", "'E'"}));
    } catch (const Error& error) {
      reading.emit(error);
    }
  }
  reading.level = wanted;
  if (count == 0) reader.expect_end("a count of 0 mazes");
  if (found || reading.as_judge) return;
  if (!wanted) reading.fail("no-map", "the file holds no maze");
  reading.fail("no-such-level",
               fmt::format("there is no level {}; the file holds {}, numbered from 1",
                           in_quotes(*wanted), counted(count, "maze")));
}

}  // namespace mazelint::detail
