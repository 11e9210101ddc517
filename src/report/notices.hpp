#pragma once

#include "mazelint/report.hpp"

namespace mazelint::detail {

/// The report's error, or its findings, doubts and warnings.
std::vector<Notice> notices_of(const Report& report, const ReportOptions& options);

}  // namespace mazelint::detail
