// Method: the engine asks about a behaviour through one-line tests, such as
// `MetatileBehavior_IsLadder`, so those say what a fork's own behaviours do. A test holds for all
// that it names. Only where a project lacks a test do the usual names decide.

#include "read/porymap/behaviours.hpp"

#include <set>

#include "catalogue/porymap.hpp"
#include "config/config.hpp"
#include "support/words.hpp"

namespace mazelint::detail::porymap {
namespace {

constexpr std::string_view kPrefix = "MetatileBehavior_Is";

template <class Member>
struct Role {
  Member Behaviour::* member;
  std::string_view test;
  std::string_view names;  ///< Patterns between spaces.
};

constexpr auto kRoles = std::to_array<Role<bool>>({
    {&Behaviour::stops_spinning, "StopSpinning", "MB_STOP_SPINNING"},
    {&Behaviour::is_slippery, "Ice_2", "MB_ICE"},
    {&Behaviour::is_slippery, "TrickHouseSlipperyFloor", "MB_TRICK_HOUSE_PUZZLE_8_FLOOR"},
    {&Behaviour::is_water, "SurfableFishableWater", ""},
    {&Behaviour::is_water, "",
     "MB_POND_WATER MB_*DEEP_WATER MB_OCEAN_WATER MB_FAST_WATER MB_UNUSED_WATER "
     "MB_CYCLING_ROAD_WATER "
     "MB_WATERFALL MB_NO_SURFACING MB_SEAWEED* MB_*WARD_CURRENT MB_WATER_DOOR "
     "MB_WATER_*_ARROW_WARP"},
    {&Behaviour::is_deep, "Diveable", "MB_*DEEP_WATER"},
    {&Behaviour::has_roof, "UnableToEmerge", "MB_*NO_SURFACING MB_*BLOCKED_ABOVE"},
    {&Behaviour::is_waterfall, "Waterfall", "MB_WATERFALL"},
    {&Behaviour::is_muddy, "MuddySlope", "MB_MUDDY_SLOPE"},
    {&Behaviour::needs_acro_bike, "", "MB_*_RAIL MB_BUMPY_SLOPE"},
    {&Behaviour::is_door, "WarpDoor", "MB_ANIMATED_DOOR MB_WARP_DOOR"},
    {&Behaviour::is_doorway, "WarpDoor", "MB_ANIMATED_DOOR MB_WARP_DOOR"},
    {&Behaviour::is_doorway, "NonAnimDoor",
     "MB_NON_ANIMATED_DOOR MB_CAVE_DOOR MB_WATER_DOOR MB_*DEEP_SOUTH_WARP"},
    {&Behaviour::is_doorway_north, "DeepSouthWarp", "MB_*DEEP_SOUTH_WARP"},
    {&Behaviour::warps_on_entry, "Ladder", "MB_LADDER"},
    {&Behaviour::warps_on_entry, "WarpMetatileBehavior",
     "MB_*ESCALATOR MB_LAVARIDGE*WARP MB_AQUA_HIDEOUT_WARP MB_MT_PYRE_HOLE MB_MOSSDEEP_GYM_WARP "
     "MB_UNION_ROOM_WARP MB_REGULAR_WARP MB_FALL_WARP MB_BRIDGE_OVER_OCEAN MB_WARP_OR_BRIDGE"},
    {&Behaviour::is_counter, "Counter", "MB_COUNTER"},
    {&Behaviour::is_intricate, "",
     "MB_*SIDEWAYS* MB_*CLIMB* MB_*WHIRLPOOL* MB_CRACKED_* MB_PETALBURG_GYM_DOOR"},
    {&Behaviour::is_known, "",
     "MB_NORMAL MB_*CAVE MB_*GRASS* MB_*SAND MB_MOUNTAIN_TOP MB_*ENCOUNTER MB_NO_RUNNING MB_PUDDLE "
     "MB_SHALLOW_WATER "
     "MB_FOOTPRINTS MB_WINDOW MB_PORTHOLE MB_SLOT_MACHINE MB_JUMP_*ST MB_*BRIDGE* "
     "MB_SECRET_BASE_*"},
});

/// `%` stands for a point of the compass, and `$` for the same as up, right, down or left.
constexpr auto kRolesWithSides = std::to_array<Role<Directions>>({
    {&Behaviour::jumps, "Jump%", "MB_JUMP_%"},
    {&Behaviour::closed_sides, "%Blocked", "MB_IMPASSABLE_*%*"},
    {&Behaviour::arrows, "%ArrowWarp", "MB_*%_ARROW_WARP"},
    {&Behaviour::arrows, "DirectionalUp$StairWarp", "MB_UP_$_STAIR_WARP"},
    {&Behaviour::arrows, "DirectionalDown$StairWarp", "MB_DOWN_$_STAIR_WARP"},
    {&Behaviour::drifts, "Walk%", "MB_WALK_%"},
    {&Behaviour::drifts, "Slide%", "MB_SLIDE_%"},
    {&Behaviour::drifts, "%wardCurrent", "MB_*%WARD_CURRENT"},
    {&Behaviour::spins, "Spin$", "MB_SPIN_$"},
});

std::string towards(Direction side, std::string_view pattern) {
  constexpr std::array<std::string_view, 4> kCompass{"north", "east", "south", "west"};
  std::string text;
  for (const char letter : pattern)
    text += letter == '%'   ? kCompass[static_cast<std::size_t>(side)]
            : letter == '$' ? name_of(side)
                            : std::string_view(&letter, 1);
  return text;
}

class BehaviourReader {
 public:
  explicit BehaviourReader(const ProjectFolder& folder)
      : tests_(folder.source_if_any(folder.in_root("src/metatile_behavior.c"))),
        controls_(folder.source_if_any(folder.in_root("src/field_control_avatar.c"))) {
    read_names(SourceFile(folder.open(folder.path_of("constants_metatile_behaviors"))));
    for (const auto& [name, body] : tests_.functions()) {
      if (name.starts_with(kPrefix)) bodies_[lowered(name.substr(kPrefix.size()))] = body;
      for (const std::uint32_t number : named_in(body)) all_[number].is_known = true;
    }
    const auto controls = controls_.functions();
    if (const auto list = controls.find("IsWarpMetatileBehavior"); list != controls.end())
      bodies_["warpmetatilebehavior"] = list->second;
  }

