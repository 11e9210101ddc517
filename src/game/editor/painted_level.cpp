#include "game/editor/painted_level.hpp"

#include <algorithm>

#include "catalogue/game.hpp"
#include "game/editor/pixel_grid.hpp"
#include "game/editor/written_traits.hpp"

namespace mazelint::detail {

PaintedLevel::PaintedLevel(const Level& level, const std::vector<Interpretation>& meanings,
                           const Config& config, const PaintOptions& options)
    : level_(level),
      pixels_(choose_grid(level, meanings, options.max_cells)),
      painting_(std::make_shared<Painting>(layout())) {
  for (const Interpretation& empty : std::span(meanings).subspan(level.things.size())) {
    const Patterns& layers = empty.rule->conditions.at("layer");
    paint(cells_without_tiles(layers),
          {empty.origin, say::cells_without_tiles(first_few(layers, 3)), empty.traits});
  }
  paint_tiles(meanings);
  if (config.conventions && level.is_grid_engine)
    paint(cells_without_tiles({"*"}),
          {say::by_convention(Message("Grid Engine")), say::bare_cells(), {{.wall = true}}});
  for (const Object& object : level.objects) paint_object(object, meanings[object.thing], options);

  for (const Rule& rule : config.rules) {
    if (std::ranges::none_of(meanings, [&](const Interpretation& each) {
          return std::ranges::count(each.used, &rule) > 0;
        }))
      painting_->idle_rules.push_back(rule.place);
  }
}

void PaintedLevel::paint_cell_rules(const std::vector<const CellRule*>& rules) {
  for (const CellRule* rule : rules) {
    if (layout().contains(rule->cell))
      paint({{rule->cell, 1}}, {say::by_cell_rule(rule->place.file, rule->place.line),
                                say::a_cell_rule(), rule->traits, true});
  }
}

Placement PaintedLevel::placement() const {
  const Position position = level_.position.value_or(Position{});
  const Cell first = layout().origin();
  const Point grid = pixels_.corner_of(first);
  const Point low = level_.is_infinite ? grid : level_.corner;
  const Point high =
      level_.is_infinite
          ? pixels_.corner_of({first.x + layout().width(), first.y + layout().height()})
          : low + level_.size;
  Placement placement{position.plane,
                      {low.x, high.x, grid.x, pixels_.cell_size().x, first.x, layout().width()},
                      {low.y, high.y, grid.y, pixels_.cell_size().y, first.y, layout().height()}};
  placement.x.shift(position.corner.x);
  placement.y.shift(position.corner.y);
  return placement;
}

std::uint32_t PaintedLevel::number_of(Meaning meaning) {
  const auto number = static_cast<std::uint32_t>(painting_->meanings.size());
  if (!meaning.is_one_thing) {
    const std::pair key(meaning.origin.text() + meaning.things.text(), meaning.traits);
    if (const auto [entry, is_new] = shared_meanings_.try_emplace(key, number); !is_new)
      return entry->second;
  }
  painting_->meanings.push_back(std::move(meaning));
  return number;
}

void PaintedLevel::paint(const std::vector<CellRun>& cells, Meaning meaning) {
  if (!cells.empty()) paint(cells, number_of(std::move(meaning)));
}

void PaintedLevel::paint(const std::vector<CellRun>& cells, std::uint32_t meaning) {
  std::vector<Painting::Coat>& coats = painting_->coats;
  Painting::Top above = 0;
  for (const CellRun& run : cells) {
    for (Painting::Top& top : std::span(&painting_->tops[layout().index(run.first)],
                                        static_cast<std::size_t>(run.length))) {
      if (above == 0 || coats[above].below != top) {
        const auto [entry, is_new] = coats_.try_emplace(std::uint64_t{top} << 32U | meaning,
                                                        static_cast<Painting::Top>(coats.size()));
        if (is_new) coats.push_back({top, meaning});
        above = entry->second;
      }
      top = above;
    }
    if (coats.size() > (1U << 18U) + 16 * painting_->meanings.size()) {
      throw Error(say::too_many_overlaps());
    }
  }
}

void PaintedLevel::paint_tiles(const std::vector<Interpretation>& meanings) {
  std::vector<std::optional<std::uint32_t>> numbers(meanings.size());
  std::vector<CellRun> cells;
  for (const TileLayer& layer : level_.layers) {
    layer.runs.for_each([&](const TileRun& run) {
      const Interpretation& meaning = meanings[run.thing];
      if (meaning.origin.empty()) return;
      std::optional<std::uint32_t>& number = numbers[run.thing];
      if (!number) {
        const Thing& thing = level_.things[run.thing];
        number = number_of({meaning.origin,
                            thing.value ? describe(thing) : say::tiles_in_layer(layer.name),
                            meaning.traits});
      }
      pixels_.area(layer, run, cells);
      paint(cells, *number);
    });
  }
}

void PaintedLevel::for_each_piece(
    const std::function<bool(std::size_t)>& test,
    const std::function<void(std::size_t, const std::vector<CellRun>&)>& visit) {
  pixels_.for_each_piece(level_, test, visit);
}

std::vector<CellRun> PaintedLevel::cells_facing(const Object& object) {
  std::vector<CellRun> all;
  if (!pixels_.area(object, false).empty()) return all;
  for (const auto& [outward, cells] : pixels_.cells_facing(object))
    all.insert(all.end(), cells.begin(), cells.end());
  return all;
}

Buffer<bool> PaintedLevel::cells_with_tiles(const Patterns& layers) {
  std::vector<bool> counts(level_.things.size());
  const Rule rule{.conditions = {{"layer", layers}},
                  .properties = {},
                  .captures = {},
                  .traits = {},
                  .place = {}};
  for (std::size_t thing = 0; thing < counts.size(); ++thing)
    counts[thing] = !level_.things[thing].shape && match(rule, level_.things[thing], "");
  Buffer<bool> has_tile(layout().cells());
  for_each_piece([&](std::size_t thing) { return counts[thing]; },
                 [&](std::size_t, const std::vector<CellRun>& cells) {
                   for (const CellRun& each : cells)
                     std::fill_n(&has_tile[layout().index(each.first)], each.length, true);
                 });
  return has_tile;
}

std::vector<CellRun> PaintedLevel::cells_without_tiles(const Patterns& layers) {
  const Buffer<bool> has_tile = cells_with_tiles(layers);
  std::vector<CellRun> cells;
  layout().for_each_cell([&](Cell cell) {
    if (has_tile[layout().index(cell)]) return;
    if (cell.x == layout().origin().x || has_tile[layout().index(cell) - 1])
      cells.push_back({cell, 0});
    ++cells.back().length;
  });
  return cells;
}

const Tile& PaintedLevel::tile_of(Painting::Top top) {
  if (top >= tiles_.size()) tiles_.resize(painting_->coats.size());
  if (tiles_[top] != nullptr) return *tiles_[top];
  std::vector<const Traits*> layers;
  for (const Meaning* meaning : painting_->under(top)) layers.push_back(&meaning->traits);
  const Tile tile = stacked(layers);
  level_.charge(sizeof(std::string) *
                (tile.keys.size() + tile.doors.size() + tile.barriers.size() + tile.drops.size() +
                 tile.toggles.size() + tile.locks.size() + tile.names.size()));
  return *(tiles_[top] = &palette_.tile(palette_.kind_of(tile)));
}

std::vector<PaintedLevel::Patch> PaintedLevel::patches() {
  std::vector<Patch> found;
  std::vector<std::size_t> position(painting_->coats.size(), SIZE_MAX);
  layout().for_each_cell([&](Cell cell) {
    std::size_t& at = position[painting_->top(cell)];
    if (at == SIZE_MAX) {
      at = found.size();
      found.push_back({&tile(cell), cell, 0});
    }
    ++found[at].cells;
  });
  return found;
}

Builder PaintedLevel::builder(const std::vector<Change>& changes) {
  Palette palette;
  std::vector<Kind> kinds(painting_->coats.size());
  for (const Patch& patch : patches()) {
    Tile tile = *patch.tile;
    for (const Change& change : changes) change(tile);
    kinds[painting_->top(patch.first)] = palette.kind_of(tile);
  }
  Builder builder(layout(), palette.legend());
  std::vector<Kind> row(static_cast<std::size_t>(layout().width()));
  for (std::size_t at = 0; at < layout().cells();) {
    for (Kind& kind : row) kind = kinds[painting_->tops[at++]];
    builder.add_row(row);
  }
  return builder;
}

}  // namespace mazelint::detail
