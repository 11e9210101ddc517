#include "report/causes.hpp"

#include <set>

#include "catalogue/findings.hpp"
#include "game/source.hpp"

namespace mazelint::detail {
namespace {

Message named(const Meaning& meaning) {
  return meaning.id.empty() ? meaning.things : say::with_id(meaning.things, meaning.id);
}

bool is_only_a_name(const Meaning& meaning) {
  return meaning.traits.tile == Tile{.names = meaning.traits.tile.names};
}

bool is_apart(int height, const Tile& tile) {
  return !tile.wall && !tile.bridge && tile.height && tile.height != height;
}

Message blocked_by_height(const Game& game, Cell cell, int own) {
  return say::at_other_height(game.address(cell), game.format == Format::porymap,
                              game.maze.tile(cell).height.value_or(0), own);
}

/// Something beside a trap that keeps the player in it. The likeliest culprits sort first.
struct Blocker {
  enum Rank : std::uint8_t { dead_way, gate, buried_warp, object, height, tile };

  Rank rank;
  std::uint64_t distance;  ///< From the point of no return.
  Cell cell;
  const Meaning* meaning;
  int own_height = 0;  ///< The player's, if a height is in the way.

  friend auto operator<=>(const Blocker&, const Blocker&) = default;
};

class Explainer {
 public:
  Explainer(const Game& game, const CheckResult& result, const Trap& trap,
            const std::optional<Move>& last)
      : game_(game),
        grid_(grid_of(game.maze)),
        result_(result),
        trap_(trap),
        last_(last),
        focus_(trap.focus()) {}

  std::vector<Message> run() && {
    tell_way_in();
    tell_blockers();
    if (game_.is_world()) tell_dead_ends();
    if (const Message& more = source_of(map_at(game_, focus_)).about_traps; !more.empty())
      lines_.push_back(more);
    return std::move(lines_);
  }

 private:
  void tell_things_at(Cell cell) {
    const Address at = grid_.address(cell);
    for (const Meaning* meaning : meanings_at(game_, cell)) {
      if ((!meaning->has_own_words && is_only_a_name(*meaning)) || !meaning->complaint.empty() ||
          !told_.insert(meaning).second)
        continue;
      lines_.push_back(meaning->has_own_words
                           ? say::has_things(at, meaning->things)
                           : say::has_traits(at, described(meaning->traits), meaning->things));
    }
  }

  void tell_way_in() {
    const State end = last_ ? last_->to : state_at(grid_, focus_);
    if (const std::optional<int> height = height_name(grid_, end);
        height && grid_.tile(focus_).bridge)
      lines_.push_back(say::only_at_height(grid_.address(focus_), *height));
    tell_things_at(trap_.entry ? trap_.entry->from : focus_);
    bool is_spinning = false;
    for (const Footstep& step : last_ ? last_->track : Track()) {
      const Cell cell = grid_.layout.cell(step.spot);
      if (step.ledge != 0) {
        lines_.push_back(say::jumps_ledge(grid_.address(grid_.layout.cell(step.ledge)),
                                          grid_.tile(cell).wall, grid_.address(cell)));
        tell_things_at(grid_.layout.cell(step.ledge));
      }
      if (grid_.tile(cell).spin && !std::exchange(is_spinning, true))
        lines_.push_back(say::is_spun(grid_.address(cell)));
      tell_things_at(cell);
    }
  }

  /// On a bridge, that of the way in is the likeliest.
  [[nodiscard]] std::optional<int> height_on(Cell cell) const {
    return grid_.tile(cell).bridge ? height_name(grid_, last_ ? last_->to : state_at(grid_, focus_))
                                   : grid_.tile(cell).height;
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

  void look_for_dead_ways(Cell cell, std::set<Blocker>& found) const {
    for (const Meaning* meaning : meanings_at(game_, cell)) {
      if (!meaning->complaint.empty())
        found.insert({Blocker::dead_way, manhattan(cell, focus_), cell, meaning});
    }
  }

  void look(Cell cell, Direction side, std::set<Blocker>& found) const {
    const Cell next = next_to(cell, side);
    look_for_dead_ways(cell, found);
    if (!grid_.layout.contains(next)) return;
    look_for_dead_ways(next, found);
    const auto add = [&](Cell at, Blocker::Rank rank, auto gives) {
      const Meaning* meaning = topmost_meaning(game_, at, gives);
      // In a text, a wall speaks for itself.
      if (meaning == nullptr && rank != Blocker::gate) return;
      if (rank == Blocker::tile && meaning->is_one_thing) rank = Blocker::object;
      found.insert({rank, manhattan(at, focus_), at, meaning});
    };
    const Tile& tile = grid_.own_tile(next);
    if (tile.wall && (!tile.warps.empty() || is_safe(next_to(next, side)))) {
      add(next, tile.warps.empty() ? Blocker::tile : Blocker::buried_warp,
          [](const Tile& each) { return each.wall; });
    } else if (grid_.has_thin_wall(cell, side)) {
      if (is_safe(next))
        add(std::max(cell, next), Blocker::tile,
            [](const Tile& each) { return !each.thin_walls.empty(); });
    } else if (is_shut(next) && is_safe(next)) {
      add(next, Blocker::gate, has_gate);
    } else if (const std::optional<int> own = height_on(cell);
               own && is_apart(*own, tile) && is_safe(next)) {
      found.insert({Blocker::height, manhattan(next, focus_), next, nullptr, *own});
    }
  }

  void tell_blockers() {
    if (!source_of(game_.maps.front()).painting && !grid_.mechanics) return;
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
      if (count == kMostTold || (count > 0 && blocker.rank >= Blocker::height)) break;
      if (blocker.meaning != nullptr && !blamed_.insert(blocker.meaning).second) continue;
      // A ledge that was jumped has been described already. It counts, but is not told again.
      if (!told_.contains(blocker.meaning) || !blocker.meaning->has_own_words)
        lines_.push_back(sentence_for(blocker));
      ++count;
    }
  }

