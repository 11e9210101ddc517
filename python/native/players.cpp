#include "keywords.hpp"
#include "mazelint/player.hpp"
#include "watch.hpp"

namespace mazelint::python {
namespace {

std::optional<Player> moved(const Player& player, nb::handle given) {
  const auto way = argument<std::string>("direction", given);
  return way == "action" || way == std::string{kActionLetter} ? player.pressed(kActionLetter)
                                                              : player.moved(direction_from(way));
}

Player first_player(const Game& game, const nb::dict& given) {
  Keywords keywords(given);
  std::optional<Cell> start;
  std::optional<KeyNames> keys;
  CheckOptions limits{.poll = Watch::lasting_poller()};
  keywords.take("start", start);
  keywords.take("keys", keys);
  keywords.take_limits(limits);
  keywords.finish();
  return {game.maze, start, keys, limits};
}

}  // namespace

void bind_players(nb::module_& module) {
  using Searches = nb::call_guard<nb::gil_scoped_release>;
  nb::class_<Player>(module, "Player")
      .def("moved", moved, anything())
      .def_prop_ro("cell", &Player::cell)
      .def_prop_ro("crossed", &Player::crossed)
      .def_prop_ro("keys", &Player::keys)
      .def("can_win", &Player::can_win, Searches())
      .def("safe_moves", &Player::safe_moves, Searches())
      .def("moves_to_goal", &Player::moves_to_goal, Searches())
      .def("state", [](const Player& player) { return bytes_of(player.state()); })
      .def("saved",
           [](const Player& player) {
             const Player::Saved saved = player.saved();
             return std::pair(saved.crossed, saved.keys);
           })
      .def("restored",
           [](const Player& first, std::vector<Cell> crossed, std::vector<std::uint32_t> keys) {
             return first.restored({std::move(crossed), std::move(keys)});
           });
  module.def("player", first_player);
}

}  // namespace mazelint::python
