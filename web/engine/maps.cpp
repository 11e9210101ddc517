// What is asked of all maps together.

#include "replies.hpp"

#include "mazelint/init.hpp"

namespace mazelint::web {

Json listed(const std::vector<Listing>& listings, const Voice& voice) {
  Json list = Json::array();
  for (const Listing& each : listings) {
    list.push_back({{"file", each.file},
                    {"level", each.level},
                    {"name", each.name},
                    {"conclusion", name_of(each.conclusion)},
                    {"verdict", voice(each.verdict)}});
    if (each.error) list.back()["fault"] = voice(*each.error);
  }
  return list;
}

Json survey(Choices choices, const Voice& voice) {
  choices = choices.for_other_maps();
  choices.options.analysis = CheckOptions{.summary = true};
  std::vector<Listing> maps;
  std::map<std::string, Json> unused_rules;
  // Only a run over all maps can tell that a rule applies to none.
  choices.lint(choices.map_files(), [&](const Report& report) {
    const bool is_next = !maps.empty() && maps.back().file == report.file();
    maps.push_back(listing_of(report, is_next ? maps.back().level + 1 : 0));
    for (const Doubt& doubt : report.doubts()) {
      if (doubt.remark.code == Code::unused_rule)
        unused_rules[doubt.cause()] = doubt_of(*report.map(), doubt, voice);
    }
  });
  Json reply{{"maps", listed(maps, voice)}, {"doubts", Json::array()}};
  for (const auto& [cause, doubt] : unused_rules) reply["doubts"].push_back(doubt);
  return reply;
}

std::string json_lines(Choices choices, const std::string& analysis, const Voice& voice) {
  choices.options.analysis = analysis == "solve" ? Analysis(SolveOptions{})
                             : analysis == "fix" ? Analysis(FixOptions{})
                                                 : CheckOptions{};
  if (choices.options.world) return to_json(Opened(choices).checked(), voice.options);
  std::string lines;
  std::size_t level = 0;
  choices.for_other_maps().lint(choices.map_files(), [&](Report report) {
    if (report.file() == choices.file && level++ == choices.level)
      report = choices.has_clicked_ends() ? Opened(choices).checked() : with_edits(report, choices);
    lines += to_json(report, voice.options);
  });
  return lines;
}

Json draft(const Choices& choices, const Voice& voice) {
  const std::filesystem::path folder = std::filesystem::path(choices.top).parent_path();
  const Proposal proposal = propose_config(
      folder.empty() ? "." : folder,
      {.max_cells = choices.options.read.max_cells, .files = choices.options.read.files},
      voice.options.language);
  Json guesses = Json::array();
  for (const Remark& guess : proposal.guesses) guesses.push_back(voice(guess));
  return {{"config", proposal.config}, {"guesses", guesses}};
}

}  // namespace mazelint::web
