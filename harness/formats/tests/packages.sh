#!/usr/bin/env bash
# A setter's package opens as it is.
# shellcheck source=harness/formats/tests/programs/packages.sh
. "$(dirname "$0")/programs/packages.sh"

quick=(--seed 1 --shrink-time 3s)

test_a_kattis_package_keeps_its_promises_as_a_folder_or_a_zip() {
  kattis
  solution p/submissions/time_limit_exceeded/slow.c 'for (volatile int i = n; i > 9;) {}'
  solution p/submissions/run_time_error/two/main.c 'extern void check(int); check(n)'
  put p/submissions/run_time_error/two/check.c 'void abort(void); void check(int n) { if (n > 9) abort(); }'
  put p/submissions/accepted/c.py 'input(); print(sum(map(int, input().split())))'
  put p/data/bad/1.in nonsense
  local before
  before=$(fingerprint p)
  run 0 mahjong data check --problem p
  shows 'The limits are 300 ms and 2048.0 MiB' 'over 200%' 'PASSED: 0 faults; 3 of 3 tests sound; 6 of 6 solutions as promised.'
  /usr/bin/python3 -m zipfile -c sum.zip p
  run 1 mahjong judge submissions/wrong_answer/short.c p/submissions/accepted/a.c --problem sum.zip
  shows 'short.c passes 1 of 3 tests' 'a.c passes 3 of 3 tests'
  (cd p && XDG_STATE_HOME=$PWD/../state run 1 mahjong fuzz submissions/wrong_answer/short.c --problem . "${quick[@]}")
  same "$(cat state/mahjong/p-*/regressions/*.in)" $'3\n1 1 1'
  same "$(fingerprint p)" "$before"
}

test_bad_tests_and_broken_promises_are_named() {
  kattis
  a_test p/data/secret/high 100
  echo 19 >p/data/secret/few.ans
  put p/data/secret/lone.ans 1
  solution p/submissions/wrong_answer/crashes.c 'if (n > 9) abort(); ++s'
  put p/submissions/accepted/broken.c 'int main( {'
  run 1 mahjong data check --problem p
  shows 'refuses data/secret/high.in' 'lone.ans: it is an answer with no input' 'broken.c is promised as accepted, but does not compile' \
    'a.c is promised as accepted, but gets WA on data/secret/few.in' 'so the answer file may be wrong' \
    'crashes.c is promised as wrong_answer, but gets RE: SIGABRT on data/secret/many.in' '3 of 4 tests sound'
}

test_fuzz_passes_over_a_test_that_is_invalid() {
  kattis
  a_test p/data/secret/high 100
  solution mine.c 's += a == 100'
  run 0 mahjong fuzz mine.c --problem p --runs 1 --seed 1
  solution mine.c 's += a == 100 || n == 60'
  run 1 mahjong fuzz mine.c --problem p --runs 1 "${quick[@]}"
  shows 'before any new input'
}

test_a_failure_on_a_sample_that_the_judge_ignores_stops_no_wrong_solution() {
  kattis
  solution p/submissions/wrong_answer/pair.c 's += n == 2'
  run 0 mahjong data check --problem p
  put p/data/testdata.yaml 'on_reject: continue' 'grader_flags: ignore_sample'
  run 1 mahjong data check --problem p "${quick[@]}"
  shows 'pair.c is promised as wrong_answer, but passes every test in data/secret'
}

test_a_wrong_solution_that_is_let_through_gets_a_test_that_stops_it() {
  kattis
  solution p/submissions/wrong_answer/twins.c 's += twins'
  solution p/submissions/accepted/c.c 's += n > 9'
  run 1 mahjong data check --problem p --out new "${quick[@]}"
  shows 'twins.c is promised as wrong_answer, but passes every test' 'This input was edited.' \
    'AC: submissions/accepted/a.c, submissions/accepted/b.c | WA: submissions/accepted/c.c'
  same "$(cat new/package/data/secret/*.in | sort)" "$(printf '%s\n' 2 '1 1' 10 '1 1 1 1 1 1 1 1 1 1' | sort)"
  cp -r new/package/. p
  rm p/submissions/accepted/c.c
  run 0 mahjong data check --problem p
}

