#include <algorithm>

#include "commands.hpp"

namespace mazelint::cli {

void run(const JudgeSettings& settings, Console& console, Status& status) {
  const bool is_alone = settings.files.size() == 1;
  // The answers of several files could not be told apart.
  const detail::JudgeOutput output{is_alone ? console.printer() : [](std::string_view) {},
                                   [&](std::string_view text) { console.tell(text); },
                                   console.err_style()};
  for (const std::string& file : settings.files) {
    console.begin_reading(file, "judging");
    try {
      if (!detail::judge(file, settings.judge, output)) {
        status = std::max(status, Status::found);
      } else if (!is_alone) {
        console.print(detail::printable(file) + ": " + console.paint(detail::Ink::good, "valid") +
                      "\n");
      }
    } catch (const Error& error) {
      status = Status::failed;
      console.tell(diagnostics({file, std::nullopt, error}, console.err_style()));
    }
  }
}

}  // namespace mazelint::cli
