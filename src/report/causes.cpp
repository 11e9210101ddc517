#include "report/causes.hpp"

#include <fmt/format.h>

#include <set>

#include "support/words.hpp"

namespace mazelint::detail {
namespace {

std::string named(const Meaning& meaning) {
  const bool says_id = meaning.id.empty() || meaning.things.starts_with(meaning.id + " ");
  return says_id ? meaning.things : fmt::format("{} ({})", meaning.things, meaning.id);
}

bool is_only_a_name(const Meaning& meaning) {
  return meaning.traits.tile == Tile{.names = meaning.traits.tile.names};
}

/// Something beside a trap that keeps the player in it. The likeliest culprits sort first.
struct Blocker {
  enum Rank : std::uint8_t { gate, buried_warp, object, tile };

  Rank rank;
  std::uint64_t distance;  ///< From the point of no return.
  Cell cell;
  const Meaning* meaning;

  friend auto operator<=>(const Blocker&, const Blocker&) = default;
};

class Explainer {
 public:
  Explainer(const Map& map, const CheckResult& result, const Trap& trap,
            const std::optional<Move>& last)
      : map_(map),
        grid_(grid_of(map.maze)),
        result_(result),
        trap_(trap),
        last_(last),
        focus_(trap.entry ? trap.entry->to : trap.start) {}

  std::vector<std::string> run() && {
    tell_way_in();
    tell_blockers();
    if (grid_.atlas) tell_dead_ends();
    return std::move(lines_);
  }

 private:
  void tell_way_in() {
    std::vector<Cell> cells{trap_.entry ? trap_.entry->from : focus_};
    for (const Footstep& step : last_ ? last_->track : Track())
      cells.push_back(grid_.layout.cell(step.spot));
    for (const Cell cell : cells) {
      for (const Meaning* meaning : home_of(map_, cell).meanings()) {
        if (is_only_a_name(*meaning) || !told_.insert(meaning).second) continue;
        lines_.push_back(fmt::format("{} has '{}' from {}", coordinates(map_, cell),
                                     to_string(meaning->traits), meaning->things));
      }
    }
  }

  [[nodiscard]] bool is_safe(Cell cell) const {
    return result_.winning.contains(cell) && result_.reachable.contains(cell);
  }

  [[nodiscard]] bool is_shut(Cell cell) const {
    const Effect* effect =
        grid_.mechanics ? grid_.mechanics->effect_at(grid_.layout.spot(cell)) : nullptr;
    return effect != nullptr && !grid_.mechanics->keys.admit(
                                    *effect, (last_ ? last_->to : state_at(grid_, focus_)).keys);
  }

  void look(Cell cell, Direction side, std::set<Blocker>& found) const {
    const Cell next = next_to(cell, side);
    const Home home = home_of(map_, cell);
    if (!home.map.maze.contains(next_to(home.cell, side))) return;
    const auto add = [&](Cell at, Blocker::Rank rank, auto gives) {
      const std::vector<const Meaning*> meanings = home_of(map_, at).meanings();
      const auto culprit =
          std::ranges::find_if(meanings.rbegin(), meanings.rend(),
                               [&](const Meaning* each) { return gives(each->traits.tile); });
      const Meaning* meaning = culprit != meanings.rend() ? *culprit : nullptr;
      // In a text, a wall speaks for itself.
      if (meaning == nullptr && rank != Blocker::gate) return;
      if (rank == Blocker::tile && meaning->is_one_thing) rank = Blocker::object;
      found.insert({rank, manhattan(at, focus_), at, meaning});
    };
    const Tile& tile = home_of(map_, next).tile();
    if (tile.wall && (!tile.warps.empty() || is_safe(next_to(next, side)))) {
      add(next, tile.warps.empty() ? Blocker::tile : Blocker::buried_warp,
          [](const Tile& each) { return each.wall; });
    } else if (grid_.has_thin_wall(cell, side)) {
      if (is_safe(next))
        add(std::max(cell, next), Blocker::tile,
            [](const Tile& each) { return !each.thin_walls.empty(); });
    } else if (is_shut(next) && is_safe(next)) {
      add(next, Blocker::gate, has_gate);
    }
  }

