#!/usr/bin/env bash
# Judge data from a package, or from anyone's generators.
# shellcheck source=harness/formats/tests/programs/packages.sh
. "$(dirname "$0")/programs/packages.sh"

build() { mahjong data build --time-limit 5s "$@"; }
inputs() { (cd "$1" && find . -name '*.in' -not -path './generators/*' | sort | xargs sha256sum); }

listed_package() {
  kattis
  generator p/generators/random.c 'atoi(argv[1])'
  put p/generators/generators.yaml '# keep me' 'data:' '  secret:' '    data:' '      - drawn: random.c 3 {seed}' '      # and me' \
    'version: 2025-12'
}

# Its two groups allow 3 and 100 numbers, and the second includes the first.
scored_package() {
  kattis
  rm -r p/data/secret
  put p/problem.yaml 'type: scoring'
  put p/data/secret/testdata.yaml 'on_reject: continue'
  validator p/input_validators/bounds/main.c 42 'argc > 1 ? atoi(argv[1]) : 100'
  put p/data/secret/g1/testdata.yaml 'grader_flags: min' 'accept_score: 30' 'input_validator_flags: "3"'
  put p/data/secret/g2/testdata.yaml 'grader_flags: min' 'accept_score: 70' 'input_validator_flags: "100"'
  a_test p/data/secret/g1/a 4 5
  a_test p/data/secret/g2/b 1 2 3 4 5
  ln -s ../g1/a.in ../g1/a.ans p/data/secret/g2/
  generator random.c 'atoi(argv[1])'
}

test_a_package_is_made_again_with_more_tests_and_is_never_written_to() {
  listed_package
  solution p/submissions/wrong_answer/rare.c 's += n == 4 && twins'
  local before
  before=$(fingerprint p)
  run 0 build --problem p --out again --seed 1 --against p/submissions/wrong_answer --hack-time 20s --gen 'p/generators/random.c 4 {seed}' --max-tests 12
  same "$(fingerprint p)" "$before"
  cmp p/data/secret/many.in again/data/secret/many.in
  cmp p/submissions/accepted/a.c again/submissions/accepted/a.c
  test -s again/data/secret/1-drawn.in
  grep -q 'and me' again/generators/generators.yaml
  run 0 mahjong data check --problem again --time-limit 5s
  shows '4 of 4 solutions as promised'
  # The list alone gives the new tests back, as it would to BAPCtools.
  rm again/data/secret/zz-* again/manifest.sha256
  run 0 mahjong data check --problem again --time-limit 5s
  run 2 build --problem p --out p/again
  shows 'never written to'
}

test_adding_only_adds_and_the_manifest_makes_it_again() {
  listed_package
  run 0 build --problem p --out again
  inputs again >before
  (($(wc -l <before) > 10))
  a_test mine 7 7 7 7 7 7 7
  run 0 build --problem p --out again --add mine.in
  same "$(inputs again | grep -cvxFf before) $(inputs again | grep -cxFf before)" "1 $(wc -l <before)"
  run 0 mahjong data build --from again/manifest.sha256 --out third
  same "$(inputs third)" "$(inputs again)"
  run 0 mahjong data diff again third --reference p/submissions/accepted/a.c
}

test_new_tests_join_the_unrestricted_group() {
  scored_package
  mv p/data/secret/g1 p/data/secret/g3
  ln -sf ../g3/a.in ../g3/a.ans p/data/secret/g2/
  run 0 build --problem p --out again --gen 'random.c {n} {seed}' --max-n 50
  same "$(find again/data -name 'zz-*' -printf '%h\n' | sort -u)" again/data/secret/g2
  same "$(readlink again/data/secret/g2/a.in)" ../g3/a.in
  run 0 mahjong data check --problem again --time-limit 5s
}

test_a_package_is_converted_with_its_subtasks() {
  scored_package
  solution small.c 's += n > 3'
  solution large.c 's += n == 2'
  run 0 build --problem p --out hydro --format hydro --gen 'random.c {n} {seed}' --max-n 9 --max-tests 12
  run 1 mahjong judge small.c large.c --data hydro --out marks --checker hydro/mahjong/testdata/check.cpp
  same "$(json marks/results.json '[one["score"] for one in it["submissions"]]')" '[30, 0]'
  run 2 build --problem p --out dmoj --format dmoj
  shows 'no place for outputs in any letter case'
}

test_a_polygon_package_lists_its_new_tests() {
  polygon
  run 0 build --problem p --out again --seed 1 --max-tests 12
  same "$(grep -o '<test ' again/problem.xml | wc -l)" "$(find again/tests -name '*.a' | wc -l)"
  test -s again/tests/06.a
  run 0 mahjong judge solutions/main.c --problem again --time-limit 5s
  run 2 build --problem p --out kattis --format kattis
  shows 'only a package in its own format can hold input in a named file'
}

