#!/usr/bin/env bash
# Every command, on a problem that is given by its statement: the sum of N numbers.
# shellcheck disable=SC2016 # the dollars and backquotes are the programs' and the statement's
# shellcheck source=harness/problems/given/tests/programs/sum.sh
. "$(dirname "$0")/programs/sum.sh"

spec=(--spec problem.txt)

# row_program NAME END [FIRST]: the second line's numbers are a[1] to a[n], with the sum s.
row_program() {
  executable "$1" <<<"exec awk 'NR == 1 { n = \$1; ${3:-} } NR == 2 { for (i = 1; i <= n; i++) s += a[i] = \$i } END { $2 }'"
}

statement() {
  cat >problem.txt <<'END'
## Problem Statement
Add the numbers.
## Constraints
- $1 \leq N \leq 1000$
- $0 \leq A_i \leq 10^6$
## Input
> $N$
> $A_1$ $A_2$ $\ldots$ $A_N$
## Output
Print the sum.
```input1
2
3 4
```
```output1
7
```
END
  row_program right 'print s'
  row_program wrong 'print s + (n > 2 && a[n] >= 65536)'
}

test_a_failure_is_found_shrunk_explained_and_reproduced() {
  statement
  run 1 mahjong fuzz wrong "${spec[@]}" --reference right --seed 1 --out run
  shows 'WA in wrong [new]' 'passes when cut to N = 2; passes when every A_i is below 2^16' 'Found on spec.v1.'
  same "$(cat corpus/problem-*/regressions/*.in)" $'3\n0 0 65536'
  run 1 eval "$(json run/report.json 'it["findings"][0]["repro"]')"
  run 1 mahjong repro run
  local id
  id=$(json run/report.json 'it["findings"][0]["id"]')
  run 1 mahjong repro "$id" wrong "${spec[@]}" --reference right
  mahjong gen "$id" "${spec[@]}" | cmp - run/found/*.in
  run 2 mahjong gen "$id" "${spec[@]}" --where 'N <= 8'
  shows 'is not an ID of this spec'
  run 1 mahjong corpus run wrong "${spec[@]}" --reference right
  run 0 mahjong corpus check "${spec[@]}" --reference right

  sed -i 's/10^6/9/' problem.txt
  run 0 mahjong fuzz wrong "${spec[@]}" --reference right --runs 3
  shows 'set aside and kept' '(1 withdrawn)'
}

test_a_refused_statement_gives_a_draft_that_works_once_its_mark_is_mended() {
  statement
  cat >problem.txt <<'END'
A. Lamps
time limit per test 1 second
memory limit per test 256 megabytes
Add the numbers.
Input
The first line contains an integer $n$ ($1 \le n \le 1000$).
The second line contains $n$ integers $a_1, \ldots, a_n$ ($0 \le a_i \le 10^6$). No two lamps touch.
Output
Print the sum.
Example
Input
2
3 4
Output
7
END
  run 2 eval 'mahjong validate --spec problem.txt >draft.txt'
  shows 'problem.txt:7' 'No two lamps touch.'
  grep -qx 'Memory limit: 256MB' draft.txt
  run 2 mahjong fuzz wrong --spec draft.txt --reference right
  shows 'No two lamps touch.'
  sed -i 's/^???.*/a_i are distinct/' draft.txt
  run 0 mahjong judge right --spec draft.txt
  run 1 mahjong fuzz wrong --spec draft.txt --reference right --seed 1
  same "$(tr ' ' '\n' <corpus/draft-*/regressions/*.in | sort -n | xargs)" '0 1 3 65536'
}

test_it_shows_how_a_spec_is_read_and_checks_and_generates_files() {
  statement
  run 0 mahjong validate "${spec[@]}" --where 'A_i are distinct'
  same "$(cat "$shown")" $'N\nA_1 ... A_N\n\n1 <= N <= 1000\n0 <= A_i <= 1e6\nA_i are distinct\n# 1 sample, which it accepts'
  mahjong gen "${spec[@]}" --seed 5 --n 7 >good.in 2>id
  (($(head -n 1 good.in) <= 7))
  mahjong gen "${spec[@]}" "$(sed 's/.* //' id)" | cmp - good.in
  printf '\357\273\2772\r\n3  4 \r\n' >saved.in
  printf '2\n3 -4\n' >bad.in
  run 2 mahjong validate "${spec[@]}" good.in saved.in bad.in
  shows 'good.in: valid' 'saved.in: valid' 'bad.in:2: A_2 = -4 breaks "0 <= A_i" (problem.txt:5)'
  run 2 mahjong validate "${spec[@]}" --strict saved.in
  iconv -t UTF-16 problem.txt >wide.txt
  run 0 mahjong validate --spec wide.txt good.in
  run 2 mahjong gen "${spec[@]}" --where 'N >= 9' --n 8
  shows 'at least 9'
  run 2 mahjong fuzz right "${spec[@]}" --min-n 9
  shows --where
}

