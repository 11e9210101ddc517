// `init` and `explain`.

#include <fmt/format.h>

#include "catalogue/terminal.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "mazelint/init.hpp"
#include "shell.hpp"
#include "support/words.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kIndent = "  ";

void print_verdict(const Report& report, Console& console) {
  if (report.error() != nullptr)
    return console.print(std::string(kIndent) + diagnostics(report, console.out_style()));
  const VerdictWords verdict = verdict_of(report);
  console.print_line(say::labelled(verdict.word, verdict.sentence), kIndent);
  std::map<Code, std::size_t> counts;
  for (const Finding& finding : report.findings()) ++counts[finding.code];
  std::vector<std::string> kinds;
  kinds.reserve(counts.size());
  for (const auto& [code, count] : counts)
    kinds.push_back(fmt::format("{} ({})", name_of(code), count));
  if (!kinds.empty()) console.print_line(say::findings_by_code(kinds), kIndent);
  if (!verdict.note.empty()) console.print_line(verdict.note, kIndent);
}

void print_what_is_left(const Proposal& proposal, std::span<const Doubt> doubts, Console& console) {
  constexpr std::size_t kMostDoubts = 5;
  if (proposal.guesses.empty() && doubts.empty()) return;
  console.print_line(say::left_to_decide(), "\n");
  for (const Remark& guess : proposal.guesses) {
    const Message place(fmt::format("{}:{}", guess.place.file, guess.place.line));
    console.print_line(say::labelled(place, guess.message), kIndent);
  }
  for (const Doubt& doubt : doubts.first(std::min(doubts.size(), kMostDoubts)))
    console.print_line(say::labelled(say::doubt(), doubt.remark.message), kIndent);
  if (!doubts.empty()) console.print_line(say::check_has_doubts(doubts.size()), kIndent);
}

}  // namespace

void run_init(const Settings& settings, Console& console, Status& /*status*/) {
  const fs::path file = (fs::path(settings.folder) / "mazelint.toml").lexically_normal();
  const auto require_room = [&] {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(file, ignored)))
      throw Error(say::config_exists(file.generic_string()));
  };
  require_room();
  console.set_activity(say::studying());
  const Proposal proposal = propose_config(settings.folder, {}, console.out_style().language);
  require_room();
  write_file(file, proposal.config);
  std::vector<std::string> words(proposal.paths.size());
  std::ranges::transform(proposal.paths, words.begin(),
                         [](const std::string& path) { return shell_word(path); });
  console.print_line(say::wrote_config(file.generic_string(), detail::joined(words, " ")));
  console.set_activity(say::checking());
  const std::vector<Report> reports =
      lint_files(proposal.paths, {.read = {.config = file}, .world = WorldOptions()});
  for (const Report& report : reports) print_verdict(report, console);
  print_what_is_left(proposal, reports.front().doubts(), console);
}

void run_explain(const Settings& settings, Console& console, Status& /*status*/) {
  std::string name = detail::lowered(settings.code);
  std::ranges::replace(name, '_', '-');
  const std::optional<Code> code = code_named(name);
  if (!code)
    throw Error(say::no_such_code(settings.code, detail::did_you_mean(name, code_names())));
  console.print(fmt::format("{}\n\n{}\n", console.paint(detail::Ink::strong, name),
                            help_for(*code, console.out_style().language)));
}

}  // namespace mazelint::cli
