// Results, as the fields of the classes in python/mazelint/_results.py, in their order.

#include "arrays.hpp"
#include "keywords.hpp"
#include "mazelint/player.hpp"

namespace mazelint::python {
namespace {

Report analyse(const std::string& kind, const Game& game, const nb::dict& given) {
  Keywords keywords(given);
  const Analysis analysis = analysis_of(kind, keywords);
  keywords.finish();
  // `lint_map` would skip such a maze, but `check` says which end it lacks.
  if (game.maze.starts().empty() || game.maze.goals().empty()) check(game.maze);
  return without_gil([&] { return lint_map(game, analysis); });
}

/// A map that was skipped has an empty one.
const CheckResult& checked(const Report& report) {
  static const CheckResult none;
  if (report.fixed() != nullptr) return report.fixed()->before;
  return report.checked() != nullptr ? *report.checked() : none;
}

template <class Result>
const Result& required(const Result* result) {
  if (result == nullptr) throw nb::type_error("the report has no such result");
  return *result;
}

/// A value for each cell of the maze, in reading order, and `outside` beside a world's maps.
template <class Element, class Stored, class ValueAt>
nb::object cell_array(const Report& report, Stored outside, ValueAt value_at) {
  const Maze& maze = report.map()->maze;
  const auto height = static_cast<std::size_t>(maze.height());
  const auto width = static_cast<std::size_t>(maze.width());
  const Cell origin = maze.origin();
  std::vector<Stored> values;
  values.reserve(height * width);
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < static_cast<int>(width); ++x) {
      const Cell cell{origin.x + x, origin.y + y};
      values.push_back(maze.contains(cell) ? Stored{value_at(cell)} : outside);
    }
  }
  return array_of<Element>(std::move(values), {height, width});
}

nb::object distances_of(const Report& report) {
  const std::vector<std::int64_t>& distances = required(report.solved()).distances;
  if (distances.empty()) return nb::none();
  auto next = distances.begin();
  return cell_array<std::int64_t>(report, std::int64_t{-1}, [&](Cell) { return *next++; });
}

std::vector<std::string> names_of(const Report& report, const std::vector<std::size_t>& maps) {
  std::vector<std::string> names;
  if (!report.map()->is_world()) return names;
  for (const std::size_t map : maps) names.push_back(report.map()->maps[map].name);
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

nb::list findings_of(const Report& report) {
  nb::list findings;
  for (const Finding& finding : report.findings()) {
    const Message message = message_of(report, finding);
    findings.append(nb::make_tuple(name_of(finding.code), finding.cell, words_of(message)));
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
  const FixResult& result = required(report.fixed());
  nb::list edits;
  for (const Edit& edit : result.edits.value_or(std::vector<Edit>())) {
    edits.append(nb::make_tuple(text_of(name_of(edit.kind)), edit.cell,
                                edit.side ? nb::object(text_of(name_of(*edit.side))) : nb::none()));
  }
  return nb::make_tuple(result.edits ? nb::object(edits) : nb::none(), result.minimal,
                        result.lower_bound);
}

DrawOptions drawing_of(const nb::dict& given) {
  Keywords keywords(given);
  DrawOptions options{
      keywords.choice<PictureFormat>("format", {"svg", "png"}).value_or(PictureFormat::svg)};
  options.language = report_options().language;
  keywords.take("title", options.title);
  keywords.take("art", options.art);
  keywords.take("shortest", options.walks.shortest);
  keywords.take("left", options.walks.left);
  keywords.take("right", options.walks.right);
  keywords.finish();
  return options;
}

std::string picture_of(const Game& game, const Report* report, const DrawOptions& options) {
  const std::optional<std::string> picture =
      report != nullptr ? draw(*report, options) : std::nullopt;
  return picture ? *picture : draw(game, CheckResult(), options);
}

}  // namespace

void bind_reports(nb::module_& module) {
  nb::class_<Report> type(module, "Report");
  type.def_prop_ro("game", [](const Report& report) { return *report.map(); })
      .def_prop_ro("verdict",
                   [](const Report& report) { return text_of(name_of(report.verdict())); })
      .def_prop_ro("solvable",
                   [](const Report& report) {
                     return checked(report).reachable_cells > 0 &&
                            checked(report).verdict != Verdict::unsolvable;
                   })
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
      .def_prop_ro("approach",
                   [](const Report& report) {
                     const std::optional<Approach>& near = checked(report).approach;
                     return near ? nb::object(nb::make_tuple(
                                       near->cell, near->goal, near->route, near->start,
                                       near->route_kind == RouteKind::shortest))
                                 : nb::none();
                   })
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
  for (const auto& [name, cells] : {std::pair("reachable", &CheckResult::reachable),
                                    {"winning", &CheckResult::winning},
                                    {"trapped", &CheckResult::trapped},
                                    {"allowed", &CheckResult::allowed}}) {
    type.def(name, [member = cells](const Report& report) {
      const CellSet& set = checked(report).*member;
      return cell_array<bool>(report, std::uint8_t{0},
                              [&](Cell cell) { return set.contains(cell); });
    });
  }
  for (const auto& [name, write] : {std::pair("to_json", &to_json),
                                    {"to_text", &to_text},
                                    {"to_annotations", &to_annotations}}) {
    type.def(name, [word = write](const Report& report) {
      return text_of(word(report, report_options()));
    });
  }
  module.def("analyse", analyse);
  module.def(
      "draw",
      [](const Game& game, const Report* report, const nb::dict& given) {
        const DrawOptions options = drawing_of(given);
        return bytes_of(without_gil([&] { return picture_of(game, report, options); }));
      },
      nb::arg(), nb::arg().none(), nb::arg());
}

}  // namespace mazelint::python
