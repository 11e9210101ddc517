#include <fmt/format.h>

#include <random>

#include "commands.hpp"
#include "pictures.hpp"
#include "support/words.hpp"

namespace mazelint::cli {
namespace {

using namespace detail;

void check_wanted_size(const Settings& settings, Size size) {
  if (!can_be_read_back(size)) throw Error(say::size_too_large());
  if (settings.problem == Problem::csp || settings.is_lattice) {
    if (size.width == 1 && size.height == 1) throw Error(say::size_of_one_cell());
    if (size.width + size.height == 3 && settings.want.value_or(Verdict::clean) != Verdict::clean)
      throw Error(say::two_cells_are_clean());
  } else if (size.width < 3 || size.height < 3) {
    throw Error(say::size_too_small());
  }
}

Rows random_map(const Settings& settings, Random& random) {
  if (settings.is_bare_maze) {
    return settings.is_lattice
               ? random_lattice(settings.size.value_or(Size{16, 16}), settings.loops, random)
               : random_poj_maze(settings.size.value_or(Size{41, 21}), settings.loops, random);
  }
  for (;;) {
    const Size size = settings.size ? *settings.size : random_size(settings.problem, random);
    if (settings.problem == Problem::poj) return random_poj_maze(size, settings.loops, random);
    Rows rows = random_csp_map(size, random);
    if (!settings.want ||
        check(maze_of(Problem::csp, rows), {.summary = true}).verdict == settings.want)
      return rows;
  }
}

/// As `check` draws a CSP map, and `solve` any other.
Report report_on(const Settings& settings, const Rows& rows, const std::string& name) {
  const bool is_csp = settings.problem == Problem::csp;
  ReadOptions read{.format = settings.is_lattice ? Format::lattice : Format::text};
  if (is_csp) read.format = Format::csp;
  read.files = std::make_shared<const MemoryFiles>(MemoryFiles{{name, joined(rows, "\n")}});
  return lint_map(read_file(name, read).front(),
                  is_csp ? Analysis(CheckOptions()) : SolveOptions());
}

}  // namespace

std::uint64_t choose_seed(std::optional<std::uint64_t> given, Console& console) {
  if (given) return *given;
  const std::uint64_t seed = std::random_device()();
  console.note(say::using_seed(seed));
  return seed;
}

void run_gen(const Settings& settings, Console& console, Status& /*status*/) {
  if (settings.size) check_wanted_size(settings, *settings.size);
  Outputs outputs;
  Pictures pictures(settings, std::vector<std::string>(settings.cases > 1 ? 2 : 0), outputs,
                    console.out_style().language);
  Random random(choose_seed(settings.seed, console));
  console.set_activity(say::generating());
  if (!settings.suite.empty()) return write_suite(settings, random, console);

  if (settings.problem == Problem::poj && !settings.is_bare_maze)
    console.print(fmt::format("{}\n", settings.cases));
  for (std::uint64_t made = 0; made < settings.cases; ++made) {
    const Rows rows = random_map(settings, random);
    if (!settings.picture.empty())
      pictures.write(report_on(settings, rows, std::to_string(made + 1)));
    console.print(settings.is_bare_maze ? joined(rows, "\n") + "\n"
                                        : sized_text(settings.problem, rows));
  }
}

}  // namespace mazelint::cli
