#pragma once

// The commands and their flags, as data. The parser, the help, the man page, the completions and
// the names in advice are all made from these rows.

#include "commands.hpp"
#include "parse/values.hpp"

namespace mazelint::cli {

struct Command {
  std::string_view name;
  Run* run;
  detail::Phrase<> summary;  ///< Its line in the list of commands.
  detail::Phrase<> opening;  ///< What its help begins with.
  detail::Phrase<> details;  ///< What its help ends with.
  /// If not empty, the words after `--` are `Settings::solution`, and this names them.
  std::string_view after_dashes{};
};

/// An option, or an operand if its name has no dashes.
struct Flag {
  struct Rules {
    Names needs{};
    Names excludes{};
    Names kinds{};  ///< Where a command has kinds, as in `gen csp`, the only ones that take it.
    Message if_missing{};            ///< The error for an operand that must be given.
    std::optional<Option> option{};  ///< Advice about this option names the flag.
    bool advice_shows_value = false;
  };

  std::string_view name;
  Names commands;  ///< Empty for all.
  Argument value;
  detail::Phrase<> help;
  Rules rules{};

  [[nodiscard]] bool is_operand() const { return !name.starts_with('-'); }
  [[nodiscard]] bool is_required() const { return !rules.if_missing.empty(); }
  [[nodiscard]] bool is_for(std::string_view command) const {
    return commands.empty() || has(commands, command);
  }
  /// The help, with the choices that `shown` leaves out and the kinds that it is for.
  [[nodiscard]] Message help_in(std::string_view command) const;
};

/// The program's own opening and details, under its name.
const Command& main_command();
std::span<const Command> commands();
/// Null if there is none.
const Command* find_command(std::string_view name);

/// The rows write to these settings, in the table's order whatever the command line's.
std::vector<Flag> flags_for(Settings& settings);

/// The same rows, for those who only describe them.
const std::vector<Flag>& flags();
/// The first row that passes the test. Null if there is none.
const Flag* find_flag(const std::function<bool(const Flag&)>& test);
/// The operand that chooses a command's kind. Null if there is none.
const Flag* kinds_of(std::string_view command);

/// For the scripts in cli/completions: a line for each way to finish the last of these words. Where
/// there is none, the shell offers files.
std::string completions(std::vector<std::string> words);

std::string man_page();

}  // namespace mazelint::cli
