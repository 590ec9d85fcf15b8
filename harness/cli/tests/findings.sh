#!/usr/bin/env bash
# A finding, once made, is shown and kept, and what is said of it is true.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

test_a_finding_outlives_a_corpus_that_cannot_be_written() {
  take_wrong wrong.c
  mkdir -m 555 locked
  mkdir -m 777 tmp
  local fuzz=(mahjong fuzz wrong.c --seed 1 --runs 500 --corpus locked)
  run 1 as_plain_user "${fuzz[@]}" --out o
  shows 'Expected: ' 'Stored as o/regressions/' 'locked/'
  # shellcheck disable=SC2046 # the line's words
  run 1 $(json o/report.json 'it["findings"][0]["repro"]')
  run 1 as_plain_user "${fuzz[@]}" --out o --resume
  TMPDIR=$PWD/tmp run 1 as_plain_user "${fuzz[@]}"
  shows "Stored as $PWD/tmp/"
  run 0 mahjong corpus check --corpus tmp/*
  shows '1 regression whole'
}

test_a_program_for_another_problem_is_told_which_was_assumed() {
  local night
  for night in found replayed; do
    run 1 mahjong fuzz 'echo 6' --seed 1 --runs 9 --out $night
    shows 'HDU 4306 was assumed' --spec
  done
  run 1 mahjong fuzz 'echo 6' --seed 1 --runs 9 --problem hdu4306
  hides 'was assumed'
}

test_new_inputs_get_their_time_after_a_long_replay() {
  executable slow-start <<<"mkdir $PWD/once 2>/dev/null && sleep 2; exec mahjong solve"
  cp -r "$SRC/harness/cli/tests/release-1.0/corpus" .
  run 0 mahjong fuzz ./slow-start --time 1s --unconfined --out o
  same "$(json o/report.json 'it["replayed"], it["seconds"] >= 3')" '(4, True)'
}

test_a_stall_does_not_hide_a_later_hang() {
  executable two-bugs <<END
mkdir $PWD/once 2>/dev/null && sleep 100
awk 'NR == 2 && \$1 >= 3 { system("sleep 100") }'
echo wrong
END
  run 1 mahjong fuzz ./two-bugs --unconfined --keep-going --seed 1 --runs 11 --jobs 1 --time-limit 0.1s --shrink-time 0.5s --out o
  same "$(json o/report.json 'sorted({f["verdict"] for f in it["findings"]})')" "['TLE', 'WA']"
}

test_no_earlier_verdict_stands() {
  take_ok ok.c
  run 0 mahjong fuzz ok.c --runs 1 --out o
  run 0 mahjong merge o --out all
  echo broken >>ok.c
  run 2 mahjong fuzz ok.c --runs 1 --out o
  same "$(json o/report.json 'it["verdict"], "does not compile" in it["problems"][0]')" "('UNKNOWN', True)"
  grep -q 'errors="1"' o/junit.xml
  grep -q '<title>UNKNOWN' o/report.html
  run 2 mahjong merge nowhere --out all
  same "$(json all/report.json 'it["verdict"]')" UNKNOWN
}

test_only_the_same_program_under_the_same_limits_is_fixed() {
  mkdir alice bob
  take_wrong alice/main.c
  take_ok bob/main.c
  run 1 mahjong fuzz alice/main.c --seed 1 --runs 500
  run 0 mahjong fuzz bob/main.c --runs 1
  hides fixed
  (cd bob && run 0 mahjong fuzz main.c --runs 1 --corpus ../corpus)
  hides fixed
  take_ok alice/main.c
  (cd alice && run 0 mahjong fuzz ./main.c --runs 1 --corpus ../corpus)
  shows 'fixed: ./main.c'

  executable slow <<<'sleep 0.3; exec mahjong solve'
  run 1 mahjong fuzz ./slow --time-limit 20ms --corpus limits --shrink-time 0.2s
  run 0 mahjong fuzz ./slow --runs 1 --corpus limits
  hides fixed
}

test_the_next_run_clears_what_a_killed_one_left() {
  export MAHJONG_CACHE=$PWD/cache
  solution ok.c
  executable compiler <<<"case \$* in *-static*) touch $PWD/compiling; sleep 100;; esac; exec gcc \"\$@\""
  CC=./compiler mahjong repro --unconfined mixed.v1.n1.t5.s1 ok.c 2>/dev/null &
  wait_for compiling
  run 0 repro ok.c
  same "$(find cache -name 'mahjong-tmp-*' | wc -l)" 1 # since that run still needs it
  kill -9 $!
  wait
  run 0 repro ok.c
  same "$(find cache -name 'mahjong-tmp-*')" ''

  mkdir -p all/regressions corpus/regressions
  touch all/.report.json.staged-1-2-3 {all,corpus}/regressions/{.n009-0.in.staged-1-2-3,n009-0.ans}
  run 1 mahjong merge "$SRC"/harness/cli/tests/release-1.0/shard-* --out all --corpus corpus
  same "$(find all corpus -name '.*staged*' -o -name 'n009*')" ''
}

test_a_failed_build_of_mahjong_is_no_finding() {
  mkdir -p harness/dev
  cp "$SRC/dev" .
  cp -r "$SRC/harness/dev/scripts" harness/dev/
  run 3 ./dev run fuzz
}

run_tests "$@"
