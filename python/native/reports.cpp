// Results, as the fields of the classes in python/mazelint/_records.py and _maze.py, in their
// order.

#include "cells.hpp"
#include "mazelint/player.hpp"

namespace mazelint::python {
namespace {

template <class Result>
const Result& required(const Result* result) {
  if (result == nullptr) throw nb::type_error("the report has no such result");
  return *result;
}

template <class Value>
nb::object array_for(const Maze& maze, std::vector<Value> places) {
  return array_of(std::move(places), {static_cast<std::size_t>(maze.height()),
                                      static_cast<std::size_t>(maze.width())});
}

nb::object marks_of(const Report& report) {
  const Maze& maze = report.map()->maze;
  std::vector<std::uint8_t> places(places_of(maze));
  fill_marks(maze, checked(report), places);
  return array_for(maze, std::move(places));
}

nb::object distances_of(const Report& report) {
  const std::vector<std::int64_t>& distances = required(report.solved()).distances;
  if (distances.empty()) return nb::none();
  const Maze& maze = report.map()->maze;
  std::vector<std::int64_t> places(places_of(maze), -1);
  fill_numbers(maze, distances, places);
  return array_for(maze, std::move(places));
}

std::vector<std::string> names_of(const Report& report, const std::vector<std::size_t>& maps) {
  std::vector<std::string> names;
  if (!report.map()->is_world()) return names;
  for (const std::size_t map : maps) names.push_back(label_of(*report.map(), map));
  return names;
}

nb::list traps_of(const Report& report) {
  nb::list traps;
  for (const Trap& trap : checked(report).traps) {
    std::vector<std::pair<Cell, Cell>> entries;
    entries.reserve(trap.entries.size());
    for (const Entry& entry : trap.entries) entries.emplace_back(entry.from, entry.to);
    nb::list events;
    for (const Event& event : events_on(report.map()->maze, trap.start, trap.route))
      events.append(
          nb::make_tuple(text_of(name_of(event.kind)), event.key, event.cell, event.move));
    nb::list safe_moves;
    for (const Direction direction : kDirections) {
      if (trap.safe_moves.contains(direction)) safe_moves.append(text_of(name_of(direction)));
    }
    traps.append(nb::make_tuple(
        nb::make_tuple(
            trap.size,
            trap.entry ? std::optional(std::pair(trap.entry->from, trap.entry->to)) : std::nullopt,
            trap.route, trap.start, trap.cells, std::pair(trap.top_left, trap.bottom_right),
            trap.keys, trap.missing_keys, trap.entry_count, entries, trap.allowed,
            names_of(report, trap.maps), trap.route_kind == RouteKind::shortest, safe_moves),
        events));
  }
  return traps;
}

nb::list breaches_of(const Report& report) {
  nb::list breaches;
  for (const Breach& breach : checked(report).breaches) {
    breaches.append(nb::make_tuple(name_of(code_of(breach.kind)), breach.cell, breach.size,
                                   breach.start ? std::optional(breach.route) : std::nullopt,
                                   breach.start, breach.cells, breach.missing_keys));
  }
  return breaches;
}

/// Its number of cells, its route, and where that begins.
nb::tuple extent_of(const CheckResult& result, const Finding& finding) {
  if (const auto* number = std::get_if<TrapNumber>(&finding.data)) {
    const Trap& trap = result.traps.at(number->index);
    return nb::make_tuple(trap.size, trap.route, trap.start);
  }
  if (const auto* number = std::get_if<BreachNumber>(&finding.data)) {
    const Breach& breach = result.breaches.at(number->index);
    return nb::make_tuple(breach.size, breach.start ? std::optional(breach.route) : std::nullopt,
                          breach.start);
  }
  const auto* near = std::get_if<Approach>(&finding.data);
  return near != nullptr ? nb::make_tuple(nb::none(), near->route, near->start)
                         : nb::make_tuple(nb::none(), nb::none(), nb::none());
}

nb::list findings_of(const Report& report) {
  const Game& game = *report.map();
  nb::list findings;
  for (const Finding& finding : report.findings()) {
    const Address address = finding.cell ? game.address(*finding.cell) : Address();
    const nb::dict place = place_of(finding.cell ? game.place(*finding.cell) : finding.place);
    findings.append(
        nb::make_tuple(name_of(finding.code), finding.cell, words_of(message_of(report, finding)),
                       address.map.empty() ? nb::none() : nb::object(text_of(address.map)),
                       finding.cell ? std::optional(address.cell) : std::nullopt, place["file"],
                       finding.others) +
        extent_of(checked(report), finding));
  }
  return findings;
}

nb::list doubts_of(const Report& report) {
  const Wording wording = report_options().wording;
  nb::list doubts;
  for (const Doubt& doubt : report.doubts()) {
    nb::list choices;
    for (const Choice& choice : doubt.choices) {
      std::map<std::string, std::vector<std::string>> options;
      for (const Advice& each : choice.options) options.emplace(name_of(each.option), each.values);
      choices.append(nb::make_tuple(
          words_of(how_to_choose(report, choice, wording)),
          choice.conclusion ? nb::object(text_of(name_of(*choice.conclusion))) : nb::none(),
          text_of(choice.config), options));
    }
    doubts.append(nb::make_tuple(fields_of(doubt.remark), choices));
  }
  return doubts;
}

nb::object walks_of(const Report& report) {
  const SolveResult& result = required(report.solved());
  const auto fields = [](const Walk& walk) {
    return nb::make_tuple(text_of(name_of(walk.outcome)), walk.moves, walk.route, walk.start,
                          walk.end);
  };
  const std::optional<Path>& path = result.shortest;
  return nb::make_tuple(
      path ? nb::object(nb::make_tuple(path->moves, path->route, path->start)) : nb::none(),
      fields(result.left), fields(result.right));
}

nb::object fix_of(const Report& report) {
  static const FixResult skipped;
  const FixResult& result = report.fixed() != nullptr ? *report.fixed() : skipped;
  nb::list edits;
  for (const Edit& edit : result.edits.value_or(std::vector<Edit>())) {
    edits.append(nb::make_tuple(text_of(name_of(edit.kind)), edit.cell,
                                edit.side ? nb::object(text_of(name_of(*edit.side))) : nb::none()));
  }
  return nb::make_tuple(result.edits ? nb::object(edits) : nb::none(), result.minimal,
                        result.lower_bound);
}

}  // namespace

const CheckResult& checked(const Report& report) {
  static const CheckResult none;
  return report.check_result() != nullptr ? *report.check_result() : none;
}

void bind_reports(nb::module_& module) {
  nb::class_<Report> type(module, "Report");
  type.def_prop_ro("game", [](const Report& report) { return *report.map(); })
      .def_prop_ro("verdict",
                   [](const Report& report) { return text_of(name_of(report.verdict())); })
      .def_prop_ro("solvable", [](const Report& report) { return is_solvable(checked(report)); })
      .def_prop_ro("counts",
                   [](const Report& report) {
                     const CheckResult& result = checked(report);
                     return std::tuple(result.reachable_cells, result.trap_cells,
                                       result.allowed_cells, result.traps_truncated);
                   })
      .def_prop_ro("unreachable",
                   [](const Report& report) {
                     const CheckResult& result = checked(report);
                     return std::tuple(result.unreachable_goals, result.unreachable_keys,
                                       names_of(report, result.unreachable_maps));
                   })
      .def("approach",
           [](const Report& report) {
             const std::optional<Approach>& near = checked(report).approach;
             return near ? nb::object(nb::make_tuple(near->cell, near->goal, near->route,
                                                     near->start,
                                                     near->route_kind == RouteKind::shortest))
                         : nb::none();
           })
      .def("warnings", [](const Report& report) { return remarks_of(report.map()->warnings); })
      .def("notes", [](const Report& report) { return remarks_of(report.map()->notes); })
      .def("marks", marks_of)
      .def("findings", findings_of)
      .def("doubts", doubts_of)
      .def("traps", traps_of)
      .def("breaches", breaches_of)
      .def("walks", walks_of)
      .def("fix", fix_of)
      .def("distances", distances_of)
      .def("rewritten", [](const Report& report) {
        return bytes_of(
            rewritten(*report.map(), required(report.fixed()).edits.value_or(std::vector<Edit>())));
      });
  for (const auto& [name, write] : {std::pair("to_json", &to_json),
                                    {"to_text", &to_text},
                                    {"to_annotations", &to_annotations}}) {
    type.def(name, [word = write](const Report& report) {
      return text_of(word(report, report_options()));
    });
  }
}

}  // namespace mazelint::python
