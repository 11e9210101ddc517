#!/usr/bin/env bash
# A "solution" to the CSP problem for `mazelint stress` to catch: it forgets that the player may
# walk on through the goal. It borrows mazelint for the rest, with a goal that has no exit.
answer=$(mazelint check --format csp --tile 'T=goal exit_to=' --summary --json)
traps=${answer#*\"trap_cells\":}
traps=${traps%%,*}
if [[ $traps == null ]]; then echo "I'm stuck!"; else echo "$traps"; fi
