#pragma once

// One function for each kind of request about a map.

#include <span>
#include <string>
#include <vector>

#include "json.hpp"
#include "mazelint/read.hpp"
#include "opened.hpp"
#include "voice.hpp"

namespace mazelint::web {

Json survey(const Choices& choices, const Voice& voice);
/// What the program would print with `--json`, for all maps.
std::string json_lines(Choices choices, const std::string& analysis, const Voice& voice);

Json look(Opened& opened, bool wants_sheet, const Voice& voice);
/// The way into a trap; if there is none, to the cell nearest the goal.
Json trace(const Opened& opened, std::size_t card);
Json play(Opened& opened, const std::string& route);
Json working(const Opened& opened);
Json fix_of(const Opened& opened, const std::string& edits, const Voice& voice);
/// As an SVG.
std::string picture(Opened& opened, const std::string& analysis);

/// Any map as a glyph a cell, with a legend, for the page to draw and to paint on.
Json sheet_of(const Game& game);

/// The same for one maze of a POJ file, with the text of the others.
Json sheet_of(const Game& game, std::span<const Maze> all, std::size_t level);

// The pictures' own colours and shapes, a cell at a time.

/// Colours, lines, and the marks that belong to no tile.
Json style();

/// A picture of each tile. Keys are numbered as they come.
Json sprites(const std::vector<std::string>& traits);

}  // namespace mazelint::web
