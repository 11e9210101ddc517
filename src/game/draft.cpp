#include "game/draft.hpp"

#include "catalogue/doubts.hpp"
#include "catalogue/game.hpp"
#include "game/source.hpp"
#include "maze/census.hpp"
#include "maze/terrain.hpp"
#include "maze/world/addresses.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

void name_map(Draft& draft, const Setting& setting) {
  const std::filesystem::path file = draft.file;
  const bool is_project = draft.format == Format::ldtk;
  draft.name = file.stem().string();
  if (draft.level) draft.name = is_project ? *draft.level : draft.name + "-" + *draft.level;
  if (setting.world == nullptr && setting.config.cells.empty()) return;
  const std::filesystem::path whole = setting.files.resolved(file);
  draft.path = ((is_project ? whole : whole.parent_path()) / draft.name).generic_string();
  if (setting.world != nullptr) return;

  const MapPath own(draft.path);
  const std::string with_ending = own.name + lowered(file.extension().string());
  for (const CellRule& rule : setting.config.cells) {
    const MapPath wanted(rule.map);
    if ((wanted.name == own.name || wanted.name == with_ending) && own.lies_in(wanted))
      draft.cell_rules.push_back(&rule);
  }
}

void apply_cell_rules(const Draft& draft, std::map<Cell, Tile> changes, Builder& builder) {
  const Grid& grid = builder.grid();
  for (const CellRule* rule : draft.cell_rules) {
    if (!grid.layout.contains(rule->cell)) continue;
    Tile& tile = changes.try_emplace(rule->cell, grid.tile(rule->cell)).first->second;
    const Traits below{tile};
    tile = stacked(std::array{&below, &rule->traits});
  }
  if (!changes.empty()) builder = edited(grid, changes);
}

void look_at_glyphs(Draft& draft, const Setting& setting, const Grid& grid) {
  const auto is_lost = [](const Tile& tile) {
    return tile.wall && (tile.start || tile.goal || changes_keys(tile) || !tile.warps.empty());
  };
  if (grid.legend->is_ordinary() || !grid.legend->has_any(is_lost)) return;
  const Census census(grid);
  std::set<Kind> landed_on;
  for (const Terrain terrain(grid); const Cell cell : terrain.landing_walls())
    landed_on.insert(grid.kind(cell));
  for (const Kind kind : census.kinds()) {
    Tile tile = grid.legend->tile(kind);
    if (!is_lost(tile) || (landed_on.contains(kind) && !tile.start && !tile.goal)) continue;
    tile.wall = false;
    tile.names.clear();
    Remark remark{
        say::glyph_is_a_wall(grid.legend->glyph(kind), census.first(kind), to_string(tile)),
        census.first(kind)};
    if (tile.start || tile.goal) remark.code = Code::end_on_wall;
    if (tile.start && !setting.replaces_starts()) {
      draft.faults.push_back({remark});
    } else {
      draft.warnings.push_back(remark);
    }
  }
}

Maze maze_of(Draft& draft, const Setting& setting, Source& source) {
  if (Sheet* sheet = std::get_if<Sheet>(&draft.content)) {
    apply_cell_rules(draft, changes_of_unclear(draft, setting, *sheet), sheet->cells);
    look_at_glyphs(draft, setting, sheet->cells.grid());
    Maze maze = with_ends(draft, setting, std::move(sheet->cells), &sheet->missing);
    source = {std::move(sheet->writing), nullptr, sheet->art};
    return maze;
  }
  Builder builder = cells_of_level(draft, setting);
  const bool needs_things = setting.options.keep_tiles || builder.grid().legend->asks_questions();
  source = {{},
            needs_things ? draft.painted->painting() : nullptr,
            draft.painted->art(),
            draft.painted->frame()};
  return with_ends(draft, setting, std::move(builder), nullptr);
}

Game game_of(Draft& draft, const Setting& setting) {
  const auto source = std::make_shared<Source>();
  Game game{.maze = maze_of(draft, setting, *source),
            .file = draft.file,
            .format = draft.format,
            .level = draft.level,
            .has_siblings = draft.has_siblings,
            .maps = {{draft.name, draft.file, draft.level, draft.format, draft.ends, source}},
            .warnings = std::move(draft.warnings),
            .notes = std::move(draft.notes),
            .assumptions = std::move(draft.assumptions),
            .open_doors = draft.open_doors,
            .faults = std::move(draft.faults),
            .doubts = draft.doubts,
            .ways_out = std::move(draft.ways_out),
            .open_edges = setting.config.open_edges,
            .joined_edges = draft.around.joined_edges,
            .config = setting.config.file.generic_string(),
            .file_from_config = draft.file_from_config};
  source->file_from_config = draft.file_from_config;
  for (const CellRule* rule : draft.cell_rules) {
    if (!game.maze.contains(rule->cell))
      Doubts(setting.options, setting.config, true, game.doubts)
          .takes_other({.message = say::cell_rule_off_map(rule->cell), .place = rule->place});
  }
  for (const AllowedTrap* trap : setting.config.allowed_in(draft.file_from_config, draft.level))
    game.allow.push_back(trap->allowance);
  return game;
}

