#include "report/terminal/style.hpp"

#include <fmt/format.h>

namespace mazelint::detail {

std::string Style::heading(const Place& place, const std::optional<std::string>& level) const {
  std::string text = place.file == "-" ? "<stdin>" : printable(place.file);
  // A line that begins with "::" would be a command to GitHub's runner.
  if (const std::size_t first = text.find_first_not_of(' ');
      first < text.size() && text[first] == ':')
    text.insert(0, "./");
  if (place.line != 0) return text + fmt::format(":{}:{}", place.line, place.column);
  return level ? text + ": " + (*this)(say::level_named(*level)) : text;
}

std::string Style::heading(const Game& game, std::optional<Cell> cell) const {
  return cell ? heading(game.place(*cell), game.maps[game.locate(*cell).map].level)
              : heading({game.file}, game.level);
}

}  // namespace mazelint::detail
