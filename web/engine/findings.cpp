// What a check has to say, with the cells that each part is about.

#include "replies.hpp"

#include <algorithm>
#include <sstream>

#include "cells.hpp"

namespace mazelint::web {
namespace {

/// The cell of a map that is nearest to an address beyond its edge.
std::optional<Cell> nearest_to(const World& world, std::string_view address, const Error& error) {
  const auto* first = std::get_if<Address>(error.message().value("first"));
  const auto* last = std::get_if<Address>(error.message().value("last"));
  const std::size_t colon = address.rfind(':');
  if (first == nullptr || last == nullptr || colon == std::string_view::npos) return std::nullopt;
  std::istringstream numbers{std::string(address.substr(colon + 1))};
  Cell cell;
  if (char comma = 0; !(numbers >> cell.x >> comma >> cell.y) || !numbers.eof())
    return std::nullopt;
  cell = {std::clamp(cell.x, first->cell.x, last->cell.x),
          std::clamp(cell.y, first->cell.y, last->cell.y)};
  return world.find(to_string(Address{cell, std::string(address.substr(0, colon))}));
}

/// Where the warp of a message leads, or would.
std::optional<Cell> target_in(const Game& game, const Message& message) {
  const auto* address = std::get_if<Quoted>(message.value("address"));
  if (address == nullptr || !game.world) return std::nullopt;
  try {
    return game.world->find(address->text);
  } catch (const Error& error) {
    return nearest_to(*game.world, address->text, error);
  }
}

Json remark_of(const Game& game, const Remark& remark, const Voice& voice) {
  Json told = voice(remark);
  if (!remark.cell) return told;
  told["cell"] = index_of(game.maze, *remark.cell);
  if (const std::optional<Cell> target = target_in(game, remark.message))
    told["ends"] = {told["cell"], index_of(game.maze, *target)};
  return told;
}

Json remarks_of(const Game& game, const std::vector<Remark>& remarks, const Voice& voice) {
  Json list = Json::array();
  for (const Remark& remark : remarks) list.push_back(remark_of(game, remark, voice));
  return list;
}

struct Route {
  Cell start;
  std::string_view letters;
};

std::optional<Route> route_to(const Report& report, const Finding& finding) {
  if (const auto* approach = std::get_if<Approach>(&finding.data))
    return Route{approach->start, approach->route};
  if (const auto* number = std::get_if<TrapNumber>(&finding.data)) {
    const Trap& trap = report.checked()->traps[number->index];
    return Route{trap.start, trap.route};
  }
  const auto* number = std::get_if<BreachNumber>(&finding.data);
  if (number == nullptr) return std::nullopt;
  const Breach& breach = report.checked()->breaches[number->index];
  return breach.start ? std::optional(Route{*breach.start, breach.route}) : std::nullopt;
}

const char* mark_of(const Finding& finding) {
  if (std::holds_alternative<Message>(finding.data)) return "fault";
  switch (finding.code) {
    case Code::trap: return "noReturn";
    case Code::unsolvable: return "nearest";
    case Code::unreachable: return "unreachable";
    case Code::too_early: return "tooEarly";
    default: return "outOfBounds";
  }
}

void add_trap(const Game& game, const Trap& trap, Json& card) {
  if (trap.allowed) card.update({{"mark", "allowed"}, {"reason", *trap.allowed}});
  if (!trap.entry) return;
  const auto [from, to] = *trap.entry;
  card["brink"] = {{"cell", index_of(game.maze, from)}, {"move", std::string{trap.route.back()}}};
  if (game.locate(from).map != game.locate(to).map || (from.x != to.x && from.y != to.y))
    card["ends"] = {index_of(game.maze, from), index_of(game.maze, to)};
}

Json card_of(const Report& report, const Finding& finding, const Voice& voice) {
  const auto* fault = std::get_if<Message>(&finding.data);
  Json card =
      remark_of(*report.map(),
                {fault != nullptr ? *fault : Message(), finding.cell, {}, finding.place}, voice);
  card.update(voice(explain(report, finding)));
  const std::optional<Route> route = route_to(report, finding);
  card.update({{"mark", mark_of(finding)}, {"hasRoute", route && !route->letters.empty()}});
  if (const auto* number = std::get_if<TrapNumber>(&finding.data))
    add_trap(*report.map(), report.checked()->traps[number->index], card);
  return card;
}

}  // namespace

Json doubt_of(const Game& game, const Doubt& doubt, const Voice& voice) {
  Json told = remark_of(game, doubt.remark, voice);
  told["choices"] = Json::array();
  for (const Choice& choice : doubt.choices) {
    Json options = Json::object();
    for (const Advice& each : choice.options)
      options[std::string(name_of(each.option))] = each.values;
    told["choices"].push_back({{"reading", voice(choice.reading)},
                               {"outcome", voice(choice.outcome)},
                               {"config", choice.config},
                               {"options", options}});
  }
  return told;
}

Json doubts_of(const Report& report, const Voice& voice) {
  Json list = Json::array();
  for (const Doubt& doubt : report.doubts()) list.push_back(doubt_of(*report.map(), doubt, voice));
  return list;
}

Json verdict_in(const Report& report, const Voice& voice) {
  const VerdictWords verdict = verdict_of(report);
  return {{"word", voice(verdict.word)},
          {"sentence", voice(verdict.sentence)},
          {"note", voice(verdict.note)}};
}

Json checked_of(const Opened& opened, const Voice& voice) {
  const Report& report = opened.checked();
  const Game& game = opened.game();
  const CheckResult* result = report.checked();
  Json checked{{"conclusion", name_of(report.verdict())},
               {"verdict", verdict_in(report, voice)},
               {"cards", Json::array()},
               {"hasMore", result != nullptr && (result->traps_truncated ||
                                                 result->breaches.size() < result->breach_count)},
               {"doubts", doubts_of(report, voice)},
               {"warnings", remarks_of(game, game.warnings, voice)},
               {"notes", remarks_of(game, game.notes, voice)}};
  for (const Finding& finding : opened.cards)
    checked["cards"].push_back(card_of(report, finding, voice));
  if (result != nullptr && result->verdict != Verdict::unsolvable)
    checked["trapCells"] = result->trap_cells;
  return checked;
}

Json trace(const Opened& opened, std::size_t card) {
  const std::optional<Route> route =
      card < opened.cards.size() ? route_to(opened.checked(), opened.cards[card]) : std::nullopt;
  return route ? line_of(opened.game().maze, route->start, route->letters) : Json::array();
}

}  // namespace mazelint::web