  void tell_blockers() {
    if (!has_things() && !grid_.mechanics) return;
    std::set<Cell> cells(trap_.cells.begin(), trap_.cells.end());
    if (trap_.size > cells.size()) {
      constexpr int kNear = 12;
      Layout(2 * kNear + 1, 2 * kNear + 1, {focus_.x - kNear, focus_.y - kNear})
          .for_each_cell([&](Cell cell) {
            if (result_.trapped.contains(cell)) cells.insert(cell);
          });
    }
    std::set<Blocker> found;
    for (const Cell cell : cells) {
      for (const Direction side : kDirections) look(cell, side, found);
    }
    constexpr int kMostTold = 2;
    for (int count = 0; const Blocker& blocker : found) {
      if (count == kMostTold || (count > 0 && blocker.rank == Blocker::tile)) break;
      if (blocker.meaning != nullptr && !blamed_.insert(blocker.meaning).second) continue;
      lines_.push_back(sentence_for(blocker));
      ++count;
    }
  }

  [[nodiscard]] bool has_things() const {
    return source_of(map_).painting || !source_of(map_).parts.empty();
  }

  [[nodiscard]] std::string sentence_for(const Blocker& blocker) const {
    const Tile& tile = grid_.tile(blocker.cell);
    const std::string what =
        blocker.meaning != nullptr
            ? fmt::format("'{}' from {}", to_string(blocker.meaning->traits),
                          named(*blocker.meaning))
            : in_quotes(to_string(
                  Tile{.doors = tile.doors, .barriers = tile.barriers, .locks = tile.locks}));
    return fmt::format("{} at {} is blocked by {}",
                       blocker.rank == Blocker::buried_warp ? "the warp" : "a way out",
                       coordinates(map_, blocker.cell), what);
  }

  void tell_dead_ends() {
    const Atlas& atlas = *grid_.atlas;
    std::vector<std::size_t> sealed = trap_.maps;
    std::erase_if(sealed, [&](std::size_t map) { return atlas.parts()[map].has_way_out; });
    for (const Cell goal : grid_.goals) std::erase(sealed, atlas.map_at(goal));
    if (!sealed.empty()) {
      lines_.push_back(fmt::format(
          "{} {} no known way out at all; if a script leads out, add its warp as a [[cell]]",
          list_maps(map_, sealed), sealed.size() == 1 ? "has" : "have"));
    }
    if (!trap_.entry || atlas.map_at(trap_.entry->from) == atlas.map_at(focus_)) return;
    // The way back is usually where the player arrives, and may be a thing that a rule passes over.
    for (const Meaning* meaning : home_of(map_, focus_).meanings()) {
      if (!meaning->is_one_thing || meaning->traits != Traits{}) continue;
      lines_.push_back(fmt::format("{} has {}, which does nothing by {}", coordinates(map_, focus_),
                                   named(*meaning), meaning->origin));
      return;
    }
  }

  const Map& map_;
  const Grid& grid_;
  const CheckResult& result_;
  const Trap& trap_;
  const std::optional<Move>& last_;
  Cell focus_;
  std::set<const Meaning*> told_;
  std::set<const Meaning*> blamed_;
  std::vector<std::string> lines_;
};

}  // namespace

std::vector<std::string> causes_of(const Map& map, const CheckResult& result, const Trap& trap,
                                   const std::optional<Move>& last) {
  return Explainer(map, result, trap, last).run();
}

std::string list_maps(const Map& map, const std::vector<std::size_t>& numbers) {
  constexpr std::size_t kMostListed = 8;
  std::vector<std::string> names;
  for (const std::size_t number : std::span(numbers).first(std::min(numbers.size(), kMostListed)))
    names.push_back(atlas_of(map)->parts()[number].label);
  return joined(names, ", ") + (numbers.size() > kMostListed
                                    ? fmt::format(" and {} more", numbers.size() - kMostListed)
                                    : "");
}

}  // namespace mazelint::detail
