#include "lint/whole_world.hpp"

#include <fmt/format.h>

#include "read/editor/tiled/world_file.hpp"
#include "support/in_order.hpp"
#include "support/words.hpp"

namespace mazelint::detail {
namespace {

/// A file of the world, and what came of it.
struct Member {
  std::string name;
  std::string world_file{};  ///< The one that places it, if any.
  Point corner{};
  std::vector<Map> maps{};
  std::vector<Report> failures{};
};

class WorldReader {
 public:
  WorldReader(Batch& batch, const std::vector<std::string>& paths)
      : batch_(batch),
        first_path_(paths.front()),
        found_(batch.configs.for_folder(batch.is_folder(first_path_)
                                            ? std::filesystem::path(first_path_)
                                            : std::filesystem::path(first_path_).parent_path())),
        options_(batch.options.world.value_or(WorldOptions{})),
        warnings_(found_.warnings) {
    if (options_.starts.empty()) options_.starts = config().world_starts;
    if (options_.goals.empty()) options_.goals = config().world_goals;
    options_.max_cells = batch.options.read.max_cells;
    needs_ = {!options_.starts.empty(), !options_.goals.empty()};
    for (const std::string& path : paths) add_members(path);
  }

  /// Returns whether all could be read.
  bool read(unsigned threads, const Take& take_failure) {
    InOrder<bool> queue(static_cast<unsigned>(std::min<std::size_t>(threads, members_.size())),
                        [](bool) {});
    for (std::size_t index = 0; index < members_.size(); ++index) {
      queue.submit([this, index] {
        if (batch_.options.progress)
          batch_.options.progress(members_[index].name, index + 1, members_.size());
        read(members_[index]);
        return true;
      });
    }
    queue.drain();
    settle_cell_rules();
    narrow_counted_keys();
    bool is_whole = true;
    for (Member& member : members_) {
      is_whole = is_whole && member.failures.empty();
      for (Report& failure : member.failures) take_failure(std::move(failure));
    }
    return is_whole;
  }

  Map join_all() {
    auto source = std::make_shared<Source>(Source{first_path_, config().file.string()});
    std::vector<WorldMap> maps;
    std::vector<std::optional<Placement>> placements;
    for (Member& member : members_) {
      for (Map& map : member.maps) {
        maps.push_back({source_of(map).path, map.maze});
        placements.push_back(placement_of(member, map));
        source->parts.push_back(std::move(map));
      }
    }
    const World world = join(maps, placements, options_);
    Map whole{.maze = world.maze(),
              .warnings = world.warnings(),
              .notes = world.notes(),
              .source = source,
              .world = world};
    for (std::size_t part = 0; part < source->parts.size(); ++part)
      take_over(source->parts[part], part, whole);
    apply_config(world, whole);
    for (const Remark& warning : batch_.audit_warnings()) {
      if (std::ranges::count(warnings_, warning.place, &Remark::place) == 0)
        warnings_.push_back(warning);
    }
    whole.warnings.insert(whole.warnings.end(), warnings_.begin(), warnings_.end());
    return whole;
  }

 private:
  [[nodiscard]] const Config& config() const { return found_.config; }

  /// A file that is named twice is still one map.
  Member& member_for(const std::string& name) {
    const auto [entry, is_new] =
        numbers_.try_emplace(batch_.files->resolved(name), members_.size());
    if (is_new) members_.push_back({name});
    return members_[entry->second];
  }

  void add_members(const std::string& path) {
    if (!is_world_file(path) || batch_.is_folder(path)) {
      const Inputs inputs(*batch_.files, {path}, batch_.options.read.format);
      for (const std::string& name : inputs.names) member_for(name);
      warnings_.insert(warnings_.end(), inputs.warnings.begin(), inputs.warnings.end());
      return;
    }
    for (const auto& [file, corner] : read_world_file(*batch_.files, path)) {
      Member& member = member_for(file);
      if (!member.world_file.empty()) continue;
      member.world_file = path;
      member.corner = corner;
    }
  }

  void read(Member& member) {
    const Batch::InWorld world{needs_, config()};
    member.maps.clear();
    batch_.read_file(
        member.name, [&](Map map) { member.maps.push_back(std::move(map)); },
        [&](Report failure) { member.failures.push_back(std::move(failure)); }, &world);
  }

  void read_again_if(const std::function<bool(const Map&)>& is_stale) {
    for (Member& member : members_) {
      if (std::ranges::any_of(member.maps, is_stale)) read(member);
    }
  }

