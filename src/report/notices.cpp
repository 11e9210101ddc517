#include "report/notices.hpp"

#include "catalogue/game.hpp"
#include "read/io/file_system.hpp"

namespace mazelint::detail {

std::vector<Notice> notices_of(const Report& report, const ReportOptions& options) {
  const Game* game = report.map();
  const auto text = [&](const Message& message, const std::vector<Advice>& advice = {}) {
    return worded(message, advice, options.wording, options.language);
  };
  std::vector<Notice> all;
  const auto add = [&](bool is_error, const Remark& remark, const std::string& more) {
    Place place = remark.place;
    if (place.file.empty() && game != nullptr)
      place = remark.cell ? game->place(*remark.cell) : Place{game->file};
    if (place.file == kNoFile) place = {};
    if (!place.file.empty() && !options.root.empty())
      place.file = disk()->relative(place.file, options.root).generic_string();
    const std::string whole = text(remark.message, remark.advice) + more;
    const std::optional<std::string>& level = report.level();
    all.push_back({is_error, place, remark.code,
                   level ? text(say::in_level(*level, Message(whole))) : whole,
                   remark.cell ? to_string(game->address(*remark.cell)) : ""});
  };
  if (const Error* error = report.error()) {
    add(true, {error->message(), std::nullopt, error->advice(), error->place()}, "");
    return all;
  }
  for (const Finding& finding : report.findings()) {
    std::string notes;
    for (const Message& note : explain(report, finding).notes) notes += "\n" + text(note);
    add(true, {message_of(report, finding), finding.cell, {}, finding.place, finding.code}, notes);
  }
  for (const Doubt& doubt : report.doubts()) {
    std::string choices;
    for (const Choice& choice : doubt.choices)
      choices += "\n" + text(how_to_choose(report, choice, options.wording)) + "\n" + choice.config;
    add(true, doubt.remark, choices);
  }
  for (const Remark& warning : game->warnings) add(false, warning, "");
  return all;
}

}  // namespace mazelint::detail
