#pragma once

#include "json.hpp"
#include "mazelint/report.hpp"

namespace mazelint::web {

/// Puts the library's messages into the page's language, with advice that names its controls.
class Voice {
 public:
  /// Takes the `Voice` of protocol.ts.
  explicit Voice(const Json& given);

  [[nodiscard]] std::string operator()(const Message& message) const;
  [[nodiscard]] Json operator()(const Explanation& explanation) const;
  [[nodiscard]] Json operator()(const Error& error) const;
  [[nodiscard]] Json operator()(const Remark& remark) const;

  ReportOptions options;
};

}  // namespace mazelint::web