  /// A map alone can only guess whether a `[[cell]]` means it. One that guessed wrong is read
  /// again.
  void settle_cell_rules() {
    if (config().cells.empty()) return;
    std::vector<WorldMap> maps;
    for (const Member& member : members_) {
      if (!member.failures.empty()) return;
      for (const Map& map : member.maps) maps.push_back({source_of(map).path, map.maze});
    }
    const Atlas atlas(maps, std::vector<std::optional<Placement>>(maps.size()), options_.max_cells);
    std::map<Place, std::string>& homes = needs_.cell_maps.emplace();
    for (const CellRule& rule : config().cells) {
      const std::string name = PlaceName(rule.at).map;
      const std::vector<std::size_t> found = atlas.maps_called(name);
      homes[rule.place] = found.empty() ? "" : maps[found.front()].name;
      if (found.empty())
        warnings_.push_back({.code = Code::unused_rule,
                             .message = "this [[cell]] is for " + in_quotes(name) +
                                        ", which is no map of the world",
                             .place = rule.place});
    }
    const auto is_stale = [&](const Map& map) {
      const Source& source = source_of(map);
      return std::ranges::any_of(homes, [&](const auto& home) {
        return (home.second == source.path) != (std::ranges::count(source.applied, home.first) > 0);
      });
    };
    read_again_if(is_stale);
  }

  /// A wide key is one cell if a lock counts it, and that lock may be in any file.
  void narrow_counted_keys() {
    for (const Member& member : members_) {
      for (const Map& map : member.maps) {
        const Legend& legend = *grid_of(map.maze).legend;
        for (Kind kind = 0; kind < legend.size(); ++kind) {
          for (const Lock& lock : legend.tile(kind).locks) needs_.counted_keys.insert(lock.key);
        }
      }
    }
    const auto is_stale = [&](const Map& map) {
      return std::ranges::any_of(source_of(map).wide_keys, [&](const std::string& key) {
        return needs_.counted_keys.contains(key);
      });
    };
    read_again_if(is_stale);
  }

  std::optional<Placement> placement_of(const Member& member, const Map& map) {
    std::optional<Placement> placement = source_of(map).placement;
    if (member.world_file.empty())
      return placement && !placement->plane.empty() ? placement : std::nullopt;
    if (!placement) {
      warnings_.push_back({.code = Code::not_joined,
                           .message = "only maps with upright cells can lie edge to edge, so this "
                                      "one is joined by its warps alone",
                           .place = {member.name}});
      return std::nullopt;
    }
    placement->plane = member.world_file;
    placement->x.shift(member.corner.x);
    placement->y.shift(member.corner.y);
    return placement;
  }

  /// Gives the world a map's remarks and deliberate traps.
  static void take_over(const Map& part, std::size_t number, Map& whole) {
    const Atlas& atlas = *atlas_of(whole);
    for (std::vector<Remark> Map::* remarks : {&Map::warnings, &Map::notes}) {
      for (Remark remark : part.*remarks) {
        if (remark.cell) remark.cell = atlas.cell({number, *remark.cell});
        if (!remark.cell && remark.place.file.empty()) {
          remark.place.file = source_of(part).file;
          if (part.level) remark.message = "level " + *part.level + ": " + remark.message.text();
        }
        (whole.*remarks).push_back(std::move(remark));
      }
    }
    for (const Allowance& own : part.allow) {
      Allowance& allowance = whole.allow.emplace_back(Allowance{{}, own.reason});
      for (const auto [from, to] : own.entries) {
        if (part.maze.contains(from) && part.maze.contains(to))
          allowance.entries.push_back({atlas.cell({number, from}), atlas.cell({number, to})});
      }
    }
  }

  /// Nothing for a place that does not exist. Throws `Error` for one that fits two maps.
  static std::optional<Cell> find(const World& world, const std::string& name, const Place& place) {
    try {
      return world.find(name);
    } catch (const Error& error) {
      if (error.code() == Code::ambiguous_map) throw error.at(place);
      return std::nullopt;
    }
  }

  void apply_config(const World& world, Map& whole) const {
    for (const CellRule& rule : config().cells) find(world, rule.at, rule.place);
    for (const AllowedTrap& trap : config().allowed) {
      Allowance& allowance = whole.allow.emplace_back(Allowance{{}, trap.allowance.reason});
      for (const auto& [from, to] : trap.world_entries) {
        const std::optional<Cell> begin = find(world, from, trap.place);
        const std::optional<Cell> end = find(world, to, trap.place);
        if (begin && end) {
          allowance.entries.push_back({*begin, *end});
        } else {
          whole.warnings.push_back(
              {.code = Code::unused_allow,
               .message = fmt::format("this [[allow]] names the place {}, which does not exist",
                                      in_quotes(begin ? to : from)),
               .place = trap.place});
        }
      }
    }
  }

  Batch& batch_;
  std::string first_path_;
  const Configs::Found& found_;
  WorldOptions options_;
  WorldNeeds needs_;
  std::vector<Remark> warnings_;
  std::vector<Member> members_;
  std::map<std::filesystem::path, std::size_t> numbers_;
};

}  // namespace

void read_world(Batch& batch, const std::vector<std::string>& paths, unsigned threads,
                const TakeMap& take_map, const Take& take_failure) {
  if (paths.empty()) return;
  std::optional<Map> whole;
  attempt(paths.front(), {}, take_failure, [&] {
    WorldReader reader(batch, paths);
    if (reader.read(threads, take_failure)) whole = reader.join_all();
  });
  if (whole) take_map(std::move(*whole));
}

}  // namespace mazelint::detail
