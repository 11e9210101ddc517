// The posts alone say where the cells are, so cells may have any
// width and height, and blank lines between the rows do no harm.

#include "read/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "catalogue/doubts.hpp"
#include "catalogue/text.hpp"
#include "read/sample.hpp"
#include "read/text/walls/redraw.hpp"
#include "read/thin_walls.hpp"

namespace mazelint::detail {
namespace {

bool is_post(char kind) { return kind == '+' || kind == 'o'; }

bool is_post_row(const TextLine& line) {
  return !line.is_blank() && is_post(line.kinds[line.begin()]);
}

/// What may stand inside a cell. A config's legend may be meant for other maps, so it only adds.
Glyphs lattice_marks(const Request& request) {
  std::map<std::string, std::string> tiles = request.options.tiles;
  tiles.insert({{"S", "start"}, {"G", "goal"}, {"E", "goal"}, {".", "floor"}});
  constexpr std::string_view kDrawing = "+-|o*#_ ";

  for (const auto& entry : request.config.legend) {
    if (kDrawing.find(entry.first) == kNowhere) tiles.insert(entry);
  }
  return with_tiles({}, tiles);
}

class LatticeReader {
 public:
  LatticeReader(Reading& reading, const TextLines& lines, const Alphabet& marks)
      : reading_(reading), lines_(lines.lines()), alphabet_(marks) {
    find_posts();
    has_doorways_ = takes_dashes_for_doorways();
    for (Kind kind = 0; kind < marks.legend()->size(); ++kind) {
      if (!marks.legend()->knows(kind)) continue;
      first_kind_[kind] = static_cast<Kind>(marks_.size()) * kKindsAMark;
      marks_.push_back({marks.legend()->tile(kind), marks.legend()->glyph(kind)});
    }
  }

  [[nodiscard]] std::size_t width() const { return posts_.size() - 1; }
  [[nodiscard]] std::size_t height() const { return post_rows_.size() - 1; }

  Builder build() {
    check_size(width(), height(), reading_.options.max_cells);
    Builder builder({static_cast<int>(width()), static_cast<int>(height()), {}},
                    thin_wall_legend(marks_));
    std::vector<std::uint64_t> columns(width());
    for (std::size_t x = 0; x < width(); ++x) columns[x] = (posts_[x] + posts_[x + 1]) / 2 + 1;
    std::vector<bool> above = read_post_row(0);
    for (std::size_t y = 0; y < height(); ++y) {
      std::vector<Kind> kinds(width());
      reading_.writing.rows.add(static_cast<int>(y), read_cell_row(y, kinds), columns);
      std::vector<bool> below = read_post_row(y + 1);
      for (std::size_t x = 0; x < width(); ++x) {
        if (above[x]) kinds[x] |= side_bit(Direction::up);
        if (below[x]) kinds[x] |= side_bit(Direction::down);
      }
      builder.add_row(kinds);
      above = std::move(below);
    }
    return builder;
  }

 private:
  [[noreturn]] void refuse(const TextLine& line, std::size_t at, const Message& expected,
                           std::vector<Advice> advice = {}) const {
    const auto& found = at < line.end() ? say::found_glyph : say::found_past_row;
    reading_.fail(found(describe_glyph(line.text, at + 1), expected), line.number, at + 1,
                  std::move(advice));
  }

  void find_posts() {
    const TextLine& top = lines_.front();
    if (!is_post_row(top)) refuse(top, top.begin(), say::expected_post());
    std::set<std::size_t> columns;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      const TextLine& line = lines_[index];
      if (!is_post_row(line) || line.begin() != top.begin()) continue;
      if (line.end() != top.end() || !is_post(line.kinds[line.end() - 1])) {
        refuse(line, std::min(line.end(), top.end()), say::expected_last_post());
      }
      post_rows_.push_back(index);
      for (std::size_t at = 0; at < line.end(); ++at) {
        if (is_post(line.kinds[at])) columns.insert(at);
      }
    }
    if (post_rows_.back() + 1 != lines_.size() || post_rows_.size() < 2 || columns.size() < 2)
      reading_.fail(say::no_closing_posts(), lines_.back().number, 1);
    posts_.assign(columns.begin(), columns.end());
    const auto touching =
        std::ranges::adjacent_find(posts_, [](auto a, auto b) { return a + 1 == b; });
    if (touching != posts_.end()) refuse(top, *touching + 1, say::expected_room_for_cell());
  }

