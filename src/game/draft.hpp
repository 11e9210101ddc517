#pragma once

// The one stage in which things get their meaning. Each map becomes a game of its own, and a world
// is then joined from those.

#include <set>

#include "game/editor/painted_level.hpp"
#include "read/reading.hpp"

namespace mazelint::detail {

/// What maps are given their meaning under.
struct Setting : Request {
  /// Null if each map is checked alone. In a world a map keeps its links, and needs no ends.
  const WorldOptions* world = nullptr;
  std::set<std::string> counted_keys{};  ///< The names that locks use anywhere in that world.
  std::vector<Rule> chosen_rules{};      ///< After the config's, as if they had been pasted there.

  /// The keys held at the start, if anything says.
  [[nodiscard]] const std::optional<std::vector<std::string>>& have() const {
    return options.have ? options.have : config.have;
  }

  [[nodiscard]] bool replaces_starts() const {
    return world != nullptr ? !world->starts.empty() : !options.starts.empty();
  }
  [[nodiscard]] bool replaces_goals() const {
    return world != nullptr ? !world->goals.empty() : !options.goals.empty();
  }
};

/// What one level must know of the others in its file.
struct Surroundings {
  std::shared_ptr<const std::set<std::string>> targets{};  ///< The names that teleporters lead to.
  /// In a world: the address of each target that lies in another level.
  std::map<std::string, std::string> links{};

  // Of a level that is taken alone.
  std::set<std::string> leaving{};  ///< The targets that lie in another level.
  std::vector<CellRun> arrivals{};  ///< Where teleporters from other levels lead.
  /// By a neighbour's name, the cells that face its open ones.
  std::map<std::string, std::vector<Cell>> borders{};
  std::vector<Cell> joined_edges{};  ///< As in `CheckOptions`.
};

/// A map on its way from things to a game.
struct Draft : MapThings {
  std::string name{};
  std::string path{};  ///< The name after its folders, if an address may have to find it.
  std::vector<const CellRule*> cell_rules{};

  // Of a level from an editor.
  Surroundings around{};
  std::vector<Interpretation> meanings{};
  std::unique_ptr<PaintedLevel> painted{};
  std::vector<PaintedLevel::Patch> patches{};  ///< As first painted.
  std::vector<PaintedLevel::Change> changes{};
  std::uint64_t open_doors = 0;
  std::vector<std::string> keys_brought{};  ///< From other levels, if no option or config says.

  std::vector<Fault> faults{};
  std::vector<Cell> ways_out{};
  Ends ends = Ends::marked;
  std::optional<Placement> placement{};
  std::optional<Error> error{};
  std::optional<Game> game{};  ///< When it is finished, it has this or the error.

  [[nodiscard]] const Level* editor_level() const { return std::get_if<Level>(&content); }

  /// Takes a step unless an earlier one has failed.
  template <class Step>
  void attempt(Step step) {
    try {
      if (!error) step();
    } catch (const Error& fault) {
      error = fault;
    }
  }

  /// The first patch whose tile passes the test. Null if there is none.
  template <class Test>
  [[nodiscard]] const PaintedLevel::Patch* find(Test test) const {
    const auto found =
        std::ranges::find_if(patches, [&](const auto& patch) { return test(*patch.tile); });
    return found != patches.end() ? &*found : nullptr;
  }

  /// Calls `visit(tile)` for all traits that its cells may get.
  template <class Visit>
  void for_each_given(Visit visit) const {
    if (const Sheet* sheet = std::get_if<Sheet>(&content)) {
      const Legend& legend = *sheet->cells.grid().legend;
      for (Kind kind = 0; kind < legend.size(); ++kind) visit(legend.tile(kind));
    }
    for (const Interpretation& meaning : meanings) visit(meaning.traits.tile);
    for (const CellRule* rule : cell_rules) visit(rule->traits.tile);
  }

  void add_counted_keys(std::set<std::string>& names) const {
    for_each_given([&](const Tile& tile) {
      for (const Lock& lock : tile.locks) names.insert(lock.key);
    });
  }
};

/// The maps that came together from one file.
using Drafts = std::vector<Draft>;

/// Names the maps, and gives each thing of a level its traits. A map that is to be checked alone
/// also gets its `[[cell]]` rules; in a world, those wait until all names are known.
Drafts begin_drafts(std::vector<MapThings> maps, const Setting& setting);

/// Gives each draft its game or its error, and drops those that are not wanted. One with doubts
/// keeps its things.
void finish_drafts(Drafts& drafts, const Setting& setting);

/// Both steps for one map, whose name, `[[cell]]` rules and surroundings are known. Throws `Error`.
Game finish_alone(Draft& draft, const Setting& setting);

Doubts doubts_of(Draft& draft, const Setting& setting);

/// Whether a pattern of the options or the config leaves out this file, or this level of it.
bool is_excluded(const Request& request, const std::string& file,
                 const std::optional<std::string>& level = {});

/// Reads an input whose maps are each checked alone, and hands over their drafts as they finish.
void for_each_draft(Input& input, const Setting& setting, const std::function<void(Draft&)>& take);

/// Raises the doubts about a picture's unclear places. Returns their other reading, where assumed.
std::map<Cell, Tile> changes_of_unclear(Draft& draft, const Setting& setting, const Sheet& sheet);

/// Settles the starts and goals of a map whose rows have all been added. `missing` is null for a
/// level from an editor, which may do without them.
Maze with_ends(Draft& draft, const Setting& setting, Builder builder, const MissingEnds* missing);

/// Paints the levels of one file, and joins or cuts the links between them.
void paint_levels(Drafts& drafts, const Setting& setting);

/// One of them, in its surroundings.
void paint_level(Draft& draft, const Setting& setting, std::uint64_t max_cells);

/// The cells of a painted level, after the faults and doubts that its cells show.
Builder cells_of_level(Draft& draft, const Setting& setting);

// What makes a level checkable on its own.

/// Notes the teleporters between the levels, and their shared borders, in their surroundings.
void find_links(Drafts& drafts);

/// A teleporter into another level becomes a goal, and its target a start. In a level with no goal,
/// the open cells that face open cells of a neighbour become both.
void cut_links(Draft& draft, const Setting& setting);

/// Opens the doors and locks whose keys are not in the level, with a doubt for each key.
void open_keyless_doors(Draft& draft, const Setting& setting);

}  // namespace mazelint::detail
