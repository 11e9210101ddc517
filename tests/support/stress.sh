#!/usr/bin/env bash
# What the tests of `stress` share. They work in a scratch folder.
export LC_ALL=C.UTF-8
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

fail() {
  echo "FAILED: $*"
  cat report
  exit 1
}

says() { grep -qF -- "$1" report || fail "no '$1'"; }
never_says() { ! grep -qF -- "$1" report || fail "there is '$1'"; }

# expect STATUS WORDS ARGUMENT...: what `mazelint stress` must end with and say.
expect() {
  local wanted=$1 words=$2 status=0
  shift 2
  "${mazelint:?}" stress "$@" >report 2>&1 || status=$?
  [[ $status == "$wanted" ]] || fail "status $status for $*"
  says "$words"
}
