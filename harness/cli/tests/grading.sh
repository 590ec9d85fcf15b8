#!/usr/bin/env bash
# Judging programs, alone and by the class.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

test_judge_shows_each_program_on_each_test_and_never_blames_one_for_the_data() {
  executable right <<<'exec mahjong solve'
  executable one_case <<<'mahjong solve | sed -n 1p'
  run 0 mahjong data build --jobs 1 --recipe "$SRC/harness/cli/tests/programs/tiny.toml" --out d
  run 1 mahjong judge ./right ./one_case --data d --time-limit 30s --memory-limit 1G
  grep -qE '^2.in +AC +[0-9.]+s +[0-9.]+M +WA ' "$shown"
  shows 'PASSED: ./right passes 6 of 6 tests' 'FAILED: ./one_case passes 1 of 6 tests'
  run 1 mahjong judge ./one_case --data d --stop-early --time-limit 30s --memory-limit 1G
  shows 'passes 1 of 2 tests that it ran'
  echo 'Case #1: 77' >d/1.out
  run 2 mahjong judge ./right --data d
  shows '1.out: case 1'
}

test_a_class_is_scored_by_subtasks_and_a_compile_error_stops_nobody() {
  printf 'format = 2\nlimits = {max-n = 3, max-tests = 8}\nsubtasks = [{points = 30, max-n = 1}, {points = 70}]\n' >r.toml
  run 0 mahjong data build --recipe r.toml --format dmoj --out d
  mkdir -p =class/李
  take_ok '=class/李/right.c'
  solution '=class/only "one".c'
  echo 'int main(' >=class/broken.c
  echo 'print(1)' >=class/no_tool.py
  touch '=class/essay.docx'
  local data
  for data in d d/tests d/data.zip; do
    PYTHON=absent run 2 mahjong judge =class --data $data --stop-early --out marks
    grep -qE '^=class/only "one".c +WA +\S*1.in +30 ' "$shown"
    shows 'skipped =class/essay.docx' '1 of 4 submissions passed'
  done
  same "$(json marks/results.json '[(one["verdict"], one["score"]) for one in it["submissions"]]')" \
    "[('CE', 0), ('unknown', None), ('WA', 30), ('AC', 100)]"
  same "$(python3 -c 'import csv; print(*[row["submission"] for row in csv.DictReader(open("marks/results.csv", encoding="utf-8-sig"))][2:])')" \
    "'=class/only \"one\".c '=class/李/right.c"
}

test_our_own_hydro_zip_scores_the_same_unpacked_and_no_test_may_be_missing() {
  printf 'format = 2\nlimits = {max-n = 3, max-tests = 8}\nsubtasks = [{points = 40, max-n = 1}, {points = 60}]\n' >r.toml
  run 0 mahjong data build --recipe r.toml --format hydro --out d
  solution one.c
  unzip -q d/mahjong.zip -d unpacked
  local data
  for data in d d/mahjong.zip unpacked; do
    run 1 mahjong judge one.c --data $data
    shows 'It scores 40 of 100'
  done
  run 0 mahjong data build --recipe r.toml --out flat
  cp flat/6.in flat/99.in
  run 2 mahjong judge one.c --data flat
  shows '99.in: it is in no subtask'
  rm flat/{6,99}.in flat/6.out
  run 2 mahjong judge one.c --data flat
  shows '6.in: it is missing, though flat/manifest.sha256 lists it'
}

test_limits_come_from_the_package_unless_options_give_them() {
  solution right.c
  mkdir -p package/data
  printf '1\n1 1 1\n1\n1\n' >package/data/1.in
  limits() {
    run 0 mahjong judge right.c --data package/data --out marks "$@"
    json marks/results.json 'it["submissions"][0]["time_limit_seconds"], it["submissions"][0]["memory_limit_bytes"] >> 20'
  }
  local file wanted text
  while IFS='|' read -r file wanted text; do
    printf '%b\n' "$text" >"package/$file"
    same "$(limits)" "($wanted)"
    same "$(limits --time-limit 9s --memory-limit 99M)" '(9.0, 99)'
    rm "package/$file"
  done <<'END'
problem.yaml|1.5, 64|limits: {time_limit: 1.5, memory: 64}
.timelimit|3.0, 256|3\r
domjudge-problem.ini|4.0, 256|name = A\ntimelimit='4'
data/config.yaml|0.5, 128|time: 500ms\nmemory: 128m
data/config.yml|1.2, 125|1.in:\n  timeLimit: 1200\n  memoryLimit: 128000
problem.xml|5.0, 40|<problem><judging><testset><time-limit>5000</time-limit><memory-limit>41943040</memory-limit></testset></judging></problem>
END
}

run_tests "$@"
