// Method: all files are read and their things interpreted before any cell is painted, since a
// `[[cell]]` needs all the maps' names, and a key's area depends on the locks of every map.

#include "game/loader.hpp"

#include <ranges>

#include "catalogue/game.hpp"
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

/// Gives the world the remarks and deliberate traps of one of its maps.
void take_over(const Game& part, std::size_t number, const World& world, Game& whole) {
  whole.maps[number] = part.maps.front();
  for (std::vector<Remark> Game::* remarks : {&Game::warnings, &Game::notes}) {
    for (Remark remark : part.*remarks) {
      if (remark.cell) remark.cell = world.cell({number, *remark.cell});
      if (!remark.cell && remark.place.file.empty()) {
        remark.place.file = part.file;
        if (part.level) remark.message = say::in_level(*part.level, remark.message);
      }
      (whole.*remarks).push_back(std::move(remark));
    }
  }
  for (const Allowance& own : part.allow) {
    Allowance allowance{{}, own.reason};
    for (const auto [from, to] : own.entries) {
      if (part.maze.contains(from) && part.maze.contains(to))
        allowance.entries.push_back({world.cell({number, from}), world.cell({number, to})});
    }
    if (!allowance.entries.empty()) whole.allow.push_back(std::move(allowance));
  }
}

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

void add_allowances(const Config& config, const World& world, Game& whole) {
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
  }
}

class WorldLoader {
 public:
  WorldLoader(Loader& loader, const std::vector<std::string>& paths, const LintOptions& options)
      : loader_(loader),
        first_path_(paths.front()),
        found_(loader.configs.for_folder(loader.is_folder(first_path_)
                                             ? std::filesystem::path(first_path_)
                                             : std::filesystem::path(first_path_).parent_path())),
        options_(options.world.value_or(WorldOptions{})),
        setting_{{loader.options, *loader.files, found_.config}, &options_},
        warnings_(found_.warnings) {
    if (options_.starts.empty()) options_.starts = found_.config.world_starts;
    if (options_.goals.empty()) options_.goals = found_.config.world_goals;
    options_.max_cells = loader.options.max_cells;
    for (const std::string& path : paths) add_members(path);
  }

  void load(unsigned threads, const Progress& progress, const TakeLoaded& take) {
    for_each_member(threads, [&](Member& member) {
      if (progress)
        progress(member.name, static_cast<std::size_t>(&member - members_.data()) + 1,
                 members_.size());
      Input input = loader_.open(member.name);
      read_things(input, setting_, [&](std::vector<MapThings> maps) {
        member.drafts.push_back(begin_drafts(std::move(maps), setting_));
      });
    });
    share_knowledge();
    for_each_member(threads, [&](Member& member) {
      for (Drafts& drafts : member.drafts) finish_drafts(drafts, setting_);
    });

    bool is_whole = true;
    const auto add = [&](Loaded loaded) {
      if (Game* game = std::get_if<Game>(&loaded)) return parts_.push_back(std::move(*game));
      is_whole = false;
      take(std::move(loaded));
    };
    for (Member& member : members_) {
      if (member.failure) add(*member.failure);
      for (Draft& draft : std::views::join(member.drafts)) {
        add(loader_.take_from(draft, found_.config));
        if (!is_whole) continue;
        maps_.push_back({draft.path, parts_.back().maze});
        placements_.push_back(placement_of(member, draft));
      }
    }
    if (is_whole) take(joined_game());
  }

 private:
  /// A file that is named twice is still one map.
  Member& member_for(const std::string& name) {
    const auto [entry, is_new] =
        numbers_.try_emplace(loader_.files->resolved(name), members_.size());
    if (is_new) members_.push_back({name});
    return members_[entry->second];
  }

  void add_members(const std::string& path) {
    if (!is_world_file(path) || loader_.is_folder(path)) {
      const Inputs inputs(*loader_.files, {path}, loader_.options.format);
      for (const std::string& name : inputs.names) member_for(name);
      warnings_.insert(warnings_.end(), inputs.warnings.begin(), inputs.warnings.end());
      return;
    }
    for (const auto& [file, corner] : read_world_file(*loader_.files, path)) {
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
      }
    }
    for (const CellRule& rule : found_.config.cells) {
      if (const auto map = looked_up(rule.place, [&] { return names.find(rule.map); })) {
        drafts[*map]->cell_rules.push_back(&rule);
      } else {
        warnings_.push_back(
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
      warnings_.push_back({.message = say::not_joined(), .place = {member.name}});
      return std::nullopt;
    }
    placement->plane = member.world_file;
    placement->x.shift(member.corner.x);
    placement->y.shift(member.corner.y);
    return placement;
  }

  Game joined_game() {
    const World world = join(maps_, placements_, options_);
    Game whole{.maze = world.maze(),
               .file = first_path_,
               .world = world,
               .warnings = world.warnings(),
               .notes = world.notes(),
               .config = found_.config.file.string()};
    for (std::size_t map = 0; map < parts_.size(); ++map) take_over(parts_[map], map, world, whole);
    add_allowances(found_.config, world, whole);
    for (const Remark& warning : loader_.unused_entries()) {
      if (std::ranges::count(warnings_, warning.place, &Remark::place) == 0)
        warnings_.push_back(warning);
    }
    whole.warnings.insert(whole.warnings.end(), warnings_.begin(), warnings_.end());
    return whole;
  }

  Loader& loader_;
  std::string first_path_;
  const Configs::Found& found_;
  WorldOptions options_;
  Setting setting_;
  std::vector<Remark> warnings_;
  std::vector<Member> members_;
  std::map<std::filesystem::path, std::size_t> numbers_;
  std::vector<Game> parts_;
  std::vector<WorldMap> maps_;
  std::vector<std::optional<Placement>> placements_;
};

}  // namespace

void load_world(Loader& loader, const std::vector<std::string>& paths, const LintOptions& options,
                unsigned threads, const TakeLoaded& take) {
  if (paths.empty()) return;
  attempt(paths.front(), {}, take,
          [&] { WorldLoader(loader, paths, options).load(threads, options.progress, take); });
}

}  // namespace mazelint::detail
