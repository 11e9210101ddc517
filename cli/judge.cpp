#include "analysis/tasks.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "in_order.hpp"
#include "maze/grid.hpp"
#include "practice/strict.hpp"
#include "read/reading.hpp"
#include "report/remarks.hpp"
#include "report/working.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;

/// Answers mazes in batches on all threads, while the next are being read.
class PojJudge {
 public:
  PojJudge(unsigned threads, const Print& print)
      : threads_(resolve_threads(threads)), queue_(threads_, print) {}

  void add(const Maze& maze) {
    const std::uint64_t cells = grid_of(maze).layout.cells();
    // A large maze uses the threads itself, and should not wait in memory beside others.
    if (cells >= kCellsWorthAThread) finish();
    batch_.push_back(maze);
    cells_ += cells;
    if (cells >= kCellsWorthAThread) finish(threads_);
    if (cells_ >= kCellsWorthAThread) submit(1);
  }

  void finish(unsigned threads_a_maze = 1) {
    if (!batch_.empty()) submit(threads_a_maze);
    queue_.drain();
  }

 private:
  void submit(unsigned threads) {
    cells_ = 0;
    queue_.submit([threads, mazes = std::exchange(batch_, {})] {
      std::string lines;
      for (const Maze& maze : mazes)
        lines += poj_answer(solve(maze, {.summary = true, .threads = threads}));
      return lines;
    });
  }

  unsigned threads_;
  std::vector<Maze> batch_;
  std::uint64_t cells_ = 0;
  InOrder<std::string> queue_;
};

void answer_csp(const JudgeSettings& settings, const Map& map, const Print& print) {
  const CheckResult result =
      check(map.maze, {.summary = !settings.mark, .max_traps = 1, .threads = settings.threads});
  print(csp_answer(result));
  if (settings.mark && result.verdict != Verdict::unsolvable) print_marked(map, result, print);
}

void answer_all(const JudgeSettings& settings, Input& input, Console& console, const Print& print) {
  ReadOptions options = settings.read;
  options.format = settings.problem == Problem::csp ? Format::csp : Format::poj;
  PojJudge poj(settings.threads, print);
  const auto take = [&](const Map& map) {
    console.tell(remark_lines(map, console.err_style()));
    settings.problem == Problem::csp ? answer_csp(settings, map, print) : poj.add(map.maze);
  };
  const auto stop = [&](const std::optional<std::string>&, const Error& error) {
    poj.finish();
    throw Error(error);
  };
  read_maps(input,
            {.options = options, .config = {}, .counts_only = !settings.mark, .as_judge = true},
            {take, stop});
  poj.finish();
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
