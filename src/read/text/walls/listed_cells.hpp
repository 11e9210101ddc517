#pragma once

#include <string>
#include <vector>

#include "read/reading.hpp"

namespace mazelint::detail {

/// Gathers cells that a file lists in any order, each with its two coordinates and its walls.
class ListedCells {
 public:
  struct Entry {
    std::uint64_t major = 0;  ///< From 0.
    std::uint64_t minor = 0;
    std::uint64_t line = 0;
    char walls = 0;

    friend auto operator<=>(const Entry&, const Entry&) = default;
  };
  struct Table {
    std::string walls;  ///< In the order of the coordinates.
    std::size_t majors = 0;
    std::size_t minors = 0;
  };

  /// The file counts from `first`.
  ListedCells(const Reading& reading, std::uint64_t first) : reading_(reading), first_(first) {}

  /// Throws `Error` if the map would be too large.
  void add(const Entry& entry);
  /// Throws `Error` unless each cell of a rectangle was listed once.
  Table table() &&;

 private:
  const Reading& reading_;
  std::uint64_t first_;
  std::vector<Entry> entries_;
};

}  // namespace mazelint::detail
