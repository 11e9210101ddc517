#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "mazelint/report.hpp"
#include "read/source.hpp"
#include "support/terminal.hpp"
#include "catalogue/core.hpp"

namespace mazelint::detail {

/// How a report is to be worded and shown.
struct Style : ReportOptions {
  explicit Style(const ReportOptions& options) : ReportOptions(options), paint{options.color} {}

  /// The front end's name for an option.
  [[nodiscard]] std::string name_of(Option option) const;
  [[nodiscard]] std::string message(const Remark& remark) const {
    return worded(remark.message, remark.advice, wording);
  }
  [[nodiscard]] std::string message(const Error& error) const {
    return worded(error.message(), error.advice(), wording);
  }

  Paint paint;
};

/// The cell's place in the map's file, as far as it has one.
Place place_of(const Map& map, std::optional<Cell> cell);

/// `file:line:column`, as far as known, then the level. Printable.
std::string heading(const Place& place, const std::optional<std::string>& level = {});

/// The heading for a map, or for one of its cells.
std::string heading(const Map& map, std::optional<Cell> cell = {});

/// A route for people: whole if it is short, else in runs such as `R12`, else only its ends.
std::string readable_route(std::string_view route, const Style& style);

}  // namespace mazelint::detail
