#include "read/reading.hpp"

#include <algorithm>

#include "maze/words.hpp"
#include "read/lines.hpp"

namespace mazelint::detail {

void Reading::note_title(std::string_view title) {
  note("skipped-title", "skipped the title " + in_quotes(trimmed(without_indent(title))));
}

std::size_t Reading::text_limit() const {
  constexpr std::size_t kBytesACell = 64;
  constexpr std::size_t kSlack = std::size_t{1} << 20U;
  return std::min<std::size_t>(options.max_cells, (kMaxHeldBytes - kSlack) / kBytesACell) *
             kBytesACell +
         kSlack;
}

void Reading::emit(Maze maze) {
  source.file = input.name();
  sink.map({.maze = std::move(maze),
            .format = format,
            .level = level,
            .warnings = std::exchange(warnings, {}),
            .notes = std::exchange(notes, {}),
            .allow = allowances_for(config, input, level),
            .source = std::make_shared<const Source>(std::exchange(source, {}))});
}

void Reading::emit(const Error& error) {
  Place where = error.place();
  if (where.file.empty()) where.file = input.name();
  warnings.clear();
  notes.clear();
  source = {};
  sink.error(level, Error(error.code(), error.what(), std::move(where)));
}

}  // namespace mazelint::detail
