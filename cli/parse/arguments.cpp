// Only this file knows CLI11, which is slow to compile.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>

#include "catalogue/phrase.hpp"
#include "parse/table.hpp"
#include "support/words.hpp"

namespace mazelint::cli {
namespace {

using detail::in_quotes;

/// "check, solve or fix"
std::string command_list() {
  Names names;
  for (const Command& command : commands().first(commands().size() - 1))
    names.push_back(command.name);
  return fmt::format("{} or {}", fmt::join(names, ", "), commands().back().name);
}

void add_flag(CLI::App& app, const Flag& flag) {
  const std::string name(flag.name);
  const std::string help = flag.help_in(app.get_name());
  if (flag.value.shown.empty()) {
    app.add_flag_callback(name, [&flag] { flag.value.take({}); }, help);
    return;
  }
  const auto take_all = [&flag](const CLI::results_t& values) {
    try {
      std::ranges::for_each(values, flag.value.take);
    } catch (const std::runtime_error& failure) {
      throw UsageError(fmt::format("{}: {}", flag.name, failure.what()));
    }
    return true;
  };
  CLI::Option& added = *app.add_option(name, take_all, help)->type_name(flag.value.shown);
  added.take_all()->required(flag.is_required());
  if (flag.value.is_list) added.expected(1, -1)->allow_extra_args();
}

void add_flags(CLI::App& app, const std::vector<Flag>& rows) {
  for (const Flag& flag : rows) add_flag(app, flag);
  for (const Flag& flag : rows) {
    CLI::Option& added = *app.get_option(std::string(flag.name));
    for (const std::string_view other : flag.rules.needs) added.needs(std::string(other));
    for (const std::string_view other : flag.rules.excludes) added.excludes(std::string(other));
  }
}

/// Throws if `app` had no use for some word.
void refuse_extras(const CLI::App& app) {
  std::vector<std::string> extras = app.remaining();
  std::erase(extras, "--");
  if (extras.empty()) return;
  const std::string& word = extras.front();
  const Command* command = find_command(app.get_name());
  std::vector<std::string> names;
  if (word.starts_with('-')) {
    for (const CLI::Option* each : app.get_options()) names.push_back(each->get_name());
  } else {
    for (const CLI::App* each : app.get_subcommands({})) names.push_back(each->get_name());
  }
  const std::string advice =
      detail::did_you_mean(word.substr(0, word.find('=')), Names(names.begin(), names.end()))
          .text();
  if (word.starts_with('-')) throw UsageError("unknown flag " + in_quotes(word) + advice);
  if (command == nullptr)
    throw UsageError("unknown command " + in_quotes(word) +
                     (advice.empty() ? "; expected " + command_list() : advice));
  if (command->after_dashes.empty()) throw UsageError("unexpected argument " + in_quotes(word));
  throw UsageError("put '--' before a command, as in: mazelint stress csp -- python3 solution.py");
}

void refuse_flags_of_other_kinds(const CLI::App& app, const std::vector<Flag>& rows) {
  const Flag* kinds = kinds_of(app.get_name());
  if (kinds == nullptr) return;
  const std::string kind = detail::lowered(app[std::string(kinds->name)]->results().back());
  for (const Flag& flag : rows) {
    const Names& allowed = flag.rules.kinds;
    if (!allowed.empty() && !has(allowed, kind) && app.count(std::string(flag.name)) > 0)
      throw UsageError(fmt::format("{} is only for {} {}", flag.name, app.get_name(),
                                   fmt::join(allowed, " and " + app.get_name() + " ")));
  }
}

}  // namespace

Invocation parse_arguments(std::vector<std::string> arguments) {
  const std::string first = arguments.empty() ? "" : arguments.front();
  if (first == "__complete") return {.text = completions({arguments.begin() + 1, arguments.end()})};
  if (first == "__man") return {.text = man_page()};
  if (first == "help") {
    arguments.erase(arguments.begin());
    arguments.emplace_back("--help");
  }
  const auto named = std::ranges::find_if(arguments, find_command);
  const Command* command = named == arguments.end() ? nullptr : find_command(*named);

  Invocation invocation;
  Settings& settings = invocation.settings;
  CLI::App program(std::string(main_command().summary), "mazelint");
  program.set_version_flag("--version", "mazelint " MAZELINT_VERSION);
  program.allow_extras()->require_subcommand(0, 1)->footer(std::string(main_command().details));
  program.get_formatter()->column_width(28);
  std::vector<Flag> rows = flags_for(settings);
  for (const Command& each : commands()) {
    CLI::App& app = *program.add_subcommand(std::string(each.name), std::string(each.summary));
    // Every start pays for the flags that CLI11 is given, so the other commands get none.
    if (&each != command) continue;
    std::erase_if(rows, [&](const Flag& flag) { return !flag.is_for(each.name); });
    add_flags(*app.footer(std::string(each.details)), rows);
    if (const auto dashes = std::ranges::find(arguments, "--");
        dashes != arguments.end() && !each.after_dashes.empty()) {
      settings.solution.assign(dashes + 1, arguments.end());
      arguments.erase(dashes, arguments.end());
    }
  }

  std::ranges::reverse(arguments);  // As CLI11 wants them.
  std::string fault;
  try {
    program.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return {.text = program.help()};
  } catch (const CLI::CallForVersion& version) {
    return {.text = std::string(version.what()) + "\n"};
  } catch (const CLI::RequiredError&) {
    fault = std::ranges::find_if(rows, &Flag::is_required)->rules.if_missing;
  } catch (const CLI::ParseError& error) {
    fault = error.what();
  }
  // A misspelt word is the likelier cause of any other fault.
  refuse_extras(program);
  for (const CLI::App* chosen : program.get_subcommands()) refuse_extras(*chosen);
  if (!fault.empty()) throw UsageError(fault);
  if (program.get_subcommands().empty()) throw UsageError("expected a command: " + command_list());
  refuse_flags_of_other_kinds(*program.get_subcommands().front(), rows);
  if (settings.paths.empty()) settings.paths = {"-"};
  if (std::ranges::count(settings.paths, "-") > 1)
    throw UsageError("standard input, '-', can be read only once");
  invocation.run = command->run;
  return invocation;
}

}  // namespace mazelint::cli
