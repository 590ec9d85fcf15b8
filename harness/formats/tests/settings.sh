#!/usr/bin/env bash
# Each setting of a package is read as its format's own tools read it, or is named.
# shellcheck source=harness/formats/tests/programs/packages.sh
. "$(dirname "$0")/programs/packages.sh"

kattis_2025() {
  kattis
  put p/problem.yaml 'problem_format_version: 2025-09' "$@"
}

# It prints its arguments as an input.
echoing_generator() {
  c_program p/generators/say.c 'printf("%d\n", argc - 1); while (*++argv) printf("%s%c", *argv, argv[1] ? 32 : 10);'
}

test_judge_derives_a_legacy_time_limit() {
  kattis
  rm p/.timelimit
  run 0 mahjong judge p/submissions/accepted/a.c --problem p
  shows 'The limits are 1.0 s'
  hides 'a guess'
}

test_dmoj_names_each_answer_file() {
  a_test d/1 1 2
  mv d/1.ans d/1.txt
  put d/1.out 99
  put d/init.yml 'test_cases:' '- {in: 1.in, out: 1.txt, points: 100}'
  run 0 mahjong judge 'echo 3' --data d
  rm d/1.txt
  run 2 mahjong judge 'echo 3' --data d
  shows 'that answer file is not beside its input'
}

test_what_is_not_known_is_named() {
  kattis_2025 'limits: {time_multiplier: 9, memmory: 5}' 'type: interactiv' 'name: Sum'
  put p/data/secret/test_group.yaml 'output_validator_arg: [case_sensitive]'
  put p/input_validator/v.py ''
  put p/out/notes ''
  a_test p/data/valid_output/1 1
  put p/submissions/submissions.yaml 'accepted/gone.c: {permitted: [AC]}' 'accepted/a.c:' '  permited: [WA]' '  secret/none: {required: [WA]}'
  run 3 mahjong data check --problem p
  shows '"memmory" in p/problem.yaml; is "memory" meant?' '"time_multiplier"' '"interactiv"' \
    '"output_validator_arg" in p/data/secret/test_group.yaml' 'the folder input_validator; is input_validators meant?' \
    'the cases in data/valid_output' 'gone.c in submissions.yaml, which matches no' 'its permited' 'its secret/none' '9 things not checked'
  run 0 mahjong fuzz --problem p --runs 1
  shows 'not checked: the folder input_validator;'
  run 0 mahjong judge p/submissions/accepted/a.c --data p/data --reference p/submissions/accepted/b.c
  shows 'not checked: "memmory"'
}

test_stray_files_are_skipped() {
  kattis
  put p/problem.yaml 'validation: custom'
  c_program p/output_validators/check.c 'int given, right; fscanf(fopen(argv[2], "r"), "%d", &right); return scanf("%d", &given) == 1 && abs(given) == right ? 42 : 43;'
  solution p/submissions/accepted/b.c 's = -s'
  touch p/output_validators/check.c.template p/input_validators/v.py.bak
  put p/submissions/accepted/old.disabled/main.c 'int main( {'
  run 0 mahjong data check --problem p
  shows 'skipped input_validators/v.py.bak' '3 of 3 solutions'
  run 0 mahjong fuzz --problem p --runs 1
}

test_flags_go_to_the_validator_that_they_name() {
  kattis
  validator p/input_validators/most.c 42 'argc > 1 ? atoi(argv[1]) : 100'
  c_program p/input_validators/bare.c 'return argc == 1 ? 42 : 1;'
  local flags
  for flags in 'input_validator_flags: {name: most, flags: 59}' 'input_validator_args: {most: ["59"]}'; do
    put p/data/secret/testdata.yaml "$flags"
    run 1 mahjong data check --problem p
    shows 'most.c refuses data/secret/many.in' '2 of 3 tests sound'
  done
  put p/data/secret/testdata.yaml 'input_validator_args: {least: ["59"]}'
  run 3 mahjong data check --problem p
  shows 'the flags for least, since no validator has that name'
}

test_invalid_inputs_must_be_refused_as_they_are() {
  kattis_2025
  c_program p/input_validators/strict.c 'for (int c; (c = getchar()) != EOF;) if (c == 13) return 1; return argc == 1 ? 42 : 1;'
  put p/data/invalid_input/crlf.in $'1\r' $'5\r'
  put p/data/invalid_input/flagged.in 1 5
  put p/data/invalid_input/flagged.yaml 'input_validator_args: [--small]'
  run 0 mahjong data check --problem p
  put p/data/invalid_input/zeros.in 1 007
  run 1 mahjong data check --problem p
  shows 'data/invalid_input/zeros.in should be invalid' '1 fault;'
}

