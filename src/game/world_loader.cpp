// Method: all files are read and their things interpreted before any cell is painted, since a
// `[[cell]]` needs all the maps' names, and a key's area depends on the locks of every map.

#include "game/loader.hpp"

#include <ranges>

#include "catalogue/doubts.hpp"
#include "catalogue/game.hpp"
#include "game/joined.hpp"
#include "game/trial.hpp"
#include "maze/world/atlas.hpp"
#include "mazelint/threads.hpp"
#include "read/editor/tiled/world_file.hpp"

namespace mazelint::detail {
namespace {

/// A file of the world.
struct Member {
  std::string name;
  std::string world_file{};  ///< The one that places it, if any.
  Point corner{};
  std::vector<Drafts> drafts{};
  std::optional<Failure> failure{};
};

/// Nothing for what does not exist. Throws `Error` for a name of the config that fits two maps.
template <class Find>
std::optional<std::invoke_result_t<Find>> looked_up(const Place& place, Find find) {
  try {
    return find();
  } catch (const Error& error) {
    if (error.code() == Code::ambiguous_map) throw error.at(place);
    return std::nullopt;
  }
}

/// The first level's exit should not win the game. The lines name one of the ends, for example.
std::optional<Doubt> which_ends(Game& whole, const Config& config) {
  Doubt doubt;
  std::string lines;
  for (const Remark& warning : whole.warnings) {
    if (warning.code != Code::several_ends) continue;
    const bool are_starts = warning.advice.front().option == Option::starts;
    const Cell end = are_starts ? whole.maze.starts().front() : whole.maze.goals().back();
    lines += (are_starts ? "start = " : "goal = ") +
             toml_string(to_string(grid_of(whole.maze).address(end))) + "\n";
    doubt.remark = {doubt.remark.message.empty()
                        ? warning.message
                        : say::and_also(doubt.remark.message, warning.message)};
  }
  if (std::erase_if(whole.warnings,
                    [](const Remark& each) { return each.code == Code::several_ends; }) == 0)
    return std::nullopt;
  const bool has_table = !config.world_starts.empty() || !config.world_goals.empty();
  doubt.choices = {{say::to_name_ends(has_table), (has_table ? "" : "[world]\n") + lines}};
  return doubt;
}

/// A step from map to map that the opposite step does not undo, since their grids differ.
std::optional<Passage> lopsided_seam(const Grid& grid) {
  std::set<std::pair<Cell, Cell>> steps;
  for (const Passage& each : grid.passages()) {
    if (each.is_seam) steps.emplace(each.from, each.to);
  }
  for (const Passage& each : grid.passages()) {
    if (each.is_seam && !steps.contains({each.to, each.from}) && !grid.tile(each.from).wall &&
        !grid.tile(each.to).wall)
      return each;
  }
  return std::nullopt;
}

class WorldLoader : public std::enable_shared_from_this<WorldLoader> {
 public:
  WorldLoader(Loader& loader, const std::vector<std::string>& paths, const LintOptions& options)
      : loader_(loader.shared_from_this()),
        first_path_(paths.front()),
        config_(loader.configs.for_folder(loader.is_folder(first_path_)
                                              ? std::filesystem::path(first_path_)
                                              : std::filesystem::path(first_path_).parent_path())),
        options_(options.world.value_or(WorldOptions{})),
        setting_{{loader.options, *loader.files, config_}, &options_} {
    if (options_.starts.empty()) options_.starts = config_.world_starts;
    if (options_.goals.empty()) options_.goals = config_.world_goals;
    options_.max_cells = loader.options.max_cells;
    if (const auto& have = setting_.have()) options_.have = *have;
    for (const std::string& path : paths) add_members(path);
    if (members_.empty()) throw Error(say::all_excluded());
  }