Error with_file(const Error& error, const Draft& draft) {
  Place place = error.place();
  if (place.file.empty()) place.file = draft.file;
  std::vector<Advice> advice = error.advice();
  const bool may_be_misread =
      place.line == 0 ? !draft.invalid_lines.empty() : draft.invalid_lines.contains(place.line);
  if (may_be_misread && place.file == draft.file)
    advice.push_back({say::name_the_encoding(), Option::encoding});
  return Error(error.message(), std::move(place), std::move(advice));
}

}  // namespace

Doubts doubts_of(Draft& draft, const Setting& setting) {
  return {setting.options, setting.config, draft.editor_level() != nullptr, draft.doubts};
}

bool is_excluded(const Request& request, const std::string& file,
                 const std::optional<std::string>& level) {
  const auto leave_out = [&](const Patterns& patterns, const std::filesystem::path& folder) {
    if (patterns.empty()) return false;
    const std::filesystem::path path = request.files.relative(file, folder);
    const std::string path_text = path.generic_string();
    const std::string own_file = path_text + "/";
    return std::ranges::any_of(patterns, [&](const std::string& written) {
      const std::string pattern =
          std::filesystem::path(written).lexically_normal().generic_string();
      if (level)
        return matches(pattern.starts_with(own_file) ? pattern.substr(own_file.size()) : written,
                       *level);
      if (matches(pattern, path_text) ||
          matches(pattern + (pattern.ends_with('/') ? "*" : "/*"), path_text))
        return true;
      const bool is_namesake =
          matches(pattern, path.filename().string()) ||
          lowered(path_text).ends_with("/" + lowered(pattern)) ||
          matches("*/" + pattern,
                  "/" + std::filesystem::path(path).replace_extension().generic_string());
      // The whole path of one file does not also mean its namesakes in other folders.
      return is_namesake && request.files.kind_of(folder / pattern) != FileKind::regular;
    });
  };
  return leave_out(request.options.exclude, {}) ||
         leave_out(request.config.exclude, request.config.file.parent_path());
}

Game finish_alone(Draft& draft, const Setting& setting) {
  if (const Error* error = std::get_if<Error>(&draft.content)) throw Error(*error);
  if (const Level* level = draft.editor_level()) {
    draft.meanings = interpret(*level, draft, setting);
    paint_level(draft, setting, setting.options.max_cells);
  }
  return game_of(draft, setting);
}

Drafts begin_drafts(std::vector<MapThings> maps, const Setting& setting) {
  Drafts drafts;
  drafts.reserve(maps.size());
  for (MapThings& things : maps) {
    Draft& draft = drafts.emplace_back(Draft{std::move(things)});
    name_map(draft, setting);
    if (draft.format == Format::ldtk && draft.level && !setting.options.level &&
        is_excluded(setting, draft.file, draft.level))
      draft.is_wanted = false;
    if (const Error* error = std::get_if<Error>(&draft.content)) draft.error = *error;
    if (const Level* level = draft.editor_level())
      draft.attempt([&] { draft.meanings = interpret(*level, draft, setting); });
  }
  return drafts;
}

void finish_drafts(Drafts& drafts, const Setting& setting) {
  if (std::ranges::any_of(drafts, [](const Draft& each) { return each.editor_level() != nullptr; }))
    paint_levels(drafts, setting);
  for (Draft& draft : drafts) {
    if (draft.is_wanted) draft.attempt([&] { draft.game = game_of(draft, setting); });
    if (draft.error) draft.error = with_file(*draft.error, draft);
    draft.patches = {};
    draft.changes = {};
    draft.painted.reset();
    if (draft.doubts.empty() || draft.editor_level() == nullptr) draft.content = {};
  }
  std::erase_if(drafts, [](const Draft& draft) { return !draft.is_wanted; });
}

void for_each_draft(Input& input, const Setting& setting, const std::function<void(Draft&)>& take) {
  read_things(input, setting, [&](std::vector<MapThings> maps) {
    Drafts drafts = begin_drafts(std::move(maps), setting);
    finish_drafts(drafts, setting);
    std::ranges::for_each(drafts, take);
  });
}

}  // namespace mazelint::detail
