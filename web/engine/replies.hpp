#pragma once

// One function for each kind of request, and the parts that several replies have.

#include <string>
#include <vector>

#include "json.hpp"
#include "mazelint/read.hpp"
#include "opened.hpp"
#include "voice.hpp"

namespace mazelint::web {

inline std::string_view format_name(Format format) {
  return format_names().at(static_cast<std::size_t>(format));
}

// maps.cpp

Json listed(const std::vector<Listing>& listings, const Voice& voice);
Json survey(Choices choices, const Voice& voice);
/// What the program would print with `--json`, for all maps.
std::string json_lines(Choices choices, const std::string& analysis, const Voice& voice);
/// The config that `init` would write.
Json draft(const Choices& choices, const Voice& voice);

// look.cpp

Json look(Opened& opened, bool wants_sheet, const Json& last_shown, const Voice& voice);
/// As an SVG.
std::string picture(Opened& opened, const std::string& analysis, const Voice& voice);

// findings.cpp

Json doubt_of(const Game& game, const Doubt& doubt, const Voice& voice);
Json doubts_of(const Report& report, const Voice& voice);
Json verdict_in(const Report& report, const Voice& voice);
Json checked_of(const Opened& opened, const Voice& voice);
/// The route to one of `Opened::cards`.
Json trace(const Opened& opened, std::size_t card);

// steps.cpp

Json play(Opened& opened, const std::string& route);
Json working(const Opened& opened);

// fix.cpp

Json fix_of(const Opened& opened, const std::string& edits, const Voice& voice);

// sheet.cpp

/// Whether a sheet can be written in this format.
inline bool is_in_glyphs(Format format) {
  return format == Format::text || format == Format::lattice || format == Format::csp ||
         format == Format::poj;
}

/// Any map as a glyph a cell, with a legend, for the page to draw and to paint on.
Json sheet_of(const Game& game, const Opened& opened);

// sprites.cpp: the pictures' own colours and shapes, a cell at a time.

/// Colours, lines, and the marks that belong to no tile.
Json style();

/// A picture of each tile, with these two letters on the ends. Keys are numbered as they come.
Json sprites(const std::vector<std::string>& traits, const std::string& letters);

}  // namespace mazelint::web
