// The fields are a promise: see docs/json.md.

#include <nlohmann/json.hpp>

#include "report/style.hpp"

namespace mazelint {
namespace detail {
namespace {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

Json line_of(const Place& place) { return place.line != 0 ? Json(place.line) : Json(); }

/// Writes what is said of one map. In a world, cells name their maps.
class Writer {
 public:
  Writer(const Map& map, const Style& style) : map_(map), atlas_(atlas_of(map)), style_(style) {}

  void add_map(Json& json) const {
    const auto own = [&](const Json& value) { return atlas_ == nullptr ? value : Json(); };
    json["file"] = own(json["file"]);
    json["format"] = own(format_names().at(static_cast<std::size_t>(map_.format)));
    json["width"] = own(map_.maze.width());
    json["height"] = own(map_.maze.height());
    json["origin"] = own(of(map_.maze.origin()));
    json["starts"] = of(map_.maze.starts());
    json["goals"] = of(map_.maze.goals());
    json["warnings"] = of(map_.warnings);
    json["notes"] = of(map_.notes);
    if (atlas_ == nullptr) return;
    for (const Atlas::Part& part : atlas_->parts()) json["maps"].push_back(part.name);
  }

  /// No result means that the map was skipped. The list of traps is left empty.
  void add_check(Json& json, const CheckResult* result, bool summary) const {
    const bool ran = result != nullptr;
    json["verdict"] = ran ? name_of(result->verdict) : "skipped";
    json["reachable_cells"] = ran ? Json(result->reachable_cells) : Json();
    json["trap_cells"] =
        ran && result->verdict != Verdict::unsolvable ? Json(result->trap_cells) : Json();
    json["allowed_cells"] = ran ? Json(result->allowed_cells) : Json();
    if (ran && atlas_ != nullptr) json["unreachable_maps"] = names_of(result->unreachable_maps);
    if (summary) return;
    json["traps_truncated"] = ran && result->traps_truncated;
    json["traps"] = Json::array();
  }

  /// No result means that the map was skipped.
  void add_fix(Json& json, const FixResult* result) const {
    json["verdict"] = result != nullptr ? name_of(result->before.verdict) : "skipped";
    json["edits"] = result != nullptr && result->edits ? of(*result->edits) : Json();
    json["minimal"] = result != nullptr && result->minimal;
    json["lower_bound"] = result != nullptr ? or_null(result->lower_bound) : Json();
  }

  /// The routes are left empty.
  void add_solve(Json& json, const SolveResult& result, bool summary) const {
    const auto with_route = [&](Json walk) {
      if (!summary) walk["route"] = "";
      return walk;
    };
    const auto follower = [&](const Walk& walk) {
      return with_route({{"outcome", name_of(walk.outcome)}, {"moves", or_null(walk.moves)}});
    };
    json["shortest"] = nullptr;
    if (const std::optional<Path>& path = result.shortest) {
      json["shortest"] = with_route({{"moves", path->moves}, {"start", of(path->start)}});
    }
    json["left"] = follower(result.left);
    json["right"] = follower(result.right);
  }

  [[nodiscard]] Json of_trap(const Trap& trap) const {
    Json json{
        {"size", trap.size},
        {"cells", of(trap.cells)},
        {"bounds", atlas_ == nullptr ? of(std::vector{trap.top_left, trap.bottom_right}) : Json()},
        {"start", of(trap.start)},
        {"route", trap.route},
        {"keys", trap.keys},
        {"entry", trap.entry ? of(*trap.entry) : Json()},
        {"entry_count", trap.entry_count},
        {"allowed", or_null(trap.allowed)},
        {"missing_keys", trap.missing_keys},
        {"entries", of(trap.entries)}};
    if (atlas_ != nullptr) json["maps"] = names_of(trap.maps);
    return json;
  }

