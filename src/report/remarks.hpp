#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mazelint/read.hpp"
#include "report/style.hpp"

namespace mazelint::detail {

/// Adds the warnings that only `check` can know of: keys, goals and allowances that are of no use.
void add_warnings(Map& map, const CheckResult& result);

/// For a map with no route: says again what was assumed, with the flags that override it.
void repeat_assumptions(Map& map);

/// The warnings and notes of one or more maps, to be said once for each kind.
class RemarkDigest {
 public:
  void add(const Map& map);
  void add(const RemarkDigest& later);
  /// A line for each kind: its first remark, and how many more there are.
  [[nodiscard]] std::string text(const Style& style) const;

 private:
  struct Group {
    bool is_warning = false;
    std::string code;
    std::string where;
    std::string message;
    std::uint64_t count = 1;
  };
  void add(const Group& group);

  std::vector<Group> groups_;
};

/// A line for each warning and note of the map.
std::string remark_lines(const Map& map, const Style& style);

}  // namespace mazelint::detail
