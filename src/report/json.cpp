// The fields are a promise: see docs/json.md.

#include <nlohmann/json.hpp>

#include "maze/grid.hpp"
#include "mazelint/player.hpp"
#include "mazelint/report.hpp"

namespace mazelint {
namespace detail {
namespace {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

std::string letters_of(Directions moves) {
  std::string letters;
  for (const Direction direction : kDirections) {
    if (moves.contains(direction)) letters += letter_of(direction);
  }
  return letters;
}

Json line_of(const Place& place) { return place.line != 0 ? Json(place.line) : Json(); }

/// Prints an object member by member. As a tree, a long list would take twenty times the memory.
class ObjectWriter {
 public:
  explicit ObjectWriter(const Print& print) : print_(print) {}

  void add(const char* name, const Json& value) {
    begin(name);
    pending_ += dumped(value);
  }
  template <class Items, class Convert>
  void add_list(const char* name, const Items& items, Convert convert) {
    begin(name);
    pending_ += '[';
    for (const char* separator = ""; const auto& item : items) {
      pending_.append(std::exchange(separator, ",")).append(dumped(convert(item)));
      if (pending_.size() > kPiece) print_(std::exchange(pending_, {}));
    }
    pending_ += ']';
  }
  /// A route may have a letter for every cell of the map, and none needs an escape.
  void add_route(std::string_view route) {
    begin("route");
    print_(std::exchange(pending_, "\"") + '"');
    print_(route);
  }
  template <class Fill>
  void add_object(const char* name, Fill fill) {
    begin(name);
    opening_ = '{';
    fill();
    pending_ += '}';
  }
  void finish() { print_(pending_ + "}\n"); }

 private:
  static constexpr std::size_t kPiece = std::size_t{1} << 16U;

  // Only ASCII is written, so that no name can steer a terminal or break a consumer's decoder.
  static std::string dumped(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
  }
  void begin(const char* name) {
    pending_.append({std::exchange(opening_, ','), '"'}).append(name).append("\":");
  }

