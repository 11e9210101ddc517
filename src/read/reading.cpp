#include "read/reading.hpp"

#include "maze/places.hpp"
#include "read/io/lines.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

std::string Reading::map_name(const std::optional<std::string>& of_level) const {
  std::string stem = std::filesystem::path(input.name()).stem().string();
  if (!of_level) return stem;
  return format == Format::ldtk ? *of_level : stem + "-" + *of_level;
}

std::string Reading::map_path(const std::optional<std::string>& of_level) const {
  const std::filesystem::path file = files.resolved(input.name());
  return ((format == Format::ldtk ? file : file.parent_path()) / map_name(of_level))
      .generic_string();
}

std::vector<std::pair<Cell, const CellRule*>> Reading::cell_rules(
    const std::optional<std::string>& of_level) const {
  std::vector<std::pair<Cell, const CellRule*>> found;
  if (config.cells.empty()) return found;
  const std::string path = map_path(of_level);
  const MapPath own(path);
  const std::string ending = lowered(std::filesystem::path(input.name()).extension().string());
  for (const CellRule& rule : config.cells) {
    const PlaceName at(rule.at);
    const MapPath wanted(at.map);
    const bool is_ours =
        world != nullptr && world->cell_maps
            ? world->cell_maps->at(rule.place) == path
            : (wanted.name == own.name || wanted.name == own.name + ending) && own.lies_in(wanted);
    if (is_ours) found.emplace_back(at.cell.value_or(Cell{}), &rule);
  }
  return found;
}

void Reading::account_for_cell_rules(const Layout& layout) {
  for (const auto& [cell, rule] : cell_rules(level)) {
    source.applied.push_back(rule->place);
    if (!layout.contains(cell))
      warnings.push_back(
          {.code = Code::off_map,
           .message = "ignored this [[cell]], since " + to_string(cell) + " is off its map",
           .place = rule->place});
  }
}

void Reading::assume(const Message& message, std::vector<Advice> overrides,
                     std::optional<Cell> cell) {
  note(message, cell);
  overrides.front().lead = say::if_wrong();
  source.assumptions.push_back({message.code(), message, cell, std::move(overrides)});
}

void Reading::note_title(std::optional<std::string_view> title) {
  if (!title) return;
  note(Code::skipped_title, "skipped the title " + in_quotes(trimmed(without_indent(*title))));
}

void Reading::emit(Maze maze) {
  source.file = input.name();
  source.config = config.file.string();
  source.file_from_config = file_from_config.string();
  if (world != nullptr) source.path = map_path(level);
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
  sink.error(level, Error(error.message(), std::move(where), std::move(advice)));
}

}  // namespace mazelint::detail