  /// Where other walls are solid, `+- -+` may be either.
  bool takes_dashes_for_doorways() {
    const auto first_with = [&](std::string_view part) {
      return std::ranges::find_if(
          post_rows_, [&](std::size_t row) { return lines_[row].kinds.find(part) != kNowhere; });
    };
    const auto dashed = first_with("- -");
    return dashed != post_rows_.end() && first_with("--") != post_rows_.end() &&
           reading_.doubts().takes_other({say::dashed_wall(lines_[*dashed].number)});
  }

  /// What is drawn at this place. A tab is a space, and so is what lies past a short line.
  static char glyph_at(const TextLine& line, std::size_t at) {
    return at < line.kinds.size() && line.kinds[at] != '\t' ? line.kinds[at] : ' ';
  }

  /// A dotted line is a wall too.
  bool is_wall(const TextLine& line, std::size_t at, char wall) {
    const char glyph = glyph_at(line, at);
    if (glyph != '.' && glyph != ' ' && glyph != wall)
      refuse(line, at, say::expected_wall(std::string{wall}));
    return glyph != ' ';
  }

  std::vector<bool> read_post_row(std::size_t y) {
    const TextLine& line = lines_[post_rows_[y]];
    std::vector<bool> walls(width());
    for (std::size_t x = 0; x < width(); ++x) {
      // Some drawings leave out a post, or run a wall through it.
      if (const char post = line.kinds[posts_[x]]; !is_post(post) && post != '|' && post != '.') {
        is_wall(line, posts_[x], '-');
      }
      // A single blank is part of a dashed line.
      for (std::size_t at = posts_[x] + 1, since_wall = 0; at < posts_[x + 1]; ++at, ++since_wall) {
        if (!is_wall(line, at, '-')) continue;
        if (walls[x] && since_wall > 2) refuse(line, at, say::expected_whole_wall());
        walls[x] = true;
        since_wall = 0;
      }
      if (has_doorways_ &&
          line.kinds.substr(posts_[x], posts_[x + 1] - posts_[x]).find("- -") != kNowhere)
        walls[x] = false;
    }
    return walls;
  }

  void read_cell_line(const TextLine& line, std::vector<Kind>& kinds) {
    if (line.begin() < posts_.front())
      refuse(line, line.begin(), say::expected_nothing_beside_posts(true));
    if (line.end() > posts_.back() + 1)
      refuse(line, line.end() - 1, say::expected_nothing_beside_posts(false));
    for (std::size_t x = 0; x < width(); ++x) {
      if (is_wall(line, posts_[x], '|')) kinds[x] |= side_bit(Direction::left);
      for (std::size_t at = posts_[x] + 1; at < posts_[x + 1]; ++at) {
        const char glyph = glyph_at(line, at);
        if (glyph == ' ') continue;
        if (!alphabet_.knows(glyph))
          refuse(line, at, say::expected_mark(alphabet_.list()), define_glyphs());
        const Kind mark = first_kind_[static_cast<std::uint8_t>(glyph)];
        if (kinds[x] >= kKindsAMark && kinds[x] / kKindsAMark * kKindsAMark != mark)
          refuse(line, at, say::expected_one_mark());
        kinds[x] |= mark;
      }
      if (is_wall(line, posts_[x + 1], '|')) kinds[x] |= side_bit(Direction::right);
    }
  }

  /// In a row of tall cells, a wall that has stopped must not begin again.
  void refuse_gaps(const TextLine& above, const TextLine& line, const std::vector<Kind>& kinds) {
    for (std::size_t x = 0; x <= width(); ++x) {
      const Kind side = x < width() ? kinds[x] & side_bit(Direction::left)
                                    : kinds[x - 1] & side_bit(Direction::right);
      if (side != 0 && glyph_at(above, posts_[x]) == ' ' && glyph_at(line, posts_[x]) != ' ')
        refuse(line, posts_[x], say::expected_whole_wall());
    }
  }

  /// Returns the number of the row's line.
  std::uint64_t read_cell_row(std::size_t y, std::vector<Kind>& kinds) {
    const TextLine& next_posts = lines_[post_rows_[y + 1]];
    if (post_rows_[y] + 1 == post_rows_[y + 1])
      refuse(next_posts, next_posts.begin(), say::expected_row_of_cells());
    const TextLine& last = lines_[post_rows_[y + 1] - 1];
    const TextLine* above = nullptr;
    for (std::size_t index = post_rows_[y] + 1; index < post_rows_[y + 1]; ++index) {
      if (lines_[index].is_blank()) continue;
      if (above != nullptr) refuse_gaps(*above, lines_[index], kinds);
      read_cell_line(lines_[index], kinds);
      above = &lines_[index];
    }
    return (above != nullptr ? *above : last).number;
  }

