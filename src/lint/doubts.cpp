// Method: the game is analysed again under other readings of its doubts: all that open something,
// all that shut something, and then each alone, or with few doubts every mixture. A doubt matters
// if reading it the other way changes the answer, alone or in the smallest mixture found.

#include "lint/doubts.hpp"

#include <set>

#include "catalogue/doubts.hpp"
#include "catalogue/questions.hpp"
#include "game/source.hpp"
#include "game/trial.hpp"

namespace mazelint::detail {
namespace {

using enum Doubt::Second;

constexpr std::size_t kMostMixed = 4;
constexpr std::size_t kMostAlone = 64;

struct Answer {
  Conclusion conclusion = Conclusion::failed;
  Message outcome{};
  /// What must agree: for a check whether it is clean, and its doubts if so; for a solution its
  /// three lengths.
  std::optional<std::array<std::int64_t, 3>> gist{};
};

/// The loader could not know which maps those are.
Doubt about_unreached(Doubt doubt, const Game& game, const std::vector<std::size_t>& maps) {
  List labels;
  List patterns;
  for (const std::size_t map : maps) {
    const GameMap& own = game.maps[map];
    const std::string path = source_of(own).file_from_config + (own.level ? "/" + *own.level : "");
    const bool has_namesake = labels.emplace_back(grid_of(game.maze).label(map)) != own.name;
    // A bare name would also mean a folder of that name.
    patterns.push_back(own.level && !has_namesake ? own.name : path);
  }
  doubt.remark.message = say::unreached_maps(maps.size(), first_few(labels, 8));
  doubt.choices.insert(doubt.choices.begin(),
                       {say::to_leave_out(), "exclude = " + toml_list(patterns) + "\n"});
  return doubt;
}

/// The doubts without a second reading that the player meets. Without a result, all are met.
std::vector<Doubt> gaps_in(const Game& game, const CheckResult* result) {
  const std::vector<std::size_t> unreached =
      result != nullptr ? result->unreachable_maps : std::vector<std::size_t>();
  // A door or a chest is often drawn on a wall, and used from beside it.
  const auto is_at_hand = [&](Cell cell) {
    return result == nullptr || result->touched.contains(cell) ||
           result->reachable.contains(cell) ||
           std::ranges::any_of(kDirections, [&](Direction side) {
             return result->reachable.contains(next_to(cell, side));
           });
  };
  std::vector<Doubt> gaps;
  std::set<std::string> causes;
  for (const Doubt& doubt : game.doubts) {
    const auto cell = std::ranges::find_if(doubt.cells, is_at_hand);
    if (doubt.second != none || (!doubt.cells.empty() && cell == doubt.cells.end()) ||
        (doubt.map && std::ranges::binary_search(unreached, *doubt.map)) ||
        !causes.insert(doubt.cause()).second)
      continue;
    if (doubt.remark.code != Code::unreached_map) {
      gaps.push_back({doubt.remark, none, doubt.choices});
      if (cell != doubt.cells.end()) gaps.back().remark.cell = *cell;
    } else if (!unreached.empty() && !game.known) {
      gaps.push_back(about_unreached(doubt, game, unreached));
    }
  }
  return gaps;
}

/// `first` is the game under its likelier readings, which alone has the doubts of a whole world.
Answer answer_of(const Report& report, const Game& first) {
  const Conclusion verdict = report.verdict();
  if (const SolveResult* solved = report.solved(); verdict == Conclusion::route) {
    const auto length = [](const Walk& walk) {
      return walk.outcome == Outcome::arrived ? static_cast<std::int64_t>(walk.moves.value_or(0))
                                              : -1;
    };
    const auto written = [](std::int64_t moves) { return moves < 0 ? "∞" : std::to_string(moves); };
    const std::array gist{static_cast<std::int64_t>(solved->shortest.value_or(Path{}).moves),
                          length(solved->left), length(solved->right)};
    return {verdict, say::gives_lengths(gist[0], written(gist[1]), written(gist[2])), gist};
  }
  if (verdict == Conclusion::clean) {
    const std::vector<Doubt> gaps = gaps_in(first, report.check_result());
    if (gaps.empty()) return {verdict, say::gives_clean(), {{}}};
    return {Conclusion::unchecked,
            say::gives_another_doubt(gaps.front().remark.message),
            {{std::ssize(gaps)}}};
  }
  switch (verdict) {
    case Conclusion::traps: return {verdict, say::gives_traps(report.check_result()->trap_cells)};
    case Conclusion::broken: {
      const std::vector<Remark>& faults = Analysed::of(report)->faults;
      return {verdict, !faults.empty()
                           ? faults.front().message
                           : say::some_breaches(name_of(report.findings().front().code))};
    }
    case Conclusion::skipped: return {verdict, say::gives_no_start()};
    default: return {verdict, say::gives_no_route()};
  }
}

Analysis only_counts(Analysis analysis) {
  if (const auto* fixing = std::get_if<FixOptions>(&analysis))
    analysis = CheckOptions(fixing->check);
  if (auto* checking = std::get_if<CheckOptions>(&analysis)) checking->summary = true;
  if (auto* solving = std::get_if<SolveOptions>(&analysis)) solving->summary = true;
  return analysis;
}

class Trials {
 public:
  /// The numbers of the doubts that are read the second way.
  using Mixture = std::set<std::size_t>;

