#include "report/terminal/sections.hpp"

#include <fmt/format.h>

#include <set>

#include "catalogue/findings.hpp"
#include "config/config.hpp"
#include "maze/grid.hpp"
#include "report/terminal/excerpt.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// The first is told in full. The others lie beside it, and are entered by the same kind of move.
using Cluster = std::vector<const Trap*>;

class FindingPrinter {
 public:
  FindingPrinter(const Report& report, const Style& style, const Print& print)
      : report_(report),
        game_(*report.map()),
        result_(*report.check_result()),
        style_(style),
        print_(print) {}

  void print(const Finding& finding) {
    if (!finding.cell || std::holds_alternative<Message>(finding.data)) return;
    const Explanation told = explain(report_, finding);
    if (const auto* breach = std::get_if<BreachNumber>(&finding.data))
      return print_breach(told, result_.breaches[breach->index]);
    const auto* number = std::get_if<TrapNumber>(&finding.data);
    if (number == nullptr) return print_approach(told, *finding.cell);
    Cluster cluster{&result_.traps[number->index]};
    for (const std::size_t index : number->alike) cluster.push_back(&result_.traps[index]);
    print_cluster(told, *finding.cell, cluster);
  }

 private:
  void print_breach(const Explanation& told, const Breach& breach) {
    print_(style_.line(style_.heading(game_, breach.cell), Ink::bad,
                       Message(name_of(code_of(breach.kind))), told.headline));
    const Excerpt excerpt(game_, style_, breach.cell);
    const CellSet& cells = result_.breached.at(breach.kind);
    excerpt.print(
        [&](Cell cell) {
          return cells.contains(cell) ? std::optional(Mark{"?", Ink::bad}) : std::nullopt;
        },
        print_);
    print_(excerpt.caret(Ink::bad, told.cause.empty() ? say::here() : told.cause));
    for (const Message& note : told.notes) print_(excerpt.footnote(note));
    print_allowance(fmt::format("findings = [{{ code = \"{}\", at = {} }}]",
                                name_of(code_of(breach.kind)), written(breach.cell)),
                    excerpt);
    print_("\n");
  }

  void print_cluster(const Explanation& told, Cell focus, const Cluster& cluster) {
    const Marker marker = [&](Cell cell) -> std::optional<Mark> {
      if (!result_.trapped.contains(cell)) return std::nullopt;
      return result_.allowed.contains(cell) ? Mark{"x", Ink::faint} : Mark{"X", Ink::bad};
    };
    const Cell from = cluster.front()->entry.value_or(Entry{focus}).from;
    const bool changes_map = game_.locate(from).map != game_.locate(focus).map;
    print_(style_.line(style_.heading(game_, changes_map ? from : focus), Ink::bad, say::trap(),
                       told.headline));
    if (changes_map) {
      const Excerpt before(game_, style_, from);
      before.print(marker, print_);
      print_(before.caret(Ink::bad, told.cause));
    }
    const Excerpt excerpt(game_, style_, focus);
    excerpt.print(marker, print_);
    print_(excerpt.caret(Ink::bad,
                         changes_map ? say::arrives_here(game_.address(focus)) : told.cause));
    print_notes(excerpt, told.notes);
    print_allowance(cluster, excerpt);
    print_("\n");
  }

  void print_approach(const Explanation& told, Cell nearest) {
    print_(style_.line(style_.heading(game_, nearest), Ink::bad, say::unsolvable(), told.headline));
    const Excerpt excerpt(game_, style_, nearest);
    const Marker marker = [&](Cell cell) {
      return result_.reachable.contains(cell) && !grid_of(game_.maze).is_start(cell)
                 ? std::optional(Mark{"o", Ink::route})
                 : std::nullopt;
    };
    excerpt.print(marker, print_);
    print_(excerpt.caret(Ink::bad, say::nearest_cell()));
    print_notes(excerpt, told.notes);
    print_("\n");
  }

  void print_notes(const Excerpt& excerpt, std::vector<Message> notes) {
    if (std::exchange(is_first_, false) && !style_.hint.empty() && game_.format != Format::porymap)
      notes.emplace_back(style_.hint);
    for (const Message& note : notes) print_(excerpt.footnote(note));
  }

  void print_allowance(const Cluster& cluster, const Excerpt& excerpt) const {
    constexpr std::size_t kMostEntries = 100;
    // The practice problems have no deliberate traps, and a trapped start is hardly one.
    if (game_.format == Format::csp || game_.format == Format::poj || !cluster.front()->entry)
      return;
    std::vector<std::string> entries;
    for (const Trap* trap : cluster) {
      if (entries.size() + trap->entries.size() > kMostEntries) return;
      for (const Entry& entry : trap->entries)
        entries.push_back(
            fmt::format("{{ from = {}, to = {} }}", written(entry.from), written(entry.to)));
    }
    print_allowance("entries = [" + joined(entries, ",\n                    ") + "]", excerpt);
  }

