#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <map>
#include "report/terminal/style.hpp"

namespace mazelint::detail {

/// A line for each note and warning of the map.
std::string remark_lines(const Game& game, const Style& style);

/// The notes and warnings of many maps, to be said once for each kind, and their doubts, to be said
/// once for each cause.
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

  struct Cause {
    std::string cause;
    std::string headline;
    std::string choices;
    std::uint64_t others = 0;
  };
  std::vector<Group> groups_;
  std::vector<Cause> causes_;
  std::map<std::string, std::size_t> cause_numbers_;
};

}  // namespace mazelint::detail
