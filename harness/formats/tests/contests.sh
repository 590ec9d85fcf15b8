#!/usr/bin/env bash
# A whole contest in one command.
# shellcheck source=harness/formats/tests/programs/packages.sh
. "$(dirname "$0")/programs/packages.sh"

# Makes c/, with the Kattis packages `first` and `second` and the Polygon package `third`.
contest() {
  mkdir -p c/day
  kattis && put p/.timelimit 5 && cp -r p c/first && mv p c/day/second
  polygon && sed -i 's/>300</>5000</' p/problem.xml && mv p c/third
}

rows() { json "$1/report.json" '" ".join(row["problem"] + ":" + row["verdict"] for row in it["contest"])'; }
night() { mahjong fuzz --problem c --fail-on new --shrink-time 5s --out "runs/$1" "${@:2}"; }

test_a_jurys_week() {
  contest
  run 0 night monday --runs 12 --seed 1
  shows 'PASSED: of 3 problems, 3 passed'
  same "$(rows runs/monday)" 'second:PASSED first:PASSED third:PASSED'
  same "$(json runs/monday/first/report.json 'it["inputs"]')" 12

  # The night is killed while it is at the second problem, in the folder that Monday's used.
  cp -r runs/monday runs/tuesday
  mahjong fuzz --problem c --fail-on new --out runs/tuesday --time 9s --seed 2 >log 2>&1 &
  until grep -qs 'problem 2 of 3' log; do sleep 0.01; done
  kill -KILL $!
  wait $! || true
  same "$(json runs/tuesday/report.json 'it["verdict"], it["status"], it["seed"]')" "('UNKNOWN', 'running', 2)"
  absent runs/tuesday/third/report.json
  run 2 night tuesday --resume --seed 3
  run 0 night tuesday --resume
  shows 'resuming after' '3 passed' 'seed 2'

  solution c/first/submissions/accepted/c.c 's += twins'
  run 1 night wednesday --runs 80 --seed 3
  same "$(rows runs/wednesday)" 'first:FAILED second:PASSED third:PASSED'
  shows 'What changed: 1 new.'
  grep -q 'name="first/submissions/accepted/c.c"' runs/wednesday/junit.xml
  run 2 mahjong repro runs/wednesday
  shows 'holds several runs; name one, such as runs/wednesday/'
  run 0 night thursday --runs 5 --seed 4
  shows 'Nothing changed.' '1 failed'

  run 0 mahjong judge submissions/accepted/c.c --problem c/first
  run 0 mahjong data build --problem c/first --out rebuilt --seed 1
  run 1 mahjong judge submissions/accepted/c.c --problem rebuilt
  shows 'regressions.in'

  solution c/first/submissions/accepted/c.c 's += 0 * twins'
  run 0 night friday --runs 5 --seed 5
  shows 'What changed: 1 fixed.'
  run 0 night saturday --runs 5 --seed 6
  hides 'What changed'
  same "$(json runs/saturday/report.json 'it["verdict"]')" PASSED
}

test_a_problem_that_cannot_run_is_a_row_and_stops_no_other() {
  contest
  put c/problems.yaml '- id: third' '- id: lost' '- id: first'
  put c/first/problem.yaml 'name: [unclosed'
  put c/own/problem.toml 'spec = "spec.txt"' 'reference = "a.c"'
  put c/own/spec.txt N 'A_1 ... A_N' '1 <= N <= 5' '1 <= A_i <= 9'
  solution c/own/a.c
  run 2 night one --runs 3 --seed 1
  same "$(rows runs/one)" 'lost:UNKNOWN first:UNKNOWN third:PASSED second:PASSED own:PASSED'
  shows 'first/problem.yaml' 'UNKNOWN: of 5 problems, 3 passed, 0 failed and 2 unknown'
  same "$(grep -c '<error' runs/one/junit.xml)" 2
  rm -r c/third
  run 2 mahjong data check --problem c --out checked
  shows '3 of 3 solutions as promised' 'a problem file has no tests' 'there is no c/lost'
  run 2 mahjong fuzz c/own/a.c --problem c
  shows 'is for one problem'
}

