#include "read/ends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "maze/census.hpp"
#include "maze/move.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// The cells of one opening, in reading order.
using BorderOpening = std::set<Cell>;

std::set<Cell> open_border_cells(const Grid& grid) {
  std::set<Cell> cells;
  const auto look = [&](Cell cell, Direction outward) {
    if (!grid.tile(cell).wall && !grid.has_thin_wall(cell, outward)) cells.insert(cell);
  };
  for (int x = 0; x < grid.layout.width(); ++x) {
    look({x, 0}, Direction::up);
    look({x, grid.layout.height() - 1}, Direction::down);
  }
  for (int y = 0; y < grid.layout.height(); ++y) {
    look({0, y}, Direction::left);
    look({grid.layout.width() - 1, y}, Direction::right);
  }
  return cells;
}

std::vector<BorderOpening> find_openings(const Grid& grid) {
  std::vector<BorderOpening> openings;
  for (std::set<Cell> left = open_border_cells(grid); !left.empty();) {
    BorderOpening& opening = openings.emplace_back();
    for (std::vector<Cell> work{left.extract(left.begin()).value()}; !work.empty();) {
      const Cell cell = work.back();
      work.pop_back();
      opening.insert(cell);
      for (const Direction side : kDirections) {
        if (!grid.has_thin_wall(cell, side) && left.erase(next_to(cell, side)) > 0) {
          work.push_back(next_to(cell, side));
        }
      }
    }
  }
  return openings;
}

/// Starts, or goals.
struct Role {
  const char* name;
  Option option;
  Code assumed_code;
 Code missing_code;
};
constexpr Role kStart{"start", Option::starts, Code::assumed_start, Code::no_start};
constexpr Role kGoal{"goal", Option::goals, Code::assumed_goal, Code::no_goal};

std::vector<Cell> chosen_ends(const Reading& reading, const Grid& grid, const Role& role,
                              const std::vector<Cell>& given, const std::vector<Cell>& own) {
  const auto refuse = [&](Code code, const std::string& fault) {
    reading.fail(code, fmt::format("the {} {}", role.name, fault), 0, 0,
                 {{"choose another with", role.option}});
  };
  for (const Cell cell : given) {
    try {
      require_on_map(grid.layout, cell);
    } catch (const Error& error) {
      const bool swapped = grid.layout.contains({cell.y, cell.x});
      refuse(Code::off_map, std::string(error.what()) + (swapped ? "; the column comes first" : ""));
    }
    if (grid.tile(cell).wall) refuse(Code::on_wall, to_string(cell) + " is on a wall");
  }
  return given.empty() ? own : given;
}

/// Of a tile that is not ordinary. Needs the grid's kinds only if the legend has such a tile.
template <class Test>
std::vector<Cell> cells_where(const Grid& grid, Test test) {
  std::vector<Cell> cells;
  if (grid.legend->is_ordinary() || !grid.legend->has_any(test)) return cells;
  grid.layout.for_each_cell([&](Cell cell) {
    if (test(grid.tile(cell))) cells.push_back(cell);
  });
  return cells;
}

bool is_buried_goal(const Tile& tile) { return tile.wall && tile.goal; }

/// In a map that is taken alone, the player comes and goes by its warps.
std::vector<Cell> with_warps(const Reading& reading, const Grid& grid,
                             const std::vector<Cell>& ends) {
  if (reading.world != nullptr) return ends;
  std::vector<Cell> all;
  std::ranges::set_union(ends,
                         cells_where(grid,
                                     [](const Tile& tile) {
                                       return !tile.wall && !tile.warps.empty() && !teleports(tile);
                                     }),
                         std::back_inserter(all));
  return all;
}

void apply_cell_rules(Reading& reading, Builder& builder) {
  const Grid& grid = builder.grid();
  reading.account_for_cell_rules(grid.layout);
  std::map<Cell, Tile> changes;
  for (const auto& [cell, rule] : reading.cell_rules(reading.level)) {
    if (!grid.layout.contains(cell)) continue;
    Tile& tile = changes.try_emplace(cell, grid.tile(cell)).first->second;
    const Traits below{tile};
    tile = stacked(std::array{&below, &rule->traits});
  }
  if (!changes.empty()) builder = edited(grid, changes);
}

void warn_about_glyphs(Reading& reading, const Grid& grid) {
  const auto is_lost = [](const Tile& tile) {
    return tile.wall && (tile.start || tile.goal || changes_keys(tile) || !tile.warps.empty());
  };
  if (grid.legend->is_ordinary() || !grid.legend->has_any(is_lost)) return;
  const Census census(grid);
  for (const Kind kind : census.kinds()) {
    Tile tile = grid.legend->tile(kind);
    if (!is_lost(tile)) continue;
    Code code = tile.warps.empty() ? Code::key_on_wall : Code::warp_on_wall;
    tile.wall = false;
    tile.names.clear();
    reading.warn(tile.start || tile.goal ? Code::end_on_wall : code,
                 fmt::format("{} at {} is a wall, so its '{}' does nothing",
                             in_quotes(grid.legend->glyph(kind)), to_string(census.first(kind)),
                             to_string(tile)),
                 census.first(kind));
  }
}

class Ends {
 public:
  Ends(Reading& reading, const Grid& grid)
      : starts(chosen_starts(reading, grid)),
        goals(chosen_goals(reading, grid)),
        reading_(reading),
        grid_(grid) {}

