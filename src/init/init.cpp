// Method: the rules come from the things of the maps. The game is then read under those rules, as
// a check would read it, to see whether its doors lie on walls and which start reaches most of it.

#include "mazelint/init.hpp"

#include "catalogue/init.hpp"
#include "init/ends.hpp"
#include "support/unicode.hpp"
#include "support/words.hpp"

namespace mazelint {
namespace detail::init {
namespace {

namespace fs = std::filesystem;

std::string as_comment(const std::string& text) {
  constexpr std::size_t kWidth = 98;
  std::string lines = "#";
  std::size_t begin = 0;
  for (const std::string line = printable(text); const std::string_view word : split(line, ' ')) {
    if (lines.size() - begin + word.size() > kWidth) begin = lines.append("\n#").size();
    lines.append(" ").append(word);
  }
  return lines + "\n";
}

/// One or two are more likely mistakes, which the check must show.
bool are_often_on_walls(const Game& game) {
  std::size_t doors = 0;
  std::size_t on_walls = 0;
  grid_of(game.maze).layout.for_each_cell([&](Cell cell) {
    const Tile& tile = game.own_tile(cell);
    if (tile.warps.empty() && !teleports(tile)) return;
    ++doors;
    if (tile.wall) ++on_walls;
  });
  return on_walls > 2 && 4 * on_walls > doors;
}

class Proposer {
 public:
  Proposer(fs::path folder, ReadOptions options, Language language)
      : folder_(std::move(folder)),
        options_(std::move(options)),
        language_(language),
        files_(file_system_for(options_)),
        survey_(folder_, options_),
        namings_(namings_in(survey_)),
        doors_(choose_doors(survey_, namings_)),
        worlds_(world_files()),
        // Without doors, only a world file can join Tiled's maps.
        paths_{doors_.empty() && worlds_.size() == 1 ? *worlds_.begin()
                                                     : folder_.generic_string()} {
    std::set<const Marker*> markers;
    for (const Doors& kind : doors_) {
      for (const Door& door : kind.all) markers.insert(door.marker);
    }
    door_rules_ = rules_for(survey_, doors_, namings_, false);
    other_rules_ = propose_walls(survey_);
    std::ranges::move(propose_visits(survey_, markers), std::back_inserter(other_rules_));
    places_ = beginnings_in(survey_, namings_, markers);
  }

  Proposal run() && {
    std::optional<Game> game = read();
    if (game && are_often_on_walls(*game)) {
      door_rules_ = rules_for(survey_, doors_, namings_, true);
      door_rules_.insert(door_rules_.begin(), {say::doors_clear_walls(), "", true});
      game = read();
    }
    study(game);
    if (!doors_.empty() && !unlinked_.empty()) try_with_world_files();
    return written();
  }

 private:
  void study(const std::optional<Game>& game) {
    if (!game || !game->world) return;
    ends_ = choose_ends(survey_, *game, *game->world, places_);
    find_unlinked(*game);
  }

  /// In a game with doors, such a file may only arrange the maps for the editor.
  void try_with_world_files() {
    if (worlds_.empty()) return;
    const auto before = std::tuple(paths_, std::exchange(ends_, {}), std::exchange(unlinked_, {}));
    paths_.insert(paths_.end(), worlds_.begin(), worlds_.end());
    const std::optional<Game> game = read();
    study(game);
    if (!game || unlinked_.size() >= std::get<2>(before).size())
      std::tie(paths_, ends_, unlinked_) = before;
  }

  [[nodiscard]] std::set<std::string> world_files() const {
    std::set<std::string> worlds;
    std::set<fs::path> folders{folder_};
    for (const Draft& map : survey_.maps) folders.insert(fs::path(map.file).parent_path());
    for (const fs::path& folder : folders) {
      for (const FileSystem::Entry& entry : files_->list(folder)) {
        if (entry.path.extension() == ".world")
          worlds.insert(entry.path.lexically_normal().generic_string());
      }
    }
    return worlds;
  }

