#pragma once

#include "analysis/search.hpp"
#include "analysis/walks/layers.hpp"

namespace mazelint::detail {

/// The fewest moves to a goal, from every state that some seeds lead to.
class GoalDistances {
 public:
  explicit GoalDistances(Search& search)
      : search_(search), grid_(search.grid), sets_(grid_, search.max_key_sets, search.max_memory) {}

  /// Adds the states that this one leads to. Throws `Error` if they pass the search's limits.
  void explore(State seed);
  /// After the last seed.
  void measure();

  [[nodiscard]] bool contains(State state) const;
  /// None if it cannot win, or was not explored.
  [[nodiscard]] std::optional<std::uint64_t> moves_from(State state) const;

  template <class Visit>
  void for_each_state(Visit visit) const {
    for (Layer layer = 0; layer < sets_.size(); ++layer) {
      for (std::size_t block = 0; block < grid_.layout.blocks(); ++block)
        for_each_bit(layers_[layer].seen[block],
                     [&](unsigned bit) { visit(State{spot_at(block, bit), sets_.keys(layer)}); });
    }
  }

 private:
  struct Node {
    Spot spot;
    Layer layer;

    friend auto operator<=>(const Node&, const Node&) = default;
  };
  struct Forced {
    Node to;
    Node from;
  };
  struct Marks {
    Plane seen;
    Plane is_landing;             ///< Of a forced move.
    Buffer<std::uint32_t> cells;  ///< By spot: those on a shortest way to a goal, or 0 for no way.
  };

  Layer layer_of(KeySet keys);
  void meet(Node node);

  Search& search_;
  const Grid& grid_;
  Layers sets_;
  std::vector<Marks> layers_;
  std::vector<Forced> forced_;
  std::vector<Node> work_;
};

}  // namespace mazelint::detail
