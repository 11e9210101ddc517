#include "report/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "config/config.hpp"
#include "maze/move.hpp"
#include "report/excerpt.hpp"
#include "report/names.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

std::string the_goal(const Map& map) {
  if (map.maze.goals() == map.maze.starts())
    return map.maze.goals().size() == 1 ? "the start" : "a start";
  return map.maze.goals().size() == 1 ? "the goal" : "a goal";
}

std::string route_note(const Map& map, Cell start, const std::string& route, const Style& style) {
  const std::string from = map.maze.starts().size() == 1 ? "" : " at " + describe(map, start);
  return fmt::format("route from the start{}: {}", from, readable_route(route, style));
}

void print_allowance(const Map& map, const Trap& trap, const Excerpt& excerpt, const Print& print) {
  constexpr std::size_t kMostEntries = 100;
  // The founding problems have no deliberate traps, and a trapped start cannot be allowed.
  if (map.format == Format::csp || map.format == Format::poj || !trap.entry) return;
  if (trap.entries.size() > kMostEntries) return;
  const Source& source = source_of(map);
  print(excerpt.footnote("if it is deliberate, add this to " + source.config + ":"));
  const auto line = [&](const std::string& text) { print("         " + text + "\n"); };
  line("[[allow]]");
  if (!source.file_from_config.empty())
    line("file = " + printable(toml_string(source.file_from_config)));
  if (map.level) line("level = " + printable(toml_string(*map.level)));
  std::vector<std::string> entries;
  entries.reserve(trap.entries.size());
  for (const Entry& entry : trap.entries) {
    entries.push_back(
        fmt::format("{{ from = {}, to = {} }}", to_string(entry.from), to_string(entry.to)));
  }
  line("entries = [" + joined(entries, ",\n                    ") + "]");
  line("reason = \"\"");
}

void print_trap(const Map& map, const CheckResult& result, const Trap& trap, const Style& style,
                const Print& print) {
  const Cell focus = trap_focus(trap);
  print(diagnostic(style.paint, heading(map, focus), Ink::bad, "trap", trap_headline(map, trap)));
  const Excerpt excerpt(map, style, focus);
  excerpt.print(
      [&](Cell cell) -> std::optional<Mark> {
        if (!result.trapped.contains(cell)) return std::nullopt;
        return result.allowed.contains(cell) ? Mark{"x", Ink::faint} : Mark{"X", Ink::bad};
      },
      print);
  print(excerpt.caret(Ink::bad, trap_cause(map, trap)));
  if (trap.entry) print(excerpt.footnote(route_note(map, trap.start, trap.route, style)));
  if (!trap.keys.empty()) print(excerpt.footnote("keys held: " + joined(trap.keys, ", ")));
  if (trap.entry_count > 1) {
    print(excerpt.footnote(
        fmt::format("there are {} ways in; close them all, or add a way out", trap.entry_count)));
  }
  for (const std::string& thing : trap_things(map, trap)) print(excerpt.footnote(thing));
  print_allowance(map, trap, excerpt, print);
  print("\n");
}

void print_approach(const Map& map, const CheckResult& result, const Approach& approach,
                    const Style& style, const Print& print) {
  print(diagnostic(style.paint, heading(map, approach.cell), Ink::bad, "unsolvable",
                   fmt::format("the player gets no nearer to the goal at {} than {}",
                               describe(map, approach.goal), describe(map, approach.cell))));
  const Excerpt excerpt(map, style, approach.cell);
  excerpt.print(
      [&](Cell cell) -> std::optional<Mark> {
        if (!result.reachable.contains(cell) ||
            std::ranges::binary_search(map.maze.starts(), cell)) {
          return std::nullopt;
        }
        return Mark{"o", Ink::route};
      },
      print);
  print(excerpt.caret(Ink::bad, "the nearest reachable cell; 'o' marks where the player can get"));
  if (!approach.route.empty())
    print(excerpt.footnote(route_note(map, approach.start, approach.route, style)));
  print("\n");
}

/// ", taking 1 door as open"
std::string assumptions_of(const Map& map) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kPhrases{
      {{"starts-as-goals", "the start as the goal"},
       {"assumed-start", "{} as the start"},
       {"assumed-goal", "{} as the goal"},
       {"one-is-wall", "1 as wall"},
       {"dot-is-floor", "'.' as floor"}}};
  std::vector<std::string> taken;
  if (const std::uint64_t doors = source_of(map).open_doors)
    taken.push_back(counted(doors, "door") + " as open");
  for (const auto& [code, phrase] : kPhrases) {
    for (const auto* remarks : {&map.notes, &map.warnings}) {
      const auto remark = std::ranges::find(*remarks, code, &Remark::code);
      if (remark != remarks->end())
        taken.push_back(
            fmt::format(fmt::runtime(phrase), to_string(remark->cell.value_or(Cell{}))));
    }
  }
  return taken.empty() ? "" : ", taking " + joined(taken, " and ");
}

}  // namespace

