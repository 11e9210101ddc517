#include "report/remarks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazelint {
namespace detail {
namespace {

std::string remark_line(const Style& style, const std::string& where, bool is_warning,
                        std::string_view message) {
  return is_warning ? diagnostic(style.paint, where, Ink::caution, "warning", message)
                    : diagnostic(style.paint, where, Ink::route, "note", message);
}

/// Calls `visit(is_warning, remark, where)`.
template <class Visit>
void for_each_remark(const Map& map, Visit visit) {
  for (const auto* remarks : {&map.notes, &map.warnings}) {
    for (const Remark& remark : *remarks)
      visit(remarks == &map.warnings, remark,
            remark.place.file.empty() ? heading(map, remark.cell) : heading(remark.place));
  }
}

}  // namespace

std::string remark_lines(const Map& map, const Style& style) {
  std::string lines;
  // A world has the remarks of all its maps, so there only the first few of each kind are said.
  const std::uint64_t most = atlas_of(map) != nullptr ? 5 : UINT64_MAX;
  std::map<Code, std::uint64_t> left;
  for_each_remark(map,
                  [&](bool, const Remark& remark, const std::string&) { ++left[remark.code]; });
  std::map<Code, std::uint64_t> said;
  for_each_remark(map, [&](bool is_warning, const Remark& remark, const std::string& where) {
    const std::uint64_t more = --left[remark.code];
    const std::uint64_t number = ++said[remark.code];
    if (number > most) return;
    const std::string rest = number == most && more > 0
                                 ? fmt::format(" (and {} more of this kind; {} lists them)", more,
                                               style.name_of(Option::json))
                                 : "";
    lines += remark_line(style, where, is_warning, style.message(remark) + rest);
  });
  return lines;
}

RemarkDigest::RemarkDigest(const Report& report) {
  if (report.map() == nullptr) return;
  for_each_remark(*report.map(), [&](bool is_warning, const Remark& remark, std::string where) {
    add(Group{is_warning, remark, std::move(where), 1});
  });
}

void RemarkDigest::add(const Group& group) {
  const auto same = std::ranges::find_if(groups_, [&](const Group& each) {
    return each.first.code == group.first.code &&
           (group.first.place.line == 0 || each.first.place == group.first.place);
  });
  if (same == groups_.end()) {
    groups_.push_back(group);
  } else {
    same->count += group.count;
  }
}

void RemarkDigest::add(const RemarkDigest& later) {
  for (const Group& group : later.groups_) add(group);
}

std::string RemarkDigest::text(const ReportOptions& options) const {
  const Style style(options);
  std::string lines;
  for (const Group& group : groups_) {
    std::string message = style.message(group.first);
    if (group.count > 1)
      message += fmt::format(" ({} of this kind; {} lists them)", group.count,
                             style.name_of(Option::json));
    lines += remark_line(style, group.where, group.is_warning, message);
  }
  return lines;
}

}  // namespace detail

std::string diagnostics(const Report& report, const ReportOptions& options) {
  const detail::Style style(options);
  const Error* error = report.error();
  if (error == nullptr) return detail::remark_lines(*report.map(), style);
  return detail::diagnostic(style.paint, detail::heading(error->place(), report.level()),
                            detail::Ink::bad, "error", style.message(*error));
}

}  // namespace mazelint
