#include "report/journey.hpp"

#include <fmt/format.h>

#include <deque>

#include "maze/move.hpp"
#include "support/words.hpp"

namespace mazelint::detail {

std::vector<std::string> legs_of(const Map& map, Cell start, std::string_view route,
                                 const Style& style) {
  const Grid& grid = grid_of(map.maze);
  std::vector<std::pair<Cell, std::string>> legs;
  replay(grid, start, route, [&](const Move& made) {
    const Cell from = grid.layout.cell(made.from.spot);
    if (legs.empty() || grid.atlas->map_at(legs.back().first) != grid.atlas->map_at(from))
      legs.emplace_back(from, "");
    legs.back().second += letter_of(made.direction);
  });
  constexpr std::size_t kAtEachEnd = 8;
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < legs.size(); ++at) {
    if (at == kAtEachEnd && legs.size() > 2 * kAtEachEnd + 1) {
      lines.push_back(fmt::format("... {} more ({} has the whole route)",
                                  legs.size() - 2 * kAtEachEnd, style.name_of(Option::json)));
      at = legs.size() - kAtEachEnd;
    }
    lines.push_back(fmt::format("from {}: {}", coordinates(map, legs[at].first),
                                readable_route(legs[at].second, style)));
  }
  return lines;
}

std::vector<std::string> losses_on(const Map& map, Cell start, std::string_view route) {
  const Grid& grid = grid_of(map.maze);
  if (!grid.mechanics || !grid.mechanics->keys.can_be_lost()) return {};
  const Keys& keys = grid.mechanics->keys;
  constexpr std::size_t kMostTold = 4;
  std::deque<std::string> told;
  const auto tell = [&](const Footstep& step, unsigned bit) {
    const KeySet key = KeySet{1} << bit;
    const std::string& name = keys.name(bit);
    std::string event;
    if ((key & keys.locks()) != 0) {
      event =
          fmt::format("{} {} key was used", keys.count_of(name) == 1 ? "the only" : "one", name);
    } else if ((key & grid.mechanics->effect_at(step.spot)->toggles) != 0) {
      event = fmt::format("{} was switched {}", name, (step.keys & key) != 0 ? "on" : "off");
    } else if ((step.keys & key) == 0) {
      event = fmt::format("the {} key was lost", name);
    }
    if (!event.empty())
      told.push_back(event + " at " + coordinates(map, grid.layout.cell(step.spot)));
    if (told.size() > kMostTold) told.pop_front();
  };
  replay(grid, start, route, [&](const Move& made) {
    for (KeySet held = made.from.keys; const Footstep& step : made.track) {
      for_each_bit(std::exchange(held, step.keys) ^ step.keys,
                   [&](unsigned bit) { tell(step, bit); });
    }
  });
  return {told.begin(), told.end()};
}

}  // namespace mazelint::detail
