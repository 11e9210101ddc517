#pragma once

// What each `--help` ends with.

namespace mazelint::cli {

inline constexpr const char* kMainExamples = R"(Examples:
  mazelint check level.txt              where can the player get stuck?
  mazelint fix level.txt                what is the least to change?
  mazelint solve maze.png               how long is the way out?
  mazelint judge csp < input.txt        what should my solution print?
  mazelint stress poj solution.cpp      what does it get wrong, and why?

'mazelint COMMAND --help' tells more. Status 2 means that the job could not be done.)";

inline constexpr const char* kJudgeExamples = R"(Examples:
  mazelint judge csp < input.txt
  mazelint judge csp --mark input.txt
  mazelint judge poj --strict tests/*.in

Status: 0 for any answer, 1 if --strict finds a fault, 2 for an unreadable input.)";

inline constexpr const char* kCheckExamples = R"(Examples:
  mazelint check level.txt --picture traps.svg
  mazelint check level.txt --tile '~=ice' --tile 'k=key=red' --tile 'D=door=red'
  mazelint check levels/ --annotate github --fail-on-warning
  mazelint check --world game/ --start town:20,20 --picture world.svg
  mazelint check --format csp --show to-goal input.txt

Traits: floor wall exit_to=DIR,.. enter_from=DIR,.. start goal ice name=N teleport=N respawn
        key=K door=K lock=K toggle=K drop=K barrier=K push=DIR warp=PLACE warp_when=DIR,..
        fixed
Status: 0 clean, 1 traps or unsolvable, 2 the job could not be done.)";

inline constexpr const char* kSolveExamples = R"(Examples:
  mazelint solve maze.png --picture walks.svg
  mazelint solve maze.jpg --art --walks shortest --picture answer.png
  mazelint solve arena.map --start 22,20 --goal 19,44 --json
  mazelint solve input.txt --level 2 --trace left
  mazelint solve mazes/ --picture 'out/{}.png'

Status: 0 a route exists, 1 none does, 2 the job could not be done.)";

inline constexpr const char* kFixExamples = R"(Examples:
  mazelint fix level.txt --output level.txt
  mazelint fix cave.tmx --edits close --picture edits.png
  mazelint fix level.txt --tile '%=wall fixed'
  mazelint fix --world game/

Status: 0 clean or a repair was found, 1 none was, 2 the job could not be done.)";

inline constexpr const char* kGenExamples = R"(Examples:
  mazelint gen csp --seed 7
  mazelint gen poj --cases 10 --size 40x40 --loops 0.3
  mazelint gen maze --size 16x16 --format lattice
  mazelint gen csp --want traps --size 8x5 --picture sample.png
  mazelint gen csp --suite problem/ --layout kattis)";

inline constexpr const char* kStressExamples =
    R"(A source file is built once. A command follows '--', and is run without a shell.

Examples:
  mazelint stress csp solution.cpp
  mazelint stress csp -- ./solution
  mazelint stress poj --runs 1000 --save failing.in -- python3 solution.py

Status: 0 no failing input was found, 1 one was, 2 the solution could not be built or started.)";

}  // namespace mazelint::cli
