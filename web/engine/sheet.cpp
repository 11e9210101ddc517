#include "replies.hpp"

#include <algorithm>

#include "cells.hpp"
#include "speller.hpp"

namespace mazelint::web {
namespace {

Items items_by_number(const Maze& maze) {
  Items items;
  for (const LegendItem& item : items_of(maze)) items[static_cast<std::size_t>(item.number)] = item;
  return items;
}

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

std::string poj_text(const Maze& maze) {
  const Items items = items_by_number(maze);
  std::string text = std::to_string(maze.width()) + " " + std::to_string(maze.height());
  for_each_cell(maze, [&](Cell cell) {
    if (cell.x == 0) text += '\n';
    text += items.at(number_at(maze, cell)).glyph;
  });
  return text + "\n";
}

std::set<std::size_t> written_numbers(const Game& game) {
  std::set<std::size_t> numbers;
  if (!game.world && is_in_glyphs(game.format))
    for_each_cell(game.maze, [&](Cell cell) { numbers.insert(number_at(game.maze, cell)); });
  return numbers;
}

/// Null if a judge's format has no glyph for something, such as an end that was given apart.
Json spelt_in(Format format, const Game& game, const Items& items) {
  const Maze& maze = game.maze;
  Speller speller(items, format, written_numbers(game));
  const std::string outside = game.world ? speller.glyph_of({.wall = true}, false, false) : "";
  std::string cells;
  for_each_cell(maze, [&](Cell cell) {
    if (!maze.contains(cell)) return void(cells += outside);
    const std::size_t number = number_at(maze, cell);
    const bool is_start = std::ranges::binary_search(maze.starts(), cell);
    const bool is_goal = std::ranges::binary_search(maze.goals(), cell);
    const Tile* linked =
        game.world && !items.at(number).tile.wall ? linked_tile(game, cell) : nullptr;
    cells += linked != nullptr ? speller.glyph_of(*linked, is_start, is_goal)
                               : speller.glyph_of(number, is_start, is_goal);
  });
  if (speller.has_invented && (format == Format::csp || format == Format::poj)) return {};
  return {{"format", format_name(format)},
          {"width", maze.width()},
          {"height", maze.height()},
          {"cells", cells},
          {"walls", format == Format::lattice ? thin_walls_of(maze, items) : ""},
          {"legend", speller.legend},
          {"wide", speller.wide},
          {"named", speller.named},
          {"spare", speller.spare()},
          {"before", ""},
          {"after", ""}};
}

void add_other_mazes(const Opened& opened, Json& sheet) {
  const std::vector<Maze> all = opened.mazes_as_written();
  const std::size_t level = opened.choices.level;
  if (level >= all.size() || (sheet["format"] != "poj" && all.size() > 1))
    sheet["isPartial"] = true;
  if (level >= all.size() || sheet["format"] != "poj") return;
  std::string before = std::to_string(all.size()) + "\n";
  std::string after;
  for (const Maze& maze : std::span(all).first(level)) before += poj_text(maze);
  for (const Maze& maze : std::span(all).subspan(level + 1)) after += poj_text(maze);
  sheet.update({{"before", before}, {"after", after}});
}

}  // namespace

Json sheet_of(const Game& game, const Opened& opened) {
  const Items items = items_by_number(game.maze);
  const auto is_walled = [](const auto& each) { return !each.second.tile.thin_walls.empty(); };
  const Format format = std::ranges::any_of(items, is_walled) ? Format::lattice
                        : is_in_glyphs(game.format)           ? game.format
                                                              : Format::text;
  Json sheet = spelt_in(format, game, items);
  if (sheet.is_null()) sheet = spelt_in(Format::text, game, items);
  if (!is_in_glyphs(game.format)) sheet["isPartial"] = true;
  if (game.format == Format::poj) add_other_mazes(opened, sheet);
  return sheet;
}

}  // namespace mazelint::web
