// What each kind of batch asks of a level. python/mazelint/_batches.py names the figures.

#include "batch.hpp"
#include "cells.hpp"
#include "keywords.hpp"
#include "mazelint/player.hpp"

namespace mazelint::python {
namespace {

using Level = Batch::Level;

template <class Number>
std::int64_t figure(Number number) {
  return static_cast<std::int64_t>(number);
}

Conclusion conclusion_of(const CheckResult& result) {
  constexpr std::array kByVerdict{Conclusion::clean, Conclusion::traps, Conclusion::unsolvable,
                                  Conclusion::broken};
  return kByVerdict.at(static_cast<std::size_t>(result.verdict));
}

// A game goes through its report, which knows of doubts and faults. A level of an array has none,
// and a report would take longer than its analysis.

nb::tuple check_all(Batch& batch, Watch& watch, CheckOptions options) {
  const auto figures = [&](const Level& level, Conclusion conclusion, const CheckResult& result) {
    if (options.keep_cells) fill_marks(level.maze, result, level.marks);
    return Batch::Figures{figure(conclusion), figure(is_solvable(result)),
                          figure(result.reachable_cells), figure(result.trap_cells)};
  };
  options.summary = true;
  return batch.run({.marks = options.keep_cells}, options.threads, watch, [&](const Level& level) {
    if (level.game != nullptr) {
      const Report report = report_on(*level.game, options);
      return figures(level, report.verdict(), checked(report));
    }
    const CheckResult result = check(level.maze, options);
    return figures(level, conclusion_of(result), result);
  });
}

nb::tuple solve_all(Batch& batch, Watch& watch, SolveOptions options) {
  const auto figures = [&](const Level& level, Conclusion conclusion, const SolveResult& result) {
    const auto moves = [](const Walk& walk) {
      return walk.outcome == Outcome::arrived ? figure(walk.moves.value_or(0)) : -1;
    };
    if (options.keep_distances) fill_numbers(level.maze, result.distances, level.numbers);
    return Batch::Figures{figure(conclusion), result.shortest ? figure(result.shortest->moves) : -1,
                          moves(result.left), moves(result.right)};
  };
  options.summary = true;
  const Batch::Needs needs{.numbers = options.keep_distances};
  return batch.run(needs, options.threads, watch, [&](const Level& level) {
    if (level.game != nullptr) {
      const Report report = report_on(*level.game, options);
      return figures(level, report.verdict(), *report.solved());
    }
    const SolveResult result = solve(level.maze, options);
    return figures(level, result.shortest ? Conclusion::route : Conclusion::no_route, result);
  });
}

/// A cell's mark is 1 if it is opened, and 2 if it is closed. The edits come last, each as its
/// level, x, y, kind and side.
nb::tuple fix_all(Batch& batch, Watch& watch, FixOptions options) {
  std::vector<std::vector<Edit>> edits(batch.count());
  const auto figures = [&](const Level& level, Conclusion conclusion, const FixResult& result) {
    edits[level.number] = result.edits.value_or(std::vector<Edit>());
    for (const Edit& edit : edits[level.number]) {
      const Cell origin = level.maze.origin();
      const std::int64_t place =
          figure(edit.cell.y - origin.y) * level.maze.width() + edit.cell.x - origin.x;
      if (!edit.side)
        level.marks[static_cast<std::size_t>(place)] = edit.kind == EditKind::open ? 1 : 2;
    }
    return Batch::Figures{figure(conclusion), result.edits ? std::ssize(*result.edits) : -1,
                          result.lower_bound ? figure(*result.lower_bound) : -1,
                          figure(result.minimal)};
  };
  options.max_explained = 0;
  const Batch::Needs needs{.tiles = true, .marks = true, .is_slow = true};
  const nb::tuple answers = batch.run(needs, options.check.threads, watch, [&](const Level& level) {
    if (level.game != nullptr) {
      const Report report = report_on(*level.game, options);
      return figures(level, report.verdict(),
                     report.fixed() != nullptr ? *report.fixed() : FixResult());
    }
    const FixResult result = fix(level.maze, options);
    return figures(level, conclusion_of(result.before), result);
  });
  std::vector<std::int64_t> rows;
  for (std::size_t level = 0; level < edits.size(); ++level) {
    for (const auto& [cell, kind, side] : edits[level])
      rows.insert(rows.end(),
                  {figure(level), cell.x, cell.y, figure(kind), side ? figure(*side) : -1});
  }
  const std::size_t count = rows.size() / 5;
  return nb::make_tuple(answers, array_of(std::move(rows), {count, 5}));
}

/// A cell's mark has a bit for each direction that is safe.
nb::tuple guide_all(Batch& batch, Watch& watch, Keywords& keywords) {
  CheckOptions options{.poll = watch.poller()};
  std::optional<KeyNames> keys;
  keywords.take_limits(options);
  keywords.take("keys", keys);
  keywords.finish();
  const Batch::Needs needs{.tiles = true, .marks = true, .numbers = true};
  return batch.run(needs, options.threads, watch, [&](const Level& level) {
    const Guide found = guide(level.maze, keys, options);
    fill_numbers(level.maze, found.moves_to_goal, level.numbers);
    fill_cells(level.maze, level.marks, [&](Cell /*cell*/, std::size_t number) {
      unsigned bits = 0;
      for (const Direction direction : kDirections)
        bits |= found.safe_moves[number].contains(direction)
                    ? 1U << static_cast<unsigned>(direction)
                    : 0;
      return bits;
    });
    return Batch::Figures{};
  });
}

nb::tuple run_batch(const std::string& kind, nb::handle parts, const nb::dict& given,
                    nb::handle progress) {
  Keywords keywords(given);
  Batch batch(parts);
  Watch watch(progress);
  if (kind == "guide") return guide_all(batch, watch, keywords);
  Analysis analysis = analysis_of(kind, keywords);
  if (auto* checking = std::get_if<CheckOptions>(&analysis))
    keywords.take("keep_cells", checking->keep_cells);
  keywords.finish();
  CheckOptions* checking = checking_in(analysis);
  if (checking == nullptr) return solve_all(batch, watch, std::get<SolveOptions>(analysis));
  checking->poll = watch.poller();
  return kind == "fix" ? fix_all(batch, watch, std::get<FixOptions>(analysis))
                       : check_all(batch, watch, *checking);
}

}  // namespace

void bind_batches(nb::module_& module) {
  module.def("run_batch", run_batch, nb::arg(), nb::arg(), nb::arg(), anything());
  nb::list conclusions;
  for (auto each = figure(Conclusion::failed); each <= figure(Conclusion::no_fix); ++each)
    conclusions.append(text_of(name_of(static_cast<Conclusion>(each))));
  module.attr("conclusions") = conclusions;
}

}  // namespace mazelint::python
