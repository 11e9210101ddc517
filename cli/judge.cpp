#include "commands.hpp"

namespace mazelint::cli {

void run(const JudgeSettings& settings, Console& console, Status& status) {
  console.begin_reading(settings.file, "judging");
  const bool is_valid = detail::judge(
      settings.file, settings.judge,
      {console.printer(), [&](std::string_view text) { console.tell(text); }, console.err_style()});
  if (!is_valid) status = Status::found;
}

}  // namespace mazelint::cli
