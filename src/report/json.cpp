// The fields are a promise: see docs/json.md.

#include <nlohmann/json.hpp>

#include "report/names.hpp"
#include "report/style.hpp"

namespace mazelint {
namespace detail {
namespace {

using Json = nlohmann::ordered_json;

Json to_json(const std::string& text) { return text; }
Json to_json(std::uint64_t number) { return number; }
Json to_json(Cell cell) { return Json::array({cell.x, cell.y}); }
Json to_json(const Entry& entry) {
  return {{"from", to_json(entry.from)}, {"to", to_json(entry.to)}};
}

template <class T>
Json to_json(const std::optional<T>& value) {
  return value ? to_json(*value) : Json();
}

template <class T>
Json to_json(const std::vector<T>& values) {
  Json list = Json::array();
  for (const T& value : values) list.push_back(to_json(value));
  return list;
}

Json to_json(const Trap& trap) {
  return {{"size", trap.size},
          {"cells", to_json(trap.cells)},
          {"bounds", to_json(std::vector{trap.top_left, trap.bottom_right})},
          {"start", to_json(trap.start)},
          {"route", trap.route},
          {"keys", to_json(trap.keys)},
          {"entry", to_json(trap.entry)},
          {"entry_count", trap.entry_count},
          {"allowed", to_json(trap.allowed)},
          {"missing_keys", to_json(trap.missing_keys)},
          {"entries", to_json(trap.entries)}};
}

Json to_json(const std::vector<Remark>& remarks, const Style& style) {
  Json list = Json::array();
  for (const Remark& remark : remarks) {
    list.push_back({{"code", remark.code},
                    {"message", style.message(remark)},
                    {"cell", to_json(remark.cell)}});
    if (remark.place.file.empty()) continue;
    list.back()["file"] = remark.place.file;
    list.back()["line"] = remark.place.line != 0 ? Json(remark.place.line) : Json();
  }
  return list;
}

void add_map(Json& json, const Map& map, const Style& style) {
  json["format"] = format_names().at(static_cast<std::size_t>(map.format));
  json["width"] = map.maze.width();
  json["height"] = map.maze.height();
  json["origin"] = to_json(map.maze.origin());
  json["starts"] = to_json(map.maze.starts());
  json["goals"] = to_json(map.maze.goals());
  json["warnings"] = to_json(map.warnings, style);
  json["notes"] = to_json(map.notes, style);
}

/// No result means that the map was skipped.
void add_check(Json& json, const CheckResult* result, bool summary) {
  const bool ran = result != nullptr;
  json["verdict"] = ran ? name_of(result->verdict) : "skipped";
  json["reachable_cells"] = ran ? Json(result->reachable_cells) : Json();
  json["trap_cells"] =
      ran && result->verdict != Verdict::unsolvable ? Json(result->trap_cells) : Json();
  json["allowed_cells"] = ran ? Json(result->allowed_cells) : Json();
  if (summary) return;
  json["traps_truncated"] = ran && result->traps_truncated;
  json["traps"] = Json::array();
}

void add_solve(Json& json, const SolveResult& result, bool summary) {
  const auto with_route = [&](Json walk, const std::string& route) {
    if (!summary) walk["route"] = route;
    return walk;
  };
  const auto follower = [&](const Walk& walk) {
    return with_route({{"outcome", name_of(walk.outcome)}, {"moves", to_json(walk.moves)}},
                      walk.route);
  };
  json["shortest"] = nullptr;
  if (const std::optional<Path>& path = result.shortest) {
    json["shortest"] =
        with_route({{"moves", path->moves}, {"start", to_json(path->start)}}, path->route);
  }
  json["left"] = follower(result.left);
  json["right"] = follower(result.right);
}

Json to_json(const Error& error, const Style& style) {
  const Place& place = error.place();
  return {{"code", error.code()},
          {"message", style.message(error)},
          {"file", place.file},
          {"line", place.line != 0 ? Json(place.line) : Json()},
          {"column", place.line != 0 ? Json(place.column) : Json()}};
}

Json record_of(const Report& report, const Style& style) {
  Json json{{"schema", 1}, {"file", report.file()}, {"level", to_json(report.level())}};
  if (report.error() != nullptr) {
    json["error"] = to_json(*report.error(), style);
    return json;
  }
  add_map(json, *report.map(), style);
  const bool summary = style.summary || report.is_summary();
  report.solved() != nullptr ? add_solve(json, *report.solved(), summary)
                             : add_check(json, report.checked(), summary);
  return json;
}

// Only ASCII is written, so that no name can steer a terminal or break a consumer's decoder.
std::string dumped(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace
}  // namespace detail

std::string to_json(const Report& report, const ReportOptions& options) {
  const detail::Json record = detail::record_of(report, detail::Style(options));
  std::string line = detail::dumped(record);
  if (report.checked() == nullptr || !record.contains("traps")) return line + "\n";
  // The traps come last, and are written one by one: as a tree they would take twenty times more.
  line.resize(line.size() - 2);
  for (const char* separator = ""; const Trap& trap : report.checked()->traps) {
    line.append(std::exchange(separator, ",")).append(detail::dumped(detail::to_json(trap)));
  }
  line += "]}\n";
  return line;
}

}  // namespace mazelint