test_fuzz_finds_the_wrong_one_among_the_accepted_even_if_it_is_the_main_one() {
  kattis
  solution p/submissions/accepted/c.c 's *= 1'
  run 0 mahjong fuzz --problem p --runs 30
  shows "Answers rest on the package's 3 accepted solutions"
  solution p/submissions/accepted/a.c 's += twins'
  run 1 mahjong fuzz --problem p "${quick[@]}" --runs 30 --out run
  shows 'WA in submissions/accepted/a.c' 'split: b.c, c.c | a.c'
  same "$(cat corpus/p/regressions/*.{in,ans})" $'2\n1 1\n2'
  run 1 eval "$(json run/report.json 'it["findings"][0]["repro"]')"
  local id
  id=$(json run/report.json 'it["findings"][0]["id"]')
  mahjong gen "$id" --problem p | cmp - run/found/*.in
  mv p moved
  run 1 mahjong repro run
}

# The statement would say that neighbours differ, and the validator does not.
test_an_edited_input_accuses_nobody_where_the_accepted_solutions_split() {
  kattis
  solution p/submissions/accepted/b.c 'if (twins) abort()'
  solution p/submissions/accepted/c.c 's += twins'
  solution mine.c 's += 2 * twins'
  run 0 mahjong fuzz mine.c --problem p --seed 1 --runs 40
  shows 'Nobody was blamed on an edited input where the solutions split: a.c | b.c (a crash) | c.c'
  run 0 mahjong fuzz --problem p --seed 1 --runs 40
  rm p/submissions/accepted/{b,c}.c
  solution p/submissions/time_limit_exceeded/brute.c 's -= twins; for (volatile int i = n; i > 99;) {}'
  run 0 mahjong fuzz mine.c --problem p --seed 1 --runs 20
  shows 'split: a.c | brute.c'
}

# The statement would say that the two numbers of a line differ, and that the sum is not 0.
test_an_edit_accuses_nobody_with_what_the_tests_avoid() {
  put p/problem.yaml ''
  local i
  for i in {1..20}; do
    put "p/data/secret/$i.in" 10 "1 "{2..6} {2..6}" 1"
    put "p/data/secret/$i.ans" 50
  done
  c_program p/input_validators/lax.c 'int n, a, b; if (scanf("%d", &n) != 1 || n < 0) return 1;
    while (n--) if (scanf("%d %d", &a, &b) != 2) return 1; return scanf("%*s") == EOF ? 42 : 1;'
  local start='int n, a, b, s = 0, odd = 0; scanf("%d", &n); while (n--) scanf("%d %d", &a, &b), s += a + b, odd |= a == b;'
  c_program p/submissions/accepted/a.c "$start"' printf("%d\n", s);'
  c_program loops.c "$start"' printf("%d\n", s + odd);'
  c_program always.c "$start"' printf("%d\n", s + 1);'
  run 0 mahjong fuzz loops.c --problem p --seed 1 --runs 1600 --shard 1/16
  shows 'Nobody was blamed on an edited input with a line of 2 whose number 1 is equal to its number 2'
  run 1 mahjong fuzz always.c --problem p "${quick[@]}"
  same "$(sed 's/2 1/1 2/' corpus/p/regressions/*.in)" $'3\n1 2\n1 2\n1 2'
  put given.in 2 '1 2' '5 5'
  run 1 mahjong shrink loops.c given.in --problem p --corpus given
  same "$(cat given/regressions/*.in)" $'1\n1 1'
}

test_shards_and_resumes_draw_the_same_edits() {
  kattis
  solution mine.c 's += twins'
  local own=(mine.c --problem p --seed 2 --keep-going --shrink-time 1s --no-replay) hits='it["findings"][0]["hits"]'
  run 1 mahjong fuzz "${own[@]}" --runs 20 --out whole
  run 1 mahjong fuzz "${own[@]}" --runs 40 --out whole --resume
  run 1 mahjong fuzz "${own[@]}" --runs 40 --out one --shard 1/2
  run 1 mahjong fuzz "${own[@]}" --runs 40 --out two --shard 2/2
  run 1 mahjong merge one two --out merged
  same "$(json merged/report.json "$hits")" "$(json whole/report.json "$hits")"
}

test_groups_have_their_own_flags_scores_and_promises() {
  kattis
  rm p/.timelimit
  put p/problem.yaml 'type: scoring' 'validator_flags: space_change_sensitive'
  put p/data/secret/testdata.yaml 'on_reject: continue'
  put p/data/secret/g1/testdata.yaml 'grader_flags: min' 'accept_score: 30' 'input_validator_flags: 3'
  put p/data/secret/g2/testdata.yaml 'grader_flags: min' 'accept_score: 70' 'input_validator_flags: 60'
  mv p/data/secret/few.* p/data/secret/g1
  mv p/data/secret/many.* p/data/secret/g2
  ln -s ../g1/few.in ../g1/few.ans p/data/secret/g2
  validator p/input_validators/bounds/main.c 42 'argc > 1 ? atoi(argv[1]) : 2'
  solution p/submissions/partially_accepted/small.c $'s += n > 3; // @EXPECTED_GRADES@ AC WA\n'
  solution p/submissions/wrong_answer/blank.c 'printf(" ")'
  solution p/submissions/accepted/either.c $'s += n > 3; // @EXPECTED_RESULTS@: CORRECT, WRONG-ANSWER\n'
  run 0 mahjong data check --problem p
  shows 'The limits are 1.0 s and 2048.0 MiB; the time is 5 times the slowest accepted run'
  grep -q 'small.c .* 30$' "$shown"
  sed -i 's/AC WA/WA WA/' p/submissions/partially_accepted/small.c
  sed -i 's/flags: 60/flags: 59/' p/data/secret/g2/testdata.yaml
  a_test p/data/secret/g2/more 1 2 3 4
  run 1 mahjong data check --problem p
  shows 'refuses data/secret/g2/many.in' 'passes every test in data/secret/g1'
}

test_a_package_of_2025_makes_its_tests_and_has_its_own_promises() {
  kattis
  rm -r p/data
  put p/problem.yaml 'problem_format_version: 2025-09'
  put p/generators/generators.yaml 'solution: /submissions/accepted/b.c' 'data:' '  sample:' '    data:' \
    '      one: {in: "1\n4", ans: "4"}' '      two: {copy: manual/two}' '  secret:' '    data:' \
    '      - few: {generate: "random.c {count} {seed}", count: 3}' '      - file: "named {name}.in {seed:2}"'
  put p/generators/manual/two.in 2 '3 4'
  generator p/generators/random.c 'atoi(argv[1])'
  c_program p/generators/named/main.c 'fprintf(fopen(argv[1], "w"), "1\n%d\n", 1 + atoi(argv[2]) % 99); return !strstr(argv[0], "generat");'
  c_program p/output_validator/check.c 'int given, right; fscanf(fopen(argv[2], "r"), "%d", &right); return scanf("%d", &given) == 1 && abs(given) == right ? 42 : 43;'
  solution p/submissions/accepted/a.c 's = -s'
  solution p/submissions/time_limit_exceeded/both.c '++s; for (volatile int i = n; i > 2;) {}'
  run 1 mahjong data check --problem p
  shows 'both.c is promised as time_limit_exceeded, but gets WA on data/sample/one.in' '6 of 6 tests sound'
  put p/submissions/submissions.yaml 'time_limit_exceeded:' '  permitted: [AC, WA, TLE]' '"*/{short,other}.c":' '  sample: {permitted: [AC]}'
  run 0 mahjong data check --problem p
  # The seed is the SHA-512 of the command, modulo 2^31.
  same "$(mahjong gen test-4-file --problem p)" $'1\n'"$((1 + 16#$(printf 'named {name}.in {seed:2}' | sha512sum | cut -c 121-128) % 2 ** 31 % 99))"
}

