#include "read/reading.hpp"

#include "read/io/lines.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

std::string Reading::map_name(const std::optional<std::string>& of_level) const {
  const std::string stem = std::filesystem::path(input.name()).stem().string();
  if (!of_level) return stem;
  return format == Format::ldtk ? *of_level : stem + "-" + *of_level;
}

void Reading::assume(const char* code, const std::string& message, std::vector<Advice> overrides,
                     std::optional<Cell> cell) {
  note(code, message, cell);
  overrides.front().lead = "if that is wrong, use";
  source.assumptions.push_back({code, message, cell, std::move(overrides)});
}

void Reading::note_title(std::optional<std::string_view> title) {
  if (!title) return;
  note("skipped-title", "skipped the title " + in_quotes(trimmed(without_indent(*title))));
}

void Reading::emit(Maze maze) {
  source.file = input.name();
  source.config = config.file.string();
  source.file_from_config = file_from_config.string();
  std::vector<Allowance> allow;
  for (const AllowedTrap& trap : config.allowed) {
    if ((trap.file && trap.file != file_from_config) || (trap.level && trap.level != level))
      continue;
    allow.push_back(trap.allowance);
    source.applied.push_back(trap.place);
  }
  sink.map({.maze = std::move(maze),
            .format = format,
            .level = level,
            .warnings = std::exchange(warnings, {}),
            .notes = std::exchange(notes, {}),
            .allow = std::move(allow),
            .source = std::make_shared<const Source>(std::exchange(source, {}))});
}

void Reading::emit(const Error& error) {
  Place where = error.place();
  if (where.file.empty()) where.file = input.name();
  std::vector<Advice> advice = error.advice();
  const Advice name_encoding{"the file is not UTF-8, so name its encoding with", Option::encoding};
  if (has_invalid_text && where.file == input.name()) advice.push_back(name_encoding);
  warnings.clear();
  notes.clear();
  source = {};
  sink.error(level, Error(error.code(), error.what(), std::move(where), std::move(advice)));
}

}  // namespace mazelint::detail
