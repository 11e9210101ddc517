#include "game/draft.hpp"

#include "catalogue/game.hpp"
#include "maze/move.hpp"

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

class EndChooser {
 public:
  EndChooser(Draft& draft, const Setting& setting, const Grid& grid)
      : draft_(draft), setting_(setting), grid_(grid) {
    starts = chosen(Option::starts, setting.options.starts, own_starts());
    if (is_in_world() && setting.replaces_goals()) return;
    std::vector<Cell> own = with_warps(grid.goals);
    // Goals that all lie on walls make the map unsolvable. No other ends may stand in for them.
    if (grid.goals.empty() && (is_in_world() || !starts.empty())) {
      const std::vector<Cell> buried = cells_where(grid, is_buried_goal);
      own.insert(own.end(), buried.begin(), buried.end());
    }
    if (!is_in_world() && !setting.replaces_goals())
      std::ranges::remove_copy_if(own, std::back_inserter(draft.ways_out),
                                  [&](Cell cell) { return is_marked_goal(cell); });
    std::ranges::sort(draft.ways_out);
    goals = chosen(Option::goals, setting.options.goals, own);
  }

  void fill_in(const MissingEnds& missing) {
    if (missing.is_contest) draft_.ends = Ends::micromouse;
    if (is_in_world()) return;
    const Message why = missing.were_skipped ? say::skipped_line_names_an_end() : stand_in(missing);
    if (setting_.options.allow_missing_ends) return;
    if (starts.empty()) refuse(say::sheet_without_start(why), Option::starts, missing.start_glyph);
    if (goals.empty()) refuse(say::sheet_without_goal(why), Option::goals, missing.goal_glyph);
  }

  void take_starts_as_goals() {
    if (!goals.empty() || starts.empty()) return;
    goals = starts;
    draft_.notes.push_back({say::starts_as_goals(false)});
  }

  std::vector<Cell> starts;
  std::vector<Cell> goals;

 private:
  [[nodiscard]] bool is_in_world() const { return setting_.world != nullptr; }

  /// Returns what to say of the border if an end is still missing.
  Message stand_in(const MissingEnds& missing) {
    const auto& what = missing.are_defaults ? say::default_cell : say::mark_at;
    if (starts.empty() && !missing.marked_starts.empty())
      assume(Option::starts, {missing.marked_starts.front()}, what);
    if (goals.empty() && !missing.marked_goals.empty())
      assume(Option::goals, missing.marked_goals, what);
    return use_border(missing);
  }

  /// A link to another level has been made a goal, but was not one when it was first painted.
  [[nodiscard]] bool is_marked_goal(Cell cell) const {
    if (draft_.painted) return has_own_goal_ && draft_.painted->tile(cell).goal;
    return grid_.legend->is_ordinary() || grid_.tile(cell).goal;
  }

  /// The first is one that is marked as a start, and not merely a way in from another map.
  [[nodiscard]] std::vector<Cell> own_starts() const {
    const auto is_marked = [](const Tile& tile) {
      return tile.start && !tile.wall && tile.warps.empty();
    };
    std::vector<Cell> all = with_warps(grid_.starts);
    if (const auto* patch = draft_.find(is_marked)) {
      all.insert(all.begin(), patch->first);
    } else if (all.size() > 1 && !grid_.legend->is_ordinary()) {
      std::ranges::stable_partition(all, [&](Cell cell) { return is_marked(grid_.tile(cell)); });
    }
    return all;
  }

  /// In a map that is taken alone, the player comes and goes by its warps.
  [[nodiscard]] std::vector<Cell> with_warps(const std::vector<Cell>& ends) const {
    if (is_in_world()) return ends;
    const auto is_warp = [](const Tile& tile) {
      return !tile.wall && !tile.warps.empty() && !teleports(tile);
    };
    std::vector<Cell> all;
    std::ranges::set_union(ends, cells_where(grid_, is_warp), std::back_inserter(all));
    return all;
  }

  /// The cells that an option gives, checked against the map, or else its own.
  [[nodiscard]] std::vector<Cell> chosen(Option role, const std::vector<Cell>& given,
                                         const std::vector<Cell>& own) const {
    const Layout& layout = grid_.layout;
    const bool is_start = role == Option::starts;
    for (const Cell cell : given) {
      if (layout.contains(cell) && !grid_.tile(cell).wall) continue;
      throw Error(layout.contains(cell)
                      ? say::given_end_on_wall(is_start, cell)
                      : say::given_end_off_map(
                            is_start, say::off_the_map(cell, layout.origin(), layout.last()),
                            layout.contains({cell.y, cell.x})),
                  {}, {{say::choose_another(), role}});
    }
    return given.empty() ? own : given;
  }

