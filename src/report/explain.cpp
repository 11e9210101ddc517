// Findings and edits as messages, for every front end.

#include "catalogue/doubts.hpp"
#include "catalogue/findings.hpp"
#include "catalogue/questions.hpp"
#include "catalogue/terminal.hpp"
#include "game/source.hpp"
#include "mazelint/player.hpp"
#include "mazelint/report.hpp"
#include "report/causes.hpp"

namespace mazelint {
namespace detail {
namespace {

Message cells_of(const Game& game, const Trap& trap) {
  if (trap.size == 1) return say::one_cell_at(game.address(trap.top_left));
  if (trap.maps.size() > 1) return say::cells_in_maps(trap.size, trap.maps.size());
  const Address first = game.address(trap.top_left);
  return game.is_world() ? say::cells_in_map(trap.size, first.map)
                         : say::cells_within(trap.size, first, game.address(trap.bottom_right));
}

/// The point of no return. Without mechanics, it is the same whatever came before it.
std::optional<Move> way_in(const Grid& grid, const Trap& trap) {
  if (!trap.entry) return std::nullopt;
  return grid.mechanics ? last_move(grid, trap.start, trap.route)
                        : last_move(grid, trap.entry->from, std::string{trap.route.back()});
}

Explanation outline_of(const Game& game, const Trap& trap, const std::optional<Move>& last) {
  const bool lacks_key = !trap.missing_keys.empty();
  const Message headline =
      say::no_way(cells_of(game, trap), trap.size, trap.entry.has_value(), aim_of(game), lacks_key);
  if (!last || !trap.entry) return {headline, say::starts_stuck()};
  const auto [from, to] = *trap.entry;
  if (!last->direction)
    return {headline, say::action_cannot_be_undone(game.address(from), game.address(to))};
  const bool is_carried = last->track.size() > 1 || to != next_to(from, *last->direction);
  return {headline,
          say::cannot_be_undone(*last->direction, game.address(from),
                                lacks_key ? say::without_keys(trap.missing_keys) : Message(),
                                is_carried ? say::ends_at(game.address(to)) : Message())};
}

Message ways_of(Directions moves) {
  std::vector<Direction> all;
  std::ranges::copy_if(kDirections, std::back_inserter(all),
                       [&](Direction each) { return moves.contains(each); });
  Message ways = say::one_way(all.at(0));
  for (std::size_t at = 1; at < all.size(); ++at)
    ways = say::or_way(ways, at + 1 == all.size(), all[at]);
  return ways;
}

void tell_new_ways(const Game& game, const Trap& trap, std::vector<Message>& notes) {
  if (!game.known) return;
  std::set<Entry> fresh(trap.entries.begin(), trap.entries.end());
  for (const Entry& entry : game.known->allowance.entries) fresh.erase(entry);
  if (!fresh.empty() && fresh.size() < trap.entries.size())
    notes.push_back(say::new_ways_in(fresh.size(), game.address(fresh.begin()->from),
                                     game.address(fresh.begin()->to)));
}

Explanation explain_trap(const Game& game, const CheckResult& result, const Trap& trap) {
  const std::optional<Move> last = way_in(grid_of(game.maze), trap);
  Explanation told = outline_of(game, trap, last);
  told.notes = story_of(game, trap.start, trap.route, trap.route_kind);
  if (!trap.keys.empty()) told.notes.push_back(say::keys_held(trap.keys));
  // Without keys, the way back is plain to see.
  if (trap.entry && !trap.safe_moves.empty() &&
      (!trap.missing_keys.empty() || !events_on(game.maze, trap.start, trap.route).empty()))
    told.notes.push_back(
        say::last_chance(game.address(trap.entry->from), ways_of(trap.safe_moves)));
  if (trap.maps.size() > 1) told.notes.push_back(say::shut_into(list_maps(game, trap.maps)));
  if (trap.entry_count > 1) told.notes.push_back(say::ways_in(trap.entry_count));
  tell_new_ways(game, trap, told.notes);
  std::ranges::move(causes_of(game, result, trap, last), std::back_inserter(told.notes));
  return told;
}

const CheckResult& check_of(const Report& report) {
  if (report.check_result() == nullptr) throw std::invalid_argument("the report has no findings");
  return *report.check_result();
}

Message purpose_of(const Game& game, const CheckResult& before,
                   const std::vector<std::size_t>& traps) {
  constexpr std::size_t kMostNamed = 3;
  if (before.verdict == Verdict::unsolvable) return say::part_of_a_way();
  if (traps.empty()) return say::goes_with_others();
  Message list;
  for (const std::size_t number : std::span(traps).first(std::min(traps.size(), kMostNamed))) {
    const Trap& trap = before.traps[number];
    const Message named = say::trap_of_size(game.address(trap.cells.front()), trap.size);
    list = list.empty() ? named : say::and_trap(list, named);
  }
  if (traps.size() > kMostNamed) list = say::and_more_traps(list, traps.size() - kMostNamed);
  return say::removes_traps(traps.size(), list);
}

Explanation outline_of(const Game& game, const Edit& edit) {
  const Address at = game.address(edit.cell);
  if (edit.side)
    return {say::remove_thin_wall(edit.side == Direction::right, at), say::thin_wall_goes()};
  if (edit.kind == EditKind::close) return {say::close_cell(at), say::becomes_a_wall()};
  const Tile& tile = game.own_tile(edit.cell);
  return {say::open_cell(at), say::loses_traits(to_string(Tile{.wall = tile.wall,
                                                               .exit_to = tile.exit_to,
                                                               .enter_from = tile.enter_from,
                                                               .ice = tile.ice,
                                                               .push = tile.push,
                                                               .spin = tile.spin,
                                                               .drift = tile.drift,
                                                               .jumps = tile.jumps}))};
}

Explanation outline(const Report& report, const Finding& finding) {
  if (const auto* fault = std::get_if<Message>(&finding.data)) return {*fault};
  const CheckResult& result = check_of(report);
  const Game& game = *report.map();
  if (const auto* number = std::get_if<TrapNumber>(&finding.data)) {
    const Trap& trap = result.traps.at(number->index);
    return outline_of(game, trap, way_in(grid_of(game.maze), trap));
  }
  if (const auto* number = std::get_if<BreachNumber>(&finding.data))
    return detail::outline_of(game, result, result.breaches.at(number->index));
  if (finding.code != Code::trap && finding.code != Code::unsolvable)
    return {say::some_breaches(name_of(finding.code))};
  if (const auto* approach = std::get_if<Approach>(&finding.data))
    return {say::no_nearer(game.address(approach->goal), game.address(approach->cell))};
  return {verdict_of(report).sentence};
}

}  // namespace
}  // namespace detail

Message message_of(const Report& report, const Finding& finding) {
  const Explanation told = detail::outline(report, finding);
  return told.cause.empty() ? told.headline : detail::say::because(told.headline, told.cause);
}

Explanation explain(const Report& report, const Finding& finding) {
  if (const auto* number = std::get_if<TrapNumber>(&finding.data)) {
    const CheckResult& result = detail::check_of(report);
    Explanation told = detail::explain_trap(*report.map(), result, result.traps.at(number->index));
    std::uint64_t cells = 0;
    for (const std::size_t index : number->alike) cells += result.traps.at(index).size;
    if (cells > 0)
      told.notes.push_back(detail::say::same_goes_for(
          number->alike.size(), cells, report.map()->address(finding.others.back())));
    return told;
  }
  Explanation told = detail::outline(report, finding);
  if (const auto* approach = std::get_if<Approach>(&finding.data)) {
    const Game& game = *report.map();
    told.notes = detail::story_of(game, approach->start, approach->route, approach->route_kind);
    for (const Message& cause : detail::causes_of(game, detail::check_of(report), *approach))
      told.notes.push_back(cause);
  }
  if (const auto* number = std::get_if<BreachNumber>(&finding.data)) {
    const Breach& breach = detail::check_of(report).breaches.at(number->index);
    if (breach.start)
      told.notes = detail::story_of(*report.map(), *breach.start, breach.route, breach.route_kind);
  }
  detail::List others;
  for (const Cell cell : finding.others) others.push_back(to_string(report.map()->address(cell)));
  if (!others.empty())
    told.notes.push_back(detail::say::same_cause(others.size(), detail::first_few(others, 6)));
  return told;
}

Message how_to_choose(const Report& report, const Choice& choice, const Wording& wording) {
  using namespace detail;
  const Message lead =
      choice.conclusion ? say::reading_gives(choice.reading, choice.outcome) : choice.reading;
  if (!choice.config.empty())
    return say::choose_by_lines(lead, choice.config.starts_with("exclude"), report.map()->config);
  List options;
  for (const Advice& option : choice.options) options.push_back(option_words(option, wording));
  return say::choose_by_options(lead, options);
}

Explanation explain(const Report& report, const Edit& edit) {
  using namespace detail;
  const FixResult* result = report.fixed();
  if (result == nullptr || !result->edits) throw std::invalid_argument("the report has no edits");
  const Game& game = *report.map();
  Explanation told = outline_of(game, edit);
  const auto index = static_cast<std::size_t>(std::ranges::lower_bound(*result->edits, edit) -
                                              result->edits->begin());
  if (index >= result->traps_fixed.size()) return told;
  for (const Meaning* meaning :
       edit.side ? std::vector<const Meaning*>() : meanings_at(game, edit.cell))
    told.notes.push_back(say::it_has_traits(described(meaning->traits), meaning->things));
  told.notes.push_back(purpose_of(game, result->before, result->traps_fixed[index]));
  return told;
}

}  // namespace mazelint
