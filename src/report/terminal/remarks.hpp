#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "report/terminal/style.hpp"

namespace mazelint::detail {

/// A line for each note and warning of the map.
std::string remark_lines(const Game& game, const Style& style);

/// The notes and warnings of many maps, to be said once for each kind.
class RemarkDigest {
 public:
  RemarkDigest() = default;
  explicit RemarkDigest(const Report& report, const ReportOptions& options = {});

  void add(const RemarkDigest& later);
  /// A line for each kind: its first remark, and how many there are.
  [[nodiscard]] std::string text(const ReportOptions& options = {}) const;

 private:
  struct Group {
    bool is_warning;
    Remark first;
    std::string where;
    std::uint64_t count;
  };
  void add(const Group& group);

  std::vector<Group> groups_;
};

}  // namespace mazelint::detail
