#pragma once

// One function for each kind of request about a map.

#include <string>

#include "opened.hpp"
#include "voice.hpp"

namespace mazelint::web {

Json survey(const Choices& choices, const Voice& voice);
/// What the program would print with `--json`, for all maps.
std::string json_lines(Choices choices, const std::string& analysis, const Voice& voice);

Json look(Opened& opened, bool wants_sheet, const Voice& voice);
/// The way into a trap; if there is none, to the cell nearest the goal.
Json trace(const Opened& opened, std::size_t trap);
Json play(Opened& opened, const std::string& route);
Json working(const Opened& opened);
Json fix_of(const Opened& opened, const std::string& edits, const Voice& voice);
/// As an SVG.
std::string picture(Opened& opened, const std::string& analysis);

}  // namespace mazelint::web
