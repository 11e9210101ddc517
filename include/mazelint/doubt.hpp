#pragma once

// What keeps a game from being called clean, besides its traps. docs/verdicts.md has the rules.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazelint/error.hpp"

namespace mazelint {

/// What came of one map, in a word. Later releases may add more.
enum class Conclusion : std::uint8_t {
  failed,  ///< It could not be read or analysed.
  clean,
  traps,
  unsolvable,
  broken,     ///< It has no trap, but another finding.
  unchecked,  ///< The answer depends on a doubt.
  skipped,    ///< It was to be checked, but lacks an end.
  route,      ///< It was solved, and a goal can be reached.
  no_route,
  fixable,  ///< It was not clean, and `fix` found edits that remove its traps.
  no_fix,
};

/// As JSON writes it.
std::string_view name_of(Conclusion conclusion);

/// Something that is wrong however the map is read, such as a start inside a wall.
struct Fault {
  Remark remark{};
  /// If not empty, it counts only if the player can get to one of these.
  std::vector<Cell> cells{};
};

/// One way to settle a doubt. It has either lines for the config or options.
struct Choice {
  Message reading{};  ///< "as walls"
  std::string config{};
  std::vector<Advice> options{};
  // What comes of it. Only the doubts of a `Report` have these.
  std::optional<Conclusion> conclusion{};
  Message outcome{};
};

/// Something that was seen, and that no rule or convention explains.
struct Doubt {
  /// How the second reading differs from the first.
  enum class Second : std::uint8_t {
    none,   ///< There is none to try, so the game cannot be called clean.
    opens,  ///< It lets the player do more.
    shuts,
    excuses  ///< It is plausible only if the game fails under the first.
  };

  Remark remark{};
  Second second = Second::none;
  std::vector<Choice> choices{};  ///< The first is the likelier, and the game was made with it.
  /// Without a second reading: if not empty, it counts only if the player can get at one of these.
  std::vector<Cell> cells{};
  std::optional<std::size_t> map{};  ///< Likewise, only if the player reaches this map.

  /// The same for all doubts that the same choice settles, in whichever map.
  [[nodiscard]] std::string cause() const;
};

}  // namespace mazelint
