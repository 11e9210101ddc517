#include "config/topics.hpp"

#include <algorithm>
#include <array>

#include "catalogue/doubts.hpp"

namespace mazelint::detail {
namespace {

using enum Doubt::Second;

constexpr Topic::Answer kFloor{"floor", &say::as_floor};
constexpr Topic::Answer kWall{"wall", &say::as_wall};
constexpr Topic::Answer kIgnore{"ignore", &say::to_ignore};

constexpr auto kTopics = std::to_array<Topic>({
    {Code::partly_covered, kFloor, kWall, shuts},
    {Code::warp_on_wall, {"shut", &say::as_shut}, {"open", &say::as_open}, opens},
    {Code::wall_wins, kWall, {"property", &say::as_its_property}, opens},
    {Code::storeys, kWall, kFloor, opens},
    {Code::bare_edge, {"exit", &say::as_way_out}, {"nothing", &say::as_nothing}, excuses},
    {Code::unclear_floor, kFloor, kWall, shuts},
    {Code::unclear_wall, kWall, kFloor, opens},
    {Code::unknown_wall, kFloor, kWall, shuts},
    {Code::first_row, {"title", &say::as_title}, {"row", &say::as_row}, opens},
    {Code::blank_lines, {"rows", &say::as_corridors}, {"spacing", &say::as_spacing}, shuts},
    {Code::blank_margin, {"spacing", &say::as_margin}, kFloor, excuses},
    {Code::keyless_door, {"open", &say::as_open}, {"shut", &say::as_shut}, shuts},
    {Code::misspelt_property, kIgnore},
    {Code::no_walls, kIgnore},
    {Code::missing_property, kIgnore},
    {Code::missing_types, kIgnore},
    {Code::unused_rule, kIgnore},
    {Code::unreached_map, kIgnore},
    {Code::overlap, kIgnore},
    {Code::not_joined, kIgnore},
});

}  // namespace

const Topic& topic_of(Code code) { return *std::ranges::find(kTopics, code, &Topic::code); }

void require_assumable(const std::string& topic, const std::string& word) {
  List names;
  for (const Topic& each : kTopics) {
    const bool takes_a_name = each.code == Code::keyless_door;
    if (names.emplace_back(name_of(each.code)) !=
        (takes_a_name ? topic.substr(0, topic.find('.')) : topic))
      continue;
    List words{std::string(each.likelier.word)};
    if (each.second != none) words.emplace_back(each.other.word);
    if (std::ranges::count(words, word) == 0) throw Error(say::no_such_answer(topic, word, words));
    return;
  }
  throw Error(say::no_such_topic(topic, names));
}

}  // namespace mazelint::detail
