#!/usr/bin/env bash
# Keeping judge data over the years: adding to it, making it again, and comparing it.
# shellcheck source=harness/data/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

# a_year OPTION...: class/ holds complaint.c, which fails complaint.in, rare.c, and others.
a_year() {
  run 0 mahjong data build --out data --seed 1 "$@"
  cp -r data january
  run 0 mahjong judge class/complaint.c class/rare.c --data data

  run 0 mahjong data build --out data --add complaint.in "$@"
  only_adds january data
  run 0 mahjong data diff january data class
  shows '0 renumbered, 1 added, 0 dropped' 'Limits: the same' '1 of 4 changed; 0 that failed now pass'
  cp -r data april

  run 0 mahjong data build --out data --against class --hack-time 1ms "$@"
  shows '2 already rejected, 1 hacked by 1 new test, 1 survived'
  only_adds april data
  run 0 mahjong data diff april data class
  shows '0 renumbered, 1 added, 0 dropped' 'AC -> WA' '0 that failed now pass'

  mkdir elsewhere
  cp -r data ./*.c ./*.txt elsewhere
  (cd elsewhere && rm data/[1-5].* && run 0 mahjong data build --from data/manifest.sha256 --out ../december)
  diff -r data december
  run 0 mahjong data diff data december class
  shows '0 renumbered, 0 added, 0 dropped' '0 of 4 changed'
  run 1 mahjong data diff december january class
  shows '2 dropped' 'WA -> AC' '2 that failed now pass'
}

test_an_admins_year_with_a_spec() {
  sum_problem
  mkdir class
  cp right.c class
  summing class/plain.c 'sum + (n == 200)'
  summing class/complaint.c 'sum + (n == 3 && sum == 7 * 7 * 11 * 13)'
  summing class/rare.c 'sum + (a[0] == 54321)'
  printf '3\r\n7000 3 4\r\n' >complaint.in
  a_year "${own[@]}" --max-tests 16
}

test_an_admins_year_with_the_built_in_problem() {
  # shellcheck source=harness/cli/tests/programs/common.sh
  . "$SRC/harness/cli/tests/programs/common.sh"
  mkdir class
  solution right.c
  touch notes.txt
  cp right.c class
  solution class/plain.c '#define ZERO 1'
  solution class/complaint.c '#define ZERO (a == 5 && b == 6 && x == 4 * 4 * 4 * 1009)'
  solution class/rare.c '#define ZERO (a == 4321)'
  printf '1\n1 5 6\n64576\n64576\n' >complaint.in
  a_year --max-n 1 --max-tests 12
}

test_added_tests_need_room_and_more_room_changes_nothing() {
  sum_problem
  run 0 mahjong data build --out data "${own[@]}" --max-tests 12
  cp -r data old
  mkdir more
  for value in 11 12 13 14 15; do printf '1\n%d\n' $((value * 1009)) >more/$value.in; done
  run 2 mahjong data build --out data "${own[@]}" --max-tests 12 --add more
  shows 'would make 13 tests, but --max-tests is 12'
  diff -r old data
  run 0 mahjong data build --out data "${own[@]}" --max-tests 30 --add more
  only_adds old data
  cmp more/15.in data/13.in
  absent data/14.in
}

test_a_build_loses_no_setting_in_silence() {
  sum_problem
  run 0 mahjong data build --out data "${own[@]}" --max-tests 4 --tolerance 0.5
  run 0 mahjong data build --out data "${own[@]}" --max-tests 4
  shows 'and so lacks: tolerance=0.5'
  printf '%s\n' '#include <stdio.h>' 'int main(int n, char** v) { return fscanf(fopen(v[2], "r"), "%d", &n) == 1 && n > 0 ? STATUS : 1; }' >check.c
  run 2 mahjong data build --out more "${own[@]}" --max-tests 4 --checker check.c --helper-flags=-DSTATUS=0 --format polygon
  shows "cannot hold the checker's -DSTATUS=0"
}

test_a_manifest_names_what_it_needs() {
  sum_problem
  printf '1\n777\n' >mine.in
  run 0 mahjong data build --out data "${own[@]}" --max-tests 8 --add mine.in --format dmoj --title Sums
  run 0 mahjong data build --from data/manifest.sha256 --out again
  diff -r data again
  run 2 mahjong data build --from data/manifest.sha256 --out again --seed 2
  shows 'cannot go with --from'
  run 2 mahjong data build --from data/manifest.sha256 --out other --where 'N <= 9'
  shows 'is of another problem'
  mkdir alone
  cp data/manifest.sha256 alone
  run 1 mahjong data build --from alone/manifest.sha256 --out less
  shows FAILED 'cannot be made again'
  absent less
  sed -i '/^# file mine.in/,+2d' alone/manifest.sha256
  run 0 mahjong data build --from alone/manifest.sha256 --out less
  cmp data/tests/4.in less/tests/4.in
  summing right.c 'sum + (sum == 777)'
  run 1 mahjong data build --from data/manifest.sha256 --out data
  shows "the manifest's tests/"
  diff -r data again
  rm right.c
  run 2 mahjong data build --from data/manifest.sha256 --out other
  shows 'was built with --reference right.c'
  absent other
}

test_old_data_keeps_its_version_until_it_is_fresh() {
  local small=(--max-n 6 --seed 1 --out data)
  run 0 mahjong data build "${small[@]}" --recipe "$SRC/corpus/recipe-1.1.toml"
  cp -r data old
  run 0 mahjong data build "${small[@]}"
  shows 'stays at version 1' '--fresh gives the stronger'
  only_adds old data
  run 0 mahjong data build --from old/manifest.sha256 --out again
  only_adds old again
  run 0 mahjong data build "${small[@]}" --fresh
  grep -q '^# id data.v2' data/manifest.sha256
  same "$(xargs <data/2.in)" '1 1 1 1 1 1'
}

test_a_diff_takes_anyones_data() {
  sum_problem
  mkdir old new
  local value
  for value in 1 2 3; do printf '1\n%d\n' $value >old/$value.in && echo $value >old/$value.out; done
  cp old/1.* new
  printf '1\r\n3\r\n' >new/2.in && echo 3 >new/2.out
  printf '2\n0 4\n' >new/3.in && echo 4 >new/3.out
  printf 'time: 3s\n' >new/config.yaml
  summing two.c 'sum + (sum == 2)'
  run 0 mahjong data diff old new
  shows '3.in -> 2.in' '1 kept, 1 renumbered, 1 added, 1 dropped' 'time unstated -> 3' 'not measured'
  run 1 mahjong data diff old new two.c right.c --spec sum.txt
  shows 'gained: ' 'it failed 2.in' '1 of 2 changed; 1 that failed now passes'
}

run_tests "$@"
