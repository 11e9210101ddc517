#include "report/json.hpp"

#include <nlohmann/json.hpp>

#include "maze/formats.hpp"
#include "maze/source.hpp"
#include "report/names.hpp"

namespace mazelint::detail {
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

Json to_json(const Remark& remark) {
  return {{"code", remark.code}, {"message", remark.message}, {"cell", to_json(remark.cell)}};
}

Json to_json(const Trap& trap);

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

Json identity(const std::string& file, const std::optional<std::string>& level) {
  return {{"schema", 1}, {"file", file}, {"level", to_json(level)}};
}

Json header(const Map& map) {
  Json json = identity(map.source->file, map.level);
  json["format"] = name_of(map.format);
  json["width"] = map.maze.width();
  json["height"] = map.maze.height();
  json["origin"] = to_json(map.maze.origin());
  json["starts"] = to_json(map.maze.starts());
  json["goals"] = to_json(map.maze.goals());
  json["warnings"] = to_json(map.warnings);
  json["notes"] = to_json(map.notes);
  return json;
}

// Only ASCII is written, so that no name can steer a terminal or break a consumer's decoder.
std::string line_of(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + "\n";
}

}  // namespace

std::string check_json(const Map& map, const std::optional<CheckResult>& result, bool summary) {
  Json json = header(map);
  json["verdict"] = result ? name_of(result->verdict) : "skipped";
  json["reachable_cells"] = result ? Json(result->reachable_cells) : Json();
  json["trap_cells"] =
      result && result->verdict != Verdict::unsolvable ? Json(result->trap_cells) : Json();
  json["allowed_cells"] = result ? Json(result->allowed_cells) : Json();
  if (!summary) {
    json["traps_truncated"] = result && result->traps_truncated;
    json["traps"] = result ? to_json(result->traps) : Json::array();
  }
  return line_of(json);
}

std::string solve_json(const Map& map, const SolveResult& result, bool summary) {
  const auto with_route = [&](Json walk, const std::string& route) {
    if (!summary) walk["route"] = route;
    return walk;
  };
  const auto follower = [&](const Walk& walk) {
    return with_route({{"outcome", name_of(walk.outcome)}, {"moves", to_json(walk.moves)}},
                      walk.route);
  };
  Json json = header(map);
  json["shortest"] = nullptr;
  if (const std::optional<Path>& path = result.shortest) {
    json["shortest"] =
        with_route({{"moves", path->moves}, {"start", to_json(path->start)}}, path->route);
  }
  json["left"] = follower(result.left);
  json["right"] = follower(result.right);
  return line_of(json);
}

std::string error_json(const std::string& file, const std::optional<std::string>& level,
                       const Error& error) {
  const Place& place = error.place();
  Json json = identity(file, level);
  json["error"] = {{"code", error.code()},
                   {"message", error.what()},
                   {"file", place.file},
                   {"line", place.line != 0 ? Json(place.line) : Json()},
                   {"column", place.line != 0 ? Json(place.column) : Json()}};
  return line_of(json);
}

}  // namespace mazelint::detail