  const Print& print_;
  std::string pending_;
  char opening_ = '{';
};

Json error_of(const Error& error, const ReportOptions& options) {
  const Place& place = error.place();
  Json json{{"code", name_of(error.code())},
            {"message", worded(error.message(), error.advice(), options.wording, options.language)},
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

/// Writes what is said of one game. In a world, cells name their maps.
class GameWriter {
 public:
  GameWriter(const Report& report, const ReportOptions& options, ObjectWriter& out)
      : report_(report),
        game_(*report.map()),
        options_(options),
        out_(out),
        is_summary_(options.summary || report.is_summary()) {}

  void write() {
    const Json format = format_names().at(static_cast<std::size_t>(game_.format));
    out_.add("format", game_.format == Format::porymap ? format : if_alone(format));
    out_.add("width", if_alone(game_.maze.width()));
    out_.add("height", if_alone(game_.maze.height()));
    out_.add("origin", if_alone(of(game_.maze.origin())));
    add_list("starts", game_.maze.starts());
    add_list("goals", game_.maze.goals());
    add_list("warnings", game_.warnings);
    add_list("notes", game_.notes);
    if (game_.is_world())
      out_.add_list("maps", game_.maps, [](const GameMap& map) { return map.name; });
    const auto* skipped = std::get_if<Skipped>(&Analysed::of(report_)->result);
    if (report_.solved() != nullptr) return add_solve(*report_.solved());
    if (report_.fixed() != nullptr || (skipped != nullptr && skipped->was_to_be_fixed))
      return add_fix(report_.fixed());
    add_check(report_.checked());
  }

 private:
  /// No result means that the map was skipped.
  void add_check(const CheckResult* result) {
    const bool ran = result != nullptr;
    add_verdict();
    out_.add("reachable_cells", ran ? Json(result->reachable_cells) : Json());
    out_.add("trap_cells",
             ran && result->verdict != Verdict::unsolvable ? Json(result->trap_cells) : Json());
    out_.add("allowed_cells", ran ? Json(result->allowed_cells) : Json());
    if (ran && game_.is_world()) out_.add("unreachable_maps", names_of(result->unreachable_maps));
    if (game_.format == Format::porymap) out_.add("leftover_maps", names_of(game_.leftover_maps));
    add_list("findings", report_.findings(is_summary_));
    if (is_summary_) return;
    if (ran && result->breaches.size() < result->breach_count)
      out_.add("findings_left_out", result->breach_count - result->breaches.size());
    out_.add("traps_truncated", ran && result->traps_truncated);
    add_list("traps", ran ? std::span(result->traps) : std::span<const Trap>());
  }

  /// No result means that the map was skipped.
  void add_fix(const FixResult* result) {
    add_verdict();
    if (const std::vector<Finding> faults = report_.findings(); !faults.empty())
      add_list("findings", faults);
    out_.add("edits", result != nullptr && result->edits ? of(*result->edits) : Json());
    out_.add("minimal", result != nullptr && result->minimal);
    out_.add("lower_bound", result != nullptr ? or_null(result->lower_bound) : Json());
  }

  void add_verdict() {
    out_.add("verdict", name_of(report_.verdict()));
    if (!report_.doubts().empty()) add_list("doubts", report_.doubts());
  }

  void add_solve(const SolveResult& result) {
    if (!report_.doubts().empty()) add_verdict();
    if (const std::optional<Path>& path = result.shortest) {
      out_.add_object("shortest", [&] {
        out_.add("moves", path->moves);
        out_.add("start", of(path->start));
        if (!is_summary_) out_.add_route(path->route);
      });
    } else {
      out_.add("shortest", nullptr);
    }
    for (const Walk* walk : {&result.left, &result.right}) {
      out_.add_object(walk == &result.left ? "left" : "right", [&] {
        out_.add("outcome", name_of(walk->outcome));
        out_.add("moves", or_null(walk->moves));
        if (!is_summary_) out_.add_route(walk->route);
      });
    }
  }

  template <class Items>
  void add_list(const char* name, const Items& items) {
    out_.add_list(name, items, [&](const auto& item) { return of(item); });
  }

  [[nodiscard]] Json if_alone(const Json& value) const { return game_.is_world() ? Json() : value; }

  [[nodiscard]] Json of(Cell cell) const {
    if (!game_.is_world()) return Json::array({cell.x, cell.y});
    const Location at = game_.locate(cell);
    return Json::array({at.cell.x, at.cell.y, game_.maps[at.map].name});
  }
  [[nodiscard]] Json of(const Entry& entry) const {
    return {{"from", of(entry.from)}, {"to", of(entry.to)}};
  }
  [[nodiscard]] Json of(const Edit& edit) const {
    return {{"edit", name_of(edit.kind)},
            {"cell", of(edit.cell)},
            {"side", edit.side ? Json(name_of(*edit.side)) : Json()}};
  }
  [[nodiscard]] Json of(const Event& event) const {
    return {{"event", name_of(event.kind)},
            {"key", event.key},
            {"cell", of(event.cell)},
            {"move", event.move}};
  }
  [[nodiscard]] Json of(const Remark& remark) const {
    Json json{
        {"code", name_of(remark.code)},
        {"message", worded(remark.message, remark.advice, options_.wording, options_.language)},
        {"cell", remark.cell ? of(*remark.cell) : Json()}};
    if (!remark.place.file.empty())
      json.update({{"file", remark.place.file}, {"line", line_of(remark.place)}});
    return json;
  }
  [[nodiscard]] Json of(const Doubt& doubt) const {
    Json json = of(doubt.remark);
    json["choices"] = of(doubt.choices);
    return json;
  }
  [[nodiscard]] Json of(const Choice& choice) const {
    Json options = Json::object();
    for (const Advice& option : choice.options)
      options[std::string(name_of(option.option))] = option.values;
    return {{"message", how_to_choose(report_, choice, options_.wording)
                            .text(options_.language, options_.wording)},
            {"gives", choice.conclusion ? Json(name_of(*choice.conclusion)) : Json()},
            {"config", choice.config},
            {"options", options}};
  }
  [[nodiscard]] Json of(const Finding& finding) const {
    Json json{{"code", name_of(finding.code)},
              {"message", message_of(report_, finding).text(options_.language, options_.wording)},
              {"cell", finding.cell ? of(*finding.cell) : Json()}};
    if (!finding.others.empty()) json["others"] = of(finding.others);
    if (const auto* trap = std::get_if<TrapNumber>(&finding.data)) json["trap"] = trap->index;
    if (const auto* number = std::get_if<BreachNumber>(&finding.data))
      json.update(of(report_.check_result()->breaches[number->index]));
    if (const auto* way = std::get_if<Approach>(&finding.data))
      json.update({{"goal", of(way->goal)},
                   {"start", of(way->start)},
                   {"route", way->route},
                   {"shortest", way->route_kind == RouteKind::shortest}});
    return json;
  }
  [[nodiscard]] Json of(const Breach& breach) const {
    Json json{{"size", breach.size}, {"cells", of(breach.cells)}};
    if (breach.start)
      json.update({{"start", of(*breach.start)},
                   {"route", breach.route},
                   {"shortest", breach.route_kind == RouteKind::shortest}});
    if (!breach.missing_keys.empty()) json["missing_keys"] = breach.missing_keys;
    return json;
  }
  [[nodiscard]] Json of(const Trap& trap) const {
    Json json{
        {"size", trap.size},
        {"cells", of(trap.cells)},
        {"bounds", game_.is_world() ? Json() : of(std::vector{trap.top_left, trap.bottom_right})},
        {"start", of(trap.start)},
        {"route", trap.route},
        {"keys", trap.keys},
        {"entry", trap.entry ? of(*trap.entry) : Json()},
        {"entry_count", trap.entry_count},
        {"allowed", or_null(trap.allowed)},
        {"missing_keys", trap.missing_keys},
        {"entries", of(trap.entries)},
        {"shortest", trap.route_kind == RouteKind::shortest},
        {"events", of(events_on(game_.maze, trap.start, trap.route))},
        {"safe_moves", letters_of(trap.safe_moves)}};
    if (game_.is_world()) json["maps"] = names_of(trap.maps);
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
    for (const std::size_t map : maps) list.push_back(game_.maps[map].name);
    return list;
  }

  const Report& report_;
  const Game& game_;
  const ReportOptions& options_;
  ObjectWriter& out_;
  bool is_summary_;
};

}  // namespace
}  // namespace detail

void write_json(const Report& report, const ReportOptions& options, const Print& print) {
  using namespace detail;
  ObjectWriter out(print);
  out.add("schema", 1);
  out.add("file",
          report.map() != nullptr && report.map()->is_world() ? Json() : Json(report.file()));
  out.add("level", or_null(report.level()));
  if (report.error() != nullptr) {
    out.add("error", error_of(*report.error(), options));
  } else {
    GameWriter(report, options, out).write();
  }
  out.finish();
}

std::string to_json(const Report& report, const ReportOptions& options) {
  std::string line;
  write_json(report, options, [&](std::string_view piece) { line += piece; });
  return line;
}

}  // namespace mazelint
