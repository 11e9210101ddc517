#include "report/repair.hpp"

#include <fmt/format.h>

#include "report/excerpt.hpp"
#include "report/findings.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

std::string headline(const Map& map, const Edit& edit) {
  if (edit.side)
    return fmt::format("remove the wall {} {}",
                       edit.side == Direction::right ? "right of" : "below",
                       describe(map, edit.cell));
  return (edit.kind == EditKind::open ? "open " : "close ") + describe(map, edit.cell);
}

/// As the cell's own map shows a plain wall or floor.
Mark plain_mark(const Map& map, Cell near, bool wall) {
  const Map& home = home_of(map, near).map;
  const Grid& grid = grid_of(home.maze);
  for (int y = 0; y < grid.layout.height(); ++y) {
    for (int x = 0; x < grid.layout.width(); ++x) {
      const Cell cell{grid.layout.origin().x + x, grid.layout.origin().y + y};
      const Tile& tile = grid.tile(cell);
      if (tile == Tile{.wall = wall, .thin_walls = tile.thin_walls, .names = tile.names} &&
          !grid.is_start(cell) && !grid.is_goal(cell))
        return {own_mark(home, cell).glyph, Ink::good};
    }
  }
  return {wall ? "#" : home.format == Format::csp ? "+" : ".", Ink::good};
}

class Patch {
 public:
  Patch(const Map& map, const FixResult& result, const std::vector<Edit>& edits, const Style& style)
      : map_(map), result_(result), edits_(edits), style_(style) {}

  void print_edit(std::size_t index, const Print& print) const {
    const Edit& edit = edits_[index];
    print(diagnostic(style_.paint, heading(map_, edit.cell), Ink::route, "edit",
                     headline(map_, edit)));
    if (index >= result_.traps_fixed.size()) return;
    const Excerpt excerpt(map_, style_, edit.cell);
    print_hunk(edit, print);
    print(" " + excerpt.caret(Ink::route, effect_of(edit)));
    for (const Meaning* meaning :
         edit.side ? std::vector<const Meaning*>() : home_of(map_, edit.cell).meanings())
      print(" " + excerpt.footnote(fmt::format("it has '{}' from {}", to_string(meaning->traits),
                                               meaning->things)));
    print(" " + excerpt.footnote(purpose_of(result_.traps_fixed[index])) + "\n");
  }

 private:
  [[nodiscard]] std::vector<std::string> lines_of(const Map& map, Cell focus,
                                                  const Marker& marker) const {
    std::vector<std::string> lines;
    Excerpt(map, style_, focus).print(marker, [&](std::string_view line) {
      lines.emplace_back(line);
    });
    return lines;
  }

  void print_hunk(const Edit& edit, const Print& print) const {
    Map after = map_;
    if (edit.side) after.maze = edited(map_.maze, {edit});
    const auto old_lines = lines_of(map_, edit.cell, [](Cell) { return std::nullopt; });
    const auto new_lines = lines_of(after, edit.cell, [&](Cell cell) {
      return cell == edit.cell && !edit.side
                 ? std::optional(plain_mark(map_, cell, edit.kind == EditKind::close))
                 : std::nullopt;
    });
    for (std::size_t line = 0; line < old_lines.size(); ++line) {
      if (old_lines[line] == new_lines[line]) {
        print(" " + old_lines[line]);
      } else {
        print(style_.paint(Ink::bad, "-") + old_lines[line] + style_.paint(Ink::good, "+") +
              new_lines[line]);
      }
    }
  }

  [[nodiscard]] std::string effect_of(const Edit& edit) const {
    if (edit.side) return "the thin wall goes";
    if (edit.kind == EditKind::close) return "becomes a wall";
    const Tile& tile = home_of(map_, edit.cell).tile();
    return "loses '" +
           to_string(Tile{.wall = tile.wall,
                          .exit_to = tile.exit_to,
                          .enter_from = tile.enter_from,
                          .ice = tile.ice,
                          .push = tile.push}) +
           "'";
  }

  [[nodiscard]] std::string purpose_of(const std::vector<std::size_t>& traps) const {
    constexpr std::size_t kMostNamed = 3;
    if (result_.before.verdict == Verdict::unsolvable)
      return "it is part of a safe way to the goal";
    if (traps.empty()) return "it only goes with the other edits";
    std::vector<std::string> names;
    for (const std::size_t number : std::span(traps).first(std::min(traps.size(), kMostNamed))) {
      const Trap& trap = result_.before.traps[number];
      names.push_back(
          fmt::format("{} ({})", describe(map_, trap.cells.front()), counted(trap.size, "cell")));
    }
    return fmt::format(
        "it mends the trap{} at {}{}", traps.size() > 1 ? "s" : "", joined(names, ", "),
        traps.size() > kMostNamed ? fmt::format(" and {} more", traps.size() - kMostNamed) : "");
  }

  const Map& map_;
  const FixResult& result_;
  const std::vector<Edit>& edits_;
  const Style& style_;
};

std::string conclusion_of(const FixResult& result, const Style& style) {
  const auto traps = static_cast<std::uint64_t>(
      std::ranges::count_if(result.before.traps, [](const Trap& trap) { return !trap.allowed; }));
  const std::string aim =
      traps > 0 ? "remove " + counted(traps, "trap") : "make the map solvable and clean";
  const std::string open_end =
      fmt::format("at least {} {} needed{}", result.lower_bound.value_or(0),
                  result.lower_bound == 1 ? "is" : "are",
                  result.ran_out_of_effort
                      ? ", and a higher " + style.name_of(Option::effort) + " may settle it"
                      : "");
  if (!result.edits) {
    return result.minimal ? "no edits that are permitted can " + aim
                          : "found no edits that " + aim + "; " + open_end;
  }
  return fmt::format("{} will {}; {}", counted(result.edits->size(), "edit"), aim,
                     result.minimal ? "no fewer can" : open_end);
}

}  // namespace

void print_repair(const Map& map, const FixResult& result, const Style& style, const Print& print) {
  if (result.before.verdict == Verdict::clean)
    return print(verdict_line(map, result.before, style));
  if (result.edits && !style.summary) {
    const Patch patch(map, result, *result.edits, style);
    for (std::size_t index = 0; index < result.edits->size(); ++index)
      patch.print_edit(index, print);
  }
  print(diagnostic(style.paint, heading(map), result.edits ? Ink::good : Ink::bad,
                   (result.edits ? "repair" : "no repair") + assumptions_of(map),
                   conclusion_of(result, style)));
}

}  // namespace mazelint::detail
