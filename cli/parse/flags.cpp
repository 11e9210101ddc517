#include "parse/flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "parse/values.hpp"
#include "support/words.hpp"

namespace mazelint::cli {
namespace {

using detail::in_quotes;
using detail::Problem;
using Choices = std::vector<std::string_view>;
using Take = std::function<void(const std::string&)>;

/// Adds an option with one value, or a positional one. `take` gets each value that is given.
CLI::Option* option(CLI::App& app, const std::string& name, const std::string& value,
                    const std::string& help, const Take& take) {
  const auto take_all = [name, take](const CLI::results_t& values) {
    try {
      std::ranges::for_each(values, take);
    } catch (const Failure& failure) {
      throw Failure(name + ": " + failure.what());
    }
    return true;
  };
  return app.add_option(name, take_all, help)
      ->type_name(value)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

template <class Number>
CLI::Option* count_option(CLI::App& app, const std::string& name, const std::string& help,
                          Number& target, std::uint64_t least, std::uint64_t most) {
  return option(app, name, "N", help, [&target, least, most](const std::string& text) {
    target = static_cast<Number>(parse_count(text, least, most));
  });
}

CLI::Option* choice_option(CLI::App& app, const std::string& name, const std::string& help,
                           const Choices& choices, const std::function<void(std::size_t)>& take) {
  const std::string value =
      detail::joined(std::vector<std::string>(choices.begin(), choices.end()), "|");
  CLI::Option* added = option(app, name, value, help, [choices, take](const std::string& text) {
    take(parse_choice(text, choices));
  });
  // Completion takes the choices from the type's name, which may be too long to show.
  return value.size() > 40 ? added->option_text("NAME") : added;
}

void add_problem(CLI::App& app, Problem& problem) {
  choice_option(app, "problem", "CCF CSP 201312-5 or POJ 3083", {"csp", "poj"},
                [&](std::size_t index) { problem = static_cast<Problem>(index); })
      ->required();
}

void add_seed(CLI::App& app, std::optional<std::uint64_t>& seed) {
  option(app, "--seed", "N", "Default: a new one, which is printed",
         [&](const std::string& text) { seed = parse_count(text, 0, UINT64_MAX); });
}

/// What all commands that read a map have.
void add_input_options(CLI::App& app, ReadOptions& read, unsigned& threads) {
  option(app, "--encoding", "NAME", "Of a text that is not UTF-8, such as GBK",
         [&](const std::string& text) { read.encoding = parse_encoding(text); });
  count_option(app, "--max-cells", "Refuse a larger map (default 2^30)", read.max_cells, 1,
               UINT64_MAX);
  count_option(app, "--threads", "In total (default: all cores)", threads, 1, 4096);
}

void add_reading(CLI::App& app, LintSettings& settings) {
  ReadOptions& read = settings.lint.read;
  app.add_option("files", settings.paths, "Files or folders (default: standard input)")
      ->type_name("FILE");
  const Choices formats = format_names();
  choice_option(app, "--format", fmt::format("{} (default: auto)", fmt::join(formats, ", ")),
                formats, [&](std::size_t index) { read.format = static_cast<Format>(index); });
  // Flags act in the order in which they are added here, so the next two can depend on this one.
  app.add_flag_callback(
      "--world", [&] { settings.lint.world.emplace(); },
      "Take all maps as one game, joined by their warps and edges");
  option(app, "--start", "X,Y",
         "Replaces the map's starts; repeatable; 0,0 is top left; in a world, MAP:X,Y",
         [&](const std::string& text) {
           settings.lint.world ? settings.lint.world->starts.push_back(text)
                               : read.starts.push_back(parse_cell(text));
         });
  option(app, "--goal", "X,Y", "Replaces the map's goals; repeatable",
         [&](const std::string& text) {
           settings.lint.world ? settings.lint.world->goals.push_back(text)
                               : read.goals.push_back(parse_cell(text));
         });
  option(app, "--tile", "GLYPH=TRAITS", "What a glyph means; repeatable",
         [&](const std::string& text) {
           auto [glyph, traits] = parse_tile_flag(text);
           read.tiles[glyph] = traits;
         });
  option(app, "--config", "FILE", "Default: the nearest mazelint.toml; 'none' for none",
         [&](const std::string& text) {
           settings.lint.find_config = false;
           read.config = text == "none" ? std::nullopt : std::optional(text);
         });
  option(app, "--level", "NAME", "One map of a file that holds several",
         [&](const std::string& text) { read.level = text; });
  option(app, "--cell-size", "PIXELS",
         "Pictures: a cell's side; may be a fraction (default: found)",
         [&](const std::string& text) { read.cell_size = parse_real(text, 1, INT32_MAX); });
  app.add_flag("--invert", read.invert, "Pictures: walls are light");
}

void add_picture(CLI::App& app, LintSettings& settings) {
  option(app, "--picture", "FILE", "Draw to .svg or .png; {} stands for each map's name or number",
         [&](const std::string& text) {
           const std::string name = detail::lowered(text);
           if (!name.ends_with(".svg") && !name.ends_with(".png"))
             throw Failure(in_quotes(text) + " must end in .svg or .png");
           settings.picture = text;
         });
}

void add_walks(CLI::App& app, LintSettings& settings) {
  option(app, "--walks", "shortest|left|right|none",
         "What to draw: some of shortest,left,right (default), or none",
         [&](const std::string& text) { settings.walks = parse_walks(text); })
      ->option_text("LIST Needs: --picture")  // This replaces what `needs` would add.
      ->needs("--picture");
}

void add_map_options(CLI::App& app, LintSettings& settings) {
  add_reading(app, settings);
  app.add_flag("--json", settings.json, "A line of JSON for each map");
  app.add_flag("--summary", settings.summary, "Only verdicts and counts; the fastest");
  add_picture(app, settings);
  app.add_flag("--art", settings.lint.read.keep_art,
               "Draw over the original picture, or the level's own tiles")
      ->needs("--picture");
  app.add_flag("--fail-on-warning", settings.fail_on_warning, "A warning gives status 1");
  count_option(app, "--max-key-sets", "Refuse more sets of keys (default 4096)",
               settings.max_key_sets, 1, UINT32_MAX);
  count_option(app, "--max-memory", "MiB for a search over keys, or for a repair (default 1024)",
               settings.max_mebibytes, 1, UINT32_MAX);
  add_input_options(app, settings.lint.read, settings.threads);
}

}  // namespace

void add_judge(CLI::App& app, JudgeSettings& settings) {
  detail::JudgeOptions& judge = settings.judge;
  add_problem(app, judge.problem);
  app.add_option("file", settings.files, "Default: standard input; several with --strict")
      ->type_name("FILE");
  app.add_flag("--mark", judge.mark, "csp: also print the map with its trap cells as X");
  app.add_flag("--strict", judge.strict, "Validate the statement's layout, bounds and guarantees");
  add_input_options(app, judge.read, judge.threads);
}

void add_check(CLI::App& app, LintSettings& settings) {
  add_map_options(app, settings);
  CheckOptions& check = settings.lint.analysis.emplace<CheckOptions>();
  count_option(app, "--max-traps", "How many to explain (default 20; 0 for all)", check.max_traps,
               0, SIZE_MAX);
  choice_option(app, "--show",
                "Print and draw from-start, to-goal, moves, rules or masks; repeatable",
                {"from-start", "to-goal", "moves", "rules", "masks"},
                [&](std::size_t index) { settings.show.push_back(static_cast<View>(index)); })
      ->excludes("--json");
  choice_option(app, "--annotate", "Also print annotations for a CI service", {"github"},
                [&](std::size_t) { settings.annotate = true; })
      ->excludes("--json");
}

void add_solve(CLI::App& app, LintSettings& settings) {
  add_map_options(app, settings);
  SolveOptions& solve = settings.lint.analysis.emplace<SolveOptions>();
  choice_option(app, "--heading", "Where the followers face first (default: inward, or up)",
                {"up", "right", "down", "left"},
                [&](std::size_t index) { solve.heading = static_cast<Direction>(index); });
  choice_option(app, "--trace", "List each step of one follower", {"left", "right"},
                [&](std::size_t index) { settings.trace = static_cast<Hand>(index); })
      ->excludes("--json");
  choice_option(app, "--show", "Print and draw the levels of the search", {"distances"},
                [&](std::size_t) {
                  settings.show = {View::distances};
                  solve.keep_distances = true;
                })
      ->excludes("--json");
  add_walks(app, settings);
}

void add_fix(CLI::App& app, LintSettings& settings) {
  add_map_options(app, settings);
  FixOptions& fix = settings.lint.analysis.emplace<FixOptions>();
  choice_option(app, "--edits", "The kinds that are allowed (default: any)",
                {"any", "open", "close"},
                [&](std::size_t index) { fix.edits = static_cast<EditKinds>(index); });
  option(app, "--effort", "N", "Steps of the search (default: 3 million, and 200 a cell)",
         [&](const std::string& text) { fix.effort = parse_count(text, 0, UINT64_MAX); });
  option(app, "--output", "FILE", "Write the mended csp or text map here; it may be the input",
         [&](const std::string& text) {
           // These are links to whatever file the output is going to, which would be replaced.
           if (text.empty() || text == "-" || text.starts_with("/dev/std") ||
               text.starts_with("/dev/fd/") || text.starts_with("/proc/"))
             throw Failure("expected the name of a file, and not a stream");
           settings.output = text;
         });
}

void add_gen(CLI::App& app, GenSettings& settings) {
  choice_option(app, "kind", "An input for either problem, or a maze for any use",
                {"csp", "poj", "maze"},
                [&](std::size_t index) {
                  if (index < 2) settings.problem = static_cast<Problem>(index);
                })
      ->required();
  add_seed(app, settings.seed);
  option(app, "--size", "WxH",
         "Default: within the statement's bounds; for maze, 41x21 or a 16x16 lattice",
         [&](const std::string& text) { settings.size = parse_size(text); });
  count_option(app, "--cases", "poj: how many mazes (default 1)", settings.cases, 1, INT32_MAX);
  option(app, "--loops", "P", "poj, maze: from 0, a perfect maze (default), to 1, a braided one",
         [&](const std::string& text) { settings.loops = parse_real(text, 0, 1); });
  choice_option(app, "--format", "maze: blocks (default) or thin walls", {"text", "lattice"},
                [&](std::size_t index) { settings.lattice = index == 1; });
  choice_option(app, "--want", "csp: the kind of answer", {"clean", "traps", "unsolvable"},
                [&](std::size_t index) { settings.want = static_cast<Verdict>(index); });
  add_picture(app, settings.drawing);
  add_walks(app, settings.drawing);
  app.add_option("--suite", settings.suite,
                 "csp, poj: write numbered .in and .out files of edge cases")
      ->type_name("DIR")
      ->excludes("--size", "--cases", "--loops", "--want", "--picture");
  choice_option(app, "--layout", "Of the suite; kattis makes data/sample and data/secret",
                {"flat", "kattis"}, [&](std::size_t index) { settings.is_package = index == 1; })
      ->needs("--suite");
}

void add_stress(CLI::App& app, StressSettings& settings) {
  add_problem(app, settings.problem);
  app.add_option("source", settings.source, "A .cpp, .c, .java or .py file; or else -- COMMAND")
      ->type_name("FILE");
  add_seed(app, settings.seed);
  count_option(app, "--runs", "How many inputs to try (default 300)", settings.runs, 1, UINT64_MAX);
  option(app, "--time-limit", "SECONDS", "For each input, after start-up (default 2)",
         [&](const std::string& text) { settings.time_limit = parse_real(text, 0.001, 86400); });
  app.add_option("--save", settings.save, "Write the failing input here")->type_name("FILE");
}

void add_color(CLI::App& app, ColorChoice& color) {
  choice_option(app, "--color", "Default: only on a terminal, without NO_COLOR",
                {"auto", "always", "never"},
                [&](std::size_t index) { color = static_cast<ColorChoice>(index); });
}

}  // namespace mazelint::cli
