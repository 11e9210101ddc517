#pragma once

#include "catalogue/terminal.hpp"
#include "mazelint/report.hpp"
#include "support/terminal.hpp"

namespace mazelint::detail {

/// How a report is to be worded and shown.
struct Style : ReportOptions {
  explicit Style(const ReportOptions& options) : ReportOptions(options), paint{options.color} {}

  /// In words that cannot steer a terminal.
  [[nodiscard]] std::string operator()(const Message& message,
                                       const std::vector<Advice>& advice = {}) const {
    return printable(worded(message, advice, wording, language));
  }
  /// Followed by the code to look up, where the line's kind does not give it.
  [[nodiscard]] Message with_code(const Message& message, Code code,
                                  const std::vector<Advice>& advice = {}) const {
    return Message(worded(message, advice, wording, language) + " [" + name_of(code) + "]");
  }
  /// One line in a compiler's manner.
  [[nodiscard]] std::string line(const std::string& where, Ink ink, const Message& kind,
                                 const Message& message,
                                 const std::vector<Advice>& advice = {}) const {
    return diagnostic(paint, where, ink, (*this)(kind), worded(message, advice, wording, language));
  }

  /// `file:line:column`, as far as known, then the level. Printable.
  [[nodiscard]] std::string heading(const Place& place,
                                    const std::optional<std::string>& level = {}) const;
  /// The same for a game, or for one of its cells.
  [[nodiscard]] std::string heading(const Game& game, std::optional<Cell> cell = {}) const;

  [[nodiscard]] std::string heading(const Game& game, const Remark& remark) const {
    return remark.place.file.empty() ? heading(game, remark.cell) : heading(remark.place);
  }

  Paint paint;
};

}  // namespace mazelint::detail
