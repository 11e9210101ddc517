#pragma once

#include <functional>

#include "read/doubts.hpp"
#include "read/io/file_system.hpp"
#include "read/things.hpp"

namespace mazelint::detail {

class Sample;

struct Request {
  const ReadOptions& options;
  const FileSystem& files;
  const Config& config;
  bool as_judge = false;           ///< The size line cannot be left out, and no option can help.
  const Pixels* pixels = nullptr;  ///< They stand in for the input's bytes.
};

/// Receives the maps of one input in order, as soon as they are read. Those that may link to one
/// another come together.
using TakeThings = std::function<void(std::vector<MapThings>)>;

/// Reads all maps of an input. A fault takes the place of its map; in a file of several levels, the
/// others are still read if they can be.
void read_things(Input& input, const Request& request, const TakeThings& take);

/// What every reader works with: the request, and the map that is being read.
struct Reading : Request {
  Input& input;
  Sample& sample;  ///< What was parsed to tell the format.
  const TakeThings& take;
  MapThings map;
  Writing writing{};

  [[nodiscard]] Place place(std::uint64_t line = 0, std::uint64_t column = 0) const {
    return {input.name(), line, column};
  }
  [[noreturn]] void fail(Message message, std::uint64_t line = 0, std::uint64_t column = 0,
                         std::vector<Advice> advice = {}) const {
    throw Error(std::move(message), place(line, column), std::move(advice));
  }
  /// So that the map can be read another way. Nothing may have been consumed.
  void keep_input();
  Doubts doubts() {
    keep_input();
    return {options, config, false, map.doubts};
  }
  /// A doubt that is settled by giving glyphs these traits, or the other ones.
  void doubt_glyphs(const Message& message, Doubt::Second second, std::pair<Message, List> likelier,
                    std::pair<Message, List> other);
  void note(const Message& message, std::optional<Cell> cell = {}) {
    map.notes.push_back({message, cell});
  }
  void assume(const Message& message, std::vector<Advice> overrides,
              std::optional<Cell> cell = {}) {
    map.assume(message, std::move(overrides), cell);
  }
  void note_title(std::optional<std::string_view> title);

  /// Each hands over what has been read, and makes ready for the next map.
  void emit(Builder cells, MissingEnds missing, std::shared_ptr<const Art> art = {},
            std::vector<Unclear> unclear = {});
  void emit(std::vector<Level> levels);
  void emit(const Error& error);

 private:
  [[nodiscard]] MapThings next();
};

/// For a glyph that has no meaning.
inline std::vector<Advice> define_glyphs() { return {{say::to_add_glyphs(), Option::tiles}}; }

}  // namespace mazelint::detail
