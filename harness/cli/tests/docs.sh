#!/usr/bin/env bash
# The manual says what the command does.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

# Hides what differs between runs: times, memory, shrinking's effort, and the widths of their columns.
steady() {
  sed -E 's/\b([0-9]+ ms|[0-9]+\.[0-9]+ ?(s|[KM]iB))\b/#/g; s/in [0-9]+ runs?\b/in # runs/; s/([^ ]) +/\1 /g'
}

# example COMMAND OUTPUT: requires that standard output, in which a line `...` stands for any lines.
# `echo $?` sees the status of the example before.
example() {
  local pattern printed
  printed=$(bash -o pipefail -c "(exit $last_status); $1" 2>"$shown") && last_status=0 || last_status=$?
  pattern=$(printf %s "$2" | steady | sed 's/[][\\*?()|]/\\&/g; s/^\.\.\.$/*/')
  # shellcheck disable=SC2053 # it is a pattern
  [[ $(steady <<<"$printed") == $pattern ]] ||
    fail "\$ $1"$'\n'"$(cat "$shown")"$'\n'"$printed"$'\n'"but the manual shows:"$'\n'"$2"
  examples=$((examples + 1))
}

# Runs a page's sh and console blocks in order. Commands that are long, or that change the system, stand in
# text blocks instead.
# shellcheck disable=SC2016 # the backquotes are Markdown's
follow() {
  local line block='' command='' text='' last_status=0
  while IFS= read -r -u 3 line; do
    case $block:$line in
      :'```'*) block=$line command='' text='' ;;
      '```console:$ '* | '```console:```')
        [[ -z $command ]] || example "$command" "$text"
        command=${line#'$ '} text=''
        ;;
      '```sh:```') run 0 bash -ex -o pipefail -c "$text" ;;
      *) text+=$line$'\n' ;;
    esac
    [[ $line != '```' ]] || block=''
  done 3<"$1"
}

test_the_examples_are_real() {
  [[ -z ${SANITIZED:-} ]] || skip 'its time goes to programs that are not ours to sanitize'
  export PYTHON=/usr/bin/python3
  local page name examples=0
  for page in "$SRC"/README.md "$SRC"/docs/*.md; do
    name=$(basename "$page" .md)
    case $name in
      algorithm | search) mkdir "$name" && ln -s "$SRC/corpus" "$name/corpus" ;;
      interactive) cp -r "$SRC/docs/interactive" "$name" ;;
      *) cp -r "$SRC/docs/own-problem" "$name" ;;
    esac
    cd "$name" || exit
    follow "$page"
    cd .. || exit
  done
  same $examples "$(cat "$SRC"/README.md "$SRC"/docs/*.md | grep -c '^\$ ')"
  [[ -s algorithm/proof.json ]] || fail 'the sh blocks did not run'
  cd own-problem || exit
  run 1 mahjong corpus run rising.cpp --problem problem.toml
}

test_the_example_of_the_notation_is_a_spec() {
  # shellcheck disable=SC2016 # the backquotes are Markdown's
  sed -n '/^```text$/,/^```$/{/^```/!p}' "$SRC/docs/specs.md" >notation.txt
  run 0 mahjong gen --spec notation.txt
}

test_the_command_reference_is_current() {
  mahjong manual markdown | diff "$SRC/docs/commands.md" -
}

# Prints a page's headings as GitHub names them in links.
anchors() { sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] -]//g; s/ /-/g; s/.*/\L&/p}' "$1"; }

test_links_lead_somewhere() {
  local page link file links=0
  for page in "$SRC"/README.md "$SRC"/docs/*.md; do
    while read -r link; do
      file=${page%/*}/${link%#*}
      [[ $link != '#'* ]] || file=$page
      [[ -e $file ]] || fail "$page: $link"
      [[ $link != *'#'* ]] || grep -qxF -- "${link#*#}" <(anchors "$file") || fail "$page: $link"
      links=$((links + 1))
    done < <(grep -o '](\([^):]*\))' "$page" | sed 's/^](//; s/)$//')
  done
  ((links > 0))
}

run_tests "$@"