test_shards_of_a_contest_merge_by_problem() {
  contest
  rm -r c/third
  solution c/first/submissions/accepted/c.c 's += twins'
  put c/broken/problem.yaml 'name: no data'
  PARALLEL_HOME=$PWD run 1 "$SRC/docs/recipes/parallel.sh" night 2 --problem c --seed 3 --runs 80 --shrink-time 5s
  same "$(rows night/merged)" 'first:FAILED broken:UNKNOWN second:PASSED'
  same "$(json night/merged/second/report.json 'it["inputs"]')" 80
  same "$(json night/merged/report.json '"no data folder" in it["contest"][1]["cause"]')" True
  test -d corpus/first/regressions
  mahjong merge night/shard-1 --out half >/dev/null 2>&1 || true
  same "$(json half/second/report.json 'it["status"]')" incomplete
  [[ $(rows half) == *second:UNKNOWN* ]]
}

test_included_files_go_with_every_solution() {
  kattis
  rm -r p/submissions
  c_program p/include/c/main.c 'int n, a, s = 0; int add(int, int); scanf("%d", &n);
    while (n--) { scanf("%d", &a); s = add(s, a); } printf("%d\n", s);'
  put p/include/python3/main.py 'from adder import add' 'from functools import reduce' 'input()' \
    'print(reduce(add, map(int, input().split())))'
  put p/submissions/accepted/a.c 'int add(int a, int b) { return a + b; }'
  put p/submissions/accepted/adder.py 'def add(a, b): return a + b'
  put p/submissions/wrong_answer/or/or.c 'int add(int a, int b) { return a | b; }'
  run 0 mahjong data check --problem p --time-limit 5s
  shows '3 of 3 solutions as promised'
  put mine.c 'int add(int a, int b) { return a ^ b; }'
  run 1 mahjong fuzz mine.c --problem p --seed 1 --shrink-time 2s --out out
  shows 'WA in mine.c'
  rm -r p mine.c
  run 1 mahjong repro out
}

test_an_included_driver_may_lie_in_a_folder_of_its_own() {
  kattis
  put p/include/python3/hidden/main.py 'import glob, os, runpy' \
    'solution, = glob.glob(os.path.dirname(os.path.abspath(__file__)) + "/../*.py")' \
    'input()' 'print(runpy.run_path(solution)["total"](map(int, input().split())))'
  put p/submissions/accepted/any.py 'total = sum'
  run 0 mahjong fuzz --problem p --runs 3
  shows 'any.py took'
}

test_constants_are_filled_in() {
  kattis
  put p/problem.yaml 'problem_format_version: 2025-09' 'constants: {most: 60, zero: {value: 1, really: 0}}'
  validator p/input_validators/bounds/main.c 42 '{{most}}'
  solution p/submissions/accepted/b.c 's += {{zero.really}}'
  run 0 mahjong data check --problem p
  sed -i 's/most: 60/most: 59/' p/problem.yaml
  run 1 mahjong data check --problem p
  shows 'refuses data/secret/many.in'
}

test_the_checktestdata_of_problemtools_is_found_and_unused_generators_are_named() {
  kattis
  put p/input_validators/format.ctd 'INT(1, 9)'
  put p/generators/unused.py 'print(1)'
  mkdir -p venv/bin bin
  executable venv/bin/verifyproblem <<<'exit 1'
  ln -s ../venv/bin/verifyproblem bin
  cp /bin/sh venv/bin/interpreter
  # shellcheck disable=SC2016 # $1 is the mock's
  put venv/bin/pyctd "#!$PWD/venv/bin/interpreter" 'grep -q INT "$1" && ! grep -q ^60'
  chmod +x venv/bin/pyctd
  ! command -v checktestdata pyctd >/dev/null || skip 'a real checktestdata is on PATH'
  PATH=$PWD/bin:$PATH run 1 mahjong data check --problem p
  shows 'format.ctd refuses data/secret/many.in'
  run 0 mahjong fuzz --problem p --runs 2
  shows 'gives a seed (--gen can): generators/unused.py'
}

test_kotlin_is_taken_where_it_is_installed() {
  kattis
  put p/submissions/accepted/A.kt 'fun main() { readLine(); println(readLine()!!.trim().split(" ").map { it.toInt() }.sum()) }'
  if command -v kotlinc >/dev/null; then
    run 0 mahjong data check --problem p --time-limit 10s
  else
    run 3 mahjong data check --problem p
    shows 'needs kotlinc'
  fi
}

run_tests "$@"
