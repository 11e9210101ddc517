#!/usr/bin/env bash
# `stress` with source files, and with what cannot be built or started. usage: stress_sources.sh MAZELINT
set -euo pipefail
mazelint=$1
# shellcheck source=tests/support/stress.sh
source "$(dirname "$0")/support/stress.sh"
mkdir temporary
export TMPDIR=$PWD/temporary

replay() { sed -n '/^to run this input again/,$p' report | sed '1d; / | mazelint /d' | bash 2>&1 || true; }

# Each is right on the smallest map.
cat >old.cpp <<'END'
#include <cstdio>
#include <iostream>
using namespace std;
int size[3];
int main() {
  char line[99];
  int* leak = new int;
  gets(line);
  size[line[2] - '0'] = *leak = 0;
  puts("0");
}
END
expect 1 "old.cpp:9" csp old.cpp --seed 1
says "compiles only with -std=gnu++98"
[[ $(replay) == *"old.cpp:9"* ]] || fail "the replay did not crash"

printf '#include <math.h>\n#include <stdio.h>\nint main(int n, char** v) { printf("%%g\\t!", log(n)); }\n' >'my solution.c'
expect 1 $'  0\t!' csp 'my solution.c'
[[ $(replay) == *$'0\t!' ]] || fail "the replay printed something else"

echo 'int main() { return x; }' >broken.cpp
expect 2 "broken.cpp:1:" csp broken.cpp
says "does not compile"
CXX=no-such-compiler expect 2 "it is needed for 'broken.cpp'" csp broken.cpp
expect 2 "cannot read 'missing.cpp'" csp missing.cpp
expect 2 "--save would replace" csp broken.cpp --save broken.cpp

printf 'def a(): b()\ndef b(): a()\na()\n' >deep.py
expect 1 RecursionError csp deep.py
echo 'print "0"' >broken.py
expect 2 SyntaxError csp broken.py
expect 2 "cannot start 'missing.py'" csp -- python3 missing.py
expect 1 "\$'" csp -- python3 -c $'x = "it\'s"\nprint(x)'
[[ $(replay) == "it's" ]] || fail "the replay ran another command"

# Its start-up takes longer than the limit, and is no time-out.
printf 'import time\nwhile time.process_time() < 0.6: pass\nprint(0)\n' >slow.py
expect 0 "of start-up" csp slow.py --runs 1 --time-limit 0.5 --seed 1

expect 2 "No such file" csp -- ./missing
expect 2 "it is a folder" csp -- ./temporary
expect 2 "leave out the '--'" csp -- ./broken.cpp
printf '#!/bin/sh\r\necho 0\r\n' >script
expect 2 "not executable" csp -- ./script
chmod +x script
expect 2 "Windows line ending" csp -- ./script
printf '#!/no/python\n' >script
expect 2 "its interpreter, '/no/python'" csp -- ./script
echo 'echo 0' >script
expect 2 "no #! line" csp -- ./script

if command -v javac >/dev/null || [[ -v CI ]]; then
  printf '// \xc3\xd4\xb9\xac\npackage a.b;\nclass Cell {}\npublic class Main {\n' >solution.java
  echo 'public static void main(String[] words) { System.out.println(0); } }' >>solution.java
  expect 1 "wrong answer" csp solution.java --seed 1
  [[ $(replay) == 0 ]] || fail "the Java replay printed something else"
  JAVA_TOOL_OPTIONS=-Xmx2m expect 2 "the compiler ran out of memory" csp solution.java
  never_says "does not compile"
  echo 'class Main { public static void main(String[] w) { long[][] a = new long[1 << 30][1 << 30]; } }' >greedy.java
  JAVA_TOOL_OPTIONS=-Xmx64m expect 1 "out of memory, on input 1" csp greedy.java --seed 1
  echo '}' >>solution.java
  expect 2 "solution.java:6" csp solution.java
fi
[[ -z $(ls temporary) ]] || fail "a build was left behind"
echo "every source was built or refused"