Cell trap_focus(const Trap& trap) { return trap.entry ? trap.entry->to : trap.start; }

std::string trap_headline(const Map& map, const Trap& trap) {
  const std::string cells =
      trap.size == 1 ? fmt::format("1 cell at {} has", describe(map, trap.top_left))
                     : fmt::format("{} cells within {} to {} have", trap.size,
                                   describe(map, trap.top_left), describe(map, trap.bottom_right));
  const std::string way = trap.entry ? "way back" : "way";
  return fmt::format("{} no {} to {}{}", cells, way, the_goal(map),
                     trap.missing_keys.empty() ? "" : " for a player who lacks a key");
}

std::string trap_cause(const Map& map, const Trap& trap) {
  if (!trap.entry) return "the player starts here, already stuck";
  const Move last = last_move(grid_of(map.maze), trap.start, trap.route);
  std::string keys;
  if (!trap.missing_keys.empty()) {
    keys = fmt::format(" without the {} key{}", joined(trap.missing_keys, " and "),
                       trap.missing_keys.size() == 1 ? "" : "s");
  }
  const bool carried = last.track.size() > 1;
  return fmt::format("moving {} from {}{}{} cannot be undone", name_of(last.direction),
                     describe(map, trap.entry->from), keys,
                     carried ? " ends at " + describe(map, trap.entry->to) + ", and" : "");
}

std::vector<std::string> trap_things(const Map& map, const Trap& trap) {
  std::vector<std::string> things;
  std::vector<Cell> cells{trap_focus(trap)};
  if (trap.entry) {
    const Grid& grid = grid_of(map.maze);
    cells = {trap.entry->from};
    for (const Footstep& step : last_move(grid, trap.start, trap.route).track)
      cells.push_back(grid.layout.cell(step.spot));
  }
  std::set<const Meaning*> told;
  const Painting* painting = source_of(map).painting.get();
  for (const Cell cell : cells) {
    if (painting == nullptr) break;
    for (const Meaning* meaning : painting->under(painting->top(cell))) {
      if (meaning->traits.tile == Tile{} || !told.insert(meaning).second) continue;
      things.push_back(fmt::format("{} has '{}' from {}", to_string(cell),
                                   to_string(meaning->traits), meaning->things));
    }
  }
  return things;
}

std::string verdict_sentence(const Map& map, const CheckResult& result, const Style& style) {
  const std::string reachable = counted(result.reachable_cells, "reachable cell");
  if (result.verdict == Verdict::unsolvable)
    return fmt::format("the player can reach {}, but not {}",
                       counted(result.reachable_cells, "cell"), the_goal(map));
  std::string text =
      result.verdict == Verdict::clean
          ? "no trap in " + reachable
          : fmt::format("{} of {} cannot reach {}", result.trap_cells, reachable, the_goal(map));
  if (result.allowed_cells > 0)
    text += fmt::format(", besides {}", counted(result.allowed_cells, "allowed cell"));
  const auto shown = static_cast<std::uint64_t>(
      std::ranges::count_if(result.traps, [](const Trap& trap) { return !trap.allowed; }));
  if (shown == 0) return text;
  if (!result.traps_truncated) return text + ", in " + counted(shown, "trap");
  return text + fmt::format("; showing the nearest {} ({})", counted(shown, "trap"),
                            style.name_of(Option::max_traps));
}

void print_findings(const Map& map, const CheckResult& result, const Style& style,
                    const Print& print) {
  for (const Trap& trap : result.traps) {
    if (!trap.allowed) print_trap(map, result, trap, style, print);
  }
  if (result.approach) print_approach(map, result, *result.approach, style, print);
}

std::string verdict_line(const Map& map, const CheckResult& result, const Style& style) {
  return diagnostic(style.paint, heading(map),
                    result.verdict == Verdict::clean ? Ink::good : Ink::bad,
                    std::string(name_of(result.verdict)) + assumptions_of(map),
                    verdict_sentence(map, result, style));
}

}  // namespace mazelint::detail
