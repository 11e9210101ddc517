#include <fmt/format.h>

#include <random>

#include "commands.hpp"
#include "files.hpp"
#include "practice/cases.hpp"
#include "signals.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;
namespace fs = std::filesystem;

void check_wanted_size(const GenSettings& settings, Size size) {
  if (!can_be_read_back(size)) {
    throw Failure("--size: that is more than mazelint could read back");
  }
  if (settings.problem == Problem::csp || settings.lattice) {
    if (size.width == 1 && size.height == 1)
      throw Failure("--size: a start and a goal need two cells");
  } else if (size.width < 3 || size.height < 3) {
    throw Failure("--size: a maze inside a wall needs at least 3x3 cells");
  }
}

using File = std::pair<fs::path, std::string>;

/// Both or neither.
void write_pair(const File& input, const File& answer) {
  const DeferredSignals deferred;
  std::error_code ignored;
  const bool existed = fs::exists(input.first, ignored);
  write_file(input.first, input.second);
  try {
    write_file(answer.first, answer.second);
  } catch (const Failure&) {
    if (!existed) fs::remove(input.first, ignored);
    throw;
  }
}

void write_suite(const fs::path& folder, Problem problem, Random& random, Console& console) {
  std::vector<File> files;
  for (int number = 1; const TestInput& input : edge_cases(problem, random)) {
    files.emplace_back(folder / fmt::format("{:02}.in", number), text_of(input));
    files.emplace_back(folder / fmt::format("{:02}.out", number++), answer_to(input));
  }
  for (const auto& [file, text] : files) {
    std::error_code ignored;
    if (fs::exists(file, ignored) && !file_holds(file, text)) {
      throw Failure(
          fmt::format("'{}' exists and would be lost; choose an empty folder", file.string()));
    }
  }
  for (std::size_t at = 0; at < files.size(); at += 2) write_pair(files[at], files[at + 1]);
  console.tell(Ink::route, "note",
               fmt::format("wrote {} tests to {}", files.size() / 2, folder.string()));
}

void print_maze(const GenSettings& settings, Random& random, Console& console) {
  const Rows rows =
      settings.lattice
          ? random_lattice(settings.size.value_or(Size{16, 16}), settings.loops, random)
          : random_poj_maze(settings.size.value_or(Size{41, 21}), settings.loops, random);
  for (const std::string& row : rows) console.print(row + "\n");
}

}  // namespace

std::uint64_t choose_seed(std::optional<std::uint64_t> given, Console& console) {
  if (given) return *given;
  const std::uint64_t seed = std::random_device()();
  console.tell(Ink::route, "note", fmt::format("using --seed {}", seed));
  return seed;
}

void run(const GenSettings& settings, Console& console, Status& /*status*/) {
  if (settings.size) check_wanted_size(settings, *settings.size);
  Random random(choose_seed(settings.seed, console));
  console.set_activity("generating");
  if (!settings.problem) return print_maze(settings, random, console);
  const Problem problem = *settings.problem;
  if (!settings.suite.empty()) return write_suite(settings.suite, problem, random, console);

  if (problem == Problem::poj) console.print(fmt::format("{}\n", settings.cases));
  for (std::uint64_t made = 0; made < settings.cases; ++made) {
    const Size size = settings.size ? *settings.size : random_size(problem, random);
    console.print(sized_text(problem, problem == Problem::csp
                                          ? random_csp_map(size, random)
                                          : random_poj_maze(size, settings.loops, random)));
  }
}

}  // namespace mazelint::cli
