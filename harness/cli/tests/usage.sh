#!/usr/bin/env bash
# Help, mistakes on the command line, and completions.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

# refuses TEXT ARGUMENT...
refuses() {
  run 2 mahjong "${@:2}"
  shows "$1"
}

test_the_help_of_fuzz_fits_a_screen_and_points_to_the_rest() {
  (($(mahjong fuzz --help | wc -l) <= 50))
  run 0 mahjong fuzz --help
  shows '--spec FILE' '--max-cost' 'mahjong manual'
}

test_every_command_has_help_with_an_example() {
  local name names
  mapfile -t names < <(mahjong manual markdown | sed -n 's/^## //p')
  ((${#names[@]} >= 13))
  for name in "${names[@]}"; do
    # shellcheck disable=SC2086 # a command may be two words
    run 0 mahjong $name --help
    [[ $(tail -n 2 "$shown") == $'Example:\n'"  mahjong $name"* ]] || fail "$name has no example"
    run 0 mahjong --help
    shows "$name"
  done
  mahjong --version | grep -qxE 'mahjong [0-9.]+'
  run 0 mahjong help corpus
  shows 'corpus check'
  run 0 mahjong fuzz --runs nonsense --help
}

test_mistyped_words_name_the_nearest_right_one() {
  refuses 'did you mean "fuzz"' fuz
  refuses 'did you mean "corpus check"' corpus chekc
  refuses 'did you mean "--seed"' fuzz --sead 1
  refuses 'did you mean "transposed"' gen --family transpose --n 3
  refuses 'did you mean "transposed"' fuzz --family two --family transpose
  refuses 'did you mean "core-odd"' gen cor-odd.v1.n4.t1.s1
  refuses 'did you mean "10s"' fuzz --time 10secs
  refuses 'did you mean "two-sat"' solve --method twosat
}

test_bad_usage_is_named() {
  refuses Usage:
  refuses 'usage: mahjong verify FILE CERTIFICATE' verify a.in
  refuses --runs fuzz --runs -1
  refuses 'more than once' fuzz --seed 1 --seed 2
  refuses '--out needs a value' fuzz --out --nothing
  refuses '--out is required' merge a
  refuses 'from 1 to N' fuzz --seed 1 --shard 0/4
  refuses 'needs --seed' fuzz --shard 1/4
  refuses 'needs --out' fuzz --resume
  refuses 'needs 45000 colours' fuzz --max-n 300 --max-colour 10
  refuses 'least n, 9, is above' fuzz --min-n 9 --max-n 4
  refuses 'cannot read absent.in' solve absent.in
  run 0 mahjong fuzz --runs 1 --keep-going --keep-going --flags ''
}

to_full_disk() { "$@" >/dev/full; }

test_a_failed_write_is_an_error() {
  run 3 to_full_disk mahjong gen two.v1.n3.t1.s1
  shows 'cannot write to standard output'
  run 3 to_full_disk mahjong solve < <(mahjong gen two.v1.n3.t1.s1)
  run 3 to_full_disk mahjong --help
}

test_completions_offer_commands_options_and_values() {
  # shellcheck source=/dev/null
  . <(mahjong manual bash)
  completed() {
    set +e # as in a person's shell
    COMP_WORDS=(mahjong "$@") COMP_CWORD=$#
    _mahjong
    echo "${COMPREPLY[*]}"
  }
  same "$(completed fu)" fuzz
  same "$(completed corpus ch)" check
  same "$(completed corpus run --san)" --sanitize
  same "$(completed solve --method tw)" two-sat
  mahjong manual zsh >_mahjong
  zsh -n _mahjong
  grep -qF -- '--keep-going[' _mahjong
  mahjong manual man | groff -man -ww -z 2>warnings
  same "$(cat warnings)" ''
}

test_tables_align_wide_characters() {
  executable 麻将 <<<'exec mahjong solve'
  mkdir data
  mahjong gen two.v1.n2.t1.s1 | tee data/1.in >data/测试.in
  run 0 mahjong judge ./麻将 --data data
  shows 'test     ./麻将' '1.in     AC' '测试.in  AC'
}

run_tests "$@"