  void load(unsigned threads, const Progress& progress, const TakeLoaded& take) {
    for_each_member(threads, [&](Member& member) {
      if (progress)
        progress(member.name, static_cast<std::size_t>(&member - members_.data()) + 1,
                 members_.size());
      Input input = loader_->open(member.name);
      read_things(input, setting_, [&](std::vector<MapThings> maps) {
        member.drafts.push_back(begin_drafts(std::move(maps), setting_));
      });
    });
    share_knowledge();
    for_each_member(threads, [&](Member& member) {
      for (Drafts& drafts : member.drafts) finish_drafts(drafts, setting_);
    });

    std::vector<Game> parts;
    bool is_whole = true;
    const auto add = [&](Loaded loaded) {
      if (Game* game = std::get_if<Game>(&loaded)) return parts.push_back(std::move(*game));
      is_whole = false;
      take(std::move(loaded));
    };
    for (Member& member : members_) {
      if (member.failure) add(*member.failure);
      for (Draft& draft : std::views::join(member.drafts)) {
        add(loader_->take_from(draft, config_));
        if (!is_whole) continue;
        add_readings(parts.back(), draft);
        paths_.push_back(draft.path);
        placements_.push_back(placement_of(member, draft));
      }
    }
    if (!is_whole) return;
    Game whole = with_doubts(
        joined(std::move(parts), std::bind_front(&WorldLoader::world_of, shared_from_this())));
    loader_->configs.add_baseline(config_, whole);
    take(std::move(whole));
  }

 private:
  /// A file that is named twice is still one map.
  Member& member_for(const std::string& name) {
    const auto [entry, is_new] =
        numbers_.try_emplace(loader_->files->resolved(name), members_.size());
    if (is_new) members_.push_back({name});
    return members_[entry->second];
  }

  void exclude(const std::string& file) {
    options_.excluded.push_back(loader_->files->resolved(file).generic_string());
  }

  void add_members(const std::string& path) {
    if (!is_world_file(path) || loader_->is_folder(path)) {
      const Inputs inputs = loader_->inputs_of({path}, &config_);
      for (const std::string& name : inputs.names) member_for(name);
      for (const std::string& name : inputs.excluded) exclude(name);
      return;
    }
    for (const auto& [file, corner] : read_world_file(*loader_->files, path)) {
      if (is_excluded(setting_, file)) {
        exclude(file);
        continue;
      }
      Member& member = member_for(file);
      if (!member.world_file.empty()) continue;
      member.world_file = path;
      member.corner = corner;
    }
  }

  void for_each_member(unsigned threads, const std::function<void(Member&)>& step) {
    parallel_for(members_.size(), 1, threads, [&](std::size_t index, std::size_t) {
      Member& member = members_[index];
      const auto fail = [&](Failure failure) {
        member.failure = std::move(failure);
        member.drafts.clear();
      };
      attempt(member.name, {}, fail, [&] { step(member); });
    });
  }

  /// Gives each map its `[[cell]]` rules, and all of them the names that locks use.
  void share_knowledge() {
    MapNames names;
    std::vector<Draft*> drafts;
    for (Member& member : members_) {
      for (Draft& draft : std::views::join(member.drafts)) {
        if (draft.is_wanted) names.add(drafts.emplace_back(&draft)->path);
        if (!draft.is_wanted) options_.excluded.push_back(draft.path);
      }
    }
    for (const std::string& path : options_.excluded) names.exclude(path);
    for (const CellRule& rule : config_.cells) {
      if (const auto map = looked_up(rule.place, [&] { return names.find(rule.map); })) {
        drafts[*map]->cell_rules.push_back(&rule);
      } else {
        doubts().takes_other(
            {.message = say::cell_rule_outside_world(rule.map), .place = rule.place});
      }
    }
    for (const Draft* draft : drafts) draft->add_counted_keys(setting_.counted_keys);
  }

  std::optional<Placement> placement_of(const Member& member, const Draft& draft) {
    std::optional<Placement> placement = draft.placement;
    if (member.world_file.empty())
      return placement && !placement->plane.empty() ? placement : std::nullopt;
    if (!placement) {
      doubts().takes_other({.message = say::not_joined(), .place = {member.name}});
      return std::nullopt;
    }
    placement->plane = member.world_file;
    placement->x.shift(member.corner.x);
    placement->y.shift(member.corner.y);
    return placement;
  }

  Doubts doubts() { return {loader_->options, config_, true, doubts_}; }

