#pragma once

// What a reader saw in a file. src/game gives it its meaning.

#include <algorithm>
#include <span>
#include <variant>

#include "config/config.hpp"
#include "maze/builder.hpp"
#include "mazelint/read.hpp"
#include "read/editor/level.hpp"

namespace mazelint::detail {

/// The line and column of each cell of a text map. Rows that follow the pattern of the row before
/// them take no memory.
class RowPlaces {
 public:
  /// Rows come in order, from 0. `columns` has one entry for each cell or, if the cells are side by
  /// side, only the first.
  void add(int y, std::uint64_t line, std::span<const std::uint64_t> columns) {
    if (!runs_.empty() && runs_.back().line_of(y) == line &&
        std::ranges::equal(runs_.back().columns, columns)) {
      return;
    }
    runs_.push_back({y, line, {columns.begin(), columns.end()}});
  }
  void add(int y, std::uint64_t line, std::uint64_t first_column) {
    add(y, line, std::span(&first_column, 1));
  }

  [[nodiscard]] bool empty() const { return runs_.empty(); }

  /// Without a line if the map is not text.
  [[nodiscard]] Place place(const std::string& file, Cell cell) const {
    if (empty()) return {file};
    const Run& run = *std::prev(std::ranges::upper_bound(runs_, cell.y, {}, &Run::y));
    const auto x = static_cast<std::size_t>(cell.x);
    const std::size_t listed = std::min(x, run.columns.size() - 1);
    return {file, run.line_of(cell.y), run.columns[listed] + (x - listed)};
  }

 private:
  struct Run {
    [[nodiscard]] std::uint64_t line_of(int row) const {
      return line + static_cast<std::uint64_t>(row - y);
    }
    int y;
    std::uint64_t line;
    std::vector<std::uint64_t> columns;
  };
  std::vector<Run> runs_;
};

/// A file as it came, with what it takes to read it again.
struct KeptText {
  std::string bytes;
  std::string encoding;  ///< Empty for UTF-8.
  ReadOptions options;
  Config config;
};

/// How a text writes its cells. It is empty for any other map.
struct Writing {
  RowPlaces rows{};
  bool is_doubled = false;  ///< Each cell is two glyphs.
  std::shared_ptr<const KeptText> kept{};
};

/// What stands in for a start or a goal that neither the map nor an option gives.
struct MissingEnds {
  std::string_view start_glyph{};  ///< How the format marks them, for the error.
  std::string_view goal_glyph{};
  bool openings = false;    ///< Two openings in the border, or one if the other end is known.
  bool micromouse = false;  ///< Inside a closed border: bottom left, and the centre.
  bool is_contest = false;  ///< The format is for micromouse mazes alone.
  /// What the format takes for its ends, which comes before either.
  std::vector<Cell> marked_starts{};
  std::vector<Cell> marked_goals{};
  bool are_defaults = false;  ///< Nothing marks those: the format's own program puts them there.
  bool were_skipped = false;  ///< Skipped text names an end, so nothing may stand in for one.
};

/// A cell of a picture, or one of its sides, that is between wall and floor.
struct Unclear {
  Cell cell;
  std::optional<Direction> side{};
};

/// A map whose file has a glyph, a number or some pixels for each cell. A legend says what those
/// mean, so they have gone straight into a builder, with no list of things between.
struct Sheet {
  Builder cells;
  MissingEnds missing{};
  Writing writing{};
  std::shared_ptr<const Art> art{};
  std::vector<Unclear> unclear{};
};

/// A decoded text or a picture, kept to be read again another way.
struct KeptInput {
  std::string bytes;
  std::optional<Pixels> pixels{};  ///< If set, the bytes are these.
};

/// One map of a file, or why it cannot be read.
struct MapThings {
  std::string file;
  std::string file_from_config{};  ///< As a config names the file. Empty if it is no file.
  Format format = Format::automatic;
  std::optional<std::string> level{};
  bool has_siblings = false;
  bool is_wanted = true;  ///< Else it is here only for its links to the one that is.
  /// Some lines that are not UTF-8, so that a fault in one may come from the wrong encoding.
  std::set<std::uint64_t> invalid_lines{};
  std::vector<Remark> warnings{};
  std::vector<Remark> notes{};
  std::vector<Remark> assumptions{};
  std::vector<Doubt> doubts{};
  std::shared_ptr<const KeptInput> input{};  ///< Of a sheet that has doubts.
  std::variant<std::monostate, Error, Sheet, Level> content{};

  /// A note that is repeated, with the options that override it, if the maze has no route.
  /// The first piece of advice needs no lead.
  void assume(const Message& message, std::vector<Advice> overrides, std::optional<Cell> cell) {
    notes.push_back({message, cell});
    overrides.front().lead = say::if_wrong();
    assumptions.push_back({message, cell, std::move(overrides)});
  }
};

}  // namespace mazelint::detail
