#!/usr/bin/env bash
# One bug is told once, another bug is told apart, and what is said of each is true.
# shellcheck disable=SC2016 # the dollars are the programs'
# shellcheck source=harness/problems/given/tests/programs/sum.sh
. "$(dirname "$0")/programs/sum.sh"

# night STATUS LABELS STATEMENTS
night() {
  summing solution "$3"
  run "$1" mahjong fuzz solution "${own[@]}" --max-n 12 --runs 48 --fail-on new --out out
  same "$(labels)" "$2"
}

test_an_edit_that_makes_it_worse_is_new() {
  sum_problem
  night 1 new 'print sum + (n == 7)'
  night 0 known 'print (n == 7) + sum'
  night 1 new 'print sum + 1'
  shows 'passed before it was edited'
  night 0 known 'print 1 + sum'
}

test_it_is_new_even_if_it_shrinks_to_the_known_case() {
  sum_problem
  night 1 new 'print sum + (n == 1)'
  night 1 new 'print sum + 1'
  night 0 known 'print sum + 1'
}

test_a_finding_is_withdrawn_where_only_the_problem_changed() {
  sum_problem
  night 1 new 'print "+" sum'
  night 0 known 'print "+" (sum)'
  executable check <<<'[ "$(cat "$2")" -eq "$(cat "$3")" ] 2>/dev/null || exit 1'
  echo 'checker = "check"' >>problem.toml
  night 0 withdrawn 'print "+" (sum)'
  shows "the problem's settings or programs have changed"
  hides fixed
  night 1 new 'print 0'
  summing valid 'exit !(NR == 2 && sum > 1)'
  run 0 mahjong fuzz solution "${own[@]}" --min-n 2 --runs 0 --out out
  shows 'withdrawn: solution' 'no longer allows that input'
}

test_two_assertions_are_two_bugs_and_the_input_as_found_is_kept() {
  sum_problem
  sample two_assertions.cpp
  put 30 30.in
  run 1 mahjong shrink two_assertions.cpp 30.in "${own[@]}" --out kept
  shows 'RE: SIGABRT: assertion `n < 20` at two_assertions.cpp:8' 'to 21 words' 'assertion `n > 2` at two_assertions.cpp:9'
  hides 'Likely the same'
  cmp 30.in kept/found/n021-*.in
  run 1 mahjong fuzz two_assertions.cpp "${own[@]}" --min-n 30 --no-replay --out out
  same "$(head -qn 1 out/found/* | sort -u)" 30
}

test_the_log_has_a_command_that_needs_no_corpus() {
  sum_problem
  run 1 mahjong shrink wrong <(printf '4\n7 1 7 7\n') "${own[@]}"
  local line
  line=$(grep -A1 'Without the corpus' "$shown" | tail -n 1)
  rm -r corpus
  run 1 eval "$line"
  shows '"22" should be "21"'
}

test_a_timeout_shows_when_it_was_stopped() {
  sum_problem
  summing solution 'while (n == 2) ; print sum'
  run 1 mahjong fuzz solution "${own[@]}" --time-limit 0.3s --shrink-time 0.1s
  grep -qE '^solution was stopped at [3-9][0-9]{2} ms, past its limit of 300 ms' "$shown"
}

test_two_problems_that_start_on_one_empty_corpus_stay_apart() {
  local name status
  for name in a b; do
    mkdir $name
    (
      cd $name || exit
      sum_problem
      echo "# $name" >>right
      # It passes until both runs have started.
      executable solution <<<"[ -e $PWD/../go ] && echo 0 || $PWD/right"
      status=0
      mahjong fuzz solution "${own[@]}" --corpus ../corpus --time 60s --min-n "$(printf %d "'$name")" --shrink-time 0.001s --out out >log 2>&1 || status=$?
      same $status 1
    ) &
  done
  wait_for a/out/report.json && wait_for b/out/report.json
  touch go
  wait -n && wait -n
  same "$(cat corpus/regressions/*.json corpus/history/*.json | grep '"folder"' | sort -u | wc -l)" 1
  same "$(cat a/log b/log | grep -c 'is of another problem')" 1
}

