#include <array>

#include "catalogue/program/help.hpp"
#include "parse/table.hpp"

namespace mazelint::cli {
namespace {

constexpr Command kMain{"mazelint", nullptr, {"", ""}, say::main_opening, say::main_details};

constexpr auto kCommands = std::to_array<Command>({
    {"check", run_check, say::check_summary, say::check_opening, say::check_details},
    {"solve", run_solve, say::solve_summary, say::solve_opening, say::solve_details},
    {"fix", run_fix, say::fix_summary, say::fix_opening, say::fix_details},
    {"init", run_init, say::init_summary, say::init_opening, say::init_details},
    {"explain", run_explain, say::explain_summary, say::explain_opening, say::explain_details},
    {"judge", run_judge, say::judge_summary, say::judge_opening, say::judge_details},
    {"gen", run_gen, say::gen_summary, say::gen_opening, say::gen_details},
    {"stress", run_stress, say::stress_summary, say::stress_opening, say::stress_details,
     "COMMAND"},
});

}  // namespace

const Command& main_command() { return kMain; }
std::span<const Command> commands() { return kCommands; }

const Command* find_command(std::string_view name) {
  const auto found = std::ranges::find(kCommands, name, &Command::name);
  return found == kCommands.end() ? nullptr : &*found;
}

}  // namespace mazelint::cli
