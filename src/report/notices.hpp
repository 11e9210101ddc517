#pragma once

#include "mazelint/report.hpp"

namespace mazelint::detail {

/// Something that a CI service shows beside a file.
struct Notice {
  bool is_error = true;
  Place place;  ///< From `ReportOptions::root`, if that is set. Standard input has no file.
  Code code = Code::none;
  std::string text;
  std::string address{};  ///< Of its cell, if it has one.
};

/// The report's error, or its findings, doubts and warnings.
std::vector<Notice> notices_of(const Report& report, const ReportOptions& options);

}  // namespace mazelint::detail