  /// From the first place that will do as a start. Nothing if a map cannot be painted.
  [[nodiscard]] std::optional<Game> read() const {
    LintOptions lint{.read = options_};
    for (const Failure& failure : survey_.failures)
      lint.read.exclude.push_back(
          failure.level.value_or(files_->relative(failure.file).generic_string()));
    lint.read.config = folder_ / kConfigName;
    lint.read.config_text = written().config;
    for (const Beginning& place : places_) {
      try {
        lint.world = WorldOptions{.starts = {place.address}};
        return read_world(paths_, lint);
      } catch (const Error& error) {
        if (error.advice().empty() || error.advice().front().option != Option::starts) break;
      }
    }
    return std::nullopt;
  }

  void find_unlinked(const Game& game) {
    const Grid& grid = grid_of(game.maze);
    std::vector<bool> is_linked(game.maps.size());
    is_linked[ends_.start_map] = true;
    for (const Passage& passage : grid.passages()) {
      if (grid.layout.map_at(passage.from) != grid.layout.map_at(passage.to))
        is_linked[grid.layout.map_at(passage.to)] = true;
    }
    // A door that is broken, or lies on a wall, still shows that its map is meant to be played.
    std::set<std::pair<std::string, std::optional<std::string>>> named;
    for (const Doors& kind : doors_) {
      for (const auto& [marker, to] : kind.all) {
        if (marker->map != to) named.emplace(survey_.maps[to].file, survey_.maps[to].level);
      }
    }
    for (const Passage& passage : grid.joined->buried)
      is_linked[grid.layout.map_at(passage.to)] = true;
    for (std::size_t map = 0; map < game.maps.size(); ++map) {
      const GameMap& own = game.maps[map];
      if (!is_linked[map] && !named.contains({own.file, own.level}))
        unlinked_.insert(name_of(own.file, own.level));
    }
  }

  /// As a pattern for `exclude`.
  [[nodiscard]] std::string name_of(const std::string& file,
                                    const std::optional<std::string>& level) const {
    std::string name = level.value_or(files_->relative(file, folder_).generic_string());
    std::ranges::replace(name, '*', '?');
    return name;
  }

  /// To leave out most of a game would make what is left look clean.
  [[nodiscard]] Stanza exclusions() const {
    if (unlinked_.empty()) return {};
    if ((doors_.empty() ? 4 : 2) * unlinked_.size() > survey_.maps.size())
      return {say::most_are_unlinked(unlinked_.size()), "", true};
    return {
        say::nothing_leads_to(unlinked_.size(), first_few({unlinked_.begin(), unlinked_.end()}, 3)),
        "exclude = " + list_of(unlinked_) + "\n", true};
  }

  [[nodiscard]] Stanza failures() const {
    if (survey_.failures.empty()) return {};
    const Failure& first = survey_.failures.front();
    return {say::cannot_be_read(survey_.failures.size(), first.file, first.error.message()), "",
            true};
  }

  [[nodiscard]] Proposal written() const {
    Proposal proposal{as_comment(say::config_heading().text(language_)) + "version = 1\n", paths_};
    std::vector<Stanza> stanzas{failures(), exclusions(), ends_.stanza};
    stanzas.insert(stanzas.end(), door_rules_.begin(), door_rules_.end());
    stanzas.insert(stanzas.end(), other_rules_.begin(), other_rules_.end());
    for (const auto& [comment, lines, is_guess] : stanzas) {
      if (comment.empty()) continue;
      const auto line = static_cast<std::uint64_t>(std::ranges::count(proposal.config, '\n')) + 2;
      if (is_guess)
        proposal.guesses.push_back(
            {.message = comment,
             .place = {(folder_ / kConfigName).lexically_normal().generic_string(), line}});
      proposal.config +=
          "\n" + as_comment((is_guess ? say::as_a_guess(comment) : comment).text(language_)) +
          lines;
    }
    return proposal;
  }

  fs::path folder_;
  ReadOptions options_;
  Language language_;
  std::unique_ptr<const FileSystem> files_;
  Survey survey_;
  std::vector<Doors> namings_;
  std::vector<Doors> doors_;
  std::set<std::string> worlds_;
  List paths_;
  std::vector<Beginning> places_;
  std::vector<Stanza> door_rules_;
  std::vector<Stanza> other_rules_;
  ChosenEnds ends_;
  std::set<std::string> unlinked_;
};

}  // namespace
}  // namespace detail::init

Proposal propose_config(const std::filesystem::path& folder, const ReadOptions& options,
                        Language language) {
  return detail::init::Proposer(folder, options, language).run();
}

}  // namespace mazelint
