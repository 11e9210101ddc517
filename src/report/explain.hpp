#pragma once

#include "mazelint/report.hpp"

namespace mazelint::detail {

/// The headline and the cause of a finding. It takes far less time than its notes do.
Explanation outline(const Report& report, const Finding& finding);

/// The same as one message.
Message sentence_of(const Explanation& explanation);

}  // namespace mazelint::detail
