#include "sheet.hpp"

#include <utf8.h>

#include <algorithm>
#include <set>

#include "maze/glyphs.hpp"
#include "maze/traits.hpp"
#include "practice/problem.hpp"
#include "read/source.hpp"

namespace mazelint::web {
namespace {

using detail::Grid;
using detail::Kind;

/// Gives each different tile a glyph, its own if it can.
class Speller {
 public:
  Speller(const Grid& grid, Format format) : legend_(*grid.legend) {
    for (Kind kind = 0; kind < legend_.size(); ++kind) targets_.insert(legend_.tile(kind).teleport);
    for (const auto& [glyph, tile] : built_in(format)) define(glyph, detail::to_string(tile));
    if (format == Format::csp || format == Format::poj) return;
    pool_ = U"abcdefghijklmnpqrstuvwxyzABCDFGHIJKLMNOPQRTUVWXYZ~^<>=@&$!?↑→↓←";
    if (format == Format::text) pool_ += U"o*_-|+";
    // What the user has named keeps its glyph, on the map or not.
    for (Kind kind = 0; kind < legend_.size(); ++kind) {
      if (legend_.knows(kind) && !legend_.glyph(kind).empty())
        glyph_of(kind, legend_.tile(kind).start, legend_.tile(kind).goal);
    }
  }

  const std::string& glyph_of(Kind kind, bool is_start, bool is_goal) {
    std::string& known = by_kind_[4 * kind + (is_start ? 1U : 0U) + (is_goal ? 2U : 0U)];
    if (!known.empty()) return known;
    return known = glyph_of(legend_.tile(kind), legend_.glyph(kind), is_start, is_goal);
  }

  const std::string& glyph_of(Tile tile, const std::string& own, bool is_start, bool is_goal) {
    if (tile.wall) tile = {.wall = true, .fixed = tile.fixed};
    tile.start = is_start;
    tile.goal = is_goal;
    std::erase_if(tile.names, [&](const std::string& name) {
      return !targets_.contains(name) && (own.empty() || name == own);
    });
    const std::string traits = detail::to_string(tile);
    if (!by_traits_.contains(traits)) {
      const std::string glyph = can_keep(own) ? own : next_free();
      define(glyph, traits);
      named[glyph] = traits;
    }
    return by_traits_.at(traits);
  }

  [[nodiscard]] std::string spare() const {
    std::string glyphs;
    for (const char32_t code : pool_) glyphs += is_free(encoded(code)) ? encoded(code) : "";
    return glyphs;
  }

  std::map<std::string, std::string> legend;
  std::map<std::string, std::string> named;  ///< The part of it that the format does not know.

 private:
  static Glyphs built_in(Format format) {
    if (format == Format::csp) return csp_glyphs();
    if (format == Format::poj) return poj_glyphs();
    if (format == Format::lattice)
      return detail::glyphs_from({{" ", "floor"}, {"S", "start"}, {"E", "goal"}});
    Glyphs glyphs = text_glyphs();
    std::erase_if(glyphs, [](const auto& entry) {
      return std::string_view("#.SE^v<>").find(entry.first) == std::string_view::npos;
    });
    return glyphs;
  }
  static std::string encoded(char32_t code) { return utf8::utf32to8(std::u32string{code}); }

  void define(const std::string& glyph, const std::string& traits) {
    legend[glyph] = traits;
    by_traits_[traits] = glyph;
  }
  /// Every glyph is a name too, so one that a teleporter leads to is taken.
  [[nodiscard]] bool is_free(const std::string& glyph) const {
    return !legend.contains(glyph) && !targets_.contains(glyph);
  }
  /// The page counts in UTF-16, where four bytes of UTF-8 would be two cells.
  [[nodiscard]] bool can_keep(const std::string& own) const {
    return !own.empty() && own.size() < 4 && !legend.contains(own) &&
           (own.size() > 1 || pool_.find(static_cast<char32_t>(own[0])) != std::u32string::npos);
  }
  std::string next_free() {
    constexpr char32_t kFirstIdeograph = 0x4e00;
    constexpr std::size_t kMostGlyphs = 20'000;
    for (; tried_ < kMostGlyphs; ++tried_) {
      std::string glyph = encoded(
          tried_ < pool_.size() ? pool_[tried_] : kFirstIdeograph + static_cast<char32_t>(tried_));
      if (is_free(glyph)) return glyph;
    }
    throw Error(Code::too_many_glyphs, "the map has too many different tiles for the page");
  }