  void add_readings(Game& part, const Draft& draft) {
    if (part.doubts.empty()) return;
    const auto with = [self = shared_from_this(), &draft](const std::vector<Choice>& choices) {
      return Trial(self->setting_, choices).again(draft);
    };
    part.readings = std::make_shared<const Readings>(Readings{part.maze, with});
  }

  [[nodiscard]] Game world_of(std::vector<WorldMap> maps) const {
    for (std::size_t map = 0; map < maps.size(); ++map) maps[map].name = paths_[map];
    const World world = join(maps, find_seams(placements_), options_);
    Game whole = mazelint::game_of(world);
    whole.file = first_path_;

    apply_config(config_, world, whole);
    return whole;
  }

  /// Adds those about the world as a whole.
  Game with_doubts(Game whole) {
    if (std::ranges::any_of(whole.maps, is_from_editor, &GameMap::format)) {
      if (std::optional<Doubt> doubt = which_ends(whole, config_)) doubts().add(std::move(*doubt));
      if (const auto pair = find_overlap(placements_))
        doubts().takes_other(
            {say::maps_overlap(whole.maps[pair->first].name, whole.maps[pair->second].name)});
      if (const std::optional<Passage> seam = lopsided_seam(grid_of(whole.maze)))
        doubts().takes_other(
            {say::cells_do_not_line_up(whole.address(seam->from), whole.address(seam->to)),
             seam->from});
      doubts().takes_other({say::unreached_maps(0, {})});
    }
    Audit::Unused unused = loader_->audit.unused(true);
    Doubts all = doubts();
    for (Doubt& doubt : unused.rules) all.add(std::move(doubt));
    whole.doubts.insert(whole.doubts.end(), doubts_.begin(), doubts_.end());
    whole.warnings.insert(whole.warnings.end(), unused.allowances.begin(), unused.allowances.end());

    return whole;
  }

  std::shared_ptr<Loader> loader_;
  std::string first_path_;
  const Config& config_;
  WorldOptions options_;
  Setting setting_;
  std::vector<Doubt> doubts_;
  std::vector<Member> members_;
  std::map<std::filesystem::path, std::size_t> numbers_;
  std::vector<std::string> paths_;  ///< Of the maps.
  std::vector<std::optional<Placement>> placements_;
};

}  // namespace

void apply_config(const Config& config, const World& world, Game& whole) {
  whole.config = config.file.generic_string();
  whole.open_edges = config.open_edges;
  for (const AllowedTrap& trap : config.allowed) {
    Allowance& allowance = whole.allow.emplace_back(Allowance{{}, trap.allowance.reason});
    const auto find = [&](const std::string& address) {
      return looked_up(trap.place, [&] { return world.find(address); });
    };
    for (const auto& [from, to] : trap.world_entries) {
      const std::optional<Cell> begin = find(from);
      const std::optional<Cell> end = find(to);
      if (begin && end) {
        allowance.entries.push_back({*begin, *end});
      } else {
        whole.warnings.push_back(
            {.message = say::allow_lacks_address(begin ? to : from), .place = trap.place});
      }
    }
    for (const auto& [code, address] : trap.world_findings) {
      if (const std::optional<Cell> cell = find(address)) {
        allowance.findings.push_back({code, cell});
      } else {
        whole.warnings.push_back(
            {.message = say::allow_lacks_address(address), .place = trap.place});
      }
    }
    for (const AllowedFinding& finding : trap.allowance.findings) {
      if (!finding.cell && !trap.file && !trap.level) allowance.findings.push_back(finding);
    }
  }
}

void load_world(Loader& loader, const std::vector<std::string>& paths, const LintOptions& options,
                unsigned threads, const TakeLoaded& take) {
  if (paths.empty()) return;
  attempt(paths.front(), {}, take, [&] {
    if (paths.size() == 1 && loader.is_project(paths.front()))
      return take(
          load_project(loader, paths.front(), options.world.value_or(WorldOptions{}), threads));
    std::make_shared<WorldLoader>(loader, paths, options)->load(threads, options.progress, take);
  });
}

}  // namespace mazelint::detail
