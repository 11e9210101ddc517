#!/usr/bin/env bash
# `stress` and `gen --suite` against right, wrong and unruly solutions.
# usage: stress.sh MAZELINT SOLUTIONS SOLUTIONS_WITH_ASAN
set -euo pipefail
mazelint=$1 solutions=$2 checked_solutions=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "FAILED: $*"
  cat report
  exit 1
}

# expect STATUS WORDS ARGUMENT...: what `mazelint stress` must end with and say.
expect() {
  local wanted=$1 words=$2 status=0
  shift 2
  "$mazelint" stress "$@" >report 2>&1 || status=$?
  [[ $status == "$wanted" ]] || fail "status $status for $*"
  grep -qF "$words" report || fail "no '$words' for $*"
}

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
  expect 1 "$fault" "$problem" --time-limit 0.5 --save failing.in -- "$@"
  "$mazelint" judge "$problem" --strict failing.in >/dev/null || fail "the input for $* is not valid"
  if passes_suite "$problem" "$@" 2>/dev/null; then fail "the suite misses $*"; fi
}

for problem in csp poj; do
  "$mazelint" gen $problem --suite $problem 2>report
  expect 0 "passed on 300" $problem --time-limit 20 -- "$solutions" $problem right
  passes_suite $problem "$solutions" $problem right || fail "the $problem suite rejects the right solution"
done

for mistake in stops-at-goal floods-forward counts-unreachable limits-entry swaps-sides curly; do
  caught "wrong answer" "$solutions" csp $mistake
  read -r rows columns <failing.in
  ((rows * columns <= 6)) || fail "$mistake shrank only to $rows by $columns"
done
grep -q "curly apostrophe" report || fail "no hint about the apostrophe"
caught time-out "$solutions" csp forgets-marks
caught crash "$checked_solutions" csp small-array
caught "wrong answer" "$solutions" poj swaps-hands
caught "wrong answer" "$solutions" poj keeps-state
[[ $(head -n 1 failing.in) == 2 ]] || fail "left-over state did not shrink to two mazes"

expect 2 "cannot start" csp -- ./missing
expect 1 "endless output" csp -- yes
expect 1 "(nothing)" csp -- true

# Each run leaves a child in a session of its own, and writes down both process numbers.
cat >forker <<'END'
#!/bin/sh
setsid sleep 60 &
echo $$ $! >>pids
exec sleep 60
END
chmod +x forker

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