  const detail::Legend& legend_;
  std::set<std::string> targets_;
  std::u32string pool_;
  std::size_t tried_ = 0;
  std::map<std::string, std::string> by_traits_;
  std::map<Kind, std::string> by_kind_;
};

/// A world's own tiles have lost their links, which are still to be seen.
const Tile* linked_tile(const Grid& grid, Cell cell) {
  if (!grid.atlas || grid.tile(cell).wall) return nullptr;
  const Tile& own = grid.atlas->tile(grid.atlas->locate(cell));
  return detail::teleports(own) || !own.warps.empty() ? &own : nullptr;
}

std::string thin_walls_of(const Grid& grid) {
  std::string digits;
  grid.layout.for_each_cell([&](Cell cell) {
    int sides = 0;
    for (const Direction side : kDirections)
      sides |= grid.has_thin_wall(cell, side) ? 1 << detail::index_of(side) : 0;
    digits += static_cast<char>('@' + sides);
  });
  return digits;
}

Format dialect_of(const Map& map, const Grid& grid) {
  if (grid.legend->has_thin_walls() || map.format == Format::lattice) return Format::lattice;
  if (map.format != Format::csp && map.format != Format::poj) return Format::text;
  // Ends or traits that were given apart may have no glyph in the judge's format.
  const Glyphs own =
      map.format == Format::csp ? csp_glyphs() : poj_glyphs();
  bool fits = true;
  grid.layout.for_each_cell([&](Cell cell) {
    Tile tile = map.maze.tile(cell);
    tile.names.clear();
    fits = fits && std::ranges::any_of(own, [&](const auto& each) { return each.second == tile; });
  });
  return fits ? map.format : Format::text;
}

std::string poj_text(const Maze& maze) {
  const Grid& grid = detail::grid_of(maze);
  detail::Rows rows = detail::filled(maze.width(), maze.height(), '.');
  grid.layout.for_each_cell(
      [&](Cell cell) { detail::at(rows, cell) = static_cast<char>(grid.kind(cell)); });
  return detail::sized_text(detail::Problem::poj, rows);
}

}  // namespace

Json sheet_of(const Map& map) {
  const Grid& grid = detail::grid_of(map.maze);
  const Format format = dialect_of(map, grid);
  Speller speller(grid, format);
  std::string cells;
  grid.layout.for_each_cell([&](Cell cell) {
    const bool is_start = grid.is_start(cell);
    const bool is_goal = grid.is_goal(cell);
    if (const Tile* linked = linked_tile(grid, cell)) {
      cells += speller.glyph_of(*linked, "", is_start, is_goal);
    } else {
      cells += speller.glyph_of(grid.kind(cell), is_start, is_goal);
    }
  });
  return {{"format", format_names().at(static_cast<std::size_t>(format))},
          {"width", map.maze.width()},
          {"height", map.maze.height()},
          {"cells", cells},
          {"walls", format == Format::lattice ? thin_walls_of(grid) : ""},
          {"legend", speller.legend},
          {"named", speller.named},
          {"spare", speller.spare()},
          {"before", format == Format::poj ? "1\n" : ""},
          {"after", ""},
          {"level", 0}};
}

Json sheet_of(const Map& map, std::span<const Maze> all, std::size_t level) {
  Json sheet = sheet_of(map);
  if (level >= all.size() || sheet["format"] != "poj") return sheet;
  std::string before = std::to_string(all.size()) + "\n";
  std::string after;
  for (const Maze& maze : all.first(level)) before += poj_text(maze);
  for (const Maze& maze : all.subspan(level + 1)) after += poj_text(maze);
  sheet.update({{"before", before}, {"after", after}, {"level", level}});
  return sheet;
}

}  // namespace mazelint::web
