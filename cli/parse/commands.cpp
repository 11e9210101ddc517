#include <array>

#include "parse/table.hpp"

namespace mazelint::cli {
namespace {

constexpr Command kMain{
    "mazelint", nullptr,
    "Finds where a player can get stuck in a grid maze, and how long the way out is.",
    R"(It reads text mazes, micromouse and Moving AI files, pictures, and Tiled and LDtk levels.

Examples:
  mazelint check level.txt              where can the player get stuck?
  mazelint init game/                   how are this game's maps linked?
  mazelint fix level.txt                what is the least to change?
  mazelint solve maze.png               how long is the way out?
  mazelint judge csp < input.txt        what should my solution print?
  mazelint stress poj solution.cpp      what does it get wrong, and why?

'mazelint COMMAND --help' tells more. Status 2 means that the job could not be done.)"};

constexpr auto kCommands = std::to_array<Command>({
    {"check", run_check, "Find and explain where the player can get stuck",
     R"(A trap is a group of cells that the player can reach, and from which no goal can be reached.

Examples:
  mazelint check level.txt --picture traps.svg
  mazelint check level.txt --tile '~=ice' --tile 'k=key=red' --tile 'D=door=red'
  mazelint check levels/ --annotate github --fail-on-warning
  mazelint check --world game/ --start town:20,20 --picture world.svg
  mazelint check --world game/ --baseline known.txt --sarif findings.sarif
  mazelint check --format csp --show to-goal input.txt

Traits: floor wall exit_to=DIR,.. enter_from=DIR,.. start goal ice name=N teleport=N respawn
        key=K door=K lock=K toggle=K drop=K barrier=K push=DIR warp=ADDRESS warp_when=DIR,..
        spin=DIR stop drift=DIR jump=DIR,.. height=N bridge water=N shore
        visit off_limits after=K fixed
Config: mazelint.toml holds a legend, rules for the things of editor levels, deliberate traps,
        the ends of a world, the keys held at the start, and maps to leave out.
Status: 0 clean; 1 traps, unsolvable or broken; 2 unchecked, skipped, or the job could not be done.)"},

    {"solve", run_solve, "Find the shortest path, and follow the wall with either hand",
     R"(Examples:
  mazelint solve maze.png --picture walks.svg
  mazelint solve maze.jpg --art --walks shortest --picture answer.png
  mazelint solve arena.map --start 22,20 --goal 19,44 --json
  mazelint solve input.txt --level 2 --trace left
  mazelint solve mazes/ --picture 'out/{}.png'

Status: 0 a route exists, 1 none does, 2 unchecked, or the job could not be done.)"},

    {"fix", run_fix, "Find the fewest edits that remove every trap",
     R"(Examples:
  mazelint fix level.txt --output level.txt
  mazelint fix cave.tmx --edits close --picture edits.png
  mazelint fix level.txt --tile '%=wall fixed'
  mazelint fix --world game/

Status: 0 clean or a fix was found, 1 none was, 2 unchecked, or the job could not be done.)"},

    {"init", run_init, "Study a game's maps, and write a config for them",
     R"(It finds the doors, walls and start of a Tiled or LDtk game, writes mazelint.toml, and says what
a check then gives. It never replaces a config.

Examples:
  mazelint init
  mazelint init assets/maps

Status: 0 the config was written, 2 it was not.)"},

    {"explain", run_explain, "Say what a finding, doubt or error means",
     R"(Examples:
  mazelint explain too-early
  mazelint explain unreached-map)"},

    {"judge", run_judge, "Print what the judge of either founding problem expects",
     R"(Examples:
  mazelint judge csp < input.txt
  mazelint judge csp --mark input.txt
  mazelint judge poj --strict tests/*.in

Status: 0 for any answer, 1 if --strict finds a fault, 2 for an unreadable input.)"},

    {"gen", run_gen, "Make a random map from a seed",
     R"(Examples:
  mazelint gen csp --seed 7
  mazelint gen poj --cases 10 --size 40x40 --loops 0.3
  mazelint gen maze --size 16x16 --format lattice
  mazelint gen csp --want traps --size 8x5 --picture sample.png
  mazelint gen csp --suite problem/ --layout kattis)"},

    {"stress", run_stress, "Find and shrink an input that a solution gets wrong",
     R"(The report names the likely mistake. A source file is built once, and CXX and CC name the
compilers. A command follows '--', and is run without a shell.

Examples:
  mazelint stress csp solution.cpp
  mazelint stress csp -- ./solution
  mazelint stress poj --runs 1000 --save failing.in -- python3 solution.py

Status: 0 no failing input was found, 1 one was, 2 the solution could not be built or started.)",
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
