# shellcheck shell=bash
# For tests that are shell scripts. A script sources this, defines functions named test_*, and ends with
# `run_tests "$@"`. Each test runs in an empty folder, with mahjong on PATH; arguments choose tests by name.

SRC=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
export SRC ZOO=$SRC/corpus/solutions
skipped_status=77

# In a subshell, as in "$(helper)", exit would end only that. So it leaves a mark for run_tests.
fail() {
  echo "$*" >&2
  : >"${shown:-/dev/null}${shown:+.failed}"
  exit 1
}

skip() {
  echo "$*" >&2
  exit $skipped_status
}

# run STATUS COMMAND...: requires the exit status, and keeps both streams for `shows` and `hides`.
run() {
  local wanted=$1 status=0
  shift
  "$@" >"$shown" 2>&1 || status=$?
  [[ $status == "$wanted" ]] || fail "$(head -c 6000 "$shown")"$'\n'"exit status $status, not $wanted: $*"
}

shows() {
  local text
  for text; do grep -qF -- "$text" "$shown" || fail "$(head -c 6000 "$shown")"$'\n'"not shown: $text"; done
}

hides() {
  local text
  for text; do ! grep -qF -- "$text" "$shown" || fail "$(head -c 6000 "$shown")"$'\n'"shown: $text"; done
}

same() { [[ $1 == "$2" ]] || fail "got: $1"$'\n'"wanted: $2"; }

absent() { [[ ! -e $1 ]] || fail "$1 is there: $(find "$1")"; }

# json FILE EXPRESSION: prints a Python expression of the file's content, `it`.
json() {
  /usr/bin/python3 -c 'import json, sys; it = json.load(open(sys.argv[1])); print(eval(sys.argv[2]))' "$@"
}

# take FILE...: copies programs here. They are kept as NAME.txt, since their exact bytes matter.
take() {
  local file name
  for file; do
    name=${file##*/}
    cp "$file" "${name%.txt}"
  done
}

# executable NAME: makes a shell script of standard input.
executable() {
  { echo '#!/bin/sh' && cat; } >"$1"
  chmod +x "$1"
}

# has_options FILE: requires that --help shows each COMMAND:OPTION line of the file.
has_options() {
  local command option
  while IFS=: read -r command option; do
    # shellcheck disable=SC2086 # a command may be two words
    run 0 mahjong $command --help
    grep -qE -- "${option# }( |\$)" "$shown" || fail "$command has no $option"
  done <"$1"
}

wait_for() {
  local deadline=$((SECONDS + 100))
  until [[ -e $1 ]]; do
    ((SECONDS < deadline)) || fail "$1 did not appear"
    sleep 0.01
  done
}

run_tests() {
  local name folder status failed=0 names=("$@")
  (($# > 0)) || mapfile -t names < <(compgen -A function test_)
  ((${#names[@]} > 0)) || fail "no tests"
  for name in "${names[@]}"; do
    SECONDS=0
    folder=$(mktemp -d)
    shown=$folder/shown
    mkdir "$folder/work"
    (
      set -euo pipefail
      cd "$folder/work"
      "$name"
    ) </dev/null
    status=$?
    [[ ! -e $shown.failed ]] || status=1
    case $status in
      0) echo "ok $name ($SECONDS s)" ;;
      "$skipped_status") echo "skipped $name" ;;
      *) echo "FAILED $name" && failed=1 ;;
    esac
    chmod -R u+rwX "$folder"
    rm -rf "$folder"
  done
  return $failed
}