test_generators_give_data_alone_or_beside_a_spec() {
  generator random.c 'atoi(argv[1])'
  solution a.c
  put problem.toml 'gen = "random.c {n} {seed}"' 'reference = "a.c"' 'max-n = 40'
  run 0 build --problem problem.toml --out alone --seed 1 --max-tests 12
  same "$(head -qn 1 alone/1.in alone/8.in | paste -sd ' ')" '1 40'
  run 0 mahjong judge a.c --data alone
  run 0 mahjong data build --from alone/manifest.sha256 --out again
  same "$(inputs again)" "$(inputs alone)"
  put spec.txt N 'A_1 ... A_N' '1 <= N <= 200' '1 <= A_i <= 99'
  run 0 build --spec spec.txt --gen 'random.c {n} {seed}' --reference a.c --out both --max-tests 20
  grep -q '^# id spec\.' both/manifest.sha256
  grep -q '^# id random\.' both/manifest.sha256
}

test_a_subtask_may_include_the_earlier_ones() {
  solution a.c
  solution one.c 's += n == 1'
  put spec.txt N 'A_1 ... A_N' '1 <= N <= 20' '1 <= A_i <= 99'
  put recipe.toml 'format = 4' '[[subtasks]]' 'points = 10' 'where = "N = 1"' '[[subtasks]]' 'points = 20' 'where = "N >= 2"' \
    '[[subtasks]]' 'points = 70' 'includes-earlier = true'
  for format in flat kattis polygon dmoj; do
    run 0 build --spec spec.txt --reference a.c --recipe recipe.toml --out $format --format $format --max-tests 16 --seed 1
    run 1 mahjong judge one.c --data $format --out marks --reference a.c
    same "$format $(json marks/results.json 'it["submissions"][0]["score"]')" "$format 20"
  done
  test -L "$(find kattis/data/secret/group03 -name '001-*.in')"
  run 0 mahjong data build --from flat/manifest.sha256 --out again
  grep -q 'includes=earlier tests=1,' again/manifest.sha256
  sed -i 's/N >= 2"/&\nincludes-earlier = true/' recipe.toml
  run 2 build --spec spec.txt --reference a.c --recipe recipe.toml --out bad --max-tests 16
  shows 'subtask 2 includes the earlier ones, but its bounds forbid'
}

test_a_submission_that_does_not_compile_is_not_counted_as_rejected() {
  kattis
  solution class/wrong.c 's += 1'
  put class/broken.c 'int main('
  run 0 build --problem p --out again --seed 1 --against class
  shows 'Of 2 submissions: 1 already rejected, 0 hacked by 0 new tests, 0 survived, 1 did not compile.'
}

test_a_reference_that_works_only_when_it_is_mended_is_told_so() {
  c_program old.c 'long long a; scanf("%lld", &a); printf("%I64d\n", a << 40);'
  put spec.txt A '1 <= A <= 9'
  run 2 build --spec spec.txt --reference old.c --out data --max-tests 5
  shows 'the reference old.c gets WA' 'without this mending: %I64d is taken as %lld'
  hides --dialect
}

test_a_generator_is_given_smaller_sizes_once_the_largest_has_no_room() {
  executable gen <<'END'
echo "$1" && seq "$2"
END
  executable count <<<'wc -l'
  for jobs in 1 5; do
    run 0 mahjong data build --gen './gen {seed} {n}' --reference count --max-n 2000 --max-size 36K --max-tests 20 \
      --seed 1 --out by$jobs --jobs $jobs
  done
  grep -qx 2001 by1/*.out
  (($(cat by1/??.out | tail -n 1) < 2001))
  diff -r by1 by5
}

test_a_changed_generator_is_named_with_the_way_out() {
  kattis
  generator p/data/random.c 4
  put p/data/generator.sh 'compile random.c' 'tc few random'
  run 0 mahjong data build --problem p --out new --max-tests 9
  generator p/data/random.c 5
  run 2 mahjong data build --problem p --out new --max-tests 9
  shows 'since its generator has changed' --fresh
  run 0 mahjong data build --problem p --out new --max-tests 9 --fresh
}

test_the_number_of_jobs_changes_no_byte() {
  listed_package
  c_program p/generators/moody.c 'if (atoi(argv[1]) % 3 == 1) return 1; printf("1\n%d\n", 1 + atoi(argv[1]) % 99);'
  sed -i 's/# and me/- moody: moody.c {seed}/' p/generators/generators.yaml
  put spec.txt N 'A_1 ... A_N' '1 <= N <= 100' '1 <= A_i <= 99'
  for jobs in 1 5; do
    run 0 build --problem p --out "by$jobs/generated" --seed 1 --max-tests 30 --jobs $jobs
    shows 'dropped' 'moody.c is at fault'
    run 0 build --problem p --spec spec.txt --out "by$jobs/drawn" --seed 1 --max-tests 30 --jobs $jobs
  done
  grep -q '^# id spec\.' by1/drawn/manifest.sha256
  diff -r by1 by5
}

run_tests "$@"
