#pragma once

#include <string>

#include "mazelint/report.hpp"
#include "practice/problem.hpp"

namespace mazelint::detail {

struct JudgeOptions {
  Problem problem = Problem::csp;
  ReadOptions read{};
  unsigned threads = 0;
  bool mark = false;    ///< CSP: the map follows the answer, with its trap cells as `X`.
  bool strict = false;  ///< The input must be exactly as the statement describes it.
};

struct JudgeOutput {
  Print answers;
  Print remarks;
  ReportOptions remark_style{};
};

/// Answers a file, or standard input for `-`. If it is not strictly valid, and must be, says why,
/// answers nothing and returns false. Throws `Error` if it cannot be read.
bool judge(const std::string& file, const JudgeOptions& options, const JudgeOutput& output);

}  // namespace mazelint::detail
