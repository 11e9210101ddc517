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
  Conclusion conclusion = Conclusion::failed;
  Message verdict;
  std::optional<Error> error;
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
  /// A map to show, and to click on, even if all that it lacks is ends. Of a world that cannot be
  /// joined, it is the one that was last shown, if that is known.
  [[nodiscard]] std::optional<Game> shown(const Json& last) const;

  Choices choices;
  std::vector<Listing> levels;  ///< Of the chosen file.
  /// The findings, and then the traps that are allowed.
  std::vector<Finding> cards;

 private:
  Report read_chosen();

  Report checked_;
  std::optional<Report> solved_;
  std::optional<Player> player_;
};

/// The same analysis, after the edits that have been applied.
Report with_edits(const Report& report, const Choices& choices);

}  // namespace mazelint::web
