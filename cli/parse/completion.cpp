#include "parse/table.hpp"

namespace mazelint::cli {
namespace {

/// `before` begins with the command, unless `word` is to be one.
Names candidates_after(const Names& before, std::string_view word) {
  Names names;
  if (before.empty() && word.starts_with('-')) return {"--help", "--version", "--licences"};
  if (before.empty() || before == Names{"help"}) {
    for (const Command& command : commands()) names.push_back(command.name);
    return names;
  }
  const std::string_view command = before.front();
  if (find_command(command) == nullptr || has(before, "--")) return {};
  const Flag* last = find_flag(
      [&](const Flag& flag) { return flag.name == before.back() && flag.is_for(command); });
  if (last != nullptr && !last->is_operand() && !last->value.shown.empty())
    return last->value.choices;
  if (word.starts_with('-')) {
    names = {"--help"};
    for (const Flag& flag : flags()) {
      if (flag.is_for(command)) names.push_back(flag.name);
    }
  } else if (const Flag* kinds = kinds_of(command)) {
    if (std::ranges::find_first_of(before, kinds->value.choices) == before.end())
      names = kinds->value.choices;
  }
  return names;
}

}  // namespace

std::string completions(std::vector<std::string> words) {
  if (words.empty()) words.emplace_back();
  Names before(words.begin(), words.end() - 1);
  std::string_view word = words.back();
  // `--flag=value` is completed as two words would be.
  const std::string_view lead = word.substr(0, word.starts_with("--") ? word.find('=') + 1 : 0);
  if (!lead.empty()) before.push_back(lead.substr(0, lead.size() - 1));
  word.remove_prefix(lead.size());
  std::string lines;
  for (const std::string_view candidate : candidates_after(before, word)) {
    if (candidate.starts_with(word)) lines.append(lead).append(candidate) += '\n';
  }
  return lines;
}

}  // namespace mazelint::cli
