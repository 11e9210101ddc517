#include "game/trial.hpp"

namespace mazelint::detail {

Trial::Trial(const Setting& first, const std::vector<Choice>& choices)
    : options_(first.options),
      setting_{{options_, first.files, first.config}, first.world, first.counted_keys} {
  options_.encoding.clear();  // What was kept of a text has been decoded.
  options_.keep_art = options_.keep_text = false;
  for (const Choice& choice : choices) {
    take(parse_config(choice.config, first.config.file));
    for (const Advice& option : choice.options) take(option);
  }
}

void Trial::take(const Advice& option) {
  for (const std::string& value : option.values) {
    if (option.option == Option::format) {
      const std::vector<std::string_view> names = format_names();
      options_.format = static_cast<Format>(std::ranges::find(names, value) - names.begin());
    } else {
      const std::size_t sign = value.find('=', 1);
      (option.option == Option::tiles ? options_.tiles : options_.assume)[value.substr(0, sign)] =
          value.substr(sign + 1);
    }
  }
}

void Trial::take(const Config& lines) {
  setting_.chosen_rules.insert(setting_.chosen_rules.end(), lines.rules.begin(), lines.rules.end());
  options_.assume.insert(lines.assume.begin(), lines.assume.end());
}

Game Trial::again(const Draft& first) const {
  Draft draft;
  if (const Level* level = first.editor_level()) {
    draft.format = first.format;
    draft.content.emplace<Level>(*level).copied_bytes = 0;
  } else {
    Input input(first.input->bytes, kNoFile);
    Request request = setting_;
    const auto& pixels = first.input->pixels;
    request.pixels = pixels ? &*pixels : nullptr;
    read_things(input, request,
                [&](std::vector<MapThings> maps) { draft = {std::move(maps.front())}; });
  }
  draft.file = first.file;
  draft.file_from_config = first.file_from_config;
  draft.level = first.level;
  draft.name = first.name;
  draft.cell_rules = first.cell_rules;
  draft.around = first.around;
  return finish_alone(draft, setting_);
}

}  // namespace mazelint::detail
