#!/usr/bin/env bash
# What changed since last night, why it fails, and the way into a debugger.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

# night STATUS PROGRAM [OPTION...]: prints the labels of its findings.
night() {
  run "$1" mahjong fuzz "${@:2}" --max-n 1 --runs 30 --fail-on new --out last
  json last/report.json '" ".join(finding["label"] for finding in it["findings"])'
}

wrong() { solution "$1" '#define ZERO -1'; }

test_five_nights() {
  wrong main.c
  same "$(night 1 main.c --seed 1)" new
  same "$(night 0 main.c --seed 2)" known
  solution main.c
  same "$(night 0 main.c --seed 3)" fixed
  same "$(night 0 main.c --seed 4)" ''
  wrong main.c
  same "$(night 1 main.c --seed 5)" regressed
  same "$(night 0 main.c --seed 6)" known
  run 1 mahjong fuzz main.c --runs 0
}

test_a_label_follows_its_program_and_no_other() {
  mkdir alice bob
  wrong alice/main.c
  wrong bob/main.c
  same "$(night 1 alice/main.c --seed 1)" new
  same "$(night 1 bob/main.c --seed 1)" new
  solution bob/main.c
  same "$(night 0 bob/main.c --seed 1)" fixed
  mv alice/main.c alice/renamed.c
  same "$(night 0 alice/renamed.c --seed 1)" known
}

test_the_corpora_of_two_machines_merge_in_git() {
  git() { command git -c user.name=test -c user.email=test@example.invalid -c init.defaultBranch=main "$@"; }
  git init -q one
  wrong one/a.c
  solution one/b.c '#define ZERO -2'
  git -C one add . && git -C one commit -qm start
  git clone -q one two
  local machine seed=0
  for machine in one:a.c two:b.c; do
    (cd "${machine%:*}" && run 1 mahjong fuzz "${machine#*:}" --seed $((++seed)) --max-n 1 && git add corpus && git commit -qm night)
  done
  git -C one pull -q --no-rebase --no-edit ../two main
  cd one || exit
  run 0 mahjong corpus check
  shows '1 regression whole'
  same "$(night 0 a.c b.c --seed 1)" 'known known'
}

test_a_moved_run_folder_stands_alone() {
  mkdir -p work/include work/src
  cd work || exit
  echo '#define ZERO WRONG' >include/zero.h
  solution src/main.c '#include "zero.h"'
  echo 'import helper' >src/main.py
  echo 'print(1 // 0)' >src/helper.py
  run 1 mahjong fuzz src/main.c --flags='-Iinclude -DWRONG=7' --seed 1 --max-n 1 --out ../c
  run 1 mahjong fuzz src/main.py --seed 1 --max-n 1 --shrink-time 0.1s --out ../shard
  run 1 mahjong merge ../shard --out ../python
  cd .. && rm -r work shard && mkdir elsewhere && mv c python elsewhere
  export MAHJONG_CACHE=$PWD/empty
  run 1 mahjong repro elsewhere/c
  shows 'in src/main.c on n001' 'Given:    7' '1 of 1 finding showed again'
  run 1 mahjong repro elsewhere/python
  shows ZeroDivisionError
  solution right.c
  run 0 mahjong repro elsewhere/c right.c
  shows 'It took at most' '0 of 1 finding'
  same "$(json elsewhere/c/report.json 'it["host"], it["version"], it["started_at"][-1], it["programs"][1]["time_limit_seconds"]')" \
    "('$(uname -n)', '$(mahjong --version | cut -d' ' -f2)', 'Z', 2.0)"
  absent corpus
}

test_a_finding_says_what_matters() {
  solution colour.c '#define ZERO (x == 100000)'
  run 1 mahjong shrink colour.c equal.v1.n1.t20.s1.colours-limit --max-n 1
  shows 'What matters: needs colour 100000; costs do not matter.'
  solution stale.c '#define ZERO (k > 1)'
  run 1 mahjong fuzz stale.c --seed 1 --max-n 1 --no-replay
  shows 'What matters: needs the case before it; colours and costs do not matter.'
  run 1 mahjong shrink stale.c "$(sed -n 's/^ *mahjong repro \([^ ]*\).*/\1/p' "$shown")"
  shows '[known]'
  needs_plain_build
  cp -r "$SRC/corpus" zoo
  run 1 mahjong fuzz zoo/solutions/wrong_answer/byte_coordinates.cpp --corpus zoo --min-n 257 --max-n 257 --runs 0 --shrink-time 100s
  shows 'passes when cut to n = 256'
}

test_the_window_on_a_large_board_holds_the_deciding_cells() {
  sample always_zero.cpp
  { echo 1 40 1 1 && seq 1600 && seq 1600 | sed '1590s/.*/1599/; 1599s/.*/1590/'; } >far.in
  run 1 mahjong repro far.in always_zero.cpp
  grep -qE '^ +r40 .* \*1590 .* \*1599 ' "$shown"
  grep -qE '^ +r40 .* \*1599 .* \*1590 ' "$shown"
}

test_repro_keeps_what_a_debugger_needs() {
  printf '#include <stdio.h>\nint main(void) {\n  for (int i = 0; i < 99999; ++i) fprintf(stderr, "%%d\\n", i);\n  puts("so far");\n  return 3;\n}\n' >'my crash.c'
  run 1 repro 'my crash.c' --keep 'my folder'
  mahjong gen mixed.v1.n1.t5.s1 | cmp - 'my folder/input.txt'
  mahjong solve 'my folder/input.txt' | cmp - 'my folder/expected.txt'
  same "$(cat 'my folder/output.txt')" 'so far'
  seq 0 99998 | cmp - 'my folder/stderr.txt'
  local compile debug
  compile=$(grep -e ' -O0 -g ' "$shown") debug=$(grep 'gdb -q' "$shown")
  rm 'my folder/program'
  eval "$compile"
  grep -qa debug_info 'my folder/program'
  # shellcheck disable=SC2317 # the printed line calls it
  gdb() { [[ $3 == 'run <input.txt' ]] && "$4" <input.txt; }
  run 3 eval "$debug"
  sample i64d.cpp
  mahjong repro mixed.v1.n1.t5.s1 i64d.cpp --keep old >said || true
  eval "$(grep -e ' -O0 -g ' said)"
}

run_tests "$@"
