#include <fmt/format.h>
#include <fmt/ranges.h>

#include "parse/table.hpp"

namespace mazelint::cli {
namespace {

/// Roff takes a line that begins with a dot or a quote for a request, and sets `-` as a hyphen.
std::string roff(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '.' && (escaped.empty() || escaped.back() == '\n')) escaped += "\\&";
    escaped += letter == '-' ? "\\-" : letter == '\'' ? "\\(aq" : std::string{letter};
  }
  return escaped;
}

std::string synopsis_of(const Command& command) {
  std::string line = fmt::format("\\fBmazelint {}\\fR [\\fIOPTION\\fR]...", command.name);
  for (const Flag& flag : flags()) {
    if (!flag.is_operand() || !flag.is_for(command.name)) continue;
    line += flag.is_required() ? " " + flag.value.shown : " [\\fI" + flag.value.shown + "\\fR]";
    if (flag.value.is_list) line += "...";
  }
  if (!command.after_dashes.empty())
    line += fmt::format(R"( [\-\- \fI{}\fR...])", command.after_dashes);
  return line + "\n";
}

std::string description_of(const Command& command) {
  return fmt::format(".nf\n{}\n\n{}\n.fi\n", roff(command.opening().text()),
                     roff(command.details().text()));
}

std::string entry_of(const Flag& flag) {
  std::string text = flag.help_in(flag.commands.empty() ? "" : flag.commands.back()).text() + ".";
  if (!flag.rules.needs.empty())
    text += fmt::format(" Needs {}.", fmt::join(flag.rules.needs, ", "));
  if (!flag.rules.excludes.empty())
    text += fmt::format(" Not with {}.", fmt::join(flag.rules.excludes, ", "));
  const std::string name = flag.is_operand() ? "" : "\\fB" + roff(flag.name) + "\\fR ";
  return fmt::format(".TP\n{}\\fI{}\\fR\n{}\n", name, roff(flag.value.shown), roff(text));
}

}  // namespace

std::string man_page() {
  std::string page = ".TH MAZELINT 1 \"\" \"mazelint " MAZELINT_VERSION
                     "\" \"User Commands\"\n"
                     ".SH NAME\nmazelint \\- find traps and ways out in grid mazes\n"
                     ".SH SYNOPSIS\n.nf\n";
  for (const Command& command : commands()) page += synopsis_of(command);
  page += "\\fBmazelint\\fR \\-\\-help|\\-\\-version|\\-\\-licences\n.fi\n";
  page += ".SH DESCRIPTION\n" + description_of(main_command()) + ".SH COMMANDS\n";
  for (const Command& command : commands())
    page += fmt::format(".SS {}\n{}", command.name, description_of(command));
  page += ".SH OPTIONS\n";
  for (const Names* heading = nullptr; const Flag& flag : flags()) {
    if (heading == nullptr || *heading != flag.commands)
      page += flag.commands.empty() ? ".SS Every command\n"
                                    : fmt::format(".SS {}\n", fmt::join(flag.commands, ", "));
    heading = &flag.commands;
    page += entry_of(flag);
  }
  return page +
         ".SH SEE ALSO\nThe manual in share/doc/mazelint/docs under the installation prefix.\n";
}

}  // namespace mazelint::cli
