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
          return each.rule == &rule || std::ranges::count(each.fallbacks, &rule) > 0;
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

/// For each thing, whether it is a wall that does not lie on the grid's lines.
std::vector<bool> PaintedLevel::askew_walls(const std::vector<Interpretation>& meanings) const {
  std::vector<bool> is_askew(meanings.size());
  const auto note = [&](std::size_t thing, bool is_on_lines) {
    if (meanings[thing].traits.tile.wall && !is_on_lines) is_askew[thing] = true;
  };
  for (const TileLayer& layer : level_.layers) {
    if (!pixels_.is_on_lines(layer.offset))
      layer.runs.for_each([&](const TileRun& run) { note(run.thing, false); });
  }
  for (const Object& object : level_.objects) {
    for (const Outline& outline : object.extent(true)) {
      if (!outline.has_area()) continue;
      note(object.thing, outline.shape == Shape::rectangle &&
                             std::ranges::all_of(outline.corners(), [&](Point corner) {
                               return pixels_.is_on_lines(corner);
                             }));
    }
  }
  return is_askew;
}

/// Method: the walls that do not lie on the grid's lines are drawn again on a grid eight times as
/// fine, which gives each cell a bit for each of its parts.
std::vector<Cell> PaintedLevel::partly_covered(const std::vector<Interpretation>& meanings) {
  constexpr int kParts = 8;
  const Cell first = layout().origin();
  const std::vector<bool> is_askew = askew_walls(meanings);
  if (std::ranges::count(is_askew, true) == 0 ||
      std::max(layout().width(), layout().height()) > kMaxSide / kParts)
    return {};
  std::map<Cell, Bits> parts;
  PixelGrid fine({kParts * layout().width(), kParts * layout().height(), {}},
                 pixels_.cell_size() * (1.0 / kParts), pixels_.corner_of(first));
  fine.for_each_piece(
      level_, [&](std::size_t thing) { return is_askew[thing]; },
      [&](std::size_t, const std::vector<CellRun>& runs) {
        for (const auto& [begin, length] : runs) {
          for (int x = begin.x, count = 0; x < begin.x + length; x += count) {
            count = std::min(kParts - x % kParts, begin.x + length - x);
            const Cell cell{first.x + x / kParts, first.y + begin.y / kParts};
            if (!tile(cell).wall)
              parts[cell] |= ((Bits{1} << count) - 1) << (begin.y % kParts * kParts + x % kParts);
          }
        }
      },
      true);
  std::vector<Cell> cells;
  for (const auto& [cell, covered] : parts) {
    if (3 * count_bits(covered) > Bits{kParts} * kParts) cells.push_back(cell);
  }
  return cells;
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

/// A warp that lies just beyond the edge fires when the player steps off the map towards it. A door
/// or a key that it has too must not be lost, so the mats get those.
std::vector<CellRun> PaintedLevel::paint_mats(const Object& object, const Meaning& meaning) {
  const Cell first = layout().origin();
  PixelGrid wider({layout().width() + 2, layout().height() + 2, {first.x - 1, first.y - 1}},
                  pixels_.cell_size(), pixels_.corner_of({}));
  std::map<Direction, std::vector<CellRun>> mats;
  for (const auto& [begin, length] : wider.area(object, false)) {
    for (Cell cell = begin; cell.x < begin.x + length; ++cell.x) {
      for (const Direction outward : kDirections) {
        const Cell inside = next_to(cell, opposite(outward));
        if (!layout().contains(cell) && layout().contains(inside))
          mats[outward].push_back({inside, 1});
      }
    }
  }
  for (const auto& [outward, cells] : mats) {
    Meaning mat = meaning;
    mat.traits = {meaning.traits.tile};
    mat.traits.tile.wall = false;
    mat.traits.tile.warps = {{outward, meaning.traits.tile.warps.front().address}};
    paint(cells, std::move(mat));
  }
  if (mats.empty()) return {};
  const std::vector<CellRun>& cells = mats.begin()->second;
  return {cells[cells.size() / 2]};
}

void PaintedLevel::paint_object(const Object& object, const Interpretation& meaning,
                                const PaintOptions& options) {
  const Thing& thing = level_.things[object.thing];
  Traits traits = meaning.traits;
  std::vector<std::string> names = std::exchange(traits.tile.names, {});
  for (const std::string& name : {thing.id, thing.name}) {
    if (options.targets.contains(name)) names.push_back(name);
  }
  const bool is_one_cell =
      meaning.rule == nullptr && (traits.tile.start || !traits.tile.keys.empty() || !names.empty());
  if (options.keeps_all_names && !thing.name.empty()) names.push_back(thing.name);
  if (meaning.origin.empty() && names.empty()) return;
  if (traits.tile.visit) traits.tile.thing = std::to_string(object.thing);
  for (Lock& lock : traits.tile.locks) lock.id = std::to_string(object.thing);

  const Message what = describe(thing);
  std::vector<CellRun> own_cell = pixels_.cell_at(object.anchor.value_or(object.outline.centre()));
  if (object.outline.shape == Shape::polyline && traits.tile.wall) {
    paint_thin_walls(object.outline, meaning.origin, what);
  } else if (!meaning.origin.empty()) {
    if (!names.empty() && !own_cell.empty() && !is_one_cell && leads_somewhere(traits.tile))
      move_to_rim(object, own_cell.front().first);
    const bool needs_id = thing.label.value("id") == nullptr && !thing.id.ends_with(' ');
    paint_whole(object, {meaning.origin, what, std::move(traits), true, needs_id ? thing.id : ""},
                is_one_cell, own_cell, options);
  }
  if (!names.empty())
    paint(own_cell, {say::teleporter_target(), what, {{.names = std::move(names)}}, true});
}

void PaintedLevel::paint_whole(const Object& object, Meaning whole, bool is_one_cell,
                               std::vector<CellRun>& own_cell, const PaintOptions& options) {
  const Tile& tile = whole.traits.tile;
  const std::size_t painted = painting_->meanings.size();
  is_one_cell ? paint_own_cell(object, own_cell, whole, options)
              : paint_area(object, whole, options);
  if (!tile.warps.empty() && painting_->meanings.size() == painted)
    own_cell = paint_mats(object, whole);
  const bool matters =
      tile.start || tile.goal || changes_keys(tile) || !tile.warps.empty() || asks_a_question(tile);
  if (matters && painting_->meanings.size() == painted) strays_.push_back(std::move(whole));
}

/// A player who arrived in the depth of a large door could only step onto more of it, and would
/// be sent back at once.
void PaintedLevel::move_to_rim(const Object& object, Cell& cell) {
  std::set<Cell> door;
  for (const auto& [first, length] : pixels_.area(object, false)) {
    for (int x = 0; x < length; ++x) door.insert({first.x + x, first.y});
  }
  const auto is_open = [&](Cell each) { return layout().contains(each) && !tile(each).wall; };
  const auto is_inside = [&](Cell each) {
    return !is_open(each) || std::ranges::none_of(kDirections, [&](Direction side) {
      return is_open(next_to(each, side)) && !door.contains(next_to(each, side));
    });
  };
  if (door.empty() || !is_inside(cell)) return;
  const Cell nearest = std::ranges::min(
      door, {}, [&](Cell each) { return std::pair(is_inside(each), manhattan(each, cell)); });
  if (!is_inside(nearest)) cell = nearest;
}

void PaintedLevel::paint_thin_walls(const Outline& line, const Message& origin,
                                    const Message& what) {
  std::map<Direction, std::vector<CellRun>> sides;
  for (const auto& [cell, side] : pixels_.thin_walls(line)) sides[side].push_back({cell, 1});
  for (const auto& [side, cells] : sides)
    paint(cells, {origin, what, {{.thin_walls = {side}}}, true});
}

/// What stands in the player's way covers an object's whole area, whatever else the object is.
void PaintedLevel::paint_own_cell(const Object& object, const std::vector<CellRun>& cell,
                                  Meaning meaning, const PaintOptions& options) {
  Meaning wide = meaning;
  wide.traits = Traits();
  for (std::vector<std::string> Tile::* names :
       {&Tile::doors, &Tile::barriers, &Tile::drops, &Tile::after})
    std::swap(wide.traits.tile.*names, meaning.traits.tile.*names);
  std::swap(wide.traits.tile.locks, meaning.traits.tile.locks);
  std::swap(wide.traits.tile.off_limits, meaning.traits.tile.off_limits);
  paint(cell, std::move(meaning));
  if (wide.traits != Traits{}) paint_area(object, std::move(wide), options);
}

/// A switch or a counted key is one, so it acts on one cell.
void PaintedLevel::paint_area(const Object& object, Meaning meaning, const PaintOptions& options) {
  const std::vector<CellRun> cells = pixels_.area(object, meaning.traits.tile.wall);
  Tile& whole = meaning.traits.tile;
  Meaning centre{meaning.origin, meaning.things, {}, true};
  if (cells.size() > 1 || (!cells.empty() && cells.front().length > 1)) {
    centre.traits.tile.toggles = std::exchange(whole.toggles, {});
    for (std::string& key : std::exchange(whole.keys, {})) {
      (options.counted_keys.contains(key) ? centre.traits.tile : whole)
          .keys.push_back(std::move(key));
    }
  }
  const bool has_centre = changes_keys(centre.traits.tile);
  if (!has_centre || meaning.traits != Traits{}) paint(cells, std::move(meaning));
  if (has_centre) paint(pixels_.cell_at(object.outline.centre()), std::move(centre));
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
