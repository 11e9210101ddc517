#include "lint/known.hpp"

#include "catalogue/findings.hpp"
#include "catalogue/questions.hpp"
#include "lint/doubts.hpp"
#include "maze/grid.hpp"

namespace mazelint::detail {
namespace {

Address address_of(const Game& game, Cell cell) {
  return game.maze.contains(cell) ? grid_of(game.maze).address(cell) : Address{cell};
}

/// Faults without a cell are told apart only by how many they are.
AllowedFinding entry_for(const Remark& fault, const std::vector<Remark>& all) {
  const auto is_alike = [&](const Remark& each) { return each.code == fault.code && !each.cell; };
  return {fault.code, fault.cell,
          fault.cell ? 1 : static_cast<std::uint64_t>(std::ranges::count_if(all, is_alike))};
}

/// Whether the finding is listed, with at least its size. Adds what lists it to `used`.
bool use_allowance(const std::set<AllowedFinding>& listed, const AllowedFinding& finding,
                   std::set<AllowedFinding>& used) {
  bool is_allowed = false;
  for (auto each = listed.lower_bound({finding.code, finding.cell, 0});
       each != listed.end() && each->code == finding.code && each->cell == finding.cell; ++each) {
    used.insert(*each);
    is_allowed = is_allowed || each->size >= finding.size;
  }
  return is_allowed;
}

void add_lost_maps(Analysed& whole, const Known& known, const CheckResult& result) {
  for (const std::size_t map : result.unreachable_maps) {
    if (std::ranges::binary_search(known.reached_maps, map))
      whole.faults.push_back({say::no_longer_reached(grid_of(whole.game.maze).label(map)),
                              std::nullopt,
                              {},
                              {whole.game.maps[map].file}});
  }
}

void tell_unused(Game& game, const CheckResult& result, const std::set<AllowedFinding>& unused) {
  const Allowance known = game.known ? game.known->allowance : Allowance();
  const std::set<Entry> known_entries(known.entries.begin(), known.entries.end());
  const std::set<AllowedFinding> known_findings(known.findings.begin(), known.findings.end());
  std::uint64_t mended = game.known ? game.known->outdated : 0;
  const auto if_on_map = [&](std::optional<Cell> cell) {
    return cell && game.maze.contains(*cell) ? cell : std::nullopt;
  };
  for (const Entry& entry : result.unused_allowances) {
    if (known_entries.contains(entry)) {
      ++mended;
    } else {
      game.warnings.push_back(
          {say::idle_entry(address_of(game, entry.from), address_of(game, entry.to)),
           if_on_map(entry.to)});
    }
  }
  for (const AllowedFinding& finding : unused) {
    if (known_findings.contains(finding)) {
      ++mended;
    } else {
      game.warnings.push_back(
          {say::idle_finding(
               name_of(finding.code),
               finding.cell ? say::at_cell(address_of(game, *finding.cell)) : Message()),
           if_on_map(finding.cell)});
    }
  }
  if (mended > 0 && game.known)
    game.notes.push_back({say::entries_mended(mended, game.known->file)});
}

}  // namespace

CheckOptions options_for(const Game& game, CheckOptions options) {
  options.allow.insert(options.allow.end(), game.allow.begin(), game.allow.end());
  if (game.known) options.allow.push_back(game.known->allowance);
  const auto watch = [&](const auto& each) {
    std::ranges::copy_if(each.cells, std::back_inserter(options.watched),
                         [&](Cell cell) { return game.maze.contains(cell); });
  };
  std::ranges::for_each(game.faults, watch);
  std::ranges::for_each(game.doubts, watch);
  options.keep_cells = options.keep_cells || !options.watched.empty();
  options.open_edges = options.open_edges || game.open_edges;
  options.joined_edges.insert(options.joined_edges.end(), game.joined_edges.begin(),
                              game.joined_edges.end());
  options.minor_maps = game.leftover_maps;
  return options;
}

void apply_allowances(Analysed& whole, const CheckResult& result,
                      const std::vector<Allowance>& allow) {
  std::set<AllowedFinding> listed;
  for (const Allowance& each : allow) listed.insert(each.findings.begin(), each.findings.end());
  std::set<AllowedFinding> used = result.allowed_findings;
  const std::vector<Remark> faults = whole.faults;
  std::erase_if(whole.faults, [&](const Remark& fault) {
    return use_allowance(listed, entry_for(fault, faults), used);
  });
  whole.is_unsolvable_allowed = result.verdict == Verdict::unsolvable &&
                                use_allowance(listed, {Code::unsolvable, {}, 1}, used);
  whole.allowed_findings = result.allowed_breaches + faults.size() - whole.faults.size() +
                           (whole.is_unsolvable_allowed ? 1 : 0);
  if (const std::optional<Known>& known = whole.game.known) add_lost_maps(whole, *known, result);
  std::erase_if(listed, [&](const AllowedFinding& each) { return used.contains(each); });
  tell_unused(whole.game, result, listed);
}

Known all_that_is_found(Game game, CheckOptions options) {
  Known known;
  if (game.maze.starts().empty() || game.maze.goals().empty()) return known;
  options.summary = true;
  game.known.reset();
  known.allowance = allowance_for(game.maze, options_for(game, options));
  known.allowance.reason = "baseline";
  const Analysed whole = analyse(std::move(game), options);
  if (whole.is_unsolvable_allowed)
    std::erase(known.allowance.findings, AllowedFinding{Code::unsolvable});
  for (const Remark& fault : whole.faults)
    known.allowance.findings.push_back(entry_for(fault, whole.faults));
  const std::vector<std::size_t>& unreached = std::get<CheckResult>(whole.result).unreachable_maps;
  for (std::size_t map = 0; whole.game.is_world() && map < whole.game.maps.size(); ++map) {
    if (!std::ranges::binary_search(unreached, map)) known.reached_maps.push_back(map);
  }
  return known;
}

}  // namespace mazelint::detail
