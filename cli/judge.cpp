#include "practice/judge.hpp"

#include <algorithm>

#include "catalogue/program/strict.hpp"
#include "commands.hpp"

namespace mazelint::cli {

void run_judge(const Settings& settings, Console& console, Status& status) {
  const bool is_alone = settings.paths.size() == 1;
  if (!is_alone && (!settings.strict || settings.mark))
    throw UsageError(say::several_need_strict());
  const detail::JudgeOptions options{settings.problem, settings.lint.read, settings.threads,
                                     settings.mark, settings.strict};
  // The answers of several files could not be told apart.
  const detail::JudgeOutput output{is_alone ? console.printer() : [](std::string_view) {},
                                   [&](std::string_view text) { console.tell(text); },
                                   console.err_style()};
  for (const std::string& file : settings.paths) {
    console.begin_reading(file, say::judging());
    try {
      if (!detail::judge(file, options, output)) {
        status = std::max(status, Status::found);
      } else if (!is_alone) {
        console.print(detail::printable(file) + ": " +
                      console.paint(detail::Ink::good, console.words(say::valid())) + "\n");
      }
    } catch (const Error& error) {
      status = Status::failed;
      console.tell(diagnostics({file, std::nullopt, error}, console.err_style()));
    }
  }
}

}  // namespace mazelint::cli
