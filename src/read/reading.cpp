#include "read/reading.hpp"

#include "catalogue/files.hpp"
#include "catalogue/text.hpp"
#include "read/io/lines.hpp"
#include "read/sample.hpp"
#include "read/text/surroundings.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

void Reading::note_title(std::optional<std::string_view> title) {
  if (!title) return;
  const Message skipped = say::skipped_title(trimmed(without_indent(*title)));
  if (!names_an_end(*title)) return note(skipped);
  sample.skip_ends();
  note(say::with_its_ends(skipped));
}

void Reading::keep_input() {
  if (map.input) return;
  const auto kept = std::make_shared<KeptInput>(KeptInput{std::string(input.window())});
  if (pixels != nullptr) {
    kept->bytes.assign(pixels->rgba.begin(), pixels->rgba.end());
    kept->pixels = {
        pixels->width,
        pixels->height,
        {reinterpret_cast<const std::uint8_t*>(kept->bytes.data()), kept->bytes.size()}};
  }
  map.input = kept;
}

void Reading::doubt_glyphs(const Message& message, Doubt::Second second,
                           std::pair<Message, List> likelier, std::pair<Message, List> other) {
  doubts().add({{message},
                second,
                {{likelier.first, {}, {{{}, Option::tiles, std::move(likelier.second)}}},
                 {other.first, {}, {{{}, Option::tiles, std::move(other.second)}}}}});
}

MapThings Reading::next() {
  return {.file = map.file,
          .file_from_config = map.file_from_config,
          .format = map.format,
          .level = map.level,
          .has_siblings = map.has_siblings,
          .invalid_lines = map.invalid_lines,
          .notes = std::exchange(map.notes, {}),
          .assumptions = std::exchange(map.assumptions, {}),
          .doubts = std::exchange(map.doubts, {}),
          .input = std::exchange(map.input, {})};
}

void Reading::emit(Builder cells, MissingEnds missing, std::shared_ptr<const Art> art,
                   std::vector<Unclear> unclear) {
  missing.were_skipped = sample.skipped_ends();
  std::vector<MapThings> one;
  one.emplace_back(next()).content =
      Sheet{std::move(cells), std::move(missing), std::exchange(writing, {}), std::move(art),
            std::move(unclear)};
  take(std::move(one));
}

void Reading::emit(const Error& error) {
  std::vector<MapThings> one;
  one.emplace_back(next()).content = error;
  take(std::move(one));
}

void Reading::emit(std::vector<Level> levels) {
  const std::optional<std::string>& wanted = options.level;
  if (wanted && std::ranges::find(levels, wanted, &Level::name) == levels.end()) {
    List names;
    for (const Level& level : levels) names.push_back(level.name.value_or(""));
    map.level = wanted;
    fail(say::no_level_called(*wanted, first_few(std::move(names), 12)));
  }
  map.has_siblings = levels.size() > 1 && !wanted;
  std::vector<MapThings> all;
  for (Level& level : levels) {
    MapThings& things = all.emplace_back(next());
    things.level = level.name;
    things.is_wanted = !wanted || level.name == wanted;
    things.warnings = std::move(level.warnings);
    if (level.error) {
      things.content = *level.error;
    } else {
      things.content = std::move(level);
    }
  }
  take(std::move(all));
}

}  // namespace mazelint::detail
