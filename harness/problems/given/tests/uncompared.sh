#!/usr/bin/env bash
# What a run says of inputs whose answers it could not compare, and what the sanitizers find on them.
# shellcheck disable=SC2016 # the dollars are awk's
# shellcheck source=harness/problems/given/tests/programs/sum.sh
. "$(dirname "$0")/programs/sum.sh"

spec=(--spec problem.txt --seed 1)

row_spec() { printf 'N\nA_1 ... A_N\n\n1 <= N <= %s\n1 <= A_i <= %s\n' "$1" "$2" >problem.txt; }

# brute CONDITION: it gives up on those inputs, at once and as a runtime that is out of memory does.
brute() {
  summing brute "if ($1) { print \"std::bad_alloc\" >\"/dev/stderr\"; exit 1 }; printf \"%.0f\\n\", sum"
}

# row_source FILE STATEMENTS [END]: the statements are line 5, and run for each number a; `sum` is printed.
row_source() {
  cat >"$1" <<END
#include <stdio.h>
int main(void) {
  int n, a, small = 0, hash = 1, row[100]; long long sum = 0; scanf("%d", &n);
  for (int i = 0; i < n && scanf("%d", &a) == 1; ++i) { sum += a;
    $2
  }
  ${3:-}
  printf("%lld\n", sum); return hash == 12345 && row[0] == 54321;
}
END
}

test_a_situation_is_reached_only_by_an_input_that_was_compared() {
  row_spec 300 9
  brute 'n > 20'
  summing right 'print sum'
  run 0 mahjong fuzz right "${spec[@]}" --reference brute --thorough --out run
  shows PASSED 'Run with no answer to compare: any input above n = ' '1 of 4 situations (N = 300)'
  hides 'Reached all'
  same "$(json run/report.json 'it["checklist"]["missing"]')" "['N = 300']"
  run 0 mahjong merge run --out all
  shows '1 of 4 situations (N = 300)'
}

# A run with no budget of inputs would give this reference about a second.
test_a_reference_within_its_limit_is_waited_for() {
  row_spec 2 1
  summing slow 'if (n == 2) system("sleep 2.6"); print sum'
  summing right 'print sum'
  run 0 mahjong fuzz right "${spec[@]}" --reference slow --runs 2
  shows 'Reached all 2 situations'
  hides 'too slow'
}

test_a_reference_that_overflows_blames_nobody() {
  row_spec 60 9
  row_source mask.c 'if (i == 0 && (1 << n) >> n != 1) return puts("0") < 0; if (n > 31) sum = 0;'
  summing right 'print sum'
  run 2 mahjong fuzz right "${spec[@]}" --reference mask.c --runs 300
  shows UNKNOWN 'the reference has undefined behaviour at mask.c:5'
  run 0 mahjong fuzz right "${spec[@]}" --reference mask.c --runs 300 --max-n 30
}

test_a_finding_quotes_what_the_story_may_promise() {
  printf '%s\n' 'A lamp is never lit twice.' Input 'The first line has n (1 <= n <= 9).' \
    'The next line has n integers a_i (1 <= a_i <= 9).' Output 'Print the sum.' >problem.txt
  summing right 'print sum'
  run 1 mahjong fuzz 'echo 1' "${spec[@]}" --reference right --runs 9
  shows 'was not taken as a constraint: A lamp is never lit twice.'
}

test_a_thorough_run_does_not_pass_sizes_that_it_never_ran() {
  row_spec 300 2
  summing right 'print sum'
  summing picky 'exit NR != 2 || n > 4'
  local own=(right "${spec[@]}" --reference right --validator picky --thorough)
  run 2 mahjong fuzz "${own[@]}" --where 'N <= 12; A_i = 1' --out run
  shows UNKNOWN 'no input above n = 4 got past the validator, though n goes up to 12' '--max-n 4'
  same "$(json run/report.json 'it["verdict"]')" UNKNOWN
  grep -q '<error' run/junit.xml
  run 0 mahjong fuzz "${own[@]}" --where 'N <= 12; A_i = 1' --max-n 4
  row_spec 1e8 1e9
  run 2 mahjong fuzz true "${spec[@]}" --thorough --where 'N in {1, 2, 100000000}'
  shows 'could be generated, though n goes up to 100000000'
}

test_an_overflow_that_the_reference_cannot_show_is_found_kept_and_fixed() {
  row_spec 200 1e9
  brute 'sum > 1000000'
  row_source sol.c 'small += a;' 'sum = small;'
  local own=(sol.c "${spec[@]}" --reference brute)
  run 1 mahjong fuzz "${own[@]}" --runs 200 --out run
  shows 'RE: sol.c:5 in sol.c [new]' 'At sol.c:5: small += a;' 'signed integer overflow'
  same "$(head -n 1 corpus/*/regressions/*.in)" 3
  run 1 eval "$(json run/report.json 'it["findings"][0]["repro"]')"
  shows 'RE: sol.c:5'
  run 1 mahjong repro run
  run 1 mahjong corpus run sol.c --spec problem.txt --reference brute
  run 1 mahjong fuzz "${own[@]}" --runs 0
  shows '[known]'
  printf '4\n5 1000000000 1000000000 1000000000\n' >given.in
  run 1 mahjong shrink sol.c given.in --spec problem.txt --reference brute --corpus other
  shows 'RE: sol.c:5'
  executable cc <<<'case "$*" in *-fsanitize*) exit 1 ;; esac; exec gcc "$@"'
  CC=$PWD/cc run 0 mahjong fuzz "${own[@]}" --runs 0
  shows 'sol.c ran without the sanitizers'
  hides fixed
  cp sol.c wrong.c
  row_source sol.c ''
  run 0 mahjong fuzz "${own[@]}" --runs 0
  shows '(1 fixed)'
  cp wrong.c sol.c
  run 1 mahjong fuzz "${own[@]}" --runs 0
  shows '[regressed]'
}

