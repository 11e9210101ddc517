// `init` and `explain`.

#include <fmt/format.h>

#include "catalogue/phrase.hpp"
#include "commands.hpp"
#include "files.hpp"
#include "mazelint/init.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"
#include "wording.hpp"

namespace mazelint::cli {
namespace {

namespace fs = std::filesystem;

void print_verdict(const Report& report, const ReportOptions& style, Console& console) {
  if (report.error() != nullptr) return console.print("  " + diagnostics(report, style));
  const auto line = [&](const std::string& text) {
    console.print("  " + detail::printable(text) + "\n");
  };
  const VerdictWords verdict = verdict_of(report);
  line(verdict.word.text({}, style.wording) + ": " + verdict.sentence.text({}, style.wording));
  std::map<Code, std::size_t> counts;
  for (const Finding& finding : report.findings()) ++counts[finding.code];
  std::vector<std::string> kinds;
  kinds.reserve(counts.size());
  for (const auto& [code, count] : counts)
    kinds.push_back(fmt::format("{} ({})", name_of(code), count));
  if (!kinds.empty()) line("findings: " + detail::joined(kinds, ", "));
  if (!verdict.note.empty()) line(verdict.note.text());
}

std::vector<std::string> left_to_decide(const Proposal& proposal,
                                        const std::vector<Report>& reports) {
  constexpr std::size_t kMostDoubts = 5;
  std::vector<std::string> lines;
  lines.reserve(proposal.guesses.size());
  for (const Remark& guess : proposal.guesses)
    lines.push_back(
        fmt::format("{}:{}: {}", guess.place.file, guess.place.line, guess.message.text()));
  const std::span<const Doubt> doubts = reports.front().doubts();
  for (const Doubt& doubt : doubts.first(std::min(doubts.size(), kMostDoubts)))
    lines.push_back("doubt: " + doubt.remark.message.text());
  if (!doubts.empty())
    lines.push_back(fmt::format("The check has {}, and prints the lines that settle each.",
                                detail::counted(doubts.size(), "doubt")));
  return lines;
}

}  // namespace

void run_init(const Settings& settings, Console& console, Status& /*status*/) {
  const fs::path file = (fs::path(settings.folder) / "mazelint.toml").lexically_normal();
  const auto require_room = [&] {
    std::error_code ignored;
    if (fs::exists(fs::symlink_status(file, ignored)))
      throw Failure(detail::in_quotes(file.string()) +
                    " exists already, and init never replaces a config; move it away first");
  };
  require_room();
  console.set_activity("studying the maps");
  const Proposal proposal = propose_config(settings.folder);
  require_room();
  write_file(file, proposal.config);
  console.print(fmt::format("Wrote {}. With it, 'mazelint check --world {}' gives:\n",
                            detail::printable(file.string()), shell_word(proposal.world)));
  console.set_activity("checking");
  const std::vector<Report> reports =
      lint_files({proposal.world}, {.read = {.config = file}, .world = WorldOptions()});
  for (const Report& report : reports) print_verdict(report, console.out_style(), console);
  const std::vector<std::string> lines = left_to_decide(proposal, reports);
  if (!lines.empty()) console.print("\nLeft to decide:\n");
  for (const std::string& line : lines) console.print("  " + detail::printable(line) + "\n");
}

void run_explain(const Settings& settings, Console& console, Status& /*status*/) {
  std::string name = detail::lowered(settings.code);
  std::ranges::replace(name, '_', '-');
  const std::optional<Code> code = code_named(name);
  if (!code)
    throw Failure("there is no code " + detail::in_quotes(settings.code) +
                  detail::did_you_mean(name, code_names()).text());
  console.print(
      fmt::format("{}\n\n{}\n", console.paint(detail::Ink::strong, name), help_for(*code)));
}

}  // namespace mazelint::cli
