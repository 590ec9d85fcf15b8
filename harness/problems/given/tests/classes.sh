#!/usr/bin/env bash
# Grading on a problem of one's own: every test runs, every setting counts, and a submission touches only its own row.
# shellcheck disable=SC2016 # the dollars are the programs'
# shellcheck source=harness/problems/given/tests/programs/sum.sh
. "$(dirname "$0")/programs/sum.sh"

judge() { mahjong judge "$@" --reference right --out marks; }

test_every_test_runs_whatever_it_holds() {
  sum_problem
  summing solution 'print sum + (n == 7)'
  put 6 polygon/tests/01 polygon/tests/01.a && put 7 polygon/tests/02 && put 2 polygon/tests/03
  put 7 polygon/files/tests/validator-tests/01
  run 1 judge solution --data polygon
  shows 'passes 2 of 3 tests' 'first fails tests/02' 'skipped files/tests/validator-tests/01'
}

test_a_polygon_package_gives_its_files_checker_and_tests() {
  sum_problem
  sample files.cpp
  put 1 p/tests/01 && put 2 p/tests/02
  executable p/check <<<'cmp -s "$2" "$3"'
  cat >p/problem.xml <<'END'
<problem><judging input-file="sum.in" output-file="sum.out"><testset name="tests">
<time-limit>1000</time-limit><memory-limit>67108864</memory-limit>
<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
<tests><test/><test/><test cmd="gen 3"/></tests></testset></judging>
<assets><checker><source path="check"/></checker></assets></problem>
END
  run 2 judge files.cpp --data p
  shows 'p/problem.xml' '--checker p/check'
  run 2 judge files.cpp --data p --checker p/check
  shows 'tests/03: it is missing' 'gen 3'
  put 3 p/tests/03
  run 0 judge files.cpp --data p --checker p/check
  shows 'passes 3 of 3'
}

test_a_kattis_package_is_compared_as_it_says() {
  sum_problem
  put 2 k/data/secret/1.in && echo '2.0 Yes' >k/data/secret/1.ans
  put 2 k/data/bad/1.in
  summing right 'print sum, "Yes"'
  summing near 'print sum + 0.001, "YES"'
  echo 'validator_flags: float_tolerance 0.01' >k/problem.yaml
  run 0 judge near --data k
  shows 'skipped data/bad/1.in' 'states no time limit'
  echo 'output_validator_flags: case_sensitive' >k/data/testdata.yaml
  run 1 judge near --data k/data/secret
  printf 'validation: custom\nvalidator_flags: loose\n' >k/problem.yaml
  run 2 judge near --data k
  shows 'has an output validator'
  executable check <<<'[ "$4" = loose ] && grep -q ^2 && exit 42; exit 43'
  run 0 judge near --data k --checker check
  echo 'validation: custom interactive' >k/problem.yaml
  run 2 judge near --data k --checker check
  shows 'the problem is interactive'
}

test_hydro_gives_scores_and_a_limit_for_each_test() {
  sum_problem
  local n
  for n in 1 2 3; do put $n d/$n.in d/$n.out; done
  cat >d/config.yaml <<'END'
time: 5s
subtasks:
  - {score: 60, cases: [{input: 1.in, output: 1.out}]}
  - {score: 15, time: 100ms, cases: [{input: 2.in, output: 2.out}]}
  - {score: 25, cases: [{input: 3.in, output: 3.out, memory: 16m}]}
END
  summing slow 'system("sleep 0.5"); print sum'
  echo 'room = bytes([1]) * (80 << 20); input(); print(len(input().split()))' >large.py
  run 1 judge slow large.py --data d
  same "$(marks)" 'TLE:85 MLE:75'
  run 0 judge slow large.py --data d --time-limit 5s --memory-limit 200M
  put 9 d/99.in d/99.out
  run 2 judge right --data d
  shows '99.in: it is in no subtask'
  printf 'time: 1s\nmemory: plenty\n' >d/config.yaml
  run 2 judge right --data d
  shows 'd/config.yaml: line 2' plenty
}