test_a_sharded_run_with_a_fixed_seed_is_known_on_its_second_night() {
  sum_problem
  local wanted shard
  for wanted in new known; do
    for shard in 1 2; do
      run 1 mahjong fuzz 'echo 0' "${own[@]}" --seed 1 --runs 4 --keep-going --shard $shard/2 --out $wanted$shard
    done
    run 1 mahjong merge "$wanted"{1,2} --out out
    same "$(labels)" $wanted
  done
}

test_a_shard_that_is_started_again_hides_no_news() {
  sum_problem
  local shard
  for shard in 1 2 2; do
    run 1 mahjong fuzz 'echo 0' "${own[@]}" --seed 1 --runs 4 --keep-going --shard $shard/2 --out shard$shard
  done
  run 1 mahjong merge shard{1,2} --out out --fail-on new
}

test_a_long_history_is_read_once() {
  sum_problem
  mkdir -p corpus/{regressions,history}
  run 1 mahjong shrink wrong <(printf '3\n7 7 7\n') "${own[@]}"
  local n name
  for n in {1..9}; do
    name=n002-$(printf '1\n%s\n' "$n" | sha256sum | cut -c1-12)
    printf '1\n%s\n' "$n" >"corpus/regressions/$name.in"
    echo "$n" >"corpus/regressions/$name.ans"
    cp corpus/regressions/n004-*.json "corpus/regressions/$name.json"
  done
  # Each opening of the event is counted by a writer on a pipe in its place.
  mkfifo corpus/history/counted.json
  while echo '{}' >corpus/history/counted.json; do echo >>openings && sleep 0.02; done &
  cp right wrong
  run 0 mahjong fuzz wrong "${own[@]}" --runs 0
  kill $!
  shows '(10 fixed)'
  (($(wc -l <openings) <= 3))
}

test_a_damaged_regression_is_no_pass() {
  sum_problem
  run 1 mahjong shrink wrong <(printf '3\n7 7 7\n') "${own[@]}"
  echo 1 >>"$(echo corpus/regressions/*.in)"
  run 2 mahjong fuzz wrong "${own[@]}" --runs 1 --out out
  shows 'UNKNOWN' '1 regression could not be read'
  grep -q 'errors="1"' out/junit.xml
  run 2 mahjong merge out --out all
}

test_a_message_of_two_lines_has_two_lines() {
  sum_problem
  run 1 mahjong shrink wrong <(printf '3\n7 7 7\n') "${own[@]}"
  executable valid <<<'printf "first\nsecond\n" >&2; exit 1'
  run 2 mahjong repro n004 wrong "${own[@]}"
  grep -A1 'first$' "$shown" | grep -q 'second$'
  hides '\x0a'
}

test_a_first_run_that_does_not_compile_has_a_true_report() {
  sum_problem
  echo 'int main() { return nothing; }' >broken.c
  run 2 mahjong fuzz broken.c "${own[@]}" --seed 77 --out out
  same "$(json out/report.json 'it["verdict"], it["seed"], it["started_at"][-1], [one["name"] for one in it["programs"]]')" \
    "('UNKNOWN', 77, 'Z', ['broken.c'])"
  grep -q '<pre>.*broken.c' out/report.html
  run 1 grep -E 'built-in solver|No program is blamed|Nothing changed' out/report.html
  run 2 mahjong fuzz mistyped.c "${own[@]}" --out elsewhere
  absent elsewhere
}

test_the_page_and_its_folder_have_the_given_output() {
  summing long 'for (i = 1; i <= 5000; ++i) print i'
  summing solution 'for (i = 1; i <= 5000; ++i) print i + (i == 4321)'
  run 1 mahjong fuzz solution --gen 'echo {seed}' --reference long --shrink-time 0.1s --out out
  shows 'on line 4,321, "4322" should be "4321"' '... 4,317 lines before'
  run 1 mahjong merge out --out all
  ./solution </dev/null | cmp - all/outputs/*
  grep -q '<mark>4322</mark>' all/report.html
  grep -q 'Given output' all/report.html
}

run_tests "$@"
