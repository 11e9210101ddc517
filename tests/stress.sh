#!/usr/bin/env bash
# `stress` and `gen --suite` against right, wrong and unruly solutions.
# usage: stress.sh MAZELINT SOLUTIONS SOLUTIONS_WITH_ASAN
set -euo pipefail
mazelint=$1 solutions=$2 checked_solutions=$3
# shellcheck source=tests/support/stress.sh
source "$(dirname "$0")/support/stress.sh"

passes_suite() {
  local problem=$1 input
  shift
  for input in "$problem"/*.in; do
    timeout 1 "$@" <"$input" >answer 2>/dev/null || return 1
    diff -qZB answer "${input%.in}.out" >/dev/null || return 1
  done
}

# caught FAULT PROGRAM PROBLEM MISTAKE
caught() {
  local fault=$1 problem=$3
  shift
  expect 1 "$fault" "$problem" --seed 1 --time-limit 0.5 --save failing.in -- "$@"
  "$mazelint" judge "$problem" --strict failing.in >/dev/null || fail "the input for $* is not valid"
  if passes_suite "$problem" "$@" 2>/dev/null; then fail "the suite misses $*"; fi
}

for problem in csp poj; do
  "$mazelint" gen $problem --suite $problem >report 2>&1
  expect 0 "passed on 300" $problem --time-limit 20 -- "$solutions" $problem right
  never_says "likely mistake"
  says "within the judge's 1 s"
  passes_suite $problem "$solutions" $problem right || fail "the $problem suite rejects the right solution"
done

expect 0 "passed on 5" csp --runs 5 -- "$solutions" csp right <&-

while read -r problem mistake name; do
  caught "likely mistake: your solution $name" "$solutions" "$problem" "$mistake"
  grep -qx "likely mistake: your solution $name" report || fail "$mistake has another name"
  read -r rows columns <failing.in
  [[ $problem == poj ]] || ((rows * columns <= 8)) || fail "$mistake shrank only to $rows by $columns"
done <<'END'
csp stops-at-goal stops at T
csp breaks-at-goal stops at T
csp counts-walls counts walls and cells that cannot be reached
csp enters-walls steps onto walls
csp floods-forward searches forward from T
csp asks-own-mask tests the wrong cell in the backward search
csp forgets-to-turn tests the wrong direction in the backward search
csp counts-unreachable counts cells that cannot be reached
csp limits-entry limits entry instead of exit
csp limits-both limits entry as well as exit
csp swaps-pipes swaps '-' and '|'
csp dot-is-floor takes '.' as open floor
csp dot-is-wall takes '.' as a wall
csp dot-leads-up lets '.' lead up
csp swaps-axes swaps rows and columns in its moves
csp zero-is-stuck prints I'm stuck! when there is no trap
csp never-stuck is wrong only where T cannot be reached
csp swaps-sides mixes up the width and the height
poj swaps-hands swaps the hands
poj left-twice uses the left hand twice
poj right-twice uses the right hand twice
poj shortest-first prints the shortest path first
poj counts-moves counts moves instead of cells
poj shortest-in-moves counts moves instead of cells in the shortest path
poj follows-in-moves counts moves instead of cells in the walks along the wall
poj counts-once counts each cell only once
poj backtracks leaves out the dead ends
poj one-maze answers only the first maze
poj depth-first finds a way that is not the shortest
poj swaps-sides mixes up the width and the height
poj keeps-state keeps state between mazes
END
[[ $(head -n 1 failing.in) == 2 ]] || fail "left-over state did not shrink to two mazes"
says "in maze 2, the third number, the shortest path, is"
says "--level 2 --show distances"

# Only the extreme inputs reach these limits.
caught "your solution gives up on a long walk" "$solutions" poj caps-walk
says "a valid input can have 1947"
caught "your solution gives up on a long path" "$solutions" poj caps-path
caught "your solution gives up on a long path" "$solutions" csp caps-path
caught "your solution has no room for many mazes" "$solutions" poj caps-mazes
[[ $(head -n 1 failing.in) == 101 ]] || fail "the mazes did not shrink to one more than fit"

caught "curly apostrophe" "$solutions" csp curly

# These are in no catalogue.
unnamed() {
  caught "$@"
  never_says "likely mistake"
}
unnamed time-out "$solutions" csp forgets-marks
unnamed "SUMMARY: AddressSanitizer" "$checked_solutions" csp small-array
never_says "why that is the answer"
unnamed "wrong answer" "$solutions" csp counts-in-a-byte
unnamed "wrong answer" "$solutions" csp small-queue
unnamed "wrong answer" "$solutions" csp skips-first-column
unnamed "the second number, the right hand" "$solutions" poj right-too-long
says "--trace right"

expect 1 "endless output" csp -- yes
expect 1 "(nothing)" csp -- true

# A solution finds what its command names, and cannot write over the user's files.
echo mine >out.txt
cp "$solutions" solver
cat >messy.sh <<'END'
cd "$(dirname "$0")"
echo theirs | tee out.txt "$2" >new.txt
./solver csp "$1"
END
expect 0 passed csp --runs 3 -- sh ./messy.sh right out.txt
expect 0 passed csp --runs 3 -- sh -c 'rm -f out.txt; ./solver csp right'
expect 0 passed csp --runs 3 -- ./solver csp right
[[ $(<out.txt) == mine && ! -e new.txt ]] || fail "a solution wrote in the working folder"

# Each run leaves a child in a session of its own, and writes down both process numbers.
cat >forker <<'END'
#!/bin/sh
setsid sleep 60 &
echo $$ $! >>"$PIDS"
exec sleep 60
END
chmod +x forker
export PIDS=$PWD/pids

none_survive() {
  local pid
  for pid in $(<pids); do
    [[ ! -d /proc/$pid ]] || fail "process $pid survived $1"
  done
  rm pids
}

expect 1 time-out csp --time-limit 0.3 -- ./forker
none_survive "a time-out"

env --default-signal=INT "$mazelint" stress csp --time-limit 50 -- ./forker >report 2>&1 &
until [[ -s pids ]]; do sleep 0.05; done
kill -INT $!
if wait $!; then fail "Ctrl-C was ignored"; fi
none_survive Ctrl-C
echo "every wrong solution was caught"
