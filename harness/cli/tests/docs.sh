#!/usr/bin/env bash
# The manual says what the command does.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

# Commands that are long, or that change the system, stand in ```text blocks instead.
test_the_commands_in_the_docs_work() {
  [[ -z ${SANITIZED:-} ]] || skip 'its time goes to programs that are not ours to sanitize'
  local page
  for page in "$SRC"/README.md "$SRC"/docs/*.md; do
    mkdir -p "${page##*/}/corpus"
    cd "${page##*/}" || exit
    cp "$ZOO/accepted/cell_counting.cpp" solution.cpp
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^```sh$/,/^```$/{/^```/!p}' "$page" >commands
    run 0 bash -ex -o pipefail commands
    cd .. || exit
  done
  grep -q 'mahjong verify' ./*/commands
}

test_the_readmes_repro_is_real() {
  ln -s "$SRC/corpus" corpus
  sed -n '/^\$ mahjong repro/,/^```$/p' "$SRC/README.md" | sed '$d' >readme
  { head -n 1 readme && { eval "$(sed -n '1s/^\$ //p' readme)" || [[ $? == 1 ]]; }; } | diff readme -
  grep -q 'Your answer is too' readme
}

test_the_example_of_another_problem_is_real() {
  [[ -z ${SANITIZED:-} ]] || skip 'its time goes to programs that are not ours to sanitize'
  cp "$SRC"/docs/own-problem/* .
  export PYTHON=/usr/bin/python3
  local page
  for page in specs own-problem; do
    # shellcheck disable=SC2016 # the backquotes are Markdown's
    sed -n '/^```console$/,/^```$/{/^```/!p}' "$SRC/docs/$page.md" >example
    run 1 eval "$(sed -n '1s/^\$ //p' example)"
    grep -A 7 '^WA in' "$shown" | diff <(sed 1d example) -
  done
  run 1 mahjong corpus run rising.cpp --problem problem.toml
  # shellcheck disable=SC2016
  sed -n '/^```console$/,/^```$/{/^```/!p}' "$SRC/README.md" >example
  run 1 eval "$(sed -n 's/^\$ \(mahjong\)/\1/p' example)"
  { cat statement.txt && grep -A 7 '^WA in' "$shown"; } | diff <(grep -v '^\$ ' example) -
  # shellcheck disable=SC2016
  sed -n '/^```text$/,/^```$/{/^```/!p}' "$SRC/docs/specs.md" >notation.txt
  run 0 mahjong gen --spec notation.txt
}

test_the_command_reference_is_current() {
  mahjong manual markdown | diff "$SRC/docs/commands.md" -
}

test_links_lead_somewhere() {
  local page link links=0
  for page in "$SRC"/README.md "$SRC"/docs/*.md; do
    while read -r link; do
      [[ -e ${page%/*}/$link ]] || fail "$page: $link"
      links=$((links + 1))
    done < <(grep -o '](\([^):]*\))' "$page" | sed 's/^](//; s/[#)].*//')
  done
  ((links > 0))
}

run_tests "$@"