test_a_sanitized_run_that_times_out_fixes_nothing() {
  row_spec 200 1e9
  brute 'sum > 1000000'
  row_source sol.c 'small += a;' 'sum = small;'
  local own=(sol.c "${spec[@]}" --reference brute --time-limit 0.5s)
  run 1 mahjong fuzz "${own[@]}" --runs 200
  sed -i '3a #ifdef __SANITIZE_ADDRESS__\nfor (;;) {}\n#endif' sol.c
  run 0 mahjong fuzz "${own[@]}" --runs 0
  hides fixed
  shows 'sol.c did not finish under the sanitizers'
  row_source sol.c ''
  run 0 mahjong fuzz "${own[@]}" --runs 0
  shows '(1 fixed)'
}

test_the_reference_is_asked_again_about_what_was_shrunk() {
  row_spec 200 1e9
  brute 'sum > 1000000 && n > 3'
  row_source sol.c 'if (n > 3 || (n == 3 && i == 2 && sum == 2147483648)) small = (int)(sum - a) + a;' 'if (small < 0) sum = small;'
  printf '4\n1000000000 1000000000 147483648 1\n' >given.in
  run 1 mahjong shrink sol.c given.in --spec problem.txt --reference brute
  shows 'WA in sol.c' 2147483648
}

test_a_hash_that_wraps_is_a_note_and_hides_no_other_line() {
  row_spec 30 9
  brute 'n > 20'
  row_source hash.c 'hash = hash * 1000003 + a;'
  run 0 mahjong fuzz hash.c "${spec[@]}" --reference brute --thorough
  shows 'undefined behaviour at hash.c:5 is no finding' 'also ran under the sanitizers'
  row_source both.c 'hash = hash * 1000003 + a;' 'row[n > 22 ? 100 : 0] = 1;'
  run 1 mahjong fuzz both.c "${spec[@]}" --reference brute --thorough
  shows 'RE: both.c:7 in both.c'
  same "$(head -n 1 corpus/*/regressions/*.in)" 23
}

test_the_limits_of_the_sanitized_build_are_no_findings() {
  row_spec 30 9
  brute 'n > 3'
  cat >sol.c <<'END'
#include <stdio.h>
#include <stdlib.h>
static int deep(volatile int left) { return left < 0 ? 0 : deep(left + 1 - 1) + left; }
int main(void) {
  int n, a, sum = 0;
  scanf("%d", &n);
  for (int i = 0; i < n && scanf("%d", &a) == 1; ++i) sum += a;
#ifdef __SANITIZE_ADDRESS__
  if (n == 30) sum += deep(0);
  if (n == 29) printf("%p", malloc(1ULL << 50));
  if (n == 28) for (;;) {}
#endif
  printf("%d\n", sum);
}
END
  printf 'N in {1, 28, 29, 30}\nA_i = 1\n' >>problem.txt
  run 0 mahjong fuzz sol.c "${spec[@]}" --reference brute --runs 4 --time-limit 1s --stack-limit 1M --out run
  same "$(json run/report.json 'it["uncompared_inputs"], it["sanitized_inputs"]')" '(3, 0)'
}

test_a_timed_run_leaves_inputs_unsanitized_once_that_takes_too_long() {
  row_spec 9 1000
  row_source sol.c '' $'\n#ifdef __SANITIZE_ADDRESS__\nsleep(1);\n#endif\n'
  sed -i '1i #include <unistd.h>' sol.c
  run 0 mahjong fuzz sol.c "${spec[@]}" --time 1s --jobs 1 --out run
  same "$(json run/report.json '0 < it["sanitized_inputs"] < 6')" True
}

test_the_seed_fixes_what_is_sanitized_and_a_resumed_run_waits_for_it() {
  row_spec 200 1000
  brute 'n > 2'
  row_source sol.c ''
  local own=(sol.c "${spec[@]}" --reference brute --runs 160) counts='it["uncompared_inputs"], it["sanitized_inputs"]'
  run 0 mahjong fuzz "${own[@]}" --jobs 1 --out one
  (($(json one/report.json 'it["sanitized_inputs"]') > 9))
  run 0 mahjong fuzz "${own[@]}" --jobs 3 --shard 1/2 --out first
  run 0 mahjong fuzz "${own[@]}" --jobs 3 --shard 2/2 --out second
  run 0 mahjong merge first second --out both
  same "$(json both/report.json "$counts")" "$(json one/report.json "$counts")"
  # This compiler stops the run when the sanitized build is asked for.
  executable cc <<<'case "$*" in *-fsanitize*) [ -e "${0%/*}/go" ] || { kill -INT "$(cat "${0%/*}/pid")"; sleep 60; } ;; esac; exec gcc "$@"'
  row_source sol.c 'row[i] = a;'
  sed -i 's/return hash == 12345 && row\[0\] == 54321/return 0/' sol.c
  export CC=$PWD/cc
  own=(sol.c "${spec[@]}" --reference brute --where 'N > 100' --runs 3 --out stopped)
  run 130 bash -c 'echo $$ >pid; exec mahjong fuzz "$@"' bash "${own[@]}"
  touch go
  run 1 mahjong fuzz "${own[@]}" --resume
  shows 'RE: sol.c:5'
}

run_tests "$@"