test_data_that_the_reference_disagrees_with_blames_nobody() {
  sum_problem
  put 2 data/1.in && echo 5 >data/1.ans
  run 2 judge 'echo 5' --data data
  shows 'the data and the reference disagree' data/1.ans
  summing right 'exit 1'
  run 0 judge 'echo 5' --data data
  shows 'the reference gives no answer to data/1.in'
}

test_a_corpus_among_the_tests_is_named_as_skipped() {
  sum_problem
  put 2 data/1.in
  run 1 mahjong shrink wrong <(printf '3\n7 7 7\n') "${own[@]}" --corpus data/corpus
  run 0 judge wrong --data data
  shows 'skipped corpus/regressions/' '1 of 1 test'
  run 1 judge wrong --data data/corpus
}

test_a_submission_touches_only_its_own_row() {
  sum_problem
  put 2 data/1.in data/1.ans
  mkdir class
  printf '%s\n' 'import heapq' 'input()' 'print(sum(heapq.nlargest(9, map(int, input().split()))))' >class/ann.py
  echo 'print("no idea")' >class/bob.py
  echo 'puts 2' >class/cat.rb
  echo 'import sys; sys.exit("No space left on device")' >class/dan.py
  echo 'open("huge", "w").truncate(1 << 30); print(2)' >class/eve.py
  echo '#error No space left on device' >class/fay.c
  echo 'import ann' >class/gus.py
  echo 'input(); print(len(input().split()))' >class/heapq.py
  echo 'import sys; sys.exit(int(open(sys.argv[2]).read()) != int(open(sys.argv[3]).read()))' >fragile.py
  run 3 judge class --data data --checker fragile.py
  same "$(marks)" 'AC:100 unknown:None unknown:None unknown:None unknown:None unknown:None RE:0 AC:100'
  shows 'class/bob.py cannot be judged: the checker fragile.py is at fault'
  run 0 judge class/{ann,heapq}.py --data data
}

test_a_folder_of_one_persons_files_is_one_program() {
  sum_problem
  put 2 data/1.in data/1.ans
  mkdir -p class/{ann,bob/lib,cy,many}
  printf '#include <cstdio>\nint add(int, int);\nint main() { std::printf("%%d", add(1, 1)); }\n' >class/ann/main.cpp
  echo 'int add(int a, int b) { return a + b; }' >class/ann/add.cpp
  echo 'from lib.util import two; print(two)' >class/bob/main.py
  echo 'two = 2' >class/bob/lib/util.py
  echo 'console.log(require("./two"))' >class/cy/solve.js
  echo 'module.exports = 2' >class/cy/two.js
  echo 'print(2)' >class/many/a.py
  echo 'print(3)' >class/many/b.py
  run 1 judge class --data data
  same "$(json marks/results.json 'tuple(one["submission"][6:] for one in it["submissions"])')" \
    "('ann/main.cpp', 'bob/main.py', 'cy/solve.js', 'many/a.py', 'many/b.py')"
  same "$(marks)" 'AC:100 AC:100 AC:100 AC:100 WA:0'
  run 0 judge class/ann class/bob/main.py --data data
}

test_earlier_marks_stand_and_an_interrupted_run_keeps_its_rows() {
  sum_problem
  put 2 data/1.in && put 3 data/2.in
  run 0 judge right --data data
  cp marks/results.csv before
  run 2 judge right --data mistyped
  local status=0
  mahjong judge 'echo 0' 'sleep 97.5' --data data --reference right --time-limit 100s --jobs 1 --out marks >log 2>&1 &
  until pgrep -fx '.*/sleep 97.5' >/dev/null; do sleep 0.01; done
  kill -TERM $!
  wait $! || status=$?
  same $status 130
  cmp before marks/results.csv
  same "$(marks results-so-far)" WA:0
  run 0 judge right --data data
  absent marks/results-so-far.csv
}

run_tests "$@"