test_a_thorough_pass_reaches_every_bound_and_a_short_one_says_what_is_left() {
  statement
  run 0 mahjong fuzz right "${spec[@]}" --reference right --seed 1 --thorough
  shows 'Reached all 4 situations.'
  hides 'Not tried' 'Nearly every'
  run 0 mahjong fuzz right "${spec[@]}" --reference right --seed 1 --runs 9 --max-n 5
  shows '2 of 4 situations (N = 1000; A_i = 1e6)' '--thorough runs all that is planned.'
}

test_it_warns_of_one_answer_and_leans_toward_the_others() {
  printf 'N\nA_1 ... A_N\n4 <= N <= 9\n1 <= A_i <= 10^9\n' >problem.txt
  row_program never 'print "No"'
  run 0 mahjong fuzz never "${spec[@]}" --reference never --runs 30
  shows 'Nearly every answer was No (30 of 30)'
  row_program seldom 'print (a[1] == a[2] && a[2] == a[3] && a[3] == a[4] ? "Yes" : "No")'
  run 1 mahjong fuzz seldom "${spec[@]}" --reference never --seed 1 --runs 800 --keep-going --shrink-time 1s --out plain
  run 0 mahjong fuzz seldom "${spec[@]}" --reference seldom --seed 1 --runs 800 --no-replay --out leaning
  ((2 * $(json leaning/checkpoint.json 'it["state"]["tally"]["answers"]["Yes"]') > 3 * $(json plain/report.json 'it["findings"][0]["hits"]')))
}

