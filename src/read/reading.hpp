#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "maze/source.hpp"
#include "mazelint/read.hpp"
#include "read/config.hpp"
#include "read/input.hpp"

namespace mazelint::detail {

struct Request {
  const ReadOptions& options;
  const Config& config;
  bool counts_only = false;  ///< Nothing will be explained, so the maze may lack its tiles.
  bool as_judge = false;     ///< The size line cannot be left out, and no flag can help.
};

/// Receives the maps of one input in order, each as soon as it is read.
struct Sink {
  std::function<void(Map)> map;
  std::function<void(const std::optional<std::string>& level, const Error&)> error;
};

/// Reads all maps of an input. A fault goes to the sink, with its file filled in; in a file of
/// several levels, the others are still read if they can be.
void read_maps(Input& input, const Request& request, const Sink& sink);

/// What every reader works with: the request, and the map that is being read.
struct Reading : Request {
  Input& input;
  const Sink& sink;

  Format format = Format::automatic;
  std::optional<std::string> level{};
  std::vector<Remark> warnings{};
  std::vector<Remark> notes{};
  Source source{};

  [[nodiscard]] Place place(std::uint64_t line = 0, std::uint64_t column = 0) const {
    return {input.name(), line, column};
  }
  [[noreturn]] void fail(const char* code, const std::string& message, std::uint64_t line = 0,
                         std::uint64_t column = 0) const {
    throw Error(code, message, place(line, column));
  }
  void warn(const char* code, std::string message, std::optional<Cell> cell = {}) {
    warnings.push_back({code, std::move(message), cell});
  }
  void note(const char* code, std::string message, std::optional<Cell> cell = {}) {
    notes.push_back({code, std::move(message), cell});
  }
  /// A note that is repeated, with the flags that override it, if the maze has no route.
  void assume(const char* code, const std::string& message, const std::string& flags,
              std::optional<Cell> cell = {}) {
    note(code, message, cell);
    source.assumptions.push_back(message + "; if that is wrong, use " + flags);
  }
  void note_title(std::string_view title);

  /// The most bytes that a text map of `--max-cells` cells could need, however it is spaced.
  [[nodiscard]] std::size_t text_limit() const;

  /// Hands over the finished map, or its fault, and makes ready for the next.
  void emit(Maze maze);
  void emit(const Error& error);
};

}  // namespace mazelint::detail
