#pragma once

#include <map>
#include <string>
#include <vector>

#include "maze/grid.hpp"

namespace mazelint::detail {

/// Which tiles and names a grid's cells have, and where.
class Census {
 public:
  /// How many cells have something, and the first of them.
  struct Use {
    std::uint64_t count = 0;
    Cell first;
  };

  explicit Census(const Grid& grid);

  /// The kinds that are on the map, in the order of their first cells.
  [[nodiscard]] const std::vector<Kind>& kinds() const { return kinds_; }
  [[nodiscard]] Cell first(Kind kind) const { return uses_[kind].first; }
  [[nodiscard]] Use named(const std::string& name) const;
  /// Where the teleporter of this kind leads. Throws `Error` unless that is one open cell.
  [[nodiscard]] Cell target_of(Kind teleporter) const;

 private:
  const Grid& grid_;
  std::vector<Kind> kinds_;
  std::vector<Use> uses_;
  std::map<std::string, Use> named_;
};

}  // namespace mazelint::detail
