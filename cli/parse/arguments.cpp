// Only this file knows CLI11, which is slow to compile.

#include <CLI/CLI.hpp>

#include "catalogue/core.hpp"
#include "parse/table.hpp"
#include "support/words.hpp"

namespace mazelint::cli {
namespace {

/// They are in the program, so that they go wherever it is copied.
std::string licences() {
  static constexpr char kOwn[] = {
#include "LICENSE.inc"
  };
  static constexpr char kOthers[] = {
#include "THIRD_PARTY_LICENCES.txt.inc"
  };
  return std::string(kOwn) + "\n" + std::string(detail::trimmed(kOthers));
}

/// "check, solve or fix"
Message command_list() {
  detail::List names;
  for (const Command& command : commands().first(commands().size() - 1))
    names.emplace_back(command.name);
  return say::one_or_other(names, commands().back().name);
}

/// Subcommands take all this over from the program.
void word_help(CLI::App& program, const Console& console) {
  program.option_defaults()->group(console.words(say::options()));
  program.group(console.words(say::commands()));
  program.set_help_flag("-h,--help", console.words(say::help_of_help()));
  program.set_version_flag("--version", "mazelint " MAZELINT_VERSION,
                           console.words(say::help_of_version()));
  for (const Message& label :
       {say::usage(), say::any_options(), say::required(), say::needs(), say::excludes()})
    program.get_formatter()->label(label.text(), console.words(label));
  program.get_formatter()->label("Positionals", console.words(say::operands()));
  program.get_formatter()->label("SUBCOMMAND", console.words(say::any_command()));
  program.get_formatter()->column_width(28);
}

void add_flag(CLI::App& app, const Flag& flag, const std::string& help) {
  const std::string name(flag.name);
  if (flag.value.shown.empty()) {
    app.add_flag_callback(name, [&flag] { flag.value.take({}); }, help);
    return;
  }
  const auto take_all = [&flag](const CLI::results_t& values) {
    try {
      std::ranges::for_each(values, flag.value.take);
    } catch (const Error& error) {
      throw UsageError(say::of_flag(flag.name, error.message()), error.advice());
    }
    return true;
  };
  CLI::Option& added = *app.add_option(name, take_all, help)->type_name(flag.value.shown);
  added.take_all()->required(flag.is_required());
  if (flag.value.is_list) added.expected(1, -1)->allow_extra_args();
}

void add_flags(CLI::App& app, const std::vector<Flag>& rows, const Console& console) {
  for (const Flag& flag : rows) add_flag(app, flag, console.words(flag.help_in(app.get_name())));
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
  const Message advice =
      detail::did_you_mean(word.substr(0, word.find('=')), Names(names.begin(), names.end()));
  if (word.starts_with('-')) throw UsageError(say::unknown_flag(word, advice));
  if (command == nullptr)
    throw UsageError(say::unknown_command(
        word, advice.empty() ? say::expected_instead(command_list()) : advice));
  throw UsageError(command->after_dashes.empty() ? say::unexpected_argument(word)
                                                 : say::command_needs_dashes());
}

void refuse_flags_of_other_kinds(const CLI::App& app, const std::vector<Flag>& rows) {
  const Flag* kinds = kinds_of(app.get_name());
  if (kinds == nullptr) return;
  const std::string kind = detail::lowered(app[std::string(kinds->name)]->results().back());
  for (const Flag& flag : rows) {
    const Names& allowed = flag.rules.kinds;
    if (allowed.empty() || has(allowed, kind) || app.count(std::string(flag.name)) == 0) continue;
    detail::List uses;
    for (const std::string_view each : allowed)
      uses.push_back(std::string(app.get_name()).append(" ").append(each));
    throw UsageError(say::flag_of_other_kinds(flag.name, uses));
  }
}

/// CLI11's errors hold nothing but English, so what they are about is looked for again.
Message fault_in(const CLI::App& app, const std::vector<Flag>& rows, const std::string& last_word,
                 const CLI::ParseError& error) {
  const auto is_given = [&](std::string_view name) { return app.count(std::string(name)) > 0; };
  for (const Flag& flag : rows) {
    if (flag.name == last_word && !flag.is_operand() && !flag.value.shown.empty())
      return say::flag_without_value(flag.name, flag.value.shown);
  }
  for (const Flag& flag : rows) {
    if (flag.is_required() && !is_given(flag.name)) return flag.rules.if_missing;
    if (!is_given(flag.name)) continue;
    for (const std::string_view other : flag.rules.needs) {
      if (!is_given(other)) return say::flag_needs(flag.name, other);
    }
    for (const std::string_view other : flag.rules.excludes) {
      if (is_given(other)) return say::flag_excludes(flag.name, other);
    }
  }
  return say::bad_command_line(error.what());
}

}  // namespace

std::optional<Language> take_language(std::vector<std::string>& arguments) {
  constexpr std::string_view kFlag = "--lang";
  std::optional<Language> language;
  for (auto word = arguments.begin();
       word != arguments.end() && *word != "--" && *word != "__complete";) {
    const std::size_t sign = word->find('=');
    if (word->substr(0, sign) != kFlag) {
      ++word;
      continue;
    }
    const bool is_joined = sign != std::string::npos;
    if (!is_joined && word + 1 == arguments.end())
      throw UsageError(say::flag_without_value(kFlag, "en|zh-CN"));
    std::string name = is_joined ? word->substr(sign + 1) : word[1];
    if (name == "zh" || name == "zh_CN") name = "zh-CN";
    try {
      language =
          static_cast<Language>(parse_choice(name, {kLanguageNames.begin(), kLanguageNames.end()}));
    } catch (const Error& error) {
      throw UsageError(say::of_flag(kFlag, error.message()));
    }
    word = arguments.erase(word, word + (is_joined ? 1 : 2));
  }
  return language;
}

Invocation parse_arguments(std::vector<std::string> arguments, const Console& console) {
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
  CLI::App program(console.words(main_command().opening()) + "\n", "mazelint");
  word_help(program, console);
  program.allow_extras()->require_subcommand(0, 1)->footer(console.words(main_command().details()));
  program.add_flag_callback(
      "--licences", [] { throw CLI::CallForVersion(licences(), 0); },
      console.words(say::help_of_licences()));
  std::vector<Flag> rows = flags_for(settings);
  for (const Command& each : commands()) {
    CLI::App& app = *program.add_subcommand(std::string(each.name), console.words(each.summary()));
    // Every start pays for the flags that CLI11 is given, so the other commands get none.
    if (&each != command) continue;
    app.description(console.words(each.opening()) + "\n");
    app.get_help_ptr()->group(console.words(say::options()));
    std::erase_if(rows, [&](const Flag& flag) { return !flag.is_for(each.name); });
    add_flags(*app.footer(console.words(each.details())), rows, console);
    if (const auto dashes = std::ranges::find(arguments, "--");
        dashes != arguments.end() && !each.after_dashes.empty()) {
      settings.solution.assign(dashes + 1, arguments.end());
      arguments.erase(dashes, arguments.end());
    }
  }

  const std::string last = arguments.empty() ? "" : arguments.back();
  std::ranges::reverse(arguments);  // As CLI11 wants them.
  Message fault;
  try {
    program.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return {.text = program.help()};
  } catch (const CLI::CallForVersion& version) {
    return {.text = std::string(version.what()) + "\n"};
  } catch (const CLI::ParseError& error) {
    fault = command == nullptr
                ? say::bad_command_line(error.what())
                : fault_in(*program.get_subcommand(std::string(command->name)), rows, last, error);
  }
  // A misspelt word is the likelier cause of any other fault.
  refuse_extras(program);
  for (const CLI::App* chosen : program.get_subcommands()) refuse_extras(*chosen);
  if (!fault.empty()) throw UsageError(fault);
  if (program.get_subcommands().empty()) throw UsageError(say::no_command(command_list()));
  refuse_flags_of_other_kinds(*program.get_subcommands().front(), rows);
  if (settings.paths.empty()) settings.paths = {"-"};
  if (std::ranges::count(settings.paths, "-") > 1) throw UsageError(say::input_read_twice());
  invocation.run = command->run;
  return invocation;
}

}  // namespace mazelint::cli
