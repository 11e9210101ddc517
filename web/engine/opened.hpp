#pragma once

#include <optional>
#include <vector>

#include "choices.hpp"
#include "mazelint/player.hpp"

namespace mazelint::web {

/// One entry in the page's list of maps.
struct Listing {
  std::string file;
  std::size_t level = 0;
  std::string name;
  Message verdict;  ///< Empty after an error.
  bool is_clean = false;
};

Listing listing_of(const Report& report, std::size_t level);

/// The chosen map, checked. All else about it is worked out when it is first wanted.
class Opened {
 public:
  explicit Opened(Choices given);

  [[nodiscard]] const Report& checked() const { return checked_; }
  /// These throw the map's `Error`, if it has one.
  [[nodiscard]] const Game& game() const;
  const Report& solved();
  const Player& player();

  /// All of the chosen file, without the user's ends. Empty if one cannot be read.
  [[nodiscard]] std::vector<Maze> mazes_as_written() const;
  /// A map to show, and to click on, even if all that it lacks is ends.
  [[nodiscard]] std::optional<Game> shown() const;

  Choices choices;
  std::vector<Listing> levels;  ///< Of the chosen file.

 private:
  Report read_chosen();

  Report checked_;
  std::optional<Report> solved_;
  std::optional<Player> player_;
};

/// The same analysis, after the edits that have been applied.
Report with_edits(const Report& report, const Choices& choices);

}  // namespace mazelint::web
