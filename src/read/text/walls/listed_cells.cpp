#include "read/text/walls/listed_cells.hpp"

#include <algorithm>

#include "catalogue/text.hpp"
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
  if (entries_.empty()) reading_.fail(say::input_without_cells(), 1, 1);
  std::ranges::sort(entries_);
  const std::uint64_t majors = entries_.back().major + 1;
  const std::uint64_t minors = std::ranges::max(entries_, {}, &Entry::minor).minor + 1;
  check_size(majors, minors, reading_.options.max_cells);
  std::string walls;
  for (const Entry& entry : entries_) {
    const std::uint64_t index = entry.major * minors + entry.minor;
    if (index > walls.size()) break;
    if (index < walls.size())
      reading_.fail(say::cell_listed_twice(first_ + entry.major, first_ + entry.minor), entry.line,
                    1);
    walls += entry.walls;
  }
  if (walls.size() < majors * minors) {
    reading_.fail(say::cell_not_listed(first_ + walls.size() / minors,
                                       first_ + walls.size() % minors, majors, minors));
  }
  return {std::move(walls), static_cast<std::size_t>(majors), static_cast<std::size_t>(minors)};
}

}  // namespace mazelint::detail
