#include <fmt/format.h>

#include <algorithm>

#include "parse/completion.hpp"
#include "parse/flags.hpp"
#include "parse/help.hpp"
#include "stress/program.hpp"
#include "support/words.hpp"
#include "catalogue/phrase.hpp"

namespace mazelint::cli {
namespace {

using detail::in_quotes;
using detail::Problem;

void refuse_unless(bool applies, const CLI::App& app, const std::string& flag,
                   std::string_view where) {
  if (!applies && app.count(flag) > 0) throw Failure(fmt::format("{} is only for {}", flag, where));
}

[[noreturn]] void refuse_extra(const CLI::App& app, const std::string& word) {
  std::vector<std::string> names;
  if (word.starts_with('-')) {
    for (const CLI::Option* each : app.get_options()) names.push_back(each->get_name());
  } else {
    for (const CLI::App* each : app.get_subcommands({})) names.push_back(each->get_name());
  }
  const std::string advice = detail::did_you_mean(
      word.substr(0, word.find('=')), std::vector<std::string_view>(names.begin(), names.end())).text();
  if (word.starts_with('-')) throw Failure("unknown flag " + in_quotes(word) + advice);
  if (app.get_name() == "stress")
    throw Failure("put '--' before a command, as in: mazelint stress csp -- python3 solution.py");
  if (names.empty()) throw Failure("unexpected argument " + in_quotes(word));
  throw Failure("unknown command " + in_quotes(word) +
                (advice.empty() ? "; expected check, solve, fix, judge, gen or stress" : advice));
}

class Parser {
 public:
  Parser() {
    app_.set_version_flag("--version", "mazelint " MAZELINT_VERSION);
    app_.allow_extras()->require_subcommand(0, 1)->footer(kMainExamples);
    app_.get_formatter()->column_width(28);
    add("check", "Find and explain where the player can get stuck", kCheckExamples, add_check,
        check_);
    add("solve", "Find the shortest path, and follow the wall with either hand", kSolveExamples,
        add_solve, solve_);
    add("fix", "Find the fewest edits that remove every trap", kFixExamples, add_fix, fix_);
    add("judge", "Print what the judge of either founding problem expects", kJudgeExamples,
        add_judge, judge_);
    add("gen", "Make a random map from a seed", kGenExamples, add_gen, gen_);
    add("stress", "Find and shrink an input that a solution gets wrong", kStressExamples,
        add_stress, stress_);
  }

  Invocation parse(std::vector<std::string> arguments) {
    if (!arguments.empty() && arguments.front() == "__complete")
      return {ShowText{completions(app_, {arguments.begin() + 1, arguments.end()})}};
    if (!arguments.empty() && arguments.front() == "help") {
      arguments.erase(arguments.begin());
      arguments.emplace_back("--help");
    }
    if (const auto dashes = std::ranges::find(arguments, "--");
        dashes != arguments.end() && arguments.front() == "stress") {
      stress_.command.assign(dashes + 1, arguments.end());
      arguments.erase(dashes, arguments.end());
    }
    std::ranges::reverse(arguments);  // As CLI11 wants them.
    try {
      app_.parse(arguments);
    } catch (const CLI::CallForHelp&) {
      return {ShowText{app_.help()}};
    } catch (const CLI::CallForVersion& version) {
      return {ShowText{std::string(version.what()) + "\n"}};
    } catch (const CLI::RequiredError&) {
      refuse_extras();
      throw Failure("expected the problem after the command: csp or poj, or for gen also maze");
    } catch (const CLI::ParseError& error) {
      refuse_extras();
      throw Failure(error.what());
    }
    refuse_extras();
    return chosen();
  }

 private:
  template <class Settings>
  void add(const char* name, const char* summary, const char* examples,
           void (*add_options)(CLI::App&, Settings&), Settings& settings) {
    CLI::App& command = *app_.add_subcommand(name, summary)->footer(examples);
    add_options(command, settings);
    add_color(command, color_);
  }

  void refuse_extras() {
    std::vector<CLI::App*> apps = app_.get_subcommands();
    apps.insert(apps.begin(), &app_);
    for (const CLI::App* app : apps) {
      for (const std::string& word : app->remaining()) {
        if (word != "--") refuse_extra(*app, word);
      }
    }
  }

  Invocation chosen() {
    if (app_.get_subcommands().empty())
      throw Failure("expected a command: check, solve, fix, judge, gen or stress");
    const CLI::App& command = *app_.get_subcommands().front();
    for (const auto* files : {&check_.paths, &solve_.paths, &fix_.paths, &judge_.files}) {
      if (std::ranges::count(*files, "-") > 1)
        throw Failure("standard input, '-', can be read only once");
    }
    if (command.get_name() == "check") return {check_, color_};
    if (command.get_name() == "solve") return {solve_, color_};
    if (command.get_name() == "fix") return {fix_, color_};
    if (command.get_name() == "judge") {
      refuse_unless(judge_.judge.problem == Problem::csp, command, "--mark", "judge csp");
      if (judge_.files.size() > 1 && (!judge_.judge.strict || judge_.judge.mark))
        throw Failure("several files can only be validated: use --strict, without --mark");
      return {judge_, color_};
    }
    if (command.get_name() == "gen") {
      refuse_unless(gen_.problem == Problem::poj, command, "--cases", "gen poj");
      refuse_unless(gen_.problem != Problem::csp, command, "--loops", "gen poj and gen maze");
      refuse_unless(!gen_.problem, command, "--format", "gen maze");
      refuse_unless(gen_.problem.has_value(), command, "--suite", "gen csp and gen poj");
      refuse_unless(gen_.problem == Problem::csp, command, "--want", "gen csp");
      refuse_unless(gen_.problem != Problem::csp, command, "--walks", "gen poj and gen maze");
      return {gen_, color_};
    }
    if (stress_.command.empty() == stress_.source.empty())
      throw Failure(
          "expected a source file, or else a command after '--', as in: mazelint stress csp -- "
          "./solution");
    if (stress_.command.empty() && !is_source_file(stress_.source))
      throw Failure("put '--' before the solution, as in: mazelint stress csp -- " +
                    stress_.source + "; without it, a .cpp, .c, .java or .py file is expected");
    return {stress_, color_};
  }

  CLI::App app_{"Finds where a player can get stuck in a grid maze, and how long the way out is.",
                "mazelint"};
  ColorChoice color_ = ColorChoice::automatic;
  JudgeSettings judge_;
  LintSettings check_;
  LintSettings solve_;
  LintSettings fix_;
  GenSettings gen_;
  StressSettings stress_;
};

}  // namespace

Invocation parse_arguments(std::vector<std::string> arguments) {
  return Parser().parse(std::move(arguments));
}

}  // namespace mazelint::cli