  std::map<std::uint32_t, Behaviour> read() && {
    for (const auto& [member, test, names] : kRoles) {
      for (const std::uint32_t number : members(test, names))
        all_[number].*member = all_[number].is_known = true;
    }
    for (const auto& [member, test, names] : kRolesWithSides) {
      for (const Direction side : kDirections) {
        for (const std::uint32_t number : members(towards(side, test), towards(side, names))) {
          (all_[number].*member).add(side);
          all_[number].is_known = true;
        }
      }
    }
    read_water_table();
    return std::move(all_);
  }

 private:
  void read_names(const SourceFile& header) {
    constants_.read(header);
    for (const Constants::Constant& constant : constants_.all()) {
      if (constant.name.starts_with("MB_"))
        all_.try_emplace(constants_.find(constant.name, UINT16_MAX).value_or(0),
                         Behaviour{constant.name});
    }
    if (all_.empty()) throw Error(say::no_behaviours(), {header.name()});
  }

  [[nodiscard]] std::optional<std::uint32_t> number_of(const Token& token) const {
    const std::int64_t value = constants_.evaluate({&token, 1}).value_or(-1);
    return value >= 0 && all_.contains(static_cast<std::uint32_t>(value))
               ? std::optional(static_cast<std::uint32_t>(value))
               : std::nullopt;
  }

  void add_range(std::uint32_t first, std::uint32_t end, std::set<std::uint32_t>& numbers) const {
    for (auto each = all_.lower_bound(first); each != all_.end() && each->first < end; ++each)
      numbers.insert(each->first);
  }

  [[nodiscard]] std::set<std::uint32_t> named_in(Tokens body) const {
    std::set<std::uint32_t> numbers;
    std::uint32_t least = 0;
    const bool has_equals = std::ranges::any_of(
        body, [](const Token& token) { return token == "==" || token == ">="; });
    for (std::size_t at = 1; at < body.size(); ++at) {
      const std::optional<std::uint32_t> number = number_of(body[at]);
      const Token& before = body[at - 1];
      if (!number || (!body[at].is_name() && before != "==" && before != "case")) continue;
      // A test may list what it holds for with either sign, but beside `==`, `!=` is an exception.
      if (before == "!=" && has_equals) continue;
      if (before == ">=" || before == ">") {
        least = *number + (before == ">" ? 1 : 0);
      } else if (before == "<=" || before == "<") {
        add_range(least, *number + (before == "<" ? 0 : 1), numbers);
      } else {
        numbers.insert(*number);
      }
    }
    return numbers;
  }

  [[nodiscard]] std::set<std::uint32_t> members(std::string_view test,
                                                std::string_view names) const {
    std::set<std::uint32_t> numbers;
    std::set<std::string> seen{lowered(test)};
    for (std::vector work{lowered(test)}; !work.empty();) {
      const auto body = bodies_.find(work.back());
      work.pop_back();
      if (body == bodies_.end()) continue;
      numbers.merge(named_in(body->second));
      for (const Token& token : body->second) {
        if (!token.text.starts_with(kPrefix)) continue;
        const auto [name, is_new] = seen.insert(lowered(token.text.substr(kPrefix.size())));
        if (is_new) work.push_back(*name);
      }
    }
    if (bodies_.contains(lowered(test))) return numbers;
    for (const std::string_view pattern : split(names, ' ')) {
      for (const auto& [number, behaviour] : all_) {
        if (matches(pattern, behaviour.name)) numbers.insert(number);
      }
    }
    return numbers;
  }

  /// Its rows are `[MB_POND_WATER] = TILE_FLAG_SURFABLE`, or `= TRUE` under such a heading.
  void read_water_table() {
    const auto says_so = [](const Token& token) { return matches("*surfable*", token.text); };
    bool is_all_water = false;
    for (Tokens rest = tests_.tokens(); !rest.empty();) {
      const Tokens line = take_line(rest);
      if (line[0] == "static" || line[0] == "const")
        is_all_water = std::ranges::any_of(line, says_so);
      const auto number = line.size() > 4 && line[0] == "[" ? number_of(line[1]) : std::nullopt;
      if (number && (is_all_water ? line[4] == "TRUE" : std::ranges::any_of(line, says_so)))
        all_[*number].is_water = all_[*number].is_known = true;
    }
  }

  SourceFile tests_;
  SourceFile controls_;
  Constants constants_;
  std::map<std::string, Tokens> bodies_;  ///< Of the tests, by their names in lower case.
  std::map<std::uint32_t, Behaviour> all_;
};

}  // namespace

std::map<std::uint32_t, Behaviour> read_behaviours(const ProjectFolder& folder) {
  return BehaviourReader(folder).read();
}

}  // namespace mazelint::detail::porymap
