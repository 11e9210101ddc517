#include "read/text/listed_cells.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "maze/builder.hpp"

namespace mazelint::detail {

void ListedCells::add(const Entry& entry) {
  const std::uint64_t limit = reading_.options.max_cells;
  check_size(std::max(entry.major, entry.major + 1), std::max(entry.minor, entry.minor + 1), limit,
             reading_.place(entry.line, 1));
  // With more, one is a repeat, or the map too large.
  if (entries_.size() <= limit) entries_.push_back(entry);
}

ListedCells::Table ListedCells::table() && {
  if (entries_.empty()) reading_.fail(Code::empty, "the input has no cells; expected a map", 1, 1);
  std::ranges::sort(entries_);
  const std::uint64_t majors = entries_.back().major + 1;
  const std::uint64_t minors = std::ranges::max(entries_, {}, &Entry::minor).minor + 1;
  check_size(majors, minors, reading_.options.max_cells);
  const auto name = [&](std::uint64_t index) {
    return fmt::format("the cell {} {}", first_ + index / minors, first_ + index % minors);
  };
  std::string walls;
  for (const Entry& entry : entries_) {
    const std::uint64_t index = entry.major * minors + entry.minor;
    if (index > walls.size()) break;
    if (index < walls.size())
      reading_.fail(Code::bad_cell, name(index) + " is listed twice", entry.line, 1);
    walls += entry.walls;
  }
  if (walls.size() < majors * minors) {
    reading_.fail(Code::cut_off, fmt::format("{} is missing; expected all of {} by {}",
                                         name(walls.size()), majors, minors));
  }
  return {std::move(walls), static_cast<std::size_t>(majors), static_cast<std::size_t>(minors)};
}

}  // namespace mazelint::detail
