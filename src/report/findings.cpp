#include "report/findings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "config/config.hpp"
#include "maze/move.hpp"
#include "report/causes.hpp"
#include "report/excerpt.hpp"
#include "report/journey.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

std::string the_goal(const Map& map) {
  if (map.maze.goals() == map.maze.starts())
    return map.maze.goals().size() == 1 ? "the start" : "a start";
  return map.maze.goals().size() == 1 ? "the goal" : "a goal";
}

void add_route_notes(const Map& map, Cell start, const std::string& route, const Style& style,
                     std::vector<std::string>& notes) {
  if (route.empty()) return;
  if (atlas_of(map) != nullptr) {
    for (const std::string& leg : legs_of(map, start, route, style))
      notes.push_back((notes.empty() ? "route " : " then ") + leg);
    return;
  }
  const std::string from = map.maze.starts().size() == 1 ? "" : " at " + describe(map, start);
  notes.push_back(fmt::format("route from the start{}: {}", from, readable_route(route, style)));
}

std::string headline_of(const Map& map, const Trap& trap) {
  std::string cells = fmt::format("1 cell at {} has", describe(map, trap.top_left));
  if (trap.size > 1 && atlas_of(map) != nullptr) {
    cells = fmt::format(
        "{} cells in {} have", trap.size,
        trap.maps.size() == 1 ? list_maps(map, trap.maps) : counted(trap.maps.size(), "map"));
  } else if (trap.size > 1) {
    cells = fmt::format("{} cells within {} to {} have", trap.size, describe(map, trap.top_left),
                        describe(map, trap.bottom_right));
  }
  return fmt::format("{} no {} to {}{}", cells, trap.entry ? "way back" : "way", the_goal(map),
                     trap.missing_keys.empty() ? "" : " for a player who lacks a key");
}

std::string cause_of(const Map& map, const Trap& trap, const Entry& entry, const Move& last) {
  std::string keys;
  if (!trap.missing_keys.empty()) {
    keys = fmt::format(" without the {} key{}", joined(trap.missing_keys, " and "),
                       trap.missing_keys.size() == 1 ? "" : "s");
  }
  const bool carried = last.track.size() > 1 || entry.to != next_to(entry.from, last.direction);
  return fmt::format("moving {} from {}{}{} cannot be undone", name_of(last.direction),
                     describe(map, entry.from), keys,
                     carried ? " ends at " + describe(map, entry.to) + ", and" : "");
}

/// The first is told in full. The others lie beside it, and are entered by the same kind of move.
using Cluster = std::vector<const Trap*>;

std::vector<Cluster> clusters_of(const Map& map, const CheckResult& result) {
  const Grid& grid = grid_of(map.maze);
  const auto is_alike = [&](const Trap& a, const Trap& b) {
    const auto kind = [&](const Trap& trap) { return grid.kind(trap.entry.value_or(Entry{}).to); };
    return a.route.back() == b.route.back() && kind(a) == kind(b) && a.keys == b.keys &&
           a.missing_keys == b.missing_keys;
  };
  std::map<Cell, const Trap*> untold;
  for (const Trap& trap : result.traps) {
    if (trap.entry && !trap.allowed) untold[trap.entry->to] = &trap;
  }
  std::vector<Cluster> clusters;
  for (const Trap& trap : result.traps) {
    if (trap.allowed || (trap.entry && untold.erase(trap.entry->to) == 0)) continue;
    Cluster& cluster = clusters.emplace_back(Cluster{&trap});
    for (std::size_t next = 0; trap.entry && next < cluster.size(); ++next) {
      const Cell at = cluster[next]->entry.value_or(Entry{}).to;
      Layout(3, 3, {at.x - 1, at.y - 1}).for_each_cell([&](Cell cell) {
        const auto other = untold.find(cell);
        if (other == untold.end() || !is_alike(trap, *other->second)) return;
        cluster.push_back(untold.extract(other).mapped());
      });
    }
  }
  return clusters;
}

void print_allowance(const Map& map, const Cluster& cluster, const Excerpt& excerpt,
                     const Print& print) {
  constexpr std::size_t kMostEntries = 100;
  // The founding problems have no deliberate traps, and a trapped start cannot be allowed.
  if (map.format == Format::csp || map.format == Format::poj || !cluster.front()->entry) return;
  if (source_of(map).config.empty()) return;
  const auto written = [&](Cell cell) {
    return atlas_of(map) != nullptr ? printable(toml_string(coordinates(map, cell)))
                                    : to_string(cell);
  };
  std::vector<std::string> entries;
  for (const Trap* trap : cluster) {
    if (entries.size() + trap->entries.size() > kMostEntries) return;
    for (const Entry& entry : trap->entries)
      entries.push_back(
          fmt::format("{{ from = {}, to = {} }}", written(entry.from), written(entry.to)));
  }
  const Source& source = source_of(map);
  print(excerpt.footnote("if it is deliberate, add this to " + source.config + ":"));
  const auto line = [&](const std::string& text) { print("         " + text + "\n"); };
  line("[[allow]]");
  if (!source.file_from_config.empty())
    line("file = " + printable(toml_string(source.file_from_config)));
  if (map.level) line("level = " + printable(toml_string(*map.level)));
  line("entries = [" + joined(entries, ",\n                    ") + "]");
  line("reason = \"\"");
}

