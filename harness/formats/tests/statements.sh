#!/usr/bin/env bash
# A package's own statement generates and shrinks, with an edit's doubt.
# shellcheck disable=SC2016 # the dollars and backquotes are the statements'
# shellcheck source=harness/formats/tests/programs/packages.sh
. "$(dirname "$0")/programs/packages.sh"

quick=(--seed 1 --shrink-time 3s)
own=p/problem_statement/problem.en.md

# statement FILE [CONSTRAINT]
statement() {
  put "$1" '## Constraints' '- $1 \le N \le 100$' '- $1 \le A_i \le 99$' "${2:+- $2}" '## Input' '> $N$' '> $A_1$ $\ldots$ $A_N$'
}

families() { json "$1/report.json" '" ".join(sorted(it["by_family"]))'; }

test_a_package_with_only_a_ctd_is_fuzzed_and_shrunk_by_its_statement() {
  ! command -v checktestdata >/dev/null || skip 'checktestdata would run the validator'
  kattis
  rm -r p/input_validators
  put p/input_validators/format.ctd 'INT(1, 100) NEWLINE'
  solution mine.c 's += n > 1 && a > 90'
  run 2 mahjong fuzz mine.c --problem p
  shows "the package's statement is not used: there is none in English" 'give a --spec or a --validator'
  statement $own
  run 1 mahjong fuzz mine.c --problem p "${quick[@]}" --runs 400 --out run
  shows 'rests only on our reading' 'One validator has not seen this input'
  same "$(cat corpus/p/regressions/*.in)" $'2\n1 91'
  mahjong gen "$(json run/report.json 'it["findings"][0]["id"]')" --problem p | cmp - run/found/*.in
  run 1 mahjong repro run
  put illegal.in 2 '1 100'
  run 2 mahjong shrink mine.c illegal.in --problem p
  shows "That is by the package's statement"
  run 0 mahjong validate --problem p
  shows '1 <= A_i <= 99'
}

test_it_draws_beside_the_generators_and_under_the_validators() {
  kattis
  statement $own
  generator p/generators/random.c 4
  put p/generators/generators.yaml 'data:' '  secret:' '    data:' '      few: random.c {seed}'
  sed -i 's/a > 99/a > 99 || a == 98/' p/input_validators/bounds/main.c
  solution refused.c 's += a == 98'
  solution large.c 's += a == 99'
  run 1 mahjong fuzz refused.c large.c --problem p "${quick[@]}" --runs 60 --keep-going --out run
  same "$(json run/report.json '[f["program"] for f in it["findings"]]')" "['large.c']"
  same "$(families run)" 'like-few statement'
}

# The statement says that neighbours differ, and the validator does not.
test_an_edit_that_the_statement_forbids_blames_nobody_and_only_a_spec_lifts_the_doubt() {
  kattis
  solution mine.c 's += twins'
  run 1 mahjong fuzz mine.c --problem p "${quick[@]}" --runs 40
  statement $own '$A_i \neq A_{i+1}$'
  run 0 mahjong fuzz mine.c --problem p --seed 1 --runs 40
  shows "the package's statement does not allow" '(1 withdrawn)'

  statement $own
  solution p/submissions/accepted/b.c 'if (a == 99) abort()'
  solution large.c 's += a == 99'
  run 0 mahjong fuzz large.c --problem p --seed 1 --runs 40
  shows 'where the solutions split: a.c | b.c (a crash) (first seen with spec.v'
  run 1 mahjong fuzz large.c --problem p --spec $own "${quick[@]}" --runs 1000
}

test_it_gives_no_limits_and_is_not_used_unless_it_is_understood_and_accepts_the_tests() {
  kattis
  statement $own
  printf '%s\n' '## Output' 'An absolute error of at most $0.5$ is accepted.' 'Time Limit: 9 sec' >>$own
  c_program near.c 'int n, a, s = 0; scanf("%d", &n); while (n--) scanf("%d", &a), s += a; printf("%d.1\n", s);'
  run 1 mahjong fuzz near.c --problem p --runs 2 --shrink-time 0.1s
  hides 'not used'
  run 0 mahjong fuzz --problem p --runs 2 --no-replay
  shows 'of 300 ms'
  statement $own '$N \le 50$'
  run 0 mahjong fuzz --problem p --runs 2 --no-replay --out run
  shows 'statement is not used: it refuses data/secret/many.in'
  same "$(families run)" edit
  statement $own 'No cactus wilts.'
  run 0 mahjong fuzz --problem p --runs 2 --no-replay
  shows 'statement is not used' 'problem_statement/problem.en.md:4'
}

test_a_run_resumes_with_the_statement_that_it_began_with() {
  kattis
  local run=(mahjong fuzz --problem p --seed 1)
  run 0 "${run[@]}" --runs 4 --out without
  statement $own
  run 0 "${run[@]}" --runs 8 --out without --resume
  same "$(families without)" edit
  run 0 "${run[@]}" --runs 4 --out with
  run 0 "${run[@]}" --runs 8 --out with --resume
  same "$(families with)" 'edit statement'
  statement $own '$N \le 70$'
  run 2 "${run[@]}" --runs 12 --out with --resume
  shows "the package's statement is read otherwise"
}

test_polygon_and_library_checker_have_statements_too() {
  polygon
  statement p/statements/english/problem.tex
  run 0 mahjong validate --problem p
  shows '1 <= N <= 100'
  library_checker
  put math/p/task.md '@{lang.en}' 'Add them.' '@{lang.ja}' 'Interactive task' '@{lang.end}' '## @{keyword.constraints}' \
    '- $1 \le N \le @{param.N_MAX}$' '- $1 \le A_i \le 99$' '## @{keyword.input}' '```' '$N$' '$A_1$ $\ldots$ $A_N$' '```' \
    '## @{keyword.output}' '## @{keyword.sample}' '@{example.example_00}'
  run 0 mahjong validate --problem math/p
  shows '1 <= N <= 50'
}

run_tests "$@"
