#include "replies.hpp"

#include <utf8.h>

#include <algorithm>
#include <set>

#include "cells.hpp"
#include "mazelint/legend.hpp"

namespace mazelint::web {
namespace {

using Items = std::map<std::size_t, LegendItem>;

Items items_by_number(const Maze& maze) {
  Items items;
  for (const LegendItem& item : items_of(maze)) items[static_cast<std::size_t>(item.number)] = item;
  return items;
}

/// Gives each different tile a glyph, its own if it can.
class Speller {
 public:
  Speller(const Items& items, Format format) : items_(items) {
    for (const auto& [number, item] : items) {
      targets_.insert(item.tile.teleport);
      has_ledges_ = has_ledges_ || !item.tile.jumps.empty();
    }
    for (const auto& [glyph, tile] : built_in(format)) define(glyph, to_string(tile));
    if (format == Format::csp || format == Format::poj) return;
    pool_ = U"abcdefghijklmnpqrstuvwxyzABCDFGHIJKLMNOPQRTUVWXYZ~^<>=@&$!?↑→↓←";
    if (format == Format::text) pool_ += U"o*_-|+";
    // What the user has named keeps its glyph, on the map or not.
    for (const auto& [number, item] : items) {
      if (!item.glyph.empty()) glyph_of(number, item.tile.start, item.tile.goal);
    }
  }

  const std::string& glyph_of(std::size_t number, bool is_start, bool is_goal) {
    std::string& known = by_number_[4 * number + (is_start ? 1U : 0U) + (is_goal ? 2U : 0U)];
    if (!known.empty()) return known;
    return known = glyph_of(items_.at(number).tile, items_.at(number).glyph, is_start, is_goal);
  }

  const std::string& glyph_of(Tile tile, const std::string& own, bool is_start, bool is_goal) {
    // Only a jump can show what else a wall is.
    if (tile.wall && !has_ledges_) tile = {.wall = true, .fixed = tile.fixed};
    tile.start = is_start;
    tile.goal = is_goal;
    std::erase_if(tile.names, [&](const std::string& name) {
      return !targets_.contains(name) && (own.empty() || name == own);
    });
    const std::string traits = to_string(tile);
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
    const std::string_view kept = format == Format::lattice ? " SE" : "#.SE^v<>";
    Glyphs glyphs = text_glyphs();
    std::erase_if(glyphs, [&](const auto& entry) {
      return kept.find(entry.first) == std::string_view::npos;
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
    throw Error(Message("", Code::too_many_glyphs));
  }

  const Items& items_;
  std::set<std::string> targets_;
  bool has_ledges_ = false;
  std::u32string pool_;
  std::size_t tried_ = 0;
  std::map<std::string, std::string> by_traits_;
  std::map<std::size_t, std::string> by_number_;
};

/// A world's tiles have lost their links, which are still to be seen.
const Tile* linked_tile(const Game& game, Cell cell) {
  const Tile& own = game.own_tile(cell);
  return own.respawn || !own.teleport.empty() || !own.warps.empty() ? &own : nullptr;
}

std::string thin_walls_of(const Maze& maze, const Items& items) {
  std::string digits(area_of(maze), '@');
  const auto add = [&](Cell cell, Direction side) {
    if (!maze.contains(cell)) return;
    char& digit = digits[static_cast<std::size_t>(index_of(maze, cell))];
    digit = static_cast<char>(digit | 1 << static_cast<int>(side));
  };
  for_each_cell(maze, [&](Cell cell) {
    if (!maze.contains(cell)) return;
    const Directions walls = items.at(number_at(maze, cell)).tile.thin_walls;
    for (const Direction side : kDirections) {
      if (!walls.contains(side)) continue;
      add(cell, side);
      add(next_to(cell, side), opposite(side));
    }
  });
  return digits;
}

Format dialect_of(const Game& game, const Items& items) {
  const auto is_walled = [](const auto& each) { return !each.second.tile.thin_walls.empty(); };
  if (game.format == Format::lattice || std::ranges::any_of(items, is_walled))
    return Format::lattice;
  if (game.format != Format::csp && game.format != Format::poj) return Format::text;
  // Ends or traits that were given apart may have no glyph in the judge's format.
  const Glyphs own = game.format == Format::csp ? csp_glyphs() : poj_glyphs();
  bool fits = true;
  for_each_cell(game.maze, [&](Cell cell) {
    Tile tile = game.maze.tile(cell);
    tile.names.clear();
    fits = fits && std::ranges::any_of(own, [&](const auto& each) { return each.second == tile; });
  });
  return fits ? game.format : Format::text;
}

std::string poj_text(const Maze& maze) {
  const Items items = items_by_number(maze);
  std::string text = std::to_string(maze.width()) + " " + std::to_string(maze.height());
  for_each_cell(maze, [&](Cell cell) {
    if (cell.x == 0) text += '\n';
    text += items.at(number_at(maze, cell)).glyph;
  });
  return text + "\n";
}

}  // namespace

Json sheet_of(const Game& game) {
  const Maze& maze = game.maze;
  const Items items = items_by_number(maze);
  const Format format = dialect_of(game, items);
  Speller speller(items, format);
  const std::string outside = game.world ? speller.glyph_of({.wall = true}, "", false, false) : "";
  std::string cells;
  for_each_cell(maze, [&](Cell cell) {
    if (!maze.contains(cell)) return void(cells += outside);
    const std::size_t number = number_at(maze, cell);
    const bool is_start = std::ranges::binary_search(maze.starts(), cell);
    const bool is_goal = std::ranges::binary_search(maze.goals(), cell);
    const Tile* linked =
        game.world && !items.at(number).tile.wall ? linked_tile(game, cell) : nullptr;
    cells += linked != nullptr ? speller.glyph_of(*linked, "", is_start, is_goal)
                               : speller.glyph_of(number, is_start, is_goal);
  });
  return {{"format", format_names().at(static_cast<std::size_t>(format))},
          {"width", maze.width()},
          {"height", maze.height()},
          {"cells", cells},
          {"walls", format == Format::lattice ? thin_walls_of(maze, items) : ""},
          {"legend", speller.legend},
          {"named", speller.named},
          {"spare", speller.spare()},
          {"before", format == Format::poj ? "1\n" : ""},
          {"after", ""},
          {"level", 0}};
}

Json sheet_of(const Game& game, std::span<const Maze> all, std::size_t level) {
  Json sheet = sheet_of(game);
  if (level >= all.size() || sheet["format"] != "poj") return sheet;
  std::string before = std::to_string(all.size()) + "\n";
  std::string after;
  for (const Maze& maze : all.first(level)) before += poj_text(maze);
  for (const Maze& maze : all.subspan(level + 1)) after += poj_text(maze);
  sheet.update({{"before", before}, {"after", after}, {"level", level}});
  return sheet;
}

}  // namespace mazelint::web