# The reference gives up at once, as one that is out of memory does, so that no count rests on the clock.
test_a_slow_reference_answers_what_it_can() {
  statement
  row_program brute 'if (n > 20) { print "std::bad_alloc" >"/dev/stderr"; exit 1 }; print s'
  row_program endless 'while (n > 20) {}; print s'
  row_program crashes 'if (n > 500) exit 1; print s'
  run 0 mahjong fuzz right "${spec[@]}" --reference brute --seed 1 --runs 330 --out run
  shows 'It was too slow for'
  (($(json run/report.json 'it["uncompared_inputs"]') > 20))
  run 1 mahjong fuzz crashes "${spec[@]}" --reference brute --where 'N > 400' --seed 1 --thorough --shrink-time 1s --corpus large
  same "$(cat large/regressions/*.ans)" '(no answer is known)'
  run 0 mahjong corpus run right "${spec[@]}" --reference brute --corpus large
  run 2 mahjong shrink right large/regressions/*.in "${spec[@]}" --reference endless --helper-time-limit 200ms
  shows 'UNKNOWN: the reference cannot answer'
  run 2 mahjong fuzz wrong "${spec[@]}" --reference endless --where 'N > 20' --runs 20 --helper-time-limit 200ms --out run
  shows 'UNKNOWN: no answer could be compared'
  grep -q '<error' run/junit.xml
}

test_without_a_reference_the_checker_decides_or_only_crashes_count() {
  statement
  run 0 mahjong fuzz wrong "${spec[@]}" --runs 9
  shows 'no crash or broken limit, with no answer checked' 'Run with no answer to compare'
  row_program off 'print s + 1'
  run 1 mahjong fuzz off "${spec[@]}" --runs 9 --corpus samples
  executable check <<<'[ "$(awk "NR == 2 { for (i = 1; i <= NF; i++) s += \$i; print s }" "$1")" = "$(cat "$2")" ]'
  run 1 mahjong fuzz wrong "${spec[@]}" --checker check --seed 1 --shrink-time 1s
  shows 'Answers rest on the checker'
  executable compare <<<'[ "$(cat "$2")" = "$(cat "$3")" ]'
  run 2 mahjong fuzz right "${spec[@]}" --checker compare
  shows 'the checker compare needs a --reference'
}

test_the_samples_and_the_output_section_come_before_any_blame() {
  statement
  row_program off 'print s + 0.001'
  run 2 mahjong fuzz right "${spec[@]}" --reference off
  shows 'the reference off is wrong, or the problem needs a --checker or a --tolerance: it fails sample 1'
  row_program fragile 'if (n == 3) exit 1; print s'
  run 2 mahjong fuzz right "${spec[@]}" --reference fragile
  shows 'the reference fragile is at fault' 'Or the spec allows an input that the statement does not'
  sed -i 's/Print the sum./& Its absolute or relative error may be $10^{-2}$./' problem.txt
  run 0 mahjong fuzz off "${spec[@]}" --reference right --runs 9
  sed -i 's/Print the sum./If there are several, print any of them./' problem.txt
  run 2 mahjong fuzz right "${spec[@]}" --reference right
  shows 'problem.txt:10 says' 'Give a --checker'
}

test_a_line_that_is_not_understood_is_refused_or_left_to_the_validator() {
  statement
  sed -i '5a - No lamp is ever dark.' problem.txt
  run 2 mahjong fuzz right "${spec[@]}" --reference right
  shows 'problem.txt:6: No lamp is ever dark.' 'put # before it' --validator
  row_program valid 'for (i = 1; i <= n; i++) if (a[i] == 0) exit 1; exit NR != 2'
  row_program picky 'for (i = 1; i <= n; i++) if (a[i] == 0) exit 1; print s'
  run 0 mahjong fuzz picky "${spec[@]}" --reference right --validator valid --seed 1 --runs 20
  shows 'left to the validator: problem.txt:6: No lamp' 'The validator accepted'
  run 1 mahjong fuzz wrong "${spec[@]}" --reference right --validator valid --seed 1
  same "$(cat corpus/*/regressions/*.in)" $'3\n1 1 65536'
}

test_shards_and_resumes_add_up_to_one_run() {
  statement
  mkdir elsewhere
  mv problem.txt right elsewhere
  printf 'spec = "problem.txt"\nwhere = "N <= 50"\nreference = "right"\n' >elsewhere/problem.toml
  local own=(elsewhere/right --problem elsewhere/problem.toml --seed 3) counts='it["by_size"], it["checklist"]'
  run 0 mahjong fuzz "${own[@]}" --runs 100 --out whole
  run 0 mahjong fuzz "${own[@]}" --runs 150 --out whole --resume
  run 0 mahjong fuzz "${own[@]}" --runs 150 --out one --shard 1/2
  run 0 mahjong fuzz "${own[@]}" --runs 150 --out two --shard 2/2
  run 0 mahjong merge one two --out merged
  same "$(json merged/report.json "$counts")" "$(json whole/report.json "$counts")"
  sed -i 's/10^6/10^5/' elsewhere/problem.txt
  run 2 mahjong fuzz "${own[@]}" --runs 200 --out whole --resume
  shows 'cannot resume'
}

test_shrink_worst_and_judge_take_a_spec() {
  sum_problem
  statement
  { echo 1000 && seq -s ' ' 999001 1000000; } >large.in
  run 1 mahjong shrink wrong large.in "${spec[@]}" --reference right
  same "$(cat corpus/*/regressions/*.in)" $'3\n0 0 65536'
  run 0 mahjong worst right "${spec[@]}" --time 200ms
  shows 'Slowest:' '.n1000.'
  run 0 mahjong worst right --gen './gen {seed} {n}' --max-n 40 --time 200ms
  shows 'gen.n40.s'
  row_program crashes 'if (n == 1000) exit 1; print s'
  run 1 mahjong worst crashes "${spec[@]}"
  mkdir data
  cp large.in data/1.in
  run 1 mahjong judge wrong --data data "${spec[@]}" --reference right
  run 2 mahjong judge right --data data "${spec[@]}"
  shows 'has no answer file'
  run 2 mahjong judge right --data data "${spec[@]}" --reference right --where 'N < 9'
  shows 'data/1.in:1: N = 1000 breaks "N < 9" (--where)'
}

test_judge_runs_the_samples_as_the_statement_judges_them() {
  statement
  printf '%s\n' '```input2' 3 '1 2 70000' '```' '```output2' 70003 '```' >>problem.txt
  run 0 mahjong judge right "${spec[@]}" --where 'N <= 2'
  shows 'passes 2 of 2 tests'
  row_program near 'print s ".001"; print "done"'
  run 1 mahjong judge near "${spec[@]}"
  shows $'On sample 1:\n  Expected:  |  Given:\n  7          |  7.001\n             |  done' 'On sample 2:'
  row_program near 'print s ".001"'
  sed -i 's/^Print the sum\./& An absolute error of at most $10^{-2}$ is accepted./; 1a Time Limit: 0.1 sec' problem.txt
  run 0 mahjong judge near "${spec[@]}"
  row_program slow 'while (1) {}'
  run 1 mahjong judge slow "${spec[@]}" --stop-early
  shows TLE '100 ms'
  statement
  sed -i 's/^Print the sum\./If there are several answers, print any of them./' problem.txt
  run 2 mahjong judge right "${spec[@]}"
  shows 'Several right answers'
  printf '%s\n' N '1 <= N <= 9' >bare.txt
  run 2 mahjong judge right --spec bare.txt
  shows 'bare.txt has no samples'
}

test_the_problem_file_in_the_current_folder_is_used_with_its_flags() {
  statement
  printf '%s\n' 'spec = "problem.txt"' 'reference = "right"' 'flags = "-DMORE=0"' >problem.toml
  printf '%s\n' '#include <stdio.h>' 'int main(void) { int n, a, s = MORE; scanf("%d", &n);' \
    'while (n--) scanf("%d", &a), s += a; printf("%d\n", s); }' >sum.c
  run 0 mahjong fuzz sum.c --runs 3 --out run
  shows 'using problem.toml, which is here'
  run 0 mahjong fuzz sum.c --runs 6 --out run --resume
  shows 'resuming after 3 inputs'
  run 0 mahjong judge sum.c
  run 1 mahjong judge sum.c --flags=-DMORE=1
  printf '%s\n' 4 '5 6 7 70000' >long.in
  run 1 mahjong shrink wrong long.in --where 'N <= 9'
  shows 'using problem.toml' '0 0 65536'
  run 0 mahjong fuzz --problem hdu4306 --runs 1 --corpus boards --out built-in
  run 0 mahjong fuzz --runs 2 --corpus boards --out built-in --resume
  hides 'using problem.toml'
}

run_tests "$@"
