#include "parse/completion.hpp"

#include <algorithm>
#include <span>

#include "support/words.hpp"

namespace mazelint::cli {
namespace {

std::vector<std::string> choices_of(const CLI::Option* flag) {
  if (flag == nullptr) return {};
  const std::string type = flag->get_type_name();
  // A placeholder is in capitals.
  if (type.empty() || detail::lowered(type) != type) return {};
  const std::vector<std::string_view> choices = detail::split(type, '|');
  return {choices.begin(), choices.end()};
}

std::vector<std::string> flags_of(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::Option* flag : app.get_options()) {
    for (const std::string& name : flag->get_lnames()) names.push_back("--" + name);
  }
  return names;
}

bool takes_a_value(const CLI::App& command, const std::string& word) {
  const CLI::Option* flag = word.starts_with("--") ? command.get_option_no_throw(word) : nullptr;
  return flag != nullptr && flag->get_expected_min() > 0;
}

std::vector<std::string> candidates_in(const CLI::App& command, std::span<const std::string> before,
                                       const std::string& word) {
  if (std::ranges::count(before, "--") > 0) return {};
  if (!before.empty() && takes_a_value(command, before.back()))
    return choices_of(command.get_option_no_throw(before.back()));
  if (const std::size_t equals = word.find('='); word.starts_with("--") && equals < word.size()) {
    std::vector<std::string> choices =
        choices_of(command.get_option_no_throw(word.substr(0, equals)));
    for (std::string& choice : choices) choice.insert(0, word, 0, equals + 1);
    return choices;
  }
  if (word.starts_with('-')) return flags_of(command);
  const std::vector<std::string> kinds = choices_of(
      command.get_options([](const CLI::Option* each) { return each->get_positional(); }).front());
  return std::ranges::find_first_of(before, kinds) == before.end() ? kinds
                                                                   : std::vector<std::string>();
}

}  // namespace

std::string completions(const CLI::App& program, std::vector<std::string> words) {
  if (words.empty()) words.emplace_back();
  const std::string word = words.back();
  words.pop_back();
  std::vector<std::string> candidates;
  if (words.empty() && word.starts_with('-')) candidates = flags_of(program);
  for (const CLI::App* command : program.get_subcommands({})) {
    if (words.empty() || words == std::vector<std::string>{"help"}) {
      candidates.push_back(command->get_name());
    } else if (command->get_name() == words.front()) {
      candidates = candidates_in(*command, std::span(words).subspan(1), word);
    }
  }
  std::string lines;
  for (const std::string& candidate : candidates) {
    if (candidate.starts_with(word)) lines += candidate + "\n";
  }
  return lines;
}

}  // namespace mazelint::cli
