#include "report/terminal/remarks.hpp"

#include <algorithm>
#include "support/words.hpp"

namespace mazelint {
namespace detail {
namespace {

std::string remark_line(const Style& style, const std::string& where, bool is_warning,
                        const Remark& remark, const Message& count) {
  return diagnostic(style.paint, where, is_warning ? Ink::caution : Ink::route,
                    style(is_warning ? say::warning() : say::note()),
                    style(remark.message, remark.advice) + style(count));
}

std::string headline_of(const Report& report, const Doubt& doubt, const Style& style) {
  return style.line(style.heading(*report.map(), doubt.remark), Ink::caution, say::doubt(),
                    style.with_code(doubt.remark.message, doubt.remark.code, doubt.remark.advice));
}

std::string choices_of(const Report& report, const Doubt& doubt, const Style& style) {
  std::string text;
  for (const Choice& choice : doubt.choices) {
    text += "   " + style.paint(Ink::gutter, "=") + " " +
            style(how_to_choose(report, choice, style.wording)) + "\n";
    for (const std::string_view line : split(choice.config, '\n')) {
      if (!line.empty()) text += "         " + printable(line) + "\n";
    }
  }
  return text;
}

/// Calls `visit(is_warning, remark, where)`.
template <class Visit>
void for_each_remark(const Game& game, const Style& style, Visit visit) {
  for (const auto* remarks : {&game.notes, &game.warnings}) {
    for (const Remark& remark : *remarks)
      visit(remarks == &game.warnings, remark, style.heading(game, remark));
  }
}

}  // namespace

std::string remark_lines(const Game& game, const Style& style) {
  std::string lines;
  // A world has the remarks of all its maps, so there only the first few of each kind are said.
  const std::uint64_t most = game.is_world() ? 5 : UINT64_MAX;
  std::map<Code, std::uint64_t> left;
  for_each_remark(game, style,
                  [&](bool, const Remark& remark, const std::string&) { ++left[remark.code]; });
  std::map<Code, std::uint64_t> said;
  for_each_remark(
      game, style, [&](bool is_warning, const Remark& remark, const std::string& where) {
        const std::uint64_t more = --left[remark.code];
        const std::uint64_t number = ++said[remark.code];
        if (number > most) return;
        lines += remark_line(
            style, where, is_warning, remark,
            number == most && more > 0 ? say::more_of_this_kind(more, Option::json) : Message());
      });
  return lines;
}

RemarkDigest::RemarkDigest(const Report& report, const ReportOptions& options) {
  if (report.map() == nullptr) return;
  for (const Doubt& doubt : report.doubts()) {
    const Style style(options);
    causes_.push_back(
        {doubt.cause(), headline_of(report, doubt, style), choices_of(report, doubt, style)});
  }
  for_each_remark(*report.map(), Style(options),
                  [&](bool is_warning, const Remark& remark, std::string where) {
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
  for (const Cause& cause : later.causes_) {
    const auto [entry, is_new] = cause_numbers_.try_emplace(cause.cause, causes_.size());
    is_new ? causes_.push_back(cause) : void(causes_[entry->second].others += 1 + cause.others);
  }
}

std::string RemarkDigest::text(const ReportOptions& options) const {
  const Style style(options);
  std::string lines;
  for (const Group& group : groups_) {
    lines +=
        remark_line(style, group.where, group.is_warning, group.first,
                    group.count > 1 ? say::all_of_this_kind(group.count, Option::json) : Message());
  }
  for (const auto& [cause, headline, choices, others] : causes_) {
    lines += headline.substr(0, headline.size() - 1) +
             (others > 0 ? style(say::in_maps_too(others)) : "") + "\n" + choices;
  }
  return lines;
}

}  // namespace detail

std::string diagnostics(const Report& report, const ReportOptions& options) {
  const detail::Style style(options);
  const Error* error = report.error();
  if (error == nullptr) {
    std::string text = detail::remark_lines(*report.map(), style);
    for (const Doubt& doubt : report.doubts())
      text += detail::headline_of(report, doubt, style) + detail::choices_of(report, doubt, style);
    return text;
  }
  return style.line(style.heading(error->place(), report.level()), detail::Ink::bad,
                    detail::say::error(), error->message(), error->advice());
}

}  // namespace mazelint
