#include "report/annotations.hpp"

#include <fmt/core.h>

#include "maze/source.hpp"
#include "report/findings.hpp"
#include "report/names.hpp"

namespace mazelint::detail {
namespace {

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) == std::string_view::npos) {
      result += letter;
    } else {
      result += fmt::format("%{:02X}", static_cast<int>(letter));
    }
  }
  return printable(result);
}

std::string as_message(std::string_view text) { return escaped(text, "%\r\n"); }
std::string as_property(std::string_view text) { return escaped(text, "%\r\n:,"); }

Place place_of(const Map& map, std::optional<Cell> cell) {
  return cell ? map.source->rows.place(map.source->file, *cell) : Place{map.source->file};
}

}  // namespace

std::string Annotator::command(std::string_view kind, const Place& place,
                               const std::optional<std::string>& level, std::string_view title,
                               std::string_view message) const {
  std::string properties;
  if (place.file != "-") {
    std::error_code ignored;
    properties =
        "file=" + as_property(std::filesystem::proximate(place.file, root_, ignored).string()) +
        ",";
    if (place.line != 0) properties += fmt::format("line={},col={},", place.line, place.column);
  }
  const std::string prefix = level ? "level " + *level + ": " : "";
  return fmt::format("::{} {}title={}::{}\n", kind, properties,
                     as_property(fmt::format("mazelint {}", title)),
                     as_message(prefix + std::string(message)));
}

std::string Annotator::findings(const Map& map, const CheckResult& result) const {
  std::string lines;
  for (const Trap& trap : result.traps) {
    if (trap.allowed) continue;
    std::string message = trap_headline(map, trap) + ": " + trap_cause(map, trap);
    for (const std::string& thing : trap_things(map, trap)) message += "\n" + thing;
    if (trap.entry)
      message += "\nroute from " + describe(map, trap.start) + ": " + readable_route(trap.route);
    lines += command("error", place_of(map, trap_focus(trap)), map.level, "trap", message);
  }
  if (!lines.empty() || result.verdict == Verdict::clean) return lines;
  const std::optional<Cell> nearest =
      result.approach ? std::optional(result.approach->cell) : std::nullopt;
  return command("error", place_of(map, nearest), map.level, name_of(result.verdict),
                 verdict_sentence(map, result));
}

std::string Annotator::warnings(const Map& map) const {
  std::string lines;
  for (const Remark& warning : map.warnings) {
    lines +=
        command("warning", place_of(map, warning.cell), map.level, warning.code, warning.message);
  }
  return lines;
}

std::string Annotator::error(const std::optional<std::string>& level, const Error& error) const {
  return command("error", error.place(), level, error.code(), error.what());
}

}  // namespace mazelint::detail