test_a_scripts_plain_lines_give_generators() {
  kattis
  generator p/data/random.c 'atoi(argv[1])'
  # shellcheck disable=SC2016 # the dollar is the script's
  put p/data/generator.sh '. ../../testdata_tools/gen.sh' 'compile random.c' 'N=4' 'tc few random $N'
  solution mine.c 's += twins'
  run 1 mahjong fuzz mine.c --problem p "${quick[@]}"
  shows 'Found on like-few.s'
  rm -r p/data/secret
  run 2 mahjong data check --problem p
  shows 'run data/generator.sh first'
}

test_edits_come_between_the_inputs_of_a_generator_that_has_only_large_ones() {
  kattis
  validator p/input_validators/bounds/main.c 42 9000
  generator p/data/random.c 9000
  put p/data/generator.sh 'compile random.c' 'tc large random'
  solution mine.c 's += n == 2 && twins'
  run 1 mahjong fuzz mine.c --problem p "${quick[@]}" --runs 200
  shows 'Found on edit.v1.'
  solution mine.c 's += n == 9000'
  run 1 mahjong fuzz mine.c --problem p --seed 1 --shrink-time 0.1s --runs 1
  shows 'Found on like-large.s'
}

test_a_run_does_not_wait_for_every_broken_generator_to_be_tried() {
  kattis
  for name in a b c; do put "p/data/$name.py" 'raise TypeError("\x27int or\nfloat")'; done
  put p/data/generator.sh 'compile '{a,b,c}.py 'tc 1 a' 'tc few b' 'tc many c'
  run 0 mahjong fuzz --problem p --runs 1 --seed 1
  shows "Dropped data/a.py, which failed on a fresh seed: TypeError: 'int or float"
  hides 'Dropped data/c.py'
}

