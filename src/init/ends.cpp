#include "init/ends.hpp"

#include <fmt/format.h>

#include "catalogue/init.hpp"
#include "game/editor/names.hpp"
#include "maze/world/atlas.hpp"

namespace mazelint::detail::init {
namespace {

/// Nobody can come back to rest on a door.
std::optional<Cell> plain_cell_near(const Game& game, Cell cell) {
  const auto is_plain = [&](Cell each) {
    if (!game.maze.contains(each)) return false;
    const Tile& tile = game.own_tile(each);
    return !tile.wall && tile.warps.empty() && !teleports(tile);
  };
  if (is_plain(cell)) return cell;
  for (const Direction side : kDirections) {
    if (is_plain(next_to(cell, side))) return next_to(cell, side);
  }
  return std::nullopt;
}

/// What comes of taking a cell as both the start and the goal.
struct Tried {
  int rank;
  Cell cell;
  std::size_t maps;
  std::uint64_t safe_cells;
};

std::vector<Tried> try_places(const Game& game, const World& world,
                              const std::vector<Beginning>& places) {
  std::vector<Tried> tried;
  for (const auto& [rank, address] : places) {
    try {
      const std::optional<Cell> cell = plain_cell_near(game, world.find(address));
      if (!cell) continue;
      const CheckResult result =
          check(with_ends(world, {*cell}, {*cell}).maze(), {.summary = true});
      tried.push_back({rank, *cell, game.maps.size() - result.unreachable_maps.size(),
                       result.reachable_cells - result.trap_cells});
    } catch (const Error&) {
      continue;  // It is off its map, or that is not in the world.
    }
  }
  return tried;
}

}  // namespace

std::vector<Beginning> beginnings_in(const Survey& survey, const std::vector<Doors>& namings,
                                     const std::set<const Marker*>& doors) {
  std::vector<std::size_t> links(survey.maps.size());
  for (const Marker* door : doors) ++links[door->map];
  // An object that names a map is where the player arrives from there.
  std::set<const Marker*> arrivals;
  for (const Doors& naming : namings) {
    for (const Door& each :
         naming.spelling == Spelling{naming.spelling.key} ? naming.all : std::vector<Door>())
      arrivals.insert(each.marker);
  }
  std::vector<std::tuple<int, std::size_t, const Marker*>> ranked;
  for (const Marker& marker : survey.markers) {
    const Thing& thing = *marker.thing;
    const StartName name = is_of_another_class(thing) ? StartName::none : start_name_of(thing);
    const bool is_named_so = (name != StartName::none && name != StartName::any_spawn) ||
                             names_the_player(thing.layer) ||
                             marker.field("mazelint").find("start") != std::string::npos;
    int rank = doors.contains(&marker) ? 2 : 3;
    if (is_named_so || name == StartName::any_spawn)
      rank = is_named_so && !arrivals.contains(&marker) ? 0 : 1;
    ranked.emplace_back(rank, ~links[marker.map], &marker);
  }
  std::ranges::sort(ranked);
  std::vector<Beginning> places;
  std::set<std::pair<int, std::size_t>> maps;
  constexpr std::size_t kMostOfARank = 8;
  std::array<std::size_t, 4> counts{};
  for (const auto& [rank, fewer_links, marker] : ranked) {
    if (maps.emplace(rank, marker->map).second &&
        counts[static_cast<std::size_t>(rank)]++ < kMostOfARank)
      places.push_back({rank, fmt::format("{}:{},{}px", survey.names.label(marker->map),
                                          marker->centre.x, marker->centre.y)});
  }
  const Point middle = survey.level(0).corner + survey.level(0).size * 0.5;
  places.push_back({3, fmt::format("{}:{},{}px", survey.names.label(0), middle.x, middle.y)});
  return places;
}

ChosenEnds choose_ends(const Survey& survey, const Game& game, const World& world,
                       const std::vector<Beginning>& places) {
  const std::vector<Tried> tried = try_places(game, world, places);
  if (tried.empty()) return {};
  const std::size_t most = std::ranges::max(tried, {}, &Tried::maps).maps;
  const Tried start = std::ranges::min(tried, {}, [&](const Tried& each) {
    return std::tuple(2 * each.maps <= most, each.rank > 0, ~each.maps, ~each.safe_cells,
                      each.rank);
  });
  const Tried hub = std::ranges::max(tried, {}, &Tried::safe_cells);
  const std::size_t start_map = game.locate(start.cell).map;
  Stanza ends;
  std::string lines;
  const auto add = [&](const char* key, Cell cell, const Message& why) {
    lines += line_of(key, to_string(game.address(cell)));
    ends = {ends.comment.empty() ? why : say::two_sentences(ends.comment, why), "[world]\n" + lines,
            true};
  };
  std::size_t starts = 0;
  for (std::size_t map = 0; map < game.maps.size(); ++map)
    starts += game.own_maze(map).starts().size();
  const auto is_a_start = [](const Marker& each) {
    return start_name_of(*each.thing) == StartName::player ||
           start_name_of(*each.thing) == StartName::player_spawn;
  };
  if (starts != 1 || start.rank != 0 || game.own_maze(start_map).starts().empty() ||
      std::ranges::count_if(survey.markers, is_a_start) > 1)
    add("start", start.cell, start.rank == 0 ? say::start_by_name() : say::start_anywhere());
  const bool leads_to_hub =
      hub.safe_cells > 4 * start.safe_cells && hub.maps <= start.maps &&
      check(with_ends(world, {start.cell}, {hub.cell}).maze(), {.summary = true}).verdict !=
          Verdict::unsolvable;
  const Tried& home = leads_to_hub ? hub : start;
  if (std::ranges::count(game.doubts, Code::several_ends,
                         [](const Doubt& each) { return each.remark.code; }) > 0) {
    add("goal", home.cell, say::many_exits());
  } else if (&home == &hub && game.maze.goals() == game.maze.starts()) {
    add("goal", home.cell, say::start_is_left_behind());
  }
  return {ends, start_map};
}

}  // namespace mazelint::detail::init