test_a_stated_output_limit_holds() {
  kattis_2025 'limits: {output: 1}'
  solution noisy.c 'printf("%1100000s", "")'
  run 1 mahjong judge noisy.c --problem p --time-limit 9s
  shows OLE 'printed more than 1.0 MiB'
  run 1 mahjong judge noisy.c --data p/data --reference p/submissions/accepted/a.c --time-limit 9s
  shows OLE
  run 1 mahjong fuzz noisy.c --problem p --out run --time-limit 9s --shrink-time 0.1s
  run 1 mahjong repro run
  shows OLE
  put p/problem.yaml 'limits: {output: 10}'
  solution noisy.c 'printf("%9000000s", "")'
  run 0 mahjong judge noisy.c --problem p --time-limit 9s
}

test_the_time_limit_comes_from_all_that_may_not_time_out() {
  kattis_2025 'limits: {time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 4}}'
  rm p/.timelimit
  solution p/submissions/wrong_answer/short.c 'extern long clock(); s -= n > 2; while (n > 9 && clock() < 260000) {}'
  run 0 mahjong data check --problem p
  shows 'The limits are 1.5 s' '4 times the slowest run that may not time out'
  put p/submissions/submissions.yaml 'wrong_answer:' '  use_for_time_limit: false' '  sample: {permitted: [AC]}'
  run 0 mahjong data check --problem p
  shows 'The limits are 500 ms'
}

test_a_promise_may_have_any_glob() {
  kattis_2025
  local glob
  for glob in '{sample,secret/f*}' '*/few' 'secret/{ few, other }' 'secret/'; do
    put p/submissions/submissions.yaml 'wrong_answer/:' "  '$glob': {permitted: [AC]}"
    run 1 mahjong data check --problem p
    shows 'gets WA on data/secret/few.in, against its promise'
  done
}

test_a_solution_is_not_run_from_another_entry_point() {
  kattis_2025
  put p/submissions/accepted/two/main.py 'exit(1)'
  put p/submissions/accepted/two/start.py 'input(); print(sum(map(int, input().split())))'
  put p/submissions/submissions.yaml 'accepted/two: {entrypoint: start.py}'
  run 3 mahjong data check --problem p
  shows 'has an entrypoint that is not its main source'
}

test_every_listed_test_is_made_under_its_name() {
  kattis_2025
  rm p/data/secret/many.*
  echoing_generator
  put p/generators/generators.yaml 'data:' '  secret:' '    data:' \
    '      z: {data: [last: say.c 1], include: [counted]}' \
    '      few: say.c 5 6 7' \
    '      a: {data: [counted: {generate: "say.c {count}", count: 9..=10}]}'
  run 1 mahjong judge submissions/wrong_answer/short.c --problem p
  same "$(grep -o '^data/secret/[^ ]*' "$shown" | xargs)" \
    "$(echo data/secret/{few,a/1-counted-09,a/2-counted-10,z/1-counted-09,z/2-counted-10,z/3-last}.in)"
}

test_a_test_that_is_there_must_be_as_it_is_listed() {
  kattis_2025
  echoing_generator
  put p/generators/generators.yaml 'data:' '  secret:' '    data:' '      - few: say.c 5 6 7' '      - new: say.c 1 2' \
    '    test_group.yaml: {output_validator_args: []}'
  run 0 mahjong data check --problem p
  shows '4 of 4 tests sound'
  sed -i 's/5 6 7/7 6 5/; s/{output_validator_args: \[\]}/{input_validator_args: ["59"]}/' p/generators/generators.yaml
  validator p/input_validators/bounds/main.c 42 'argc > 1 ? atoi(argv[1]) : 100'
  run 1 mahjong data check --problem p
  shows 'data/secret/few.in: its input is not what generators.yaml makes' 'refuses data/secret/many.in' '2 of 4 tests sound'
}

