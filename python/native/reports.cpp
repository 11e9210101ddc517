// Results, as the fields of the classes in python/mazelint/_results.py, in their order.

#include "analysis/ends.hpp"
#include "arrays.hpp"
#include "keywords.hpp"
#include "read/source.hpp"
#include "report/names.hpp"

namespace mazelint::python {
namespace {

using detail::name_of;

Report analyse(const std::string& kind, const Map& map, const nb::dict& given) {
  Keywords keywords(given);
  const Analysis analysis = analysis_of(kind, keywords);
  keywords.finish();
  detail::require_ends(detail::grid_of(map.maze));
  return without_gil([&] { return lint_map(map, analysis); });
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

std::pair<std::size_t, std::size_t> shape_of(const Report& report) {
  const Maze& maze = report.map()->maze;
  return {maze.height(), maze.width()};
}

nb::object mask_of(const Report& report, const CellSet& cells) {
  const auto [height, width] = shape_of(report);
  const Cell origin = report.map()->maze.origin();
  std::vector<std::uint8_t> mask;
  mask.reserve(height * width);
  for (std::size_t y = 0; y < height; ++y) {
    for (std::size_t x = 0; x < width; ++x)
      mask.push_back(
          cells.contains({origin.x + static_cast<int>(x), origin.y + static_cast<int>(y)}) ? 1 : 0);
  }
  return array_of<bool>(std::move(mask), {height, width});
}

std::vector<std::string> names_of(const Report& report, const std::vector<std::size_t>& maps) {
  std::vector<std::string> names;
  names.reserve(maps.size());
  for (const std::size_t map : maps)
    names.push_back(detail::atlas_of(*report.map())->parts()[map].name);
  return names;
}

nb::list traps_of(const Report& report) {
  nb::list traps;
  for (const Trap& trap : checked(report).traps) {
    std::vector<std::pair<Cell, Cell>> entries;
    entries.reserve(trap.entries.size());
    for (const Entry& entry : trap.entries) entries.emplace_back(entry.from, entry.to);
    traps.append(nb::make_tuple(
        trap.size,
        trap.entry ? std::optional(std::pair(trap.entry->from, trap.entry->to)) : std::nullopt,
        trap.route, trap.start, trap.cells, std::pair(trap.top_left, trap.bottom_right), trap.keys,
        trap.missing_keys, trap.entry_count, entries, trap.allowed, names_of(report, trap.maps)));
  }
  return traps;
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

nb::object repair_of(const Report& report) {
  const FixResult& result = required(report.fixed());
  nb::list edits;
  for (const Edit& edit : result.edits.value_or(std::vector<Edit>())) {
    edits.append(nb::make_tuple(edit.kind == EditKind::open ? "open" : "close", edit.cell,
                                edit.side ? nb::object(text_of(name_of(*edit.side))) : nb::none()));
  }
  return nb::make_tuple(result.edits ? nb::object(edits) : nb::none(), result.minimal,
                        result.lower_bound);
}

DrawOptions drawing_of(const nb::dict& given) {
  Keywords keywords(given);
  DrawOptions options{
      keywords.choice<PictureFormat>("format", {"svg", "png"}).value_or(PictureFormat::svg)};
  keywords.take("title", options.title);
  keywords.take("art", options.art);
  keywords.take("shortest", options.walks.shortest);
  keywords.take("left", options.walks.left);
  keywords.take("right", options.walks.right);
  keywords.finish();
  return options;
}

std::string picture_of(const Map& map, const Report* report, const DrawOptions& options) {
  const std::optional<std::string> picture =
      report != nullptr ? draw(*report, options) : std::nullopt;
  return picture ? *picture : draw(Report({map, CheckResult{}, true}), options).value_or("");
}

}  // namespace

void bind_reports(nb::module_& module) {
  nb::class_<Report> type(module, "Report");
  type.def_prop_ro("map", [](const Report& report) { return *report.map(); })
      .def_prop_ro("verdict",
                   [](const Report& report) {
                     return text_of(report.conclusion() == Conclusion::skipped
                                        ? "skipped"
                                        : name_of(checked(report).verdict));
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
                     return near ? nb::object(nb::make_tuple(near->cell, near->goal, near->route,
                                                             near->start))
                                 : nb::none();
                   })
      .def("traps", traps_of)
      .def("walks", walks_of)
      .def("repair", repair_of)
      .def("distances",
           [](const Report& report) {
             const auto [height, width] = shape_of(report);
             const std::vector<std::int64_t>& distances = required(report.solved()).distances;
             return distances.empty() ? nb::none()
                                      : array_of<std::int64_t>(distances, {height, width});
           })
      .def("rewritten", [](const Report& report) {
        return bytes_of(
            rewritten(*report.map(), required(report.fixed()).edits.value_or(std::vector<Edit>())));
      });
  for (const auto& [name, cells] : {std::pair("reachable", &CheckResult::reachable),
                                    {"winning", &CheckResult::winning},
                                    {"trapped", &CheckResult::trapped},
                                    {"allowed", &CheckResult::allowed}}) {
    type.def(name, [member = cells](const Report& report) {
      return mask_of(report, checked(report).*member);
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
      [](const Map& map, const Report* report, const nb::dict& given) {
        const DrawOptions options = drawing_of(given);
        return bytes_of(without_gil([&] { return picture_of(map, report, options); }));
      },
      nb::arg(), nb::arg().none(), nb::arg());
}

}  // namespace mazelint::python