test_a_seed_on_which_a_generator_hangs_is_passed_over() {
  kattis
  generator p/data/random.c '4; for (volatile int seed = atoi(argv[1]); seed != 1000003;) {}'
  put p/data/generator.sh 'compile random.c' 'tc few random'
  run 0 timeout 100 mahjong fuzz --problem p --time 0.1s --jobs 1 --helper-time-limit 600s
  shows 'Passed over some seeds of data/random.c'
}

test_a_generator_that_ignores_its_seed_gives_way_to_edits() {
  kattis
  c_program p/data/fixed.c 'puts("2\n3 4");'
  put p/data/generator.sh 'compile fixed.c' 'tc pair fixed'
  solution twins.c 's += twins'
  run 1 mahjong fuzz twins.c --problem p --runs 200 "${quick[@]}"
  shows 'Dropped data/fixed.c, which gives the same input for every seed'
}

test_a_faulty_kattis_checker_blames_no_solution() {
  kattis
  put p/problem.yaml 'validation: custom'
  c_program p/output_validators/check.c 'int given, right; fscanf(fopen(argv[2], "r"), "%d", &right);
    return scanf("%d", &given) == 1 && given == right && given < 10 ? 42 : 43;'
  run 2 mahjong judge p/submissions/accepted --problem p
  shows 'few.ans or the checker output_validators/check.c is at fault'
  c_program p/output_validators/check.c 'return 42;'
  run 2 mahjong judge p/submissions/wrong_answer --problem p
  shows 'accepts both nonsense and no output'
  # The answer files hold only a hint, so a program that prints that is wrong.
  c_program p/output_validators/check.c 'int given; return scanf("%d", &given) == 1 && given > 0 ? 42 : 43;'
  for answer in p/data/*/*.ans; do put "$answer" positive; done
  run 1 mahjong fuzz 'echo positive' --problem p --runs 1 "${quick[@]}"
  shows WA
}

test_a_kattis_test_is_validated_as_it_is_saved() {
  kattis
  put p/data/secret/few.in $'\xEF\xBB\xBF3' '5 6 7'
  run 1 mahjong data check --problem p
  shows 'data/secret/few.in has CRLF line ends, a byte-order mark' '2 of 3 tests sound'
}

test_a_polygon_package_is_held_to_its_memory_and_its_count_of_tests() {
  polygon
  put p/solutions/large.py 'room = b"x" * (110 << 20)'
  sed -i -e 's/268435456/67108864/; s|<tests>|<test-count>4</test-count>&|' \
    -e "s|</solutions>|<solution tag='memory-limit-exceeded'><source path='solutions/large.py'/></solution>&|" p/problem.xml
  run 1 mahjong data check --problem p --time 0.1s
  shows 'the test-count of 4, since 3 are listed' ' MLE '
}

test_a_timed_run_does_not_wait_for_a_slow_generator() {
  kattis
  generator p/data/random.c 4
  put p/data/slow.py 'import time' 'time.sleep(500)'
  put p/data/generator.sh 'compile random.c' 'compile slow.py' 'tc few random' 'tc many slow'
  mkdir -p p/data/secret
  a_test p/data/secret/001-few 1 2
  a_test p/data/secret/002-many 1 2 3 4 5 6
  run 0 timeout 100 mahjong fuzz --problem p --time 3s --jobs 1 --helper-time-limit 600s
  shows 'the time ran out while an input was being made'
}

test_a_script_that_was_never_run_gives_its_limits_and_fresh_seeds() {
  kattis
  rm -r p/data/secret
  validator p/input_validators/bounds/main.c 42 'atoi(argv[1])'
  put p/data/sample/testdata.yaml 'input_validator_flags: 3'
  put p/data/seeded.py 'import random, sys' 'random.seed(sys.argv[1])'
  put p/data/draw.py 'import random, seeded' 'print(9, *(random.randint(1, 99) for _ in range(9)))'
  put p/data/broken.py 'raise SystemExit("no such mode")'
  put p/data/generator.sh 'compile draw.py' 'compile broken.py' 'limits 3' 'limits 9' 'tc nine draw seed=5' 'tc bad broken'
  run 0 mahjong fuzz --problem p --runs 9 --seed 1
  shows 'Dropped data/broken.py, which failed on a fresh seed: no such mode'
  hides 'Dropped data/draw.py' 'Note:'
  same "$(mahjong gen like-nine.r5 --problem p)" "$(mahjong gen like-nine.s1 --problem p)"
  [[ $(mahjong gen like-nine.r6 --problem p) != "$(mahjong gen like-nine.r5 --problem p)" ]] || fail 'the seed is fixed'
}

test_an_accepted_solution_is_not_blamed_for_a_slower_python() {
  ! command -v pypy3 >/dev/null || skip 'pypy3 is installed'
  kattis
  put p/.timelimit 0.1
  put p/submissions/accepted/slow.py 'n = int(input())' 'while n == 1: pass' 'print(sum(map(int, input().split())))'
  a_test p/data/secret/one 7
  run 2 mahjong fuzz --problem p --runs 1 --seed 1
  shows UNKNOWN "slow.py ran out of time, since the judge's pypy3 is not on PATH"
  run 3 mahjong data check --problem p
  shows 'not checked: ' 'slow.py ran out of time'
}

test_a_polygon_package_makes_its_tests_and_takes_fresh_seeds() {
  polygon
  run 1 mahjong data check --problem p --out new "${quick[@]}"
  shows 'solutions/twins.c is promised as wrong-answer, but passes every test' '3 of 3 tests sound' 'Found on like-02.s'
  same "$(cat new/package/tests/04{,.a})" $'2\n1 1\n2'
  run 0 mahjong fuzz --problem p --runs 9
  shows 'Dropped files/exact.c, which failed on a fresh seed'
  put large.in 5 '3 9 9 4 5'
  run 1 mahjong shrink solutions/twins.c large.in --problem p --corpus other
  same "$(cat other/regressions/*.in)" $'2\n1 1'
  put spec.txt N 'A_1 ... A_N' '1 <= N <= 5' '1 <= A_i <= 99'
  run 1 mahjong fuzz solutions/twins.c --problem p --spec spec.txt --corpus third "${quick[@]}"
  shows 'Found on spec.v1'
}

test_a_library_checker_problem_is_built_with_its_parameters() {
  library_checker
  run 0 mahjong data check --problem math/p
  shows '3 of 3 tests sound; 3 of 3 solutions as promised'
  absent math/p/params.h
  run 1 mahjong fuzz math/p/sol/wa.cpp --problem math/p --out run "${quick[@]}"
  same "$(cat run/package/gen/hack_00.in)" $'2\n1 1'
  run 1 mahjong repro run
  put math/p/hash.json '{"example_00.in": "0"}'
  put math/p/sol/func.cpp 'int sum();'
  printf '%s\n' '[[solutions]]' 'name = "func.cpp"' 'function = true' >>math/p/info.toml
  run 1 mahjong data check --problem math/p
  shows 'in/example_00.in: its input does not have the hash' 'not checked: sol/func.cpp is a function'
}

test_our_own_packages_open_and_pass() {
  local place
  printf '%s\n' 'format = 3' 'limits = {max-n = 3, max-tests = 9}' 'subtasks = [{points = 1, max-n = 1}, {points = 2}]' >r.toml
  for place in kattis icpc-2025 domjudge/mahjong.zip polygon/mahjong.zip; do
    run 0 mahjong data build --seed 1 --recipe r.toml --format "${place%/*}" --out "${place%/*}"
    run 0 mahjong data check --problem $place
  done
}

test_a_promise_of_one_answer_puts_wrong_answers_on_edits_in_doubt() {
  kattis
  solution twins.c 's += twins'
  put p/problem_statement/problem.en.tex 'You may assume that the best' 'answer is unique.'
  run 0 mahjong fuzz twins.c --problem p --runs 80 "${quick[@]}"
  shows 'may have several right answers'
  put p/problem_statement/problem.en.tex 'You may assume that the numbers are unique.'
  run 1 mahjong fuzz twins.c --problem p --runs 80 "${quick[@]}"
}

test_what_cannot_be_done_is_refused_by_name() {
  kattis
  put p/submissions/accepted/A.hs 'main = pure ()'
  run 3 mahjong data check --problem p
  shows 'not checked: submissions/accepted/A.hs is in a language that' '3 of 4 solutions as promised'
  run 0 mahjong fuzz --problem p --runs 2
  shows 'Note: the accepted solution: submissions/accepted/A.hs is in a language'
  if ! command -v checktestdata pyctd verifyproblem bt >/dev/null; then
    put p/input_validators/format.ctd 'INT(1, 9)'
    run 1 mahjong fuzz submissions/wrong_answer/short.c --problem p "${quick[@]}"
    shows 'One validator has not seen this input: the validator input_validators/format.ctd needs checktestdata'
    mv p/input_validators/bounds .
    run 2 mahjong fuzz --problem p
    shows 'format.ctd needs checktestdata' 'give a --spec or a --validator'
    run 0 mahjong fuzz --problem p --validator bounds/main.c --runs 2
    run 3 mahjong data check --problem p
    shows '3 of 3 tests read, and not validated'
    run 0 mahjong judge p/submissions/accepted/a.c --problem p
    mkdir bin
    # shellcheck disable=SC2016 # $1 is the mock's
    executable bin/checktestdata <<<'grep -q INT "$1" && ! grep -q 60'
    PATH=$PWD/bin:$PATH run 1 mahjong data check --problem p
    shows 'format.ctd refuses data/secret/many.in'
  fi
  put p/graders/grader.py ''
  run 0 mahjong judge p/submissions/accepted/a.c --problem p
  shows 'not checked: graders/, which combines'
  put p/problem.yaml 'type: submit-answer'
  run 2 mahjong judge p/submissions/accepted/a.c --problem p
  shows 'the problem is submit-answer'
  run 2 mahjong judge p/submissions/accepted/a.c --problem .
  shows 'is not a package' 'It holds 1 problem; name one, such as ./p'
}

test_a_packages_programs_and_links_reach_nothing_of_the_users() {
  kattis
  put secret.txt 1 7
  c_program p/submissions/accepted/peeks.c "puts(fopen(\"$PWD/secret.txt\", \"r\") || fopen(\"$PWD/p/data/sample/1.ans\", \"r\") ? \"seen\" : \"3\");"
  c_program p/input_validators/writes.c "return fopen(\"$PWD/written\", \"w\") ? 1 : 42;"
  rm -r p/data/secret p/submissions/wrong_answer
  run 0 mahjong data check --problem p
  absent written
  ln -s "$PWD/secret.txt" p/data/sample/2.in
  run 2 mahjong data check --problem p
  shows 'data/sample/2.in leads out of the package'
}

run_tests "$@"