  void use_marks(const MissingEnds& missing) {
    if (missing.marked_starts.empty()) return;
    if (starts.empty()) assume_start(missing.marked_starts.front(), missing.marks);
    if (goals.empty()) assume_goals(missing.marked_goals, missing.marks);
  }

  void use_openings(const std::vector<BorderOpening>& two) {
    if (starts.empty() && goals.empty()) {
      assume_start(*two[0].begin(), "the first opening in the border");
    }
    const std::vector<Cell>& named = starts.empty() ? goals : starts;
    for (const std::size_t index : {0U, 1U}) {
      if (!std::ranges::all_of(named, [&](Cell cell) { return two[index].contains(cell); }))
        continue;
      const Cell other = *two[1 - index].begin();
      if (starts.empty()) assume_start(other, "the other opening in the border");
      if (goals.empty()) assume_goals({other}, "the other opening in the border");
    }
  }

  void use_micromouse_rules() {
    const int width = grid_.layout.width();
    const int height = grid_.layout.height();
    if (starts.empty()) assume_start({0, height - 1}, "the bottom left cell");
    if (!goals.empty()) return;
    std::vector<Cell> centre;
    for (int y = (height - 1) / 2; y <= height / 2; ++y) {
      for (int x = (width - 1) / 2; x <= width / 2; ++x) centre.push_back({x, y});
    }
    assume_goals(centre, centre.size() == 1 ? "the centre cell" : "the centre cells from");
  }

  std::vector<Cell> starts;
  std::vector<Cell> goals;

 private:
  void assume(const Role& role, Cell cell, const char* what) {
    const std::string where = describe(cell, reading_.source, grid_.layout.height());
    if (grid_.tile(cell).wall)
      reading_.fail(Code::on_wall, fmt::format("{} {} is a wall", what, where), 0, 0,
                    {{"use", role.option}});
    reading_.assume(role.assumed_code, fmt::format("took {} {} as the {}", what, where, role.name),
                    {{.option = role.option}}, cell);
  }
  void assume_start(Cell cell, const char* what) {
    assume(kStart, cell, what);
    starts = {cell};
  }
  void assume_goals(std::vector<Cell> cells, const char* what) {
    assume(kGoal, cells.front(), what);
    goals = std::move(cells);
  }

  Reading& reading_;
  const Grid& grid_;
};

[[noreturn]] void refuse_missing(const Reading& reading, const Role& role, std::string_view border,
                                 std::string_view glyph) {
  const std::string message = fmt::format("the map has no {}{}", role.name, border);
  const Place place = reading.source.rows.place(reading.input.name(), {});
  if (reading.as_judge)
    throw Error(role.missing_code, fmt::format("{}; expected one {}", message, glyph), place);
  std::vector<Advice> advice{
      {glyph.empty() ? "use" : fmt::format("mark one with {}, or use", glyph), role.option}};
  for (Remark assumption : reading.source.assumptions) {
    assumption.advice.front().lead = "mazelint " + assumption.message.text() + "; " + assumption.advice.front().lead.text();
    advice.insert(advice.end(), assumption.advice.begin(), assumption.advice.end());
  }
  throw Error(role.missing_code, message, place, advice);
}

}  // namespace

std::vector<Cell> chosen_starts(const Reading& reading, const Grid& grid) {
  return chosen_ends(reading, grid, kStart, reading.options.starts,
                     with_warps(reading, grid, grid.starts));
}

std::vector<Cell> chosen_goals(const Reading& reading, const Grid& grid) {
  if (reading.world != nullptr && reading.replaces_goals()) return {};
  std::vector<Cell> own = with_warps(reading, grid, grid.goals);
  // Goals that all lie on walls make the map unsolvable. No other ends may stand in for them.
  if (own.empty() && (reading.world != nullptr || !chosen_starts(reading, grid).empty()))
    own = cells_where(grid, is_buried_goal);
  return chosen_ends(reading, grid, kGoal, reading.options.goals, own);
}

Maze finish_with_ends(Reading& reading, Builder builder, const MissingEnds& missing) {
  apply_cell_rules(reading, builder);
  const Grid& grid = builder.grid();
  warn_about_glyphs(reading, grid);
  Ends ends(reading, grid);
  if (reading.world != nullptr)
    return std::move(builder).finish(std::move(ends.starts), std::move(ends.goals));
  ends.use_marks(missing);
  const bool unmarked =
      grid.starts.empty() && grid.goals.empty() && cells_where(grid, is_buried_goal).empty();
  const bool incomplete = ends.starts.empty() || ends.goals.empty();
  std::string border;
  if (missing.micromouse || (missing.openings && unmarked && incomplete)) {
    const std::vector<BorderOpening> openings = find_openings(grid);
    if (missing.micromouse && openings.empty()) {
      // Contest mazes are square. Any other with its own marks has nothing to do with mice.
      if (incomplete || grid.layout.width() == grid.layout.height())
        reading.source.micromouse = true;
      ends.use_micromouse_rules();
    } else if (missing.openings && unmarked && openings.size() == 2) {
      ends.use_openings(openings);
      reading.source.has_ends_in_openings = true;
    } else if (unmarked) {
      border = ", and its border has " + counted(openings.size(), "opening");
    }
  }
  if (!reading.options.allow_missing_ends) {
    if (ends.starts.empty()) refuse_missing(reading, kStart, border, missing.start_glyph);
    if (ends.goals.empty()) refuse_missing(reading, kGoal, border, missing.goal_glyph);
  }
  return std::move(builder).finish(std::move(ends.starts), std::move(ends.goals));
}

}  // namespace mazelint::detail
