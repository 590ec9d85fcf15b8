#!/usr/bin/env bash
# Building, auditing and judging against judge data.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

# The recipe hits every bound of its own limits, and every class.
build() { mahjong data build --jobs 1 --recipe "$SRC/harness/cli/tests/programs/tiny.toml" "$@"; }
check() { mahjong data check --no-zoo "$@"; }

test_the_default_set_has_its_committed_hashes_and_hits_every_bound() {
  run 0 mahjong data build --recipe "$SRC/corpus/recipe-1.1.toml" --out d
  diff d/manifest.sha256 "$SRC/corpus/data.sha256"
  (cd d && sha256sum --check --strict --quiet manifest.sha256)
  run 0 mahjong data check --no-zoo d
  shows 'PASSED: 0 faults' '2,600 of 2,600 on the short list'
  (($(cat d/*.in d/*.out | wc -c) < 50000000))
}

test_every_format_is_the_same_twice_and_passes_its_audit() {
  local format
  for format in flat kattis icpc-2025 domjudge hydro dmoj fps luogu polygon; do
    rm -rf a b
    TZ=UTC-14 run 0 build --format $format --out a
    (umask 077 && TZ=UTC+11 run 0 build --format $format --out b)
    diff -r a b
    run 0 check a
    hides .zip
  done
}

test_zips_hold_what_their_judges_look_for() {
  run 0 build --format domjudge --out j
  run 0 unzip -p j/mahjong.zip domjudge-problem.ini
  grep -qx 'timelimit = 2' "$shown"
  run 0 unzip -p j/mahjong.zip problem.txt
  # shellcheck disable=SC2016 # the backquotes are Markdown's
  shows '`n` is from 1 to 4 '
  unzip -p j/mahjong.zip data/sample/001-mixed-n1.in | cmp - <(mahjong gen mixed.v1.n1.t1.s1)
  run 0 build --format hydro --out h
  [[ $(unzip -p h/mahjong.zip mahjong/testdata/config.yaml) == *$'type: min\n    cases:\n      - {input: 1.in, output: 1.out}\n'* ]]
  run 0 build --format dmoj --out m
  grep -q 'in: 6.in' m/init.yml
  unzip -p m/data.zip 6.in | cmp - m/tests/6.in
  run 0 build --format luogu --out l
  same "$(unzip -p l/mahjong.zip config.yml | awk '/score/ { sum += $2 } END { print sum }')" 100
  run 0 build --format fps --out f
  xml f/mahjong.xml 'it.findall("item/test_input")[5].text' | cmp - <(cat f/tests/6.in && echo)
  run 0 build --format polygon --out p
  same "$(xml p/problem.xml 'it.findtext("judging/testset/memory-limit")')" $((32 << 20))
  unzip -p p/mahjong.zip tests/06 | cmp - m/tests/6.in
}

test_the_packaged_solution_and_validator_stand_alone() {
  run 0 build --format kattis --out k
  shows 'left out the zoo'
  run 0 mahjong fuzz k/submissions/accepted/mahjong.cpp --flags=-std=c++14 --seed 1 --runs 150 --max-n 12 --max-colour 1000000000
  c++ -std=c++14 -pedantic-errors k/input_validators/strict/strict.cpp -o validator
  run 42 ./validator <k/data/secret/002-mixed-n4.in
  run 43 ./validator < <(mahjong gen two.v1.n5.t1.s1)
  shows 'line 2: the board size n is above 4'
  local file
  for file in "$SRC"/oracle/problem/tests/untidy/*/*.in; do
    if mahjong validate --strict --max-n 4 "$file" &>/dev/null; then run 42 ./validator <"$file"; else run 43 ./validator <"$file"; fi
  done
}

test_a_seed_keeps_the_samples_and_its_ids_reproduce() {
  run 0 build --out a
  run 0 build --out b --seed 9
  cmp a/1.in b/1.in
  run 1 cmp a/2.in b/2.in
  mahjong gen "$(grep -B1 ' 2.in' b/manifest.sha256 | sed -n 's/^# id //p')" | cmp - b/2.in
}

test_only_our_own_unchanged_files_are_replaced() {
  run 0 build --out d --format hydro
  chmod 700 d
  run 0 build --out d/
  absent d/mahjong
  same "$(stat -c %a d)" 700
  echo mine | tee file >d/notes.txt
  run 2 build --out d
  shows 'it holds notes.txt'
  mv d/notes.txt d/1.in
  run 2 build --out d
  shows '1.in has changed'
  same "$(cat d/1.in)" mine
  run 2 build --out file
  shows 'it is not a folder'
  run 2 build --out .
  shows 'the current folder'
}

test_a_failed_write_or_a_kill_leaves_the_old_data() {
  run 0 build --out d
  cp -r d before
  run 3 under '-f 1' build --out d --seed 1
  shows 'cannot write'
  diff -r d before
  absent .d.mahjong-staging
  mahjong data build --jobs 1 --out d &
  wait_for .d.mahjong-staging/new/2.in
  kill -9 $!
  wait 2>/dev/null
  diff -r d before
  run 0 build --out d
  diff -r d before
  absent .d.mahjong-staging
}

test_an_audit_names_every_kind_of_fault() {
  run 0 build --out d
  cp d/2.in d/$'copy\e.in'
  sed -i 's/$/\r/' d/3.in
  rm d/1.in d/6.out
  sed -i '2s/: .*/: 0/' d/4.out
  echo junk >d/5.out
  run 1 check d
  shows 'changed: 3.in' 'missing: 1.in is in the manifest' 'missing: 6.in has no .ans' 'unlisted: copy\x1' \
    'invalid input: 3.in: line 1, column 3' 'wrong answer: 4.out: case 2: the answer given is 0' \
    'wrong answer: 5.out: line 1' 'has the same cases as 2.in' 'never hit: n = 1' 'never hit: T = 1'
  run 2 check nowhere
  shows 'cannot read the folder nowhere'
  mkdir empty
  run 2 check empty
  shows 'no .in files'
}

test_a_zoo_solution_is_let_through_only_if_it_is_wrong_under_the_bounds() {
  needs_plain_build
  run 0 mahjong data build --out d --max-n 1 --max-tests 4 --max-cases 1 --max-colour 2 --max-cost 2
  rm d/*.in d/*.out && sed -i '/^[0-9a-f]/d' d/manifest.sha256
  printf '1\n1 1 1\n1\n1\n' >d/1.in
  CC=absent PYTHON=absent JAVAC=absent run 1 mahjong data check d
  grep -qE '^let through +wrong_answer/misspelt_message.cpp .* gets WA on ' "$shown"
  grep -qE '^unbroken +wrong_answer/parity_skipped.cpp' "$shown"
}

test_a_missing_toolchain_is_not_a_pass() {
  run 0 build --out d
  CXX=absent CC=absent PYTHON=absent JAVAC=absent run 3 mahjong data check d
  shows 'needs absent, which is not on PATH' 'UNKNOWN: 0 faults'
}

run_tests "$@"
