#pragma once

// One function for each kind of request about a map. A spot is a cell's number in reading order.

#include <string>

#include "opened.hpp"

namespace mazelint::web {

Json survey(const Choices& choices);
/// What the program would print with `--json`, for all maps.
std::string json_lines(Choices choices, const std::string& analysis);

Json look(Opened& opened, bool wants_sheet);
/// The way into a trap; if there is none, to the cell nearest the goal.
Json trace(const Opened& opened, std::size_t trap);
Json play(Opened& opened, const std::string& route);
Json working(const Opened& opened);
Json mend(const Opened& opened, const std::string& edits);
/// As an SVG.
std::string picture(Opened& opened, const std::string& analysis);

}  // namespace mazelint::web
