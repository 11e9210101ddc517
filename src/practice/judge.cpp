#include "practice/judge.hpp"

#include "catalogue/program/strict.hpp"
#include "game/draft.hpp"
#include "maze/grid.hpp"
#include "practice/strict.hpp"
#include "report/terminal/remarks.hpp"
#include "support/in_order.hpp"
#include "support/tasks.hpp"

namespace mazelint::detail {
namespace {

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

/// The bare map with its trap cells as `X`, as the CSP statement shows it.
void print_marked(const Map& map, const CheckResult& result, const Print& print) {
  const Grid& grid = grid_of(map.maze);
  for (int y = 0; y < map.maze.height(); ++y) {
    std::string line;
    for (int x = 0; x < map.maze.width(); ++x) {
      line += result.trapped.contains({x, y}) ? 'X' : static_cast<char>(grid.kind({x, y}));
    }
    print(line + "\n");
  }
}

void answer_csp(const JudgeOptions& options, const Map& map, const Print& print) {
  const CheckResult result =
      check(map.maze, {.summary = !options.mark, .max_traps = 1, .threads = options.threads});
  print(csp_answer(result));
  if (options.mark && result.verdict != Verdict::unsolvable) print_marked(map, result, print);
}

/// Null unless there is one map, with both ends and nothing to remark on.
Sheet* flawless_sheet(std::vector<MapThings>& maps) {
  Sheet* sheet = maps.size() == 1 ? std::get_if<Sheet>(&maps[0].content) : nullptr;
  const bool is_flawless = sheet != nullptr && maps[0].warnings.empty() && maps[0].notes.empty() &&
                           !sheet->cells.grid().starts.empty() &&
                           !sheet->cells.grid().goals.empty();
  return is_flawless ? sheet : nullptr;
}

void answer_all(Input& input, const JudgeOptions& options, const JudgeOutput& output) {
  ReadOptions read = options.read;
  read.format = options.problem == Problem::csp ? Format::csp : Format::poj;
  read.keep_tiles = options.mark;
  read.threads = options.threads;
  const Style style(output.remark_style);
  PojJudge poj(options.threads, output.answers);
  const auto files = disk();
  const Config no_config;
  const Setting setting{{read, *files, no_config, true}};
  read_things(input, setting, [&](std::vector<MapThings> maps) {
    // An input may have a million tiny mazes, and making a game of each takes a third of the time.
    if (Sheet* sheet = options.problem == Problem::poj ? flawless_sheet(maps) : nullptr)
      return poj.add(std::move(sheet->cells).finish());
    Drafts drafts = begin_drafts(std::move(maps), setting);
    finish_drafts(drafts, setting);
    for (const Draft& draft : drafts) {
      if (!draft.game) {
        poj.finish();
        throw Error(draft.error.value_or(Error({})));
      }
      const Map& map = *draft.game;
      output.remarks(remark_lines(map, style));
      options.problem == Problem::csp ? answer_csp(options, map, output.answers)
                                      : poj.add(map.maze);
    }
  });
  poj.finish();
}

}  // namespace

bool judge(const std::string& file, const JudgeOptions& options, const JudgeOutput& output) {
  Input input = file == kNoFile ? standard_input() : disk()->open(file);
  if (!options.strict) {
    answer_all(input, options, output);
    return true;
  }
  // An input that cannot be read at all is an error, so the ordinary reader goes first.
  const std::string_view text = input.whole(kMaxHeldBytes);
  Input copy(text, file);
  std::string answers;
  JudgeOutput held = output;
  held.answers = [&](std::string_view piece) { answers += piece; };
  answer_all(copy, options, held);
  if (const std::optional<Error> fault = validate_strictly(options.problem, text)) {
    const Style style(output.remark_style);
    output.remarks(style.line(style.heading({file, fault->place().line, fault->place().column}),
                              Ink::bad, say::invalid(), fault->message()));
    return false;
  }
  output.answers(answers);
  return true;
}

}  // namespace mazelint::detail
