#!/usr/bin/env bash
# What the terminal and a run's folder say of a user's problem.
# shellcheck disable=SC2016 # the dollars are the programs'
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "$0")/../../../dev/testing/script.sh"

one_number() {
  printf '%s\n' "$@" n '' '2 <= n <= 100' >spec.md
  executable right <<<'exec cat'
}

test_a_run_names_its_problem_and_keeps_its_spec() {
  one_number '# A <b>rise</b>' ''
  executable same <<<'cat'
  local own=(same --spec spec.md --reference right --seed 1 --runs 4)
  run 0 mahjong fuzz "${own[@]}" --out one --shard 1/3
  hides 'Cases by size'
  run 0 mahjong fuzz "${own[@]}" --out two --shard 2/3
  run 2 mahjong merge one two --out all
  shows ', 2 of 3 shards'
  cmp spec.md "all/$(json all/report.json 'it["spec"]')"
  grep -qF '<title>UNKNOWN: A &lt;b&gt;rise&lt;/b&gt;: mahjong, seed 1' all/report.html
  grep -qF 'name="mahjong: A &lt;b' all/junit.xml
  if grep -qE ">sample<|n = any" all/report.html; then fail 'a row says nothing'; fi
  one_number
  run 0 mahjong fuzz "${own[@]}" --out one
  same "$(json one/report.json 'it["title"]')" spec.md
}

test_a_program_that_is_its_own_reference_is_told_so() {
  one_number
  cp right copy
  run 0 mahjong fuzz copy --spec spec.md --reference right --runs 3 --out run
  shows 'copy is the same as the reference' 'with no answer checked'
  grep -q 'no crash; it is the reference' run/report.html
}

test_a_run_over_the_statements_limit_is_named() {
  one_number
  printf '%s\n' 'Time Limit: 0.001 sec' '## Constraints' '- $2 \leq N \leq 9$' '## Input' '> $N$' '## Output' 'Print it.' >spec.md
  executable slow <<<'awk "BEGIN { while (++i < 500000); }"; cat'
  run 0 mahjong fuzz slow --spec spec.md --reference right --runs 1 --time-limit 20s --helper-time-limit 20s
  shows "that is over the statement's 1 ms"
}

test_a_cut_input_keeps_the_part_that_differs() {
  executable right <<<'echo 1'
  executable wrong <<<'echo 2'
  { seq 40 | sed 's/.*/0/;30s/.*/77/' && seq 400 | sed 's/.*/0/;300s/.*/88/' | paste -sd ' ' && printf '%0300d#%0200d\n' 0 0; } >repeats.in
  run 1 mahjong repro repeats.in wrong --reference right
  shows '[the same line 28 more times]' '    77' '0 [the same word 298 more times] 88 0' '0[the same byte 299 more times]#0'
  seq 1000 >long.in
  run 1 mahjong repro long.in wrong --reference right
  shows '[976 more lines]' '    1000'
}

test_a_checker_that_crashes_is_told_how_to_reject() {
  one_number
  executable check <<<'kill -ABRT $$'
  run 2 mahjong fuzz right --spec spec.md --checker check --runs 1
  shows 'is at fault' 'A checker rejects an output by calling exit(1)'
}

run_tests "$@"
