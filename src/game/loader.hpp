#pragma once

#include <functional>
#include <variant>

#include "catalogue/io.hpp"
#include "game/audit.hpp"
#include "mazelint/lint.hpp"

namespace mazelint::detail {

/// Why a file, or one of its levels, gave no game.
struct Failure {
  std::string file;
  std::optional<std::string> level;
  Error error;
};

using Loaded = std::variant<Game, Failure>;
using TakeLoaded = std::function<void(Loaded)>;

/// A fault of one map or file does not stop the others. `take` gets a `Failure`.
template <class Take, class Step>
void attempt(const std::string& file, const std::optional<std::string>& level, const Take& take,
             Step step) {
  try {
    step();
  } catch (const Error& error) {
    take(Failure{file, level, error});
  } catch (const std::bad_alloc&) {
    take(Failure{file, level, Error(say::out_of_memory())});
  } catch (const std::filesystem::filesystem_error& error) {
    // Windows has no path for a name that is not UTF-8.
    take(Failure{file, level, Error(say::file_unreadable(reason_for(error.code())), {file})});
  }
}

/// What some paths stand for.
struct Inputs {
  std::vector<std::string> names;
  bool has_folder = false;
  std::vector<std::string> excluded{};
};

/// Turns files into games, and holds what those of one run share. Safe to use from several threads.
/// It must be held by a shared pointer, since a game with doubts keeps it.
class Loader : public std::enable_shared_from_this<Loader> {
 public:
  /// `bytes`, if given, stand in for standard input. Throws `Error` as `validate` does.
  explicit Loader(ReadOptions given, std::optional<std::string_view> bytes = {});

  /// Each map of the file as a game of its own. Throws `Error` if its config is faulty.
  void load_apart(Input input, const TakeLoaded& take, const Pixels* pixels = nullptr);

  /// Without what is excluded, except for one map that is named alone. `config` serves all, if it
  /// is given.
  [[nodiscard]] Inputs inputs_of(const std::vector<std::string>& paths,
                                 const Config* config = nullptr);
  [[nodiscard]] bool is_folder(const std::string& path) const;
  /// Whether it is the top folder of a Porymap project.
  [[nodiscard]] bool is_project(const std::string& path) const;
  /// Throws `Error`.
  [[nodiscard]] Input open(const std::string& name) const;
  /// The game or the failure of a finished draft, which the audit takes note of.
  [[nodiscard]] Loaded take_from(Draft& draft, const Config& config);

  const ReadOptions options;
  const std::unique_ptr<const FileSystem> files;
  Configs configs;
  Audit audit{options, *files, configs};

 private:
  std::optional<std::string_view> bytes_;
};

/// Gives a world what the config says of it as a whole, such as the addresses of `[[allow]]`.
void apply_config(const Config& config, const World& world, Game& whole);

/// A Porymap project. Throws `Error`.
Game load_project(Loader& loader, const std::string& folder, const WorldOptions& options,
                  unsigned threads);

/// Hands over all maps of these paths as one game, or else a failure for each that cannot be read.
/// The loader's options must give no starts or goals, and keep the tiles.
void load_world(Loader& loader, const std::vector<std::string>& paths, const LintOptions& options,
                unsigned threads, const TakeLoaded& take);

}  // namespace mazelint::detail
