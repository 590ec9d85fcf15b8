#!/usr/bin/env bash
# A default corpus follows its problem through edits and moves, and is never shared with another.
# shellcheck disable=SC2016 # the dollars are awk's
# shellcheck source=harness/problems/given/tests/programs/sum.sh
. "$(dirname "$0")/programs/sum.sh"

own=(--spec problem.txt --reference right)

row_spec() { printf 'N\nA_1 ... A_N\n\n%s\n%s\n' "$1" "$2" >problem.txt; }

# `rare` is wrong on one input, which no short run draws.
stored() {
  row_spec '1 <= N <= 20' '1 <= A_i <= 100'
  summing right 'print sum'
  summing rare 'print sum + ($0 == "17 42 93")'
  printf '3\n17 42 93\n' >hit.in
  run 1 mahjong shrink rare hit.in "${own[@]}"
  first=$(echo corpus/*)
}

night() { run "$1" mahjong fuzz rare --runs 0 --out out "${@:2}"; }
kept() { (cd "$1" && find regressions history -type f -exec sha256sum {} + | sort); }

test_it_follows_each_edit_of_its_spec_and_reference() {
  stored
  row_spec '1 <= A_i <= 100' '1 <= N <= 20'
  night 1 "${own[@]}"
  same "$(labels)" known
  awk_program right <<<'NR == 2 { while (i < NF) sum += $++i; print sum }'
  night 1 "${own[@]}"
  mv problem.txt renamed.txt
  night 1 --spec renamed.txt --reference right
  sed -i 's/<= 20/<= 30/' renamed.txt
  night 1 --spec renamed.txt --reference right
  same "$(labels)" known
  same "$(echo corpus/*)" "$first"
  run 0 mahjong data build --spec renamed.txt --reference right --max-tests 9 --out data
  run 1 mahjong judge rare --data data
}

test_what_a_new_bound_forbids_is_kept_and_named() {
  stored
  row_spec '1 <= N <= 20' '1 <= A_i <= 50'
  night 0 "${own[@]}"
  json out/report.json 'it["problems"]' | grep -q "set aside and kept.*$first/regressions/n004"
  run 0 mahjong corpus check "${own[@]}"
  shows '1 set aside'
  row_spec '1 <= N <= 20' '1 <= A_i <= 99'
  night 1 "${own[@]}"
}

test_where_changes_no_history() {
  stored
  local before
  before=$(kept "$first")
  night 0 "${own[@]}" --where 'N <= 2'
  same "$(labels)" ''
  night 1 "${own[@]}" --where 'N <= 3'
  run 0 mahjong corpus check "${own[@]}" --where 'N <= 2'
  hides damaged
  night 0 "${own[@]}" --fail-on new
  same "$(labels)" known
  same "$(kept "$first")" "$before"
}

test_a_problem_that_is_pasted_over_another_harms_neither() {
  stored
  local before
  before=$(kept "$first")
  mkdir saved
  cp problem.txt right rare saved
  row_spec '1 <= N <= 9' '1 <= A_i <= 1000'
  summing right 'print n'
  cp right rare
  night 0 "${own[@]}"
  shows 'borrowed with fresh answers'
  same "$(labels)" ''
  summing rare 'print n + ($0 == "17 42 93")'
  night 1 "${own[@]}"
  same "$(labels) $(cat corpus/*/regressions/*.ans | sort | xargs)" 'new 152 3'
  cp saved/* .
  night 1 "${own[@]}"
  same "$(labels)" known
  same "$(kept "$first")" "$before"
}

test_every_command_borrows_where_it_is_unsure() {
  stored
  row_spec '1 <= N <= 30' '1 <= A_i <= 100'
  summing right 'print sum + 0'
  run 0 mahjong corpus list "${own[@]}"
  shows n004-
  run 1 mahjong corpus run rare "${own[@]}"
  run 1 mahjong repro n004 rare "${own[@]}"
  run 1 mahjong repro n004 rare "${own[@]}" --corpus "$first"
  run 0 mahjong data build "${own[@]}" --max-tests 9 --out data
  run 1 mahjong judge rare --data data
}

test_two_problems_with_one_format_have_a_corpus_each() {
  stored
  cp problem.txt other.txt
  summing count 'print n'
  run 0 mahjong fuzz rare --spec other.txt --reference count --runs 0
  hides regression borrowed
}

test_new_programs_in_old_files_inherit_no_input_that_may_be_illegal() {
  sum_problem
  own=(--gen './gen {seed} {n}' --reference right)
  run 1 mahjong fuzz wrong "${own[@]}" --seed 1 --shrink-time 0.2s
  local before
  before=$(kept corpus)
  awk_program gen <<<'BEGIN { print ARGV[1] }'
  awk_program right <<<'{ print NF }'
  awk_program wrong <<<'{ print 1 }'
  run 0 mahjong fuzz wrong "${own[@]}" --runs 3
  shows 'only with a --validator'
  same "$(kept corpus)" "$before"
}

# package FOLDER ANSWER SAMPLE_ANSWER: `ANSWER` is an expression of n and sum.
package() {
  mkdir -p "$1"/{input_validators,submissions/{accepted,wrong_answer},data/sample}
  echo 'name: A' >"$1/problem.yaml"
  printf '3\n1 2 3\n' >"$1/data/sample/1.in"
  echo "$3" >"$1/data/sample/1.ans"
  local start='#include <stdio.h>
int main(void) { int n = 0, a = 0, sum = 0, read = 0; scanf("%d", &n); while (scanf("%d", &a) == 1 && a > 0) sum += a, ++read;'
  echo "$start return n > 0 && read == n ? 42 : 43; }" >"$1/input_validators/check.c"
  echo "$start printf(\"%d\", $2); }" >"$1/submissions/accepted/a.c"
  echo "$start printf(\"%d\", $2 + (n == 1 && sum == 77)); }" >"$1/submissions/wrong_answer/rare.c"
  printf '1\n77\n' >hit.in
}

rare=submissions/wrong_answer/rare.c

test_packages_of_one_name_have_a_corpus_each() {
  package 2023/a sum 6
  package 2024/a n 3
  local year
  for year in 2023 2024; do run 1 mahjong shrink $rare hit.in --problem $year/a; done
  same "$(cat corpus/a/regressions/*.ans) $(cat corpus/a-*/regressions/*.ans)" '77 1'
  mv 2024/a 2024/b
  for year in 2023/a 2024/b; do
    run 0 mahjong corpus check --problem $year
    run 1 mahjong fuzz $rare --problem $year --runs 0 --out out
    hides borrowed
    same "$(labels)" known
  done
}

test_it_follows_a_package_that_one_works_in() {
  export XDG_STATE_HOME=$PWD/state
  package here sum 6
  (cd here && run 1 mahjong shrink $rare ../hit.in --problem .)
  mv here there
  (cd there && run 1 mahjong fuzz $rare --problem . --runs 0 --out ../out)
  same "$(labels)" known
  absent there/corpus
}

run_tests "$@"
