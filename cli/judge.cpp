#include "commands.hpp"
#include "files.hpp"
#include "practice/strict.hpp"
#include "read/reading.hpp"
#include "report/remarks.hpp"
#include "report/working.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;

void answer(const JudgeSettings& settings, const Map& map, const Print& print) {
  if (settings.problem == Problem::poj) {
    return print(poj_answer(solve(map.maze, {.summary = true, .threads = settings.threads})));
  }
  const CheckResult result =
      check(map.maze, {.summary = !settings.mark, .max_traps = 1, .threads = settings.threads});
  print(csp_answer(result));
  if (settings.mark && result.verdict != Verdict::unsolvable) print_marked(map, result, print);
}

void answer_all(const JudgeSettings& settings, Input& input, Console& console, const Print& print) {
  ReadOptions options = settings.read;
  options.format = settings.problem == Problem::csp ? Format::csp : Format::poj;
  const auto take = [&](const Map& map) {
    console.tell(remark_lines(map, console.err_style()));
    answer(settings, map, print);
  };
  const auto stop = [](const std::optional<std::string>&, const Error& error) {
    throw Error(error);
  };
  read_maps(input, {options, {}, !settings.mark, true}, {take, stop});
}

}  // namespace

void run(const JudgeSettings& settings, Console& console, Status& status) {
  Input input = open_input(settings.file, console, "judging");
  if (!settings.strict) return answer_all(settings, input, console, console.printer());

  // An input that cannot be read at all is an error, so the ordinary reader goes first.
  const std::string_view text = input.whole(kMaxHeldBytes);
  Input copy = Input::of(text, input.name());
  std::string answers;
  answer_all(settings, copy, console, [&](std::string_view piece) { answers += piece; });
  const std::optional<Error> fault = validate_strictly(settings.problem, text);
  if (!fault) return console.print(answers);
  status = Status::found;
  const Place place{input.name(), fault->place().line, fault->place().column};
  console.tell(diagnostic(console.err_style(), heading(place), Ink::bad, "invalid", fault->what()));
}

}  // namespace mazelint::cli