  /// Returns why the border does not show the ends, where it might have.
  Message use_border(const MissingEnds& missing) {
    const bool unmarked =
        grid_.starts.empty() && grid_.goals.empty() && cells_where(grid_, is_buried_goal).empty();
    const bool incomplete = starts.empty() || goals.empty();
    if (!missing.micromouse && !(missing.openings && incomplete)) return {};
    std::vector<BorderOpening> openings = find_openings(grid_);
    if (missing.micromouse && openings.empty()) {
      // Contest mazes are square. Any other with its own marks has nothing to do with mice.
      if (incomplete || grid_.layout.width() == grid_.layout.height())
        draft_.ends = Ends::micromouse;
      use_micromouse_rules();
    } else if (missing.openings && unmarked && openings.size() == 2) {
      draft_.ends = Ends::openings;
      use_openings(openings);
    } else if (const std::size_t count = openings.size();
               missing.openings && keep_the_other_end(openings)) {
      draft_.ends = Ends::openings;
      assume(starts.empty() ? Option::starts : Option::goals, {*openings[0].begin()},
             count == 1 ? say::only_opening : say::other_opening);
    } else if (unmarked) {
      return say::border_has_openings(count);
    }
    return {};
  }

  /// Whether one end is known, and a single opening lies elsewhere. Only that one is then left. An
  /// open field has no opening to speak of.
  [[nodiscard]] bool keep_the_other_end(std::vector<BorderOpening>& openings) const {
    if (starts.empty() == goals.empty()) return false;
    std::erase_if(openings, [&](const BorderOpening& opening) {
      return std::ranges::any_of(starts.empty() ? goals : starts,
                                 [&](Cell cell) { return opening.contains(cell); });
    });
    const auto shorter_side =
        static_cast<std::size_t>(std::min(grid_.layout.width(), grid_.layout.height()));
    return openings.size() == 1 && 2 * openings[0].size() <= shorter_side;
  }

  void use_openings(const std::vector<BorderOpening>& two) {
    if (starts.empty() && goals.empty())
      assume(Option::starts, {*two[0].begin()}, say::first_opening);
    const std::vector<Cell>& named = starts.empty() ? goals : starts;
    for (const std::size_t index : {0U, 1U}) {
      if (!std::ranges::all_of(named, [&](Cell cell) { return two[index].contains(cell); }))
        continue;
      const Cell other = *two[1 - index].begin();
      if (starts.empty()) assume(Option::starts, {other}, say::other_opening);
      if (goals.empty()) assume(Option::goals, {other}, say::other_opening);
    }
  }

  void use_micromouse_rules() {
    const int width = grid_.layout.width();
    const int height = grid_.layout.height();
    if (starts.empty()) assume(Option::starts, {{0, height - 1}}, say::bottom_left);
    if (!goals.empty()) return;
    std::vector<Cell> centre;
    for (int y = (height - 1) / 2; y <= height / 2; ++y) {
      for (int x = (width - 1) / 2; x <= width / 2; ++x) centre.push_back({x, y});
    }
    assume(Option::goals, centre, centre.size() == 1 ? say::centre_cell : say::centre_cells);
  }

  void assume(Option role, const std::vector<Cell>& cells, const Phrase<Where>& phrase) {
    Address first{cells.front()};
    if (draft_.ends == Ends::micromouse) first.mouse_y = grid_.layout.height() - 1 - first.cell.y;
    const Message what = phrase(first);
    if (grid_.tile(first.cell).wall)
      throw Error(say::assumed_end_on_wall(what), {}, {{say::use(), role}});
    draft_.assume(role == Option::starts ? say::took_as_start(what) : say::took_as_goal(what),
                  {{.option = role}}, first.cell);
    (role == Option::starts ? starts : goals) = cells;
  }

  [[noreturn]] void refuse(const Message& fault, Option role, std::string_view glyph) const {
    const Place place = std::get<Sheet>(draft_.content).writing.rows.place({}, {});
    if (setting_.as_judge) throw Error(say::expected_one(fault, glyph), place);
    std::vector<Advice> advice{{glyph.empty() ? say::use() : say::mark_one_with(glyph), role}};
    for (Remark assumption : draft_.assumptions) {
      Message& lead = assumption.advice.front().lead;
      lead = say::after_assuming(assumption.message, lead);
      advice.insert(advice.end(), assumption.advice.begin(), assumption.advice.end());
    }
    throw Error(fault, place, advice);
  }

  Draft& draft_;
  const Setting& setting_;
  const Grid& grid_;
  bool has_own_goal_ = draft_.find([](const Tile& tile) { return tile.goal; }) != nullptr;
};

}  // namespace

Maze with_ends(Draft& draft, const Setting& setting, Builder builder, const MissingEnds* missing) {
  EndChooser ends(draft, setting, builder.grid());
  if (missing != nullptr) ends.fill_in(*missing);
  if (missing == nullptr && setting.options.starts_as_goals) ends.take_starts_as_goals();
  builder.give(setting.have().value_or(draft.keys_brought));
  return std::move(builder).finish(std::move(ends.starts), std::move(ends.goals));
}

}  // namespace mazelint::detail