  [[nodiscard]] Message sentence_for(const Blocker& blocker) const {
    const Address at = grid_.address(blocker.cell);
    const Meaning* meaning = blocker.meaning;
    if (blocker.rank == Blocker::height)
      return blocked_by_height(game_, blocker.cell, blocker.own_height);
    if (blocker.rank == Blocker::dead_way)
      return say::does_not_work(meaning->things, at, meaning->complaint);
    if (meaning != nullptr && meaning->has_own_words) return say::blocked_by(at, meaning->things);
    if (meaning != nullptr)
      return say::blocked_by_thing(blocker.rank == Blocker::buried_warp, at,
                                   described(meaning->traits), named(*meaning));
    const Tile& tile = grid_.tile(blocker.cell);
    return say::blocked_by_gate(
        at, to_string(Tile{.doors = tile.doors, .barriers = tile.barriers, .locks = tile.locks}));
  }

  [[nodiscard]] bool has_way_out(std::size_t map) const {
    const auto home = [&](const Passage& passage) { return grid_.layout.map_at(passage.from); };
    return std::ranges::count(grid_.joined->buried, map, home) > 0 ||
           std::ranges::any_of(
               std::ranges::equal_range(grid_.passages(), map, {}, home),
               [&](const Passage& passage) {
                 return grid_.layout.map_at(passage.to) != map &&
                        (grid_.is_open(passage) || !grid_.tile(passage.to).jumps.empty());
               });
  }

  void tell_dead_ends() {
    const Layout& layout = grid_.layout;
    std::vector<std::size_t> sealed = trap_.maps;
    std::erase_if(sealed, [&](std::size_t map) { return has_way_out(map); });
    for (const Cell goal : grid_.goals) std::erase(sealed, layout.map_at(goal));
    if (!sealed.empty() && game_.format != Format::porymap)
      lines_.push_back(say::no_way_out(list_maps(game_, sealed), sealed.size()));
    if (!trap_.entry || layout.map_at(trap_.entry->from) == layout.map_at(focus_)) return;
    // The way back is usually where the player arrives, and may be a thing that a rule passes over.
    for (const Meaning* meaning : meanings_at(game_, focus_)) {
      if (!meaning->is_one_thing || meaning->has_own_words || meaning->traits != Traits{}) continue;
      lines_.push_back(say::does_nothing(grid_.address(focus_), named(*meaning), meaning->origin));
      return;
    }
  }

  const Game& game_;
  const Grid& grid_;
  const CheckResult& result_;
  const Trap& trap_;
  const std::optional<Move>& last_;
  Cell focus_;
  std::set<const Meaning*> told_;
  std::set<const Meaning*> blamed_;
  std::vector<Message> lines_;
};

}  // namespace

std::vector<Message> causes_of(const Game& game, const CheckResult& result, const Trap& trap,
                               const std::optional<Move>& last) {
  return Explainer(game, result, trap, last).run();
}

std::vector<Message> causes_of(const Game& game, const CheckResult& result,
                               const Approach& approach) {
  const Grid& grid = grid_of(game.maze);
  if (!grid.mechanics) return {};
  const std::optional<int> own = height_name(
      grid, approach.route.empty() ? state_at(grid, approach.start)
                                   : last_move(grid, approach.start, approach.route).to);
  for (const Direction side : kDirections) {
    const Cell next = next_to(approach.cell, side);
    if (own && grid.layout.contains(next) && !result.reachable.contains(next) &&
        is_apart(*own, grid.tile(next)))
      return {blocked_by_height(game, next, *own)};
  }
  return {};
}

Message list_maps(const Game& game, const std::vector<std::size_t>& numbers) {
  List labels;
  for (const std::size_t map : numbers) labels.push_back(grid_of(game.maze).label(map));
  return first_few(std::move(labels), 8);
}

Message aim_of(const Game& game) {
  if (game.maps[0].ends == Ends::heal_locations) return say::a_heal_location();
  const std::vector<Cell>& goals = game.maze.goals();
  return goals == game.maze.starts() ? say::the_start(goals.size()) : say::the_goal(goals.size());
}

}  // namespace mazelint::detail
