#!/usr/bin/env bash
# Finding, storing, resuming and merging.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

wrong=$ZOO/wrong_answer/column_phase_costs_ca.cpp

test_a_failure_is_shown_stored_and_reproduced() {
  cp "$wrong" 'my solution.cpp'
  run 1 mahjong fuzz 'my solution.cpp' --corpus 'my corpus'
  shows source target 'Expected: ' 'Given: ' 'Your answer is too' 'repeat this with --seed'
  hides $'\e'
  local line id
  line=$(grep 'mahjong repro' "$shown")
  id=$(sed -n 's/.*Found on //p' "$shown")
  same "$(find 'my corpus'/regressions/* -type f | wc -l)" 3
  run 0 mahjong validate --strict 'my corpus'/regressions/*.in
  run 0 mahjong corpus check --corpus 'my corpus'
  run 1 eval "$line"
  run 1 mahjong repro "$id" 'my solution.cpp'
  run 0 mahjong repro n002 --corpus 'my corpus'
  run 1 mahjong corpus run 'my solution.cpp' --corpus 'my corpus'
  run 0 mahjong corpus list --corpus 'my corpus'
  shows 'my solution.cpp'
}

test_a_run_ends_with_what_it_did_not_try() {
  run 0 mahjong fuzz --seed 1 --runs 2 --out out
  shows 'Not tried: any new board above n = 3; ' ' of 3,573 situations; ' '--thorough runs all'
  grep -qE '^  300\+( +-){7}$' "$shown"
  grep -qF 'any new board above n = 3' out/report.html
  grep -qF '<li>class equal, n = 3, ' out/report.html
  same "$(json out/report.json '[(c["reached"] + len(c["missing"]), c["total"], c["reached"] > 100,
    "class three, n = 4, rows first fails by a core" in c["missing"]) for c in [it["checklist"]]]')" '[(3573, 3573, True, True)]'
  run 0 mahjong fuzz --seed 1 --runs 30 --min-n 3 --max-n 5
  shows 'Not tried: any new board below n = 3, or above n = 5;'
  hides 6-16
  run 0 mahjong fuzz --seed 1 --runs 10 --out ten # its largest board is inside a band
  shows 'Not tried: any new board above n = 65; '
  run 0 mahjong merge ten --out merged
  shows 'Not tried: any new board above n = 65; '
  run 0 mahjong fuzz --runs 0
  shows 'Not tried: any new board; 3,573 of 3,573 situations'
}

test_a_thorough_run_completes_the_checklist_across_resumes_and_shards() {
  local fuzz=(mahjong fuzz --seed 1 --max-n 13)
  run 0 "${fuzz[@]}" --thorough --out whole
  shows 'Reached all ' 'Not tried: any new board above n = 13.'
  run 0 "${fuzz[@]}" --runs 9 --shard 1/2 --out 1
  run 0 "${fuzz[@]}" --thorough --shard 1/2 --out 1 --resume
  run 0 "${fuzz[@]}" --thorough --shard 2/2 --out 2
  hides 'Reached all'
  run 0 mahjong merge 1 2 --out all
  same_counts_and_findings all whole
  same "$(json all/report.json 'it["checklist"]')" "$(json whole/report.json 'it["checklist"]')"
  run 0 "${fuzz[@]}" --thorough --runs 5 --time 0.001s
  shows 'Reached all '
  run 0 "${fuzz[@]}" --thorough --runs 999
  shows 'in 999 inputs'
  run 2 "${fuzz[@]}" --thorough --family two
  shows '--thorough needs every family'
}

test_a_constant_of_the_source_is_tried_and_its_id_needs_no_source() {
  sed 's/^    if (sameTiles(source, target)) {/    if (rowCost == 0x1E241) return 1;\n&/' "$ZOO/accepted/cell_counting.cpp" >rare.cpp
  run 1 mahjong fuzz rare.cpp --seed 1 --max-n 4 --thorough --shrink-time 1s
  shows 'CA = 123457' 'Found on constant-value.'
  mahjong gen "$(sed -n 's/.*Found on //p' "$shown")" >found.in
  grep -qE '^[0-9]+ 123457 ' found.in
}

test_a_run_ends_with_each_programs_peaks_across_resumes_and_shards() {
  needs_plain_build
  solution lean.c
  solution hungry.c $'#include <string.h>\nchar room[40 << 20];\n#define START memset(room, 1, sizeof room); __asm__ volatile("" ::: "memory")'
  local fuzz=(mahjong fuzz lean.c hungry.c --max-n 1 --seed 1 --runs 4) shard
  for shard in 1 2; do run 0 "${fuzz[@]}" --shard $shard/2 --out $shard; done
  run 0 "${fuzz[@]}" --shard 2/2 --out 2 --resume
  shows 'hungry.c took at most'
  run 0 mahjong merge 1 2 --out all
  grep -qE "^hungry.c took at most .* of 2.0 s, and 4.\\.. MiB of 256.0 MiB; that is over the contest's 32.0 MiB.$" "$shown"
  grep -qE '^lean.c took .* of 256.0 MiB.$' "$shown"
  same "$(json all/report.json '[(p["max_seconds"] is None, (p["max_memory_bytes"] or 0) >> 25) for p in it["programs"]]')" \
    '[(True, 0), (False, 0), (False, 1)]'
}

test_max_cases_bounds_every_file() {
  executable few <<'END'
read -r cases
[ "$cases" -le 3 ] && { echo "$cases"; cat; } | mahjong solve
END
  run 0 mahjong fuzz ./few --runs 30 --max-cases 3 --out out
  run 2 mahjong fuzz ./few --runs 30 --out out --resume
  shows '--max-cases is given for only one'
  run 1 mahjong fuzz ./few --seed 1 --runs 30 --shrink-time 0.1s
}

test_colour_needs_a_terminal_and_no_no_color() {
  TERM=xterm NO_COLOR='' run 0 script -qec 'mahjong fuzz --runs 5' /dev/null
  shows $'\e[1;32mPASSED'
  TERM=xterm NO_COLOR=1 run 0 script -qec 'mahjong fuzz --runs 5' /dev/null
  hides $'\e'
}

test_shrink_takes_any_valid_file_and_keeps_what_it_meets() {
  executable 'two bugs' <<'END'
input=$(cat)
set -- $input
[ "$2" = 1 ] && kill -SEGV $$
echo "$input" | wc -l
END
  printf '%s\r\n' 'Sample Input' 1 3,10,7 1,2,3 4,5,6 7,8,9 4,2,3 1,5,6 7,8,9 >mine.in
  run 1 mahjong shrink './two bugs' mine.in
  shows 'RE: SIGSEGV'
  same "$(grep -A1 '^WA: malformed line in' "$shown" | tail -n 1)" '  Case 1 of 1: n = 2, CA = 1, CB = 1'
  run 0 mahjong shrink "$ZOO/accepted/cell_counting.cpp" mine.in
  shows 'nothing to shrink'
}

test_one_damaged_regression_does_not_hide_the_rest() {
  mkdir corpus
  cp -r "$SRC/corpus/regressions" corpus/
  local answers=(corpus/regressions/*.ans)
  echo 'Case #1: 123456' >"${answers[0]}"
  run 1 mahjong corpus check
  shows "${answers[0]}: case 1: the stored answer is 123456" "$((${#answers[@]} - 1)) regressions whole"
  run 2 mahjong fuzz --runs 1 --max-n 4
  shows 'could not replay a regression' 'UNKNOWN: no failure in 1 input'
}

test_killed_runs_resume_to_the_same_totals() {
  local fuzz=(mahjong fuzz "$wrong" --seed 9 --runs 1500 --max-n 6 --keep-going)
  run 1 "${fuzz[@]}" --out whole --corpus whole-corpus
  RANDOM=7
  for _ in $(seq 20); do
    "${fuzz[@]}" --out broken --resume >/dev/null 2>&1 &
    sleep "0.$(printf %03d $((RANDOM % 450)))"
    { kill -9 $! || true; } 2>/dev/null
    wait 2>/dev/null
    run 0 mahjong corpus check
  done
  run 1 "${fuzz[@]}" --out broken --resume
  same_counts_and_findings broken whole
}

test_signals_leave_reports_and_no_process() {
  executable sleeper <<<"setsid sleep 500 & echo \$! >$PWD/new; mv $PWD/new $PWD/pid; wait"
  mkdir tmp
  local signal status ending
  while read -r signal status ending; do
    rm -f pid
    TMPDIR=$PWD/tmp mahjong fuzz ./sleeper --unconfined --jobs 1 --time-limit 400s --out out >/dev/null 2>&1 &
    wait_for pid
    kill "-$signal" $!
    run "$status" wait $!
    while kill -0 "$(cat pid)" 2>/dev/null || [[ $(ls tmp) ]]; do sleep 0.01; done
    same "$(json out/report.json 'it["status"] + " " + it["verdict"]')" "$ending UNKNOWN"
  done <<'END'
INT 130 interrupted
TERM 130 interrupted
KILL 137 running
END
}

test_a_resume_with_a_changed_program_or_a_newer_checkpoint_is_refused() {
  cp "$ZOO/accepted/peel_and_walk.py" a.py
  run 0 mahjong fuzz a.py --runs 2 --out out
  run 0 mahjong fuzz a.py --runs 3 --out out --resume
  echo >>a.py
  run 2 mahjong fuzz a.py --out out --resume
  shows 'a.py has changed'
  sed -i 's/"format":3/"format":99/' out/checkpoint.json
  run 2 mahjong fuzz --out out --resume
  shows 'from a newer release'
}

test_a_full_disk_is_a_fault_that_loses_nothing() {
  run 0 mahjong fuzz --runs 50 --seed 1 --out out
  cp out/checkpoint.json before
  run 3 under '-f 1' mahjong fuzz --runs 99 --out out --resume
  shows 'cannot write out/checkpoint.json'
  cmp before out/checkpoint.json
}

test_merge_names_missing_repeated_and_mismatched_shards() {
  local i
  for i in 1 2 3; do run 0 mahjong fuzz --seed 1 --runs 30 --shard $i/3 --out s$i; done
  run 0 mahjong fuzz --seed 2 --runs 30 --shard 3/3 --out other
  run 2 mahjong merge s1 s3 --out all
  shows 'missing shard 2/3'
  same "$(json all/report.json 'it["verdict"]')" UNKNOWN
  run 2 mahjong merge s1 s2 other --out all
  shows 'mismatched shard: other'
  run 0 mahjong merge s1 s2 s3 s2 all --out all
  shows 'repeated shard 2/3'
  same "$(json all/report.json 'it["inputs"]')" 30
  cp all/report.json first
  run 0 mahjong merge s3 s2 s1 --out all
  cmp first all/report.json
  run 2 mahjong merge s1 s2 s3 --out s1
}

run_tests "$@"