 private:
  [[nodiscard]] Json of(Cell cell) const {
    if (atlas_ == nullptr) return Json::array({cell.x, cell.y});
    const Location at = atlas_->locate(cell);
    return Json::array({at.cell.x, at.cell.y, atlas_->parts()[at.map].name});
  }
  [[nodiscard]] Json of(const Entry& entry) const {
    return {{"from", of(entry.from)}, {"to", of(entry.to)}};
  }
  [[nodiscard]] Json of(const Edit& edit) const {
    return {{"edit", name_of(edit.kind)},
            {"cell", of(edit.cell)},
            {"side", edit.side ? Json(name_of(*edit.side)) : Json()}};
  }
  [[nodiscard]] Json of(const Remark& remark) const {
    Json json{{"code", mazelint::name_of(remark.code)},
              {"message", style_.message(remark)},
              {"cell", remark.cell ? of(*remark.cell) : Json()}};
    if (!remark.place.file.empty())
      json.update({{"file", remark.place.file}, {"line", line_of(remark.place)}});
    return json;
  }
  template <class T>
  [[nodiscard]] Json of(const std::vector<T>& values) const {
    Json list = Json::array();
    for (const T& value : values) list.push_back(of(value));
    return list;
  }
  [[nodiscard]] Json names_of(const std::vector<std::size_t>& maps) const {
    Json list = Json::array();
    for (const std::size_t map : maps) list.push_back(atlas_->parts()[map].name);
    return list;
  }

  const Map& map_;
  const Atlas* atlas_;
  const Style& style_;
};

Json to_json(const Error& error, const Style& style) {
  const Place& place = error.place();
  Json json{{"code", mazelint::name_of(error.code())},
            {"message", style.message(error)},
            {"file", place.file},
            {"line", line_of(place)},
            {"column", place.line != 0 ? Json(place.column) : Json()}};
  for (const Advice& advice : error.advice()) {
    if (advice.option != Option::tiles || error.code() != Code::unknown_glyph) continue;
    for (const std::string& value : advice.values)
      json["suggested_tiles"][value.substr(0, value.rfind('='))] =
          value.substr(value.rfind('=') + 1);
  }
  return json;
}

Json record_of(const Report& report, const Style& style) {
  Json json{{"schema", 1}, {"file", report.file()}, {"level", or_null(report.level())}};
  if (report.error() != nullptr) {
    json["error"] = to_json(*report.error(), style);
    return json;
  }
  const Writer writer(*report.map(), style);
  writer.add_map(json);
  const auto* skipped = std::get_if<Skipped>(&Analysed::of(report)->result);
  if (report.fixed() != nullptr || (skipped != nullptr && skipped->was_to_be_fixed)) {
    writer.add_fix(json, report.fixed());
    return json;
  }
  const bool summary = style.summary || report.is_summary();
  report.solved() != nullptr ? writer.add_solve(json, *report.solved(), summary)
                             : writer.add_check(json, report.checked(), summary);
  return json;
}

// Only ASCII is written, so that no name can steer a terminal or break a consumer's decoder.
std::string dumped(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace
}  // namespace detail

// What may be huge is left empty in the record, and written into its text piece by piece: as a tree
// it would take twenty times the memory.
void write_json(const Report& report, const ReportOptions& options, const Print& print) {
  const detail::Style style(options);
  const std::string line = detail::dumped(detail::record_of(report, style)) + "\n";
  std::string_view rest = line;
  // A quote within a name is escaped, so no name can pass for a key.
  const auto reach = [&](std::string_view opening) {
    const std::size_t at = rest.find(opening);
    if (at == std::string_view::npos) return false;
    print(rest.substr(0, at + opening.size()));
    rest.remove_prefix(at + opening.size());
    return true;
  };
  if (const SolveResult* solved = report.solved()) {
    for (const std::string* route : {solved->shortest ? &solved->shortest->route : nullptr,
                                     &solved->left.route, &solved->right.route}) {
      if (route != nullptr && reach(R"("route":")")) print(*route);
    }
  }
  if (report.checked() != nullptr && reach(R"("traps":[)")) {
    for (const char* separator = ""; const Trap& trap : report.checked()->traps)
      print(std::exchange(separator, ",") +
            detail::dumped(detail::Writer(*report.map(), style).of_trap(trap)));
  }
  print(rest);
}

std::string to_json(const Report& report, const ReportOptions& options) {
  std::string line;
  write_json(report, options, [&](std::string_view piece) { line += piece; });
  return line;
}

}  // namespace mazelint
