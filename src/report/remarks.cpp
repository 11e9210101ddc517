#include "report/remarks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maze/grid.hpp"
#include "maze/source.hpp"
#include "maze/words.hpp"

namespace mazelint::detail {
namespace {

std::string remark_line(const Style& style, const std::string& where, bool is_warning,
                        std::string_view message) {
  return is_warning ? diagnostic(style, where, Ink::caution, "warning", message)
                    : diagnostic(style, where, Ink::route, "note", message);
}

void warn_about_doors(Map& map, std::vector<std::string> keys) {
  const Grid& grid = grid_of(map.maze);
  grid.layout.for_each_cell([&](Cell cell) {
    if (grid.tile(cell).wall) return;
    for (const std::string& door : grid.tile(cell).doors) {
      if (std::erase(keys, door) == 0) continue;
      map.warnings.push_back({"unreachable-key",
                              fmt::format("the door at {} never opens: its key {} cannot be had",
                                          describe(map, cell), in_quotes(door)),
                              cell});
    }
  });
}

}  // namespace

void add_warnings(Map& map, const CheckResult& result) {
  if (!result.unreachable_keys.empty()) warn_about_doors(map, result.unreachable_keys);
  if (result.verdict != Verdict::unsolvable && !result.unreachable_goals.empty()) {
    const Cell goal = result.unreachable_goals.front();
    const std::size_t more = result.unreachable_goals.size() - 1;
    map.warnings.push_back(
        {"unreachable-goal",
         fmt::format("the goal at {}{} cannot be reached, though another can", describe(map, goal),
                     more == 0 ? "" : fmt::format(" and {} more", more)),
         goal});
  }
  for (const Entry& entry : result.unused_allowances) {
    map.warnings.push_back({"unused-allow",
                            fmt::format("the [[allow]] entry from {} to {} is no way into a trap",
                                        to_string(entry.from), to_string(entry.to)),
                            map.maze.contains(entry.to) ? std::optional(entry.to) : std::nullopt});
  }
}

void repeat_assumptions(Map& map) {
  for (const std::string& assumption : map.source->assumptions) {
    map.notes.push_back({"no-route-assumption", "there is no route, but mazelint " + assumption});
  }
}

void RemarkDigest::add(const Group& group) {
  const auto same = std::ranges::find(groups_, group.code, &Group::code);
  if (same == groups_.end()) {
    groups_.push_back(group);
  } else {
    same->count += group.count;
  }
}

void RemarkDigest::add(const Map& map) {
  for (const auto* remarks : {&map.notes, &map.warnings}) {
    for (const Remark& remark : *remarks) {
      add(Group{remarks == &map.warnings, remark.code, heading(map, remark.cell), remark.message});
    }
  }
}

void RemarkDigest::add(const RemarkDigest& later) {
  for (const Group& group : later.groups_) add(group);
}

std::string RemarkDigest::text(const Style& style) const {
  std::string lines;
  for (const Group& group : groups_) {
    const std::string more =
        group.count == 1 ? "" : fmt::format(" ({} of this kind; --json lists them)", group.count);
    lines += remark_line(style, group.where, group.is_warning, group.message + more);
  }
  return lines;
}

std::string remark_lines(const Map& map, const Style& style) {
  std::string lines;
  for (const auto* remarks : {&map.notes, &map.warnings}) {
    for (const Remark& remark : *remarks) {
      lines +=
          remark_line(style, heading(map, remark.cell), remarks == &map.warnings, remark.message);
    }
  }
  return lines;
}

}  // namespace mazelint::detail