  [[nodiscard]] std::string written(Cell cell) const {
    const std::string address = to_string(grid_of(game_.maze).address(cell));
    return game_.is_world() ? printable(toml_string(address)) : address;
  }

  void print_allowance(const std::string& what, const Excerpt& excerpt) const {
    if (game_.config.empty()) return;
    print_(excerpt.footnote(say::if_deliberate(game_.config)));
    const auto line = [&](const std::string& text) { print_("         " + text + "\n"); };
    line("[[allow]]");
    if (!game_.file_from_config.empty())
      line("file = " + printable(toml_string(game_.file_from_config)));
    if (game_.level) line("level = " + printable(toml_string(*game_.level)));
    line(what);
    line("reason = \"\"");
  }

  const Report& report_;
  const Game& game_;
  const CheckResult& result_;
  const Style& style_;
  const Print& print_;

  bool is_first_ = true;
};

bool is_left_over(const Game& game, const std::optional<Cell>& cell) {
  return cell && !game.leftover_maps.empty() && game.is_left_over(*cell);
}

void print_fault(const Report& report, const Finding& fault, const Style& style,
                 const Print& print) {
  const Game& game = *report.map();
  const Explanation told = explain(report, fault);
  print(style.line(style.heading(game, {.cell = fault.cell, .place = fault.place}), Ink::bad,
                   say::fault(), style.with_code(told.headline, fault.code)));
  if (style.summary || !fault.cell) return;
  const Excerpt excerpt(game, style, *fault.cell);
  excerpt.print([](Cell) { return std::nullopt; }, print);
  print(excerpt.caret(Ink::bad, say::here()));
  for (const Message& note : told.notes) print(excerpt.footnote(note));
  print("\n");
}

/// The left-over maps that have findings, listed or not. `Town_*` stands for a town's houses.
std::vector<std::string> patterns_for_leftovers(const Report& report) {
  const Game& game = *report.map();
  std::set<std::size_t> maps;
  grid_of(game.maze).layout.for_each_cell([&](Cell cell) {
    if (report.checked()->trapped.contains(cell) && !report.checked()->allowed.contains(cell))
      maps.insert(game.locate(cell).map);
  });
  for (const Remark& fault : Analysed::of(report)->faults) {
    if (fault.cell) maps.insert(game.locate(*fault.cell).map);
  }
  for (const Breach& breach : report.checked()->breaches) maps.insert(game.locate(breach.cell).map);
  const auto family_of = [&](std::size_t map) {
    return game.maps[map].name.substr(0, game.maps[map].name.find('_') + 1);
  };
  std::set<std::string> own_families{""};
  for (std::size_t map = 0; map < game.maps.size(); ++map) {
    if (std::ranges::binary_search(game.leftover_maps, map)) continue;
    own_families.insert(family_of(map));
    maps.erase(map);
  }
  std::set<std::string> patterns;
  for (const std::size_t map : maps)
    patterns.insert(own_families.contains(family_of(map)) ? game.maps[map].name
                                                          : family_of(map) + "*");
  return {patterns.begin(), patterns.end()};
}

void print_leftover_heading(const Report& report, const Style& style, const Print& print) {
  const Game& game = *report.map();
  print(style.line(style.heading(game), Ink::route, say::note(),
                   say::leftover_findings(game.config)));
  std::string line = "         exclude = [";
  for (const std::string& pattern : patterns_for_leftovers(report)) {
    if (line.size() + pattern.size() > 96) print(std::exchange(line, std::string(20, ' ')) + "\n");
    line += (line.ends_with(',') ? " " : "") + printable(toml_string(pattern)) + ",";
  }
  line.back() = ']';
  print(line + "\n\n");
}

}  // namespace

void print_faults(const Report& report, const Style& style, const Print& print) {
  for (const Finding& finding : report.findings(true)) {
    if (std::holds_alternative<Message>(finding.data) &&
        (style.summary || report.checked() == nullptr ||
         !is_left_over(*report.map(), finding.cell)))
      print_fault(report, finding, style, print);
  }
}

void print_findings(const Report& report, const Style& style, const Print& print) {
  FindingPrinter printer(report, style, print);
  bool has_heading = false;
  for (const Finding& finding : report.findings_by_cause()) {
    if (is_left_over(*report.map(), finding.cell)) {
      if (!std::exchange(has_heading, true)) print_leftover_heading(report, style, print);
      if (std::holds_alternative<Message>(finding.data)) print_fault(report, finding, style, print);
    }
    printer.print(finding);
  }
  if (const Message note = verdict_of(report).note; !note.empty())
    print(style.line(style.heading(*report.map()), Ink::route, say::note(), note));
}

}  // namespace mazelint::detail
