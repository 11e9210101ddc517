// GitHub Actions workflow commands.

#include <fmt/format.h>

#include "catalogue/game.hpp"
#include "mazelint/report.hpp"
#include "read/io/file_system.hpp"
#include "support/unicode.hpp"

namespace mazelint {
namespace detail {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) == std::string_view::npos) {
      result += letter;
    } else {
      result += fmt::format("%{:02X}", static_cast<int>(letter));
    }
  }
  return printable(result);
}

std::string as_message(std::string_view text) { return escaped(text, "%\r\n"); }
std::string as_property(std::string_view text) { return escaped(text, "%\r\n:,"); }

class Annotator {
 public:
  Annotator(const Report& report, const ReportOptions& options)
      : report_(report), options_(options) {}

  std::string run() && {
    if (const Error* error = report_.error()) {
      add("error", error->place(), error->code(), text(error->message(), error->advice()));
      return std::move(lines_);
    }
    const Game& game = *report_.map();
    const auto place_of = [&](std::optional<Cell> cell) {
      return cell ? game.place(*cell) : Place{game.file};
    };
    for (const Finding& finding : report_.findings()) {
      const Explanation told = explain(report_, finding);
      std::string message = text(message_of(report_, finding));
      for (const Message& note : told.notes) message += "\n" + text(note);
      add("error", place_of(finding.cell), finding.code, message);
    }
    const auto add_remark = [&](std::string_view kind, const Remark& remark,
                                const std::string& more) {
      add(kind, remark.place.file.empty() ? place_of(remark.cell) : remark.place, remark.code,
          text(remark.message, remark.advice) + more);
    };
    for (const Doubt& doubt : report_.doubts()) {
      std::string choices;
      for (const Choice& choice : doubt.choices)
        choices +=
            "\n" + text(how_to_choose(report_, choice, options_.wording)) + "\n" + choice.config;
      add_remark("error", doubt.remark, choices);
    }
    for (const Remark& warning : game.warnings) add_remark("warning", warning, "");
    return std::move(lines_);
  }

 private:
  [[nodiscard]] std::string text(const Message& message,
                                 const std::vector<Advice>& advice = {}) const {
    return worded(message, advice, options_.wording, options_.language);
  }

  void add(std::string_view kind, const Place& place, Code code, const std::string& message) {
    std::string properties;
    if (place.file != kNoFile) {
      const std::string file =
          options_.root.empty() ? place.file : disk()->relative(place.file, options_.root).string();
      properties = "file=" + as_property(file) + ",";
      if (place.line != 0) properties += fmt::format("line={},col={},", place.line, place.column);
    }
    const std::optional<std::string>& level = report_.level();
    lines_ += fmt::format("::{} {}title={}::{}\n", kind, properties,
                          as_property("mazelint " + mazelint::name_of(code)),
                          as_message(level ? text(say::in_level(*level, message)) : message));
  }

  const Report& report_;
  const ReportOptions& options_;
  std::string lines_;
};

}  // namespace
}  // namespace detail

std::string to_annotations(const Report& report, const ReportOptions& options) {
  return detail::Annotator(report, options).run();
}

}  // namespace mazelint
