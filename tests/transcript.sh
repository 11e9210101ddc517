#!/usr/bin/env bash
# Runs the commands in the `console` blocks of a Markdown file, and compares what they print.
# usage: transcript.sh MAZELINT FILE [--update]
#
# A command follows "$ " and goes on after "> ". Both output streams are shown, and then any status
# but 0. All commands of a file share one shell, in a scratch folder with a copy of examples/.
set -uo pipefail
transcript_file=$(realpath "$2")
transcript_scratch=$(mktemp -d)
trap 'rm -rf "$transcript_scratch"' EXIT
PATH=$(dirname "$(realpath "$1")"):$PATH
unset "${!LC_@}"
export LANG=C.UTF-8 MAZELINT_SOURCE
MAZELINT_SOURCE=$(realpath "$(dirname "$0")/..")
unset GITHUB_WORKSPACE NO_COLOR
mkdir -p "$transcript_scratch/work/.git"
cp -r "$MAZELINT_SOURCE/examples" "$transcript_scratch/work"
cd "$transcript_scratch/work" || exit 2

run_pending() {
  [[ -n $pending ]] || return 0
  eval "$pending" </dev/null 2>&1 || echo "[status $?]"
  pending=
  commands=$((commands + 1))
}

pending='' in_block=false commands=0
while IFS= read -r line; do
  if ! $in_block; then
    [[ $line == '```console' ]] && in_block=true
  elif [[ -n $pending && ($line == '> '* || $line == '>') ]]; then
    pending+=$'\n'${line:2}
  else
    run_pending
    case $line in
      '$ '*) pending=${line:2} ;;
      '```') in_block=false ;;
      *) continue ;;
    esac
  fi
  printf '%s\n' "$line"
done <"$transcript_file" >"$transcript_scratch/actual"

if [[ ${3-} == --update ]]; then
  cp "$transcript_scratch/actual" "$transcript_file"
fi
echo "ran $commands commands"
((commands > 0)) && diff -u "$transcript_file" "$transcript_scratch/actual"
