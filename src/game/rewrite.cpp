// Glyphs are swapped in the file's own text, and the result is read again to be sure of it.

#include <algorithm>

#include "catalogue/game.hpp"
#include "game/draft.hpp"
#include "game/source.hpp"
#include "mazelint/read.hpp"
#include "read/io/input.hpp"
#include "read/io/lines.hpp"
#include "read/text/alphabet.hpp"

namespace mazelint {
namespace detail {
namespace {

Tile unnamed(Tile tile) {
  tile.names.clear();
  return tile;
}

bool are_alike(const Maze& a, const Maze& b) {
  bool alike = a.width() == b.width() && a.height() == b.height() && a.starts() == b.starts() &&
               a.goals() == b.goals();
  grid_of(a).layout.for_each_cell([&](Cell cell) {
    // A wall's other traits mean nothing.
    alike = alike && (a.tile(cell).wall ? b.tile(cell).wall
                                        : unnamed(a.tile(cell)) == unnamed(b.tile(cell)));
  });
  return alike;
}

class Rewriter {
 public:
  Rewriter(const Map& map, const KeptText& kept)
      : map_(map),
        writing_(source_of(map.maps.front()).writing),
        grid_(grid_of(map.maze)),
        kept_(kept),
        text_(kept.encoding.empty() ? kept.bytes : to_utf8(kept.bytes, kept.encoding, map_.file)) {
    Input input(text_, map_.file);
    while (input.window().starts_with("\xef\xbb\xbf")) input.consume(3);
    for (LineReader reader(input); const std::optional<Line> line = reader.next(text_.size());)
      lines_.push_back(line->text);
  }

  /// How the file writes a plain wall or floor, the commonest way first; then how it could.
  [[nodiscard]] std::vector<std::string> glyphs_for(bool wall) const {
    std::map<Kind, std::pair<std::uint64_t, Cell>> uses;
    grid_.layout.for_each_cell(
        [&](Cell cell) { ++uses.try_emplace(grid_.kind(cell), 0, cell).first->second.first; });
    std::multimap<std::uint64_t, std::string, std::greater<>> ranked;
    const auto is_plain = [&](Kind kind) {
      return grid_.legend->knows(kind) && unnamed(grid_.legend->tile(kind)) == Tile{.wall = wall};
    };
    for (const auto& [kind, use] : uses) {
      if (is_plain(kind))
        ranked.emplace(use.first, kind == ' ' ? " " : std::string(locate(use.second).glyph));
    }
    const bool has_digits = uses.contains('0') || uses.contains('1');
    for (const char glyph : std::string_view(has_digits ? "01" : "#.+")) {
      if (is_plain(static_cast<Kind>(glyph))) ranked.emplace(0, std::string{glyph});
    }
    std::vector<std::string> glyphs;
    for (const auto& [count, glyph] : ranked) glyphs.push_back(glyph);
    return glyphs;
  }

  /// The edits are in reading order. None if the file's encoding would not keep its other bytes.
  [[nodiscard]] std::optional<std::string> with(const std::vector<Edit>& edits,
                                                const std::string& wall,
                                                const std::string& floor) const {
    std::string text;
    const char* copied = text_.data();
    std::size_t padded = 0;
    for (const Edit& edit : edits) {
      const Spelling old = locate(edit.cell);
      if (old.glyph.data() > copied) padded = 0;
      text.append(copied, std::max(copied, old.glyph.data()))
          .append(old.missing - std::min(old.missing, padded), ' ');
      for (int times = writing_.is_doubled ? 2 : 1; times > 0; --times)
        text += edit.kind == EditKind::close ? wall : floor;
      padded = old.glyph.empty() ? old.missing + (writing_.is_doubled ? 2 : 1) : 0;
      copied = std::max(copied, old.end);
    }
    text.append(copied, text_.data() + text_.size());
    if (kept_.encoding.empty()) return text;
    const std::string same = from_utf8(text_, kept_.encoding);
    if (!kept_.bytes.starts_with(same)) return std::nullopt;
    return from_utf8(text, kept_.encoding) + kept_.bytes.substr(same.size());
  }

  [[nodiscard]] bool reads_as(const std::string& bytes, const Maze& wanted) const {
    ReadOptions options = kept_.options;
    if (map_.format == Format::csp) options.format = Format::csp;
    bool is_right = false;
    Input input(bytes, map_.file);
    const auto files = file_system_for(options);
    for_each_draft(input, {{options, *files, kept_.config}}, [&](const Draft& draft) {
      is_right = draft.game && are_alike(wanted, draft.game->maze);
    });
    return is_right;
  }

 private:
  /// Where a cell is written. The glyph is empty for an empty field, and past a short line's end.
  struct Spelling {
    std::string_view glyph;
    const char* end = nullptr;  ///< Of the cell, which may be two glyphs.
    std::size_t missing = 0;    ///< Columns between the line's end and the cell.
  };

  [[nodiscard]] Spelling locate(Cell cell) const {
    const Place place = writing_.rows.place({}, cell);
    const std::string_view line = lines_.at(place.line - 1);
    const std::vector<std::string_view> glyphs = glyphs_in(line);
    const std::size_t width = writing_.is_doubled ? 2 : 1;
    const std::size_t first = writing_.is_doubled ? writing_.rows.place({}, {0, 0}).column - 1 +
                                                        2 * static_cast<std::size_t>(cell.x)
                                                  : place.column - 1;
    const auto begin = [&](std::size_t index) {
      return index < glyphs.size() ? glyphs[index].data() : line.data() + line.size();
    };
    const std::string_view nothing(begin(first), std::size_t{0});
    if (first >= glyphs.size()) return {nothing, begin(first), first - glyphs.size()};
    const bool is_empty_field =
        grid_.kind(cell) == ' ' && (blank_length(glyphs[first]) == 0 || glyphs[first] == "\t");
    if (is_empty_field) return {nothing, begin(first)};
    return {{begin(first), begin(first + 1)}, begin(first + width)};
  }

  const Map& map_;
  const Writing& writing_;
  const Grid& grid_;
  const KeptText& kept_;
  std::string text_;
  std::vector<std::string_view> lines_;
};

}  // namespace
}  // namespace detail

std::string rewritten(const Map& map, const std::vector<Edit>& edits) {
  const detail::KeptText* kept =
      map.is_world() ? nullptr : detail::source_of(map.maps.at(0)).writing.kept.get();
  if (kept == nullptr) throw Error(detail::say::text_not_kept());
  if (edits.empty()) return kept->bytes;
  const Maze wanted = edited(map.maze, edits);
  std::vector<Edit> ordered = edits;
  std::ranges::sort(ordered);
  const detail::Rewriter rewriter(map, *kept);
  // An unused kind of edit needs no glyph.
  const auto glyphs_for = [&](EditKind kind) {
    return std::ranges::count(edits, kind, &Edit::kind) > 0
               ? rewriter.glyphs_for(kind == EditKind::close)
               : std::vector<std::string>(1);
  };
  const std::vector<std::string> walls = glyphs_for(EditKind::close);
  for (const std::string& floor : glyphs_for(EditKind::open)) {
    for (const std::string& wall : walls) {
      const std::optional<std::string> bytes = rewriter.with(ordered, wall, floor);
      if (bytes && rewriter.reads_as(*bytes, wanted)) return *bytes;
    }
  }
  throw Error(detail::say::would_not_read_back());
}

}  // namespace mazelint