void print_cluster(const Map& map, const CheckResult& result, const Cluster& cluster,
                   const Style& style, const Print& print) {
  const Trap& trap = *cluster.front();
  const Finding finding(map, result, trap, style);
  const Marker marker = [&](Cell cell) -> std::optional<Mark> {
    if (!result.trapped.contains(cell)) return std::nullopt;
    return result.allowed.contains(cell) ? Mark{"x", Ink::faint} : Mark{"X", Ink::bad};
  };
  const Atlas* atlas = atlas_of(map);
  const Cell from = trap.entry ? trap.entry->from : finding.focus;
  const bool changes_map = atlas != nullptr && atlas->map_at(from) != atlas->map_at(finding.focus);
  print(diagnostic(style.paint, heading(map, changes_map ? from : finding.focus), Ink::bad, "trap",
                   finding.headline));
  if (changes_map) {
    const Excerpt before(map, style, from);
    before.print(marker, print);
    print(before.caret(Ink::bad, finding.cause));
  }
  const Excerpt excerpt(map, style, finding.focus);
  excerpt.print(marker, print);
  print(excerpt.caret(Ink::bad, changes_map
                                    ? "the player arrives here, at " + describe(map, finding.focus)
                                    : finding.cause));
  for (const std::string& note : finding.notes) print(excerpt.footnote(note));
  if (cluster.size() > 1) {
    std::uint64_t cells = 0;
    for (const Trap* other : std::span(cluster).subspan(1)) cells += other->size;
    print(excerpt.footnote(fmt::format("the same goes for {} beside it, of {} in all, as far as {}",
                                       counted(cluster.size() - 1, "more trap"),
                                       counted(cells, "cell"),
                                       describe(map, cluster.back()->entry.value_or(Entry{}).to))));
  }
  if (&trap == &result.traps.front() && !style.hint.empty()) print(excerpt.footnote(style.hint));
  print_allowance(map, cluster, excerpt, print);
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
  std::vector<std::string> notes;
  add_route_notes(map, approach.start, approach.route, style, notes);
  if (!style.hint.empty()) notes.push_back(style.hint);
  for (const std::string& note : notes) print(excerpt.footnote(note));
  print("\n");
}

}  // namespace

std::string assumptions_of(const Map& map) {
  constexpr std::array<std::pair<Code, std::string_view>, 5> kPhrases{
      {{Code::starts_as_goals, "the start as the goal"},
       {Code::assumed_start, "{} as the start"},
       {Code::assumed_goal, "{} as the goal"},
       {Code::one_is_wall, "1 as wall"},
       {Code::dot_is_floor, "'.' as floor"}}};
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

Finding::Finding(const Map& map, const CheckResult& result, const Trap& trap, const Style& style)
    : focus(trap.entry ? trap.entry->to : trap.start),
      headline(headline_of(map, trap)),
      cause("the player starts here, already stuck") {
  std::optional<Move> last;
  if (trap.entry) {
    last = last_move(grid_of(map.maze), trap.start, trap.route);
    cause = cause_of(map, trap, *trap.entry, *last);
  }
  add_route_notes(map, trap.start, trap.route, style, notes);
  for (std::string& loss : losses_on(map, trap.start, trap.route)) notes.push_back(std::move(loss));
  if (!trap.keys.empty()) notes.push_back("keys held: " + joined(trap.keys, ", "));
  if (trap.maps.size() > 1) notes.push_back("the player is shut into " + list_maps(map, trap.maps));
  if (trap.entry_count > 1)
    notes.push_back(
        fmt::format("there are {} ways in; close them all, or add a way out", trap.entry_count));
  for (std::string& line : causes_of(map, result, trap, last)) notes.push_back(std::move(line));
}

std::string verdict_sentence(const Map& map, const CheckResult& result, const Style& style) {
  const Atlas* atlas = atlas_of(map);
  std::string maps;
  if (atlas != nullptr) {
    const std::size_t all = atlas->parts().size();
    const std::size_t reached = all - result.unreachable_maps.size();
    maps = " in " + (reached < all ? fmt::format("{} of ", reached) : "") + counted(all, "map");
  }
  const std::string reachable = counted(result.reachable_cells, "reachable cell") + maps;
  if (result.verdict == Verdict::unsolvable) {
    return fmt::format("the player can reach {}{}, but not {}{}",
                       counted(result.reachable_cells, "cell"), maps, the_goal(map),
                       atlas != nullptr && map.maze.goals().size() == 1
                           ? " at " + describe(map, map.maze.goals().front())
                           : "");
  }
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
  for (const Cluster& cluster : clusters_of(map, result))
    print_cluster(map, result, cluster, style, print);
  if (result.approach) print_approach(map, result, *result.approach, style, print);
  if (result.unreachable_maps.empty()) return;
  print(diagnostic(
      style.paint, heading(map), Ink::route, "note",
      fmt::format("{} cannot be reached: {}", counted(result.unreachable_maps.size(), "map"),
                  list_maps(map, result.unreachable_maps))));
}

std::string verdict_line(const Map& map, const CheckResult& result, const Style& style) {
  return diagnostic(style.paint, heading(map),
                    result.verdict == Verdict::clean ? Ink::good : Ink::bad,
                    std::string(name_of(result.verdict)) + assumptions_of(map),
                    verdict_sentence(map, result, style));
}

}  // namespace mazelint::detail
