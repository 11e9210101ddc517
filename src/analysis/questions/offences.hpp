#pragma once

#include <array>

#include "analysis/reach.hpp"
#include "mazelint/check.hpp"

namespace mazelint::detail {

inline constexpr std::array kBreachKinds{BreachKind::unreachable, BreachKind::off_limits,
                                         BreachKind::open_edge, BreachKind::too_early};

/// Something for each kind of breach.
template <class Value>
struct ByKind {
  Value& operator[](BreachKind kind) { return values[static_cast<std::size_t>(kind)]; }
  const Value& operator[](BreachKind kind) const { return values[static_cast<std::size_t>(kind)]; }

  std::array<Value, kBreachKinds.size()> values{};
};

/// The cells at which a maze does not keep to what its designer says of it.
struct Offences {
  /// Throws `Error` as `Reach` does.
  Offences(Search& search, const Reach& reach, const CheckOptions& options);

  std::set<Cell> joined_edges;
  ByKind<Plane> cells;
  /// In a game with keys, a move that offends at the cell. None where a player at rest does.
  ByKind<std::map<Spot, KeySearch::Touch>> witnesses;
};

/// Those of the tile's `after` that a player with these keys does not hold.
std::vector<std::string> keys_lacked(const Grid& grid, const Tile& tile, KeySet keys);

/// A side by which a player on the cell would step off the map, with nothing there to take over.
std::optional<Direction> open_side(const Grid& grid, Cell cell, const std::set<Cell>& joined);

}  // namespace mazelint::detail