test_a_generator_may_write_the_input_and_the_answer() {
  kattis_2025
  put p/generators/generators.yaml 'data: {secret: {data: {own: files.c}}}'
  local input='puts("noise"); fputs("1\n4\n", fopen("testcase.in", "w"));'
  c_program p/generators/files.c "$input"' fputs("5\n", fopen("testcase.ans", "w"));'
  run 1 mahjong judge submissions/accepted/a.c --problem p
  shows 'On data/secret/own.in:' '"4" should be "5"'
  put secret.txt 5
  c_program p/generators/files.c "$input extern int symlink(const char*, const char*); symlink(\"$PWD/secret.txt\", \"testcase.ans\");"
  run 0 mahjong judge submissions/accepted/a.c --problem p
  shows 'passes 4 of 4 tests'
}

test_only_an_icpc_judge_lacks_the_macro_online_judge() {
  kattis
  solution p/submissions/accepted/b.c $'\n#ifdef ONLINE_JUDGE\n++s;\n#endif\n'
  run 0 mahjong data check --problem p
  solution local.c $'\n#ifndef ONLINE_JUDGE\n++s;\n#endif\n'
  put spec.txt N 'A_1 ... A_N' '1 <= N <= 3' '1 <= A_i <= 9'
  local build=(mahjong data build --spec spec.txt --reference local.c --max-tests 4 --seed 1)
  run 2 "${build[@]}" --format kattis --out kattis
  shows 'it looks for ONLINE_JUDGE, which this judge does not define'
  run 0 "${build[@]}" --format dmoj --out dmoj
}

test_polygons_extra_tags_hold_for_their_groups() {
  polygon
  sed -i 's|method="manual"|& group="a"|; s|cmd="exact 1"|& group="b"|' p/problem.xml
  solution p/solutions/twins.c 's += s == 9' 'freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);'
  put p/tests/02 1 5
  sed -i "s|<source path='solutions/twins.c'|<extra-tags><extra-tag group='a' tag='accepted'/></extra-tags>&|" p/problem.xml
  run 0 mahjong data check --problem p
  sed -i "s|group='a' tag|group='b' tag|; s|</judging>|<testset name='pretests'><tests><test/></tests></testset>&|; s|<assets>|&<scorer/>|" p/problem.xml
  run 1 mahjong data check --problem p
  shows 'gets WA on tests/03, against its promise for that group' 'not checked: the testset pretests' 'not checked: "scorer"'
}

test_library_checkers_keys_are_followed_or_named() {
  library_checker
  sed -i 's/expect = "WA"/wrong = true/; s/allow_re = true/&\nallow_mle = true/' math/p/info.toml
  run 3 mahjong data check --problem math/p
  shows '3 of 3 solutions as promised' 'not checked: "allow_mle"'
}

test_one_program_is_shown_its_first_failure() {
  kattis
  put spec.txt N 'A_1 ... A_N' '1 <= N <= 60' '1 <= A_i <= 99'
  run 1 mahjong judge p/submissions/wrong_answer/short.c --spec spec.txt --data p/data
  same "$(grep -A5 '^On ' "$shown" | xargs)" 'On secret/few.in: Expected: 18 Given: 17 Hint: at word 1, 17 should be 18'
  run 1 mahjong judge p/submissions/{wrong_answer/short,accepted/a}.c --spec spec.txt --data p/data
  hides Expected
}

# interrupt ARGUMENT...: stops `data check` once a program has taken the name waits-PID.
interrupt() {
  mahjong data check "$@" >"$shown" 2>&1 &
  local check=$! status=0 deadline=$((SECONDS + 100))
  until grep -qsx "waits-$$" /proc/[0-9]*/comm; do
    ((SECONDS < deadline)) || fail 'the waiting program did not start'
    sleep 0.05
  done
  kill -TERM $check
  wait $check || status=$?
  same $status 130
  hides PASSED FAILED
}

test_an_interrupted_check_prints_its_finished_rows() {
  kattis
  put p/.timelimit 100
  a_test p/data/secret/high 100
  solution p/submissions/wrong_answer/waits.c "extern int prctl(int, ...), pause(void); if (n > 9) prctl(15, \"waits-$$\"), pause()"
  interrupt --problem p --jobs 1
  shows 'refuses data/secret/high.in'
  same "$(grep -o '^submissions/[^ ]*' "$shown" | xargs)" "$(echo submissions/{accepted/{a,b},wrong_answer/short}.c)"
  put spec.txt N 'A_1 ... A_N' '1 <= N <= 60' '1 <= A_i <= 99'
  interrupt p/data --spec spec.txt --reference p/submissions/wrong_answer/waits.c
  shows 'invalid input: p/data/secret/high.in'
}

run_tests "$@"