  Trials(const Report& report, const Analysis& analysis)
      : game_(*report.map()), analysis_(only_counts(analysis)), first_(answer_of(report, game_)) {
    std::set<std::string> causes;
    for (const Doubt& doubt : game_.doubts) {
      const bool is_plausible = doubt.second != none && (doubt.second != excuses || !first_.gist);
      if (is_plausible && causes.insert(doubt.cause()).second) doubts_.push_back(&doubt);
    }
  }

  std::vector<Doubt> those_that_matter() {
    std::vector<Doubt> found;
    for (std::size_t doubt = 0; doubt < std::min(doubts_.size(), kMostAlone); ++doubt) {
      if (differs({doubt})) found.push_back(told(doubt, {doubt}));
    }
    if (!found.empty()) return found;
    for (Mixture mixture : mixtures()) {
      if (!differs(mixture)) continue;
      for (const std::size_t doubt : Mixture(mixture)) {
        mixture.erase(doubt);
        if (answers_.size() > 4 * kMostAlone || !differs(mixture)) mixture.insert(doubt);
      }
      for (const std::size_t doubt : mixture) found.push_back(told(doubt, mixture));
      break;
    }
    return found;
  }

 private:
  [[nodiscard]] std::vector<Mixture> mixtures() const {
    const std::size_t count = doubts_.size();
    std::vector<Mixture> all(count <= kMostMixed ? std::size_t{1} << count : 3);
    for (std::size_t doubt = 0; doubt < count; ++doubt) {
      if (count > kMostMixed)
        all[static_cast<std::size_t>(doubts_[doubt]->second) - 1].insert(doubt);
      for (std::size_t bits = 0; count <= kMostMixed && bits < all.size(); ++bits) {
        if ((bits >> doubt & 1U) != 0) all[bits].insert(doubt);
      }
    }
    return all;
  }

  const Answer& answer_to(const Mixture& mixture) {
    if (const auto known = answers_.find(mixture); known != answers_.end()) return known->second;
    std::vector<Choice> choices;
    for (const std::size_t doubt : mixture) choices.push_back(doubts_[doubt]->choices.at(1));
    try {
      Game other = game_.readings->with(choices);
      other.known = game_.known;
      return answers_[mixture] = answer_of(Report(analyse(std::move(other), analysis_)), game_);
    } catch (const Error& error) {
      // Whoever named a start or a goal has said that it is no wall.
      return answers_[mixture] = error.code() == Code::on_wall && mixture.size() == 1
                                     ? first_
                                     : Answer{Conclusion::failed, error.message()};
    }
  }

  bool differs(const Mixture& mixture) {
    return !mixture.empty() && answer_to(mixture).gist != first_.gist;
  }

  Doubt told(std::size_t number, const Mixture& mixture) {
    Doubt doubt = *doubts_[number];
    const Answer& other = answer_to(mixture);
    doubt.choices[0].conclusion = first_.conclusion;
    doubt.choices[0].outcome = first_.outcome;
    doubt.choices[1].conclusion = other.conclusion;
    doubt.choices[1].outcome =
        mixture.size() > 1 ? say::gives_with_others(other.outcome) : other.outcome;
    return doubt;
  }

  const Game& game_;
  Analysis analysis_;
  Answer first_;
  std::vector<const Doubt*> doubts_;
  std::map<Mixture, Answer> answers_;
};

}  // namespace

void weigh_doubts(Report& report, const Analysis& analysis) {
  Analysed& whole = *Analysed::of(report);
  Game& game = whole.game;
  const Conclusion verdict = report.verdict();
  const bool is_fixed =
      report.conclusion() == Conclusion::fixable || report.conclusion() == Conclusion::no_fix;
  std::vector<Doubt> open;
  if (is_fixed) {
    std::set<std::string> causes;
    for (const Doubt& doubt : game.doubts) {
      if (doubt.second == none || doubt.second == excuses || !causes.insert(doubt.cause()).second)
        continue;
      game.notes.push_back({say::took_reading(doubt.remark.message, doubt.choices[0].reading),
                            doubt.remark.cell,
                            {},
                            doubt.remark.place});
    }
  } else if (has_readings(game)) {
    open = Trials(report, analysis).those_that_matter();
  }
  const bool may_be_clean =
      report.solved() == nullptr && (verdict == Conclusion::clean || !open.empty());
  for (Doubt& gap : gaps_in(game, report.check_result())) {
    if (may_be_clean) {
      open.push_back(std::move(gap));
    } else if (gap.remark.code != Code::unreached_map && verdict != Conclusion::skipped) {
      game.warnings.push_back(std::move(gap.remark));
    }
  }
  whole.doubts = std::move(open);
}

}  // namespace mazelint::detail