  Reading& reading_;
  std::span<const TextLine> lines_;
  const Alphabet& alphabet_;
  std::vector<Legend::Item> marks_{{}};
  std::array<Kind, 256> first_kind_{};
  bool has_doorways_ = false;
  std::vector<std::size_t> posts_;      ///< Indices into a line.
  std::vector<std::size_t> post_rows_;  ///< Indices into `lines_`.
};

/// The other letters of `text`, where the map has none of the usual ones.
std::map<std::string, std::string> other_end_letters(const TextLines& lines,
                                                     const Alphabet& marks) {
  const auto is_used = [&](char letter) {
    return std::ranges::any_of(
        lines.lines(), [&](const TextLine& line) { return line.kinds.find(letter) != kNowhere; });
  };
  std::map<std::string, std::string> tiles;
  for (const auto& [letters, role] :
       {std::pair<std::string_view, const char*>("SAP", "start"), {"GETBF", "goal"}}) {
    const auto letter = std::ranges::find_if(letters, is_used);
    if (letter != letters.end() && !marks.knows(*letter)) tiles[{*letter}] = role;
  }
  return tiles;
}

/// Takes away a title and a size line, and returns the latter.
std::optional<SizeLine> drop_heading_of_drawing(TextLines& lines, const Alphabet& marks) {
  const Alphabet drawing = marks.with(drawing_glyphs());
  const std::optional<SizeLine> size = lines.drop_size_line(drawing);
  if (!size && !is_drawing(lines.lines().front())) lines.drop_title(drawing);
  return size;
}

bool begins_with_posts(const Survey& survey) {
  const std::vector<TextLine> rows = survey.rows.first_filled(2);
  const TextLine& top = rows.front();
  return survey.has_pipes && rows.size() > 1 && is_post_row(top) &&
         is_post(top.kinds[top.end() - 1]) && top.kinds.find("++") == kNowhere &&
         top.kinds.find_first_of("#|") == kNowhere && rows[1].kinds.find('#') == kNowhere;
}

}  // namespace

bool is_lattice(Sample& sample) {
  const Survey* survey = sample.whole_survey();
  if (survey == nullptr || survey->is_code) return false;
  if (begins_with_posts(*survey)) return true;
  // What has no glyph that `text` lacks is text, and what has no room in its cells is `csp`.
  const auto is_foreign = [&](char kind) {
    return std::string_view("+-|_*\xff").find(kind) != kNowhere && !sample.alphabet().knows(kind);
  };
  const auto has_room = [](const TextLine& line) {
    return line.kinds.find_first_of(" _\xff", line.begin()) < line.end();
  };
  if (std::ranges::none_of(survey->glyphs, is_foreign) ||
      std::ranges::none_of(survey->rows.filled(), has_room))
    return false;
  const Alphabet marks(lattice_marks(sample.request()));
  TextLines lines = sample.lines(marks);
  drop_heading_of_drawing(lines, marks);
  return redraw(lines, marks).has_value();
}

void read_lattice(Reading& reading) {
  const Alphabet usual(lattice_marks(reading));
  TextLines lines = reading.sample.lines(usual);
  const std::optional<SizeLine> size = drop_heading_of_drawing(lines, usual);
  reading.note_title(lines.title());
  const Alphabet marks = usual.with(other_end_letters(lines, usual));
  if (const std::optional<Redrawn> redrawn = redraw(lines, marks)) {
    const std::uint64_t line = redrawn->line_with_hidden_wall;
    const bool hides = line != 0 && reading.doubts().takes_other({say::mark_may_hide_wall(line)});
    lines = (hides ? redraw(lines, marks, true).value_or(*redrawn) : *redrawn).lines;
  }
  LatticeReader reader(reading, lines, marks);
  if (size && !size->matches(reader.width(), reader.height())) {
    const std::uint64_t other_side = size->first == reader.width() ? size->second : size->first;
    if (size->matches(reader.width(), other_side) && other_side > reader.height())
      reading.fail(say::fewer_rows_than_promised(other_side, reader.height()), size->line, 1);
    reading.note_title(fmt::format("{} {}", size->first, size->second));
  }
  reading.emit(reader.build(), {"'S'", "'G'", true, true});
}

}  // namespace mazelint::detail
