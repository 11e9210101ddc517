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
  Explainer(const Game& game, const CheckResult& result, const Trap& trap,
            const std::optional<Move>& last)
      : game_(game),
        grid_(grid_of(game.maze)),
        result_(result),
        trap_(trap),
        last_(last),
        focus_(trap.entry ? trap.entry->to : trap.start) {}

  std::vector<Message> run() && {
    tell_way_in();
    tell_blockers();
    if (game_.is_world()) tell_dead_ends();
    return std::move(lines_);
  }

 private:
  void tell_way_in() {
    std::vector<Cell> cells{trap_.entry ? trap_.entry->from : focus_};
    for (const Footstep& step : last_ ? last_->track : Track())
      cells.push_back(grid_.layout.cell(step.spot));
    for (const Cell cell : cells) {
      for (const Meaning* meaning : meanings_at(game_, cell)) {
        if (is_only_a_name(*meaning) || !told_.insert(meaning).second) continue;
        lines_.push_back(
            say::has_traits(grid_.address(cell), described(meaning->traits), meaning->things));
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
    if (!grid_.layout.contains(next)) return;
    const auto add = [&](Cell at, Blocker::Rank rank, auto gives) {
      const std::vector<const Meaning*> meanings = meanings_at(game_, at);
      const auto culprit =
          std::ranges::find_if(meanings.rbegin(), meanings.rend(),
                               [&](const Meaning* each) { return gives(each->traits.tile); });
      const Meaning* meaning = culprit != meanings.rend() ? *culprit : nullptr;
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
      if (count == kMostTold || (count > 0 && blocker.rank == Blocker::tile)) break;
      if (blocker.meaning != nullptr && !blamed_.insert(blocker.meaning).second) continue;
      lines_.push_back(sentence_for(blocker));
      ++count;
    }
  }

  [[nodiscard]] Message sentence_for(const Blocker& blocker) const {
    const Address at = grid_.address(blocker.cell);
    if (const Meaning* meaning = blocker.meaning)
      return say::blocked_by_thing(blocker.rank == Blocker::buried_warp, at,
                                   described(meaning->traits), named(*meaning));
    const Tile& tile = grid_.tile(blocker.cell);
    return say::blocked_by_gate(
        at, to_string(Tile{.doors = tile.doors, .barriers = tile.barriers, .locks = tile.locks}));
  }

  [[nodiscard]] bool has_way_out(std::size_t map) const {
    const auto home = [&](const Passage& passage) { return grid_.layout.map_at(passage.from); };
    return std::ranges::any_of(
        std::ranges::equal_range(grid_.passages(), map, {}, home), [&](const Passage& passage) {
          return grid_.layout.map_at(passage.to) != map && grid_.is_open(passage);
        });
  }

  void tell_dead_ends() {
    const Layout& layout = grid_.layout;
    std::vector<std::size_t> sealed = trap_.maps;
    std::erase_if(sealed, [&](std::size_t map) { return has_way_out(map); });
    for (const Cell goal : grid_.goals) std::erase(sealed, layout.map_at(goal));
    if (!sealed.empty()) lines_.push_back(say::no_way_out(list_maps(game_, sealed), sealed.size()));
    if (!trap_.entry || layout.map_at(trap_.entry->from) == layout.map_at(focus_)) return;
    // The way back is usually where the player arrives, and may be a thing that a rule passes over.
    for (const Meaning* meaning : meanings_at(game_, focus_)) {
      if (!meaning->is_one_thing || meaning->traits != Traits{}) continue;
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

Message list_maps(const Game& game, const std::vector<std::size_t>& numbers) {
  const Grid& grid = grid_of(game.maze);
  List labels;
  for (const std::size_t map : numbers)
    labels.push_back(grid.address(grid.layout.maps()[map].origin()).map);
  return first_few(std::move(labels), 8);
}

Message aim_of(const Game& game) {
  const std::vector<Cell>& goals = game.maze.goals();
  return goals == game.maze.starts() ? say::the_start(goals.size()) : say::the_goal(goals.size());
}

}  // namespace mazelint::detail
