#!/usr/bin/env bash
# PASSED never rests on tests that were not run.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

# put ZERO|SHOES INPUT [ANSWER]: a test that always_zero.cpp passes, or fails.
put() {
  local target=1 answer=0
  [[ $1 == ZERO ]] || target=2 answer='Take off the shoes!'
  mkdir -p "$(dirname "$2")" "$(dirname "${3:-.}")"
  printf '1\n1 1 1\n1\n%s\n' $target >"$2"
  [[ -z ${3:-} ]] || echo "Case #1: $answer" >"$3"
}

judge() { mahjong judge always_zero.cpp --data "$1"; }
check() { mahjong data check --no-zoo "$1"; }

test_every_layout_is_read_with_its_answers() {
  sample always_zero.cpp
  local input answer
  while read -r input answer; do
    rm -rf data data.zip
    put ZERO "data/${input//N/1}" "data/${answer//N/1}"
    put SHOES "data/${input//N/2}" "data/${answer//N/2}"
    zip -qr data.zip data
    run 1 judge data
    shows 'passes 1 of 2 tests,'
    run 1 judge data.zip
    shows 'passes 1 of 2 tests,'
    echo 'Case #1: 7' >"data/${answer//N/2}"
    run 2 judge data
    shows "${answer//N/2}: case 1"
  done <<'END'
N.in N.out
N.In N.OUT
tests/0N tests/0N.a
inputN.txt outputN.txt
in/N.in out/N.out
input/inputN.txt output/outputN.txt
Input/N.txt Answers/N.txt
a.in.N a.out.N
N.in.txt N.ans.txt
END
}

test_linked_folders_are_entered_once() {
  sample always_zero.cpp
  put ZERO data/sample/1.in data/sample/1.ans
  put SHOES elsewhere/2.in elsewhere/2.ans
  ln -s ../elsewhere data/secret
  ln -s .. data/sample/circle
  for name in .a .x .z twin; do ln -s secret "data/$name"; done
  run 1 judge data
  shows secret/2.in 'passes 1 of 2 tests,'
}

test_what_may_be_a_test_is_refused_and_what_is_none_is_named() {
  sample always_zero.cpp
  put ZERO data/1.in data/1.out
  put SHOES data/.old/2.in
  put SHOES data/invalid_input/5.in
  touch data/README.txt data/._1.in data/solution.cpp data/a.out
  zip -qj data/same.zip data/1.in
  run 0 judge data
  shows 'skipped .old/2.in' 'skipped invalid_input/5.in' '1 of 1 test (2 files skipped)'
  local file files=(3.in.gz 4.txt 6.out input.txt hardInput7.txt t8)
  for file in "${files[@]}"; do put SHOES "data/$file"; done
  zip -qj data/more.zip data/.old/2.in
  ln -s nowhere data/secret
  run 2 judge data
  shows "${files[@]/%/: }" 'more.zip: ' 'secret: '
  hides PASSED
  run 1 check data
  shows 'unread: 3.in.gz'
}

test_other_files_with_the_names_of_tests_do_not_stop_a_run() {
  sample always_zero.cpp
  put ZERO data/1.in data/1.out
  mkdir data/statement-sections data/logs
  echo 'The first line holds T.' | tee data/statement-sections/{input,output}.txt data/input_v2.txt >data/logs/20120719
  echo 'Case #1: 7' >data/1.output
  run 0 judge data
  shows 'skipped 1.output' 'skipped logs/20120719' '1 of 1 test (5 files skipped)'
}

test_a_linked_test_is_no_duplicate_and_a_no_break_space_is_a_space() {
  put ZERO data/1.in data/1.ans
  ln -s 1.in data/2.in
  printf 'Case #1:\xc2\xa00\xc2\xa0\n' >data/2.ans
  zip -qry data.zip data
  local data
  for data in data data.zip; do
    run 1 check $data # it hits few bounds
    shows 'in 2 tests'
    hides duplicate 'wrong answer' 'invalid input'
  done
}

test_a_zip_is_held_to_its_limits_and_its_folder() {
  sample always_zero.cpp
  mkdir tmp
  export TMPDIR=$PWD/tmp
  zipped() { python3 -c "import zipfile
with zipfile.ZipFile('data.zip', 'w') as z: $1"; }
  zipped "[z.writestr('%d.in' % i, '') for i in range(10001)]"
  run 2 judge data.zip
  shows 'limit of 10,000 files'
  zipped "z.writestr('1.in', ''); z.filelist[0].file_size = 3 << 30"
  run 2 judge data.zip
  shows 'limit of 2048.0 MiB'
  zipped "z.writestr('../1.in', '')"
  run 2 judge data.zip
  shows '../1.in lies outside'
  run 2 judge always_zero.cpp
  shows 'neither a folder nor a zip'
  same "$(ls tmp)" ''
}

test_a_corpus_that_is_named_must_be_there_unless_it_is_written() {
  take_wrong wrong.c
  run 2 mahjong corpus run wrong.c --corpus typo
  shows 'no corpus at typo'
  run 2 mahjong corpus check --corpus typo
  run 2 mahjong data build --out data --corpus typo
  run 0 mahjong corpus run wrong.c
  hides PASSED
  run 1 mahjong fuzz wrong.c --seed 1 --runs 500 --corpus typo
  test -d typo/regressions
}

test_a_damaged_regression_is_no_pass() {
  cp -r "$SRC/harness/cli/tests/release-1.0/corpus" .
  echo '{' >corpus/regressions/n002-19c2e9b34d8d.json
  run 1 mahjong corpus run
  shows 'FAILED: mahjong passes 3 of 3 regressions; 1 damaged'
  hides PASSED
}

test_oversized_input_is_refused_at_a_stated_limit() {
  needs_plain_build
  sample always_zero.cpp
  python3 -c 'print("format=1\n" + "a." * 32000 + "a=1")' >deep.toml
  run 2 mahjong data build --out d --recipe deep.toml
  shows 'deep.toml: line 2' 'depth limit'
  python3 -c 'print("x = [\"\"\"\n\"\"\"\", {" + "a." * 32000 + "a=1}]")' >deep.toml
  run 2 mahjong data build --out d --recipe deep.toml
  shows 'depth limit'
  run 2 under '-v 1048576' mahjong data build --out d --recipe /dev/zero
  shows 'limit for a recipe is 64 KiB'
  put ZERO data/1.in
  truncate -s 100000000 data/1.out
  run 2 under '-v 1048576' judge data
  shows 1.out 'limit for an answer file is 64.0 MiB'
  head -c 60000000 /dev/zero | tr '\0' '\n' >data/1.out
  run 2 under '-v 1048576' judge data
  shows '1.out answers 0 of 1'
  run 2 under '-v 1048576' mahjong repro chain.v1.n4000.t20.s1.max-colour1000000000
  shows 'the limit is 200,000,000 tiles'
}

test_only_what_is_near_is_suggested() {
  run 2 mahjong corpus run --jobs 1
  hides 'did you mean'
  run 2 mahjong data build --out d --format codechef
  hides 'did you mean'
  shows 'flat, kattis'
  run 2 mahjong fuzz --time 3fortnights
  hides 'did you mean'
}

run_tests "$@"
