#pragma once

#include "analysis/keys/keyrings.hpp"

namespace mazelint::detail {

/// For each region of a game, the sets of keys that reach it, and those of them that can win.
class KeySearch {
 public:
  /// The keys are without a height.
  struct Waypoint {
    Region region;
    KeySet keys;
  };

  /// A cell that a forced move touches.
  struct Touch {
    Spot spot = 0;
    Region region = 0;        ///< Where the move begins.
    Errand earlier = 0;       ///< Of the move up to the cell.
    Errand own = 0;           ///< Of the step onto it.
    Diagram sets = kNothing;  ///< The keys just before that step. Some of them can take it.
  };

  /// Throws `Error` if the game is too hard for the search's limit.
  explicit KeySearch(Search& search);

  void mark_cells(Plane& reached, Plane& safe, Plane& trapped) const;
  /// Those of the cells, all reached with these keys, that are trapped with them.
  [[nodiscard]] Bits trapped_among(std::size_t block, Bits cells, KeySet keys) const;
  /// Those of the cells at which a player with these keys is at the waypoint.
  [[nodiscard]] Bits at_waypoint(std::size_t block, Bits cells, KeySet keys,
                                 Waypoint waypoint) const;

  /// Calls `visit(hop, is_entry)` for the moves of trapped players, and those of safe players into
  /// a trap. Plain steps within a patch are left out.
  void for_each_crossing(const std::function<void(const Regions::Hop&, bool)>& visit);

  /// Visits each cell that such a move touches, at least once with each set of keys that it can
  /// have.
  void for_each_touch(const std::function<void(const Touch&)>& visit);
  /// The touch by players without this key, if there are any.
  std::optional<Touch> lacking(Touch touch, const std::string& name);

  /// Those that some player at rest has.
  std::vector<Key> keys_ever_held();
  /// The fewest further keys with which the player could be there, and still win.
  [[nodiscard]] KeySet missing_keys(State state) const;

  /// Of the states that are reached. Counting stops once there are more than `enough`.
  [[nodiscard]] double count_states(double enough) const;
  /// Whether some region is reached with more different sets than this.
  [[nodiscard]] bool has_more_sets_than(std::size_t sets) const;
  [[nodiscard]] bool is_solvable() const;

  /// A start, and each state just after the keys have changed, on some way to this reached cell.
  /// It ends with a state that is trapped there, if there is one and it is wanted.
  std::vector<Waypoint> way_to(Spot spot, bool wants_trap);
  /// The same, to where the move can be made.
  std::vector<Waypoint> way_to(const Touch& touch);
  /// A cell of each region that has a trap state.
  [[nodiscard]] std::vector<Spot> trap_spots() const;

 private:
  /// A time when a region's reached sets grew, by an edge from these sets of another.
  struct Growth {
    Diagram sets;
    const Regions::Edge* edge;  ///< Null at a start.
    Diagram source;
  };
  struct Sets {
    Diagram reached = kNothing;
    Diagram winning = kNothing;
    Diagram trapped = kNothing;
    std::vector<Growth> history{};
  };

  void search_forward();
  void search_backward();
  std::vector<Waypoint> way_to(Waypoint at);
  void follow(State from, Press direction, Touch touch, std::map<Motion, Diagram>& passed,
              const std::function<void(const Touch&)>& visit);

  Search& search_;
  const Keys& keys_;
  Cases cases_;
  Regions regions_;
  Keyrings rings_;
  std::vector<Sets> sets_;
};

}  // namespace mazelint::detail
