#!/usr/bin/env bash
# Judge data for a problem that is given by its statement.
# shellcheck disable=SC2016 # the backquotes are the specs'
# shellcheck source=harness/data/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

build() { mahjong data build "${own[@]}" --seed 1 --max-tests 16 "$@"; }

test_the_tests_cover_the_spec_and_repeat() {
  sum_problem
  run 0 build --out data
  run 0 build --out again --jobs 1
  diff -r data again
  same "$(cat data/1.in data/1.out | xargs)" '2 3 4 7'
  same "$(head -qn 1 data/2.in data/12.in | xargs)" '1 200'
  absent data/13.in
  grep -q '^# limits time=2s memory=256M' data/manifest.sha256
  run 0 mahjong data check data "${own[@]}"
  shows PASSED
  run 2 mahjong data check data
  shows 'give its --spec'
  run 0 build --out tight --max-size 3K
  (($(cat tight/*.in tight/*.out | wc -c) <= 3072))
}

test_each_length_is_the_larger_in_some_test_and_bounds_are_met_apart() {
  printf '%s\n' 'N M K' 'A_1 ... A_N' 'B_1 ... B_M' '1 <= K <= N <= 500' '1 <= M <= 500' '1 <= A_i, B_i <= 99' >two.txt
  executable reference <<<cksum
  local seed
  for seed in 1 2 3; do
    run 0 mahjong data build --spec two.txt --reference reference --out d$seed --seed $seed --max-tests 30
    same "$(awk 'FNR == 1 { a += $1 >= 2 * $2; b += $2 >= 2 * $1; c += $3 == $1 && $1 > 1 && $1 < 500 }
      END { print (a > 0) (b > 0) (c > 0) }' d$seed/*.in)" 111
  done
}

test_a_folder_with_no_submissions_is_refused_before_any_test_is_chosen() {
  printf '%s\n' N 'A_1 ... A_N' '1 <= N <= 9000' '1 <= A_i <= 9' >n.txt
  executable reference <<<'read -r n; [ "$n" -lt 9000 ] && echo "$n"'
  run 2 mahjong data build --spec n.txt --reference reference --out data
  shows 'the reference reference is at fault'
  mkdir class
  run 2 mahjong data build --spec n.txt --reference reference --out data --against class
  shows 'there are no sources in the folder class'
}

test_a_regression_goes_after_the_others() {
  sum_problem
  run 0 build --out data
  cp -r data old
  summing rare.c 'sum + (a[0] == 54321)'
  run 1 mahjong fuzz rare.c "${own[@]}" --seed 1
  run 0 build --out data
  shows '1 regression'
  only_adds old data
  same "$(xargs <data/13.in)" '1 54321'
}

test_a_regression_that_is_a_test_already_is_not_packed_again() {
  sum_problem
  summing wrong.c 'sum + (n == 1)'
  run 1 mahjong fuzz wrong.c "${own[@]}" --seed 1
  printf '1\n0\n' >least.in
  run 0 build --out data --add least.in
  shows '1 regression'
  same "$(grep -c '^# regressions' data/manifest.sha256)" 0
}

test_a_reference_in_another_folder_is_one_file() {
  sum_problem
  summing sum.c sum
  mkdir below
  cd below
  run 0 mahjong data build --spec "../${own[1]}" --reference ../sum.c --format kattis --out k --max-tests 8
  cmp ../sum.c k/submissions/accepted/sum.c
}

test_every_format_holds_subtasks_and_passes_its_audit() {
  sum_problem
  printf 'format = 3\n[[subtasks]]\npoints = 30\nwhere = "N <= 5; A_i <= 9"\n[[subtasks]]\npoints = 70\n' >r.toml
  summing small.c 'n > 5 ? 0 : sum'
  local format
  for format in flat kattis icpc-2025 domjudge hydro dmoj fps luogu polygon; do
    run 0 build --recipe r.toml --format $format --out $format
    [[ $format != fps ]] || continue
    run 0 mahjong data check $format "${own[@]}"
    run 1 mahjong judge small.c --data $format --out marks
    [[ $format == domjudge ]] || same "$(json marks/results.json 'it["submissions"][0]["score"]')" 30
  done
  run 0 mahjong data check --problem kattis
  c++ -std=c++14 -Wall -Wextra -Wconversion -Werror hydro/validator.cpp -o validator
  run 42 ./validator --group 2 <<<$'1\n10'
  run 43 ./validator --group 1 <<<$'1\n10'
  local input
  for input in '1\n1' '1\n1 \n' '1\r\n1\r\n' '1\n01\n' '1\n1\n\n' '1 1\n' '2\n1\n'; do
    run 43 ./validator < <(printf '%b' "$input")
  done
}

test_a_statement_keeps_its_common_formulas_in_latex() {
  sum_problem
  sed -i 's/^Add the numbers.$/Add $A_i \\lt 9$ and $\\input{x}$ for $5 or $6.\n\n---\n\n![figure](a.png)/' sum.txt
  run 0 build --out data --format kattis
  run 0 cat data/problem_statement/*.tex
  shows '$1 \leq N \leq 200$' 'Add $A_i < 9$ and \$\textbackslash{}input\{x\}\$ for \$5 or \$6.' '\rule{0.5\linewidth}{0.4pt}'
  hides includegraphics
}

test_a_statements_code_and_title_stay_text_in_latex() {
  sum_problem
  sed -i 's/^Add the numbers.$/```\n\\end{verbatim}\n\\input{other}\n```\n\n[link](a^^5cinput)/' sum.txt
  printf 'format = 3\ntitle = "A & B"\n' >r.toml
  run 0 build --out data --format polygon --recipe r.toml
  run 0 cat data/statement-sections/english/{name,legend}.tex
  shows 'A \& B' '\textbackslash{}input\{other\}'
  hides '\input{other}' '^^'
  grep -q 'files/validator.cpp" type="cpp.gcc14-64-' data/problem.xml
}

test_a_package_holds_the_reference_beside_the_problem_file_and_not_its_namesake_here() {
  mkdir p
  (cd p && sum_problem)
  printf '%s\n' 'spec = "sum.txt"' 'reference = "right.c"' >p/problem.toml
  summing right.c 'n + sum - n'
  run 0 mahjong data build --problem p/problem.toml --max-tests 8 --format kattis --out sum
  cmp p/right.c sum/submissions/accepted/right.c
}

test_a_tolerance_of_one_kind_stays_of_that_kind() {
  printf '%s\n' Constraints '1000 <= N <= 1001' Input N Output 'An absolute error of 0.001 is allowed.' >absolute.txt
  sed s/absolute/relative/ absolute.txt >relative.txt
  printf '%s\n' '#include <stdio.h>' 'int main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }' >exact.c
  executable off <<<'read -r n; echo "$n.5"'
  local absolute=(--spec absolute.txt --reference exact.c) relative=(--spec relative.txt --reference exact.c)
  run 1 mahjong fuzz off "${absolute[@]}" --runs 1 --seed 1
  run 0 mahjong fuzz off "${relative[@]}" --runs 1 --seed 1
  run 0 mahjong data build "${absolute[@]}" --max-tests 3 --out flat
  run 1 mahjong judge off --data flat
  run 0 mahjong data build "${absolute[@]}" --max-tests 3 --format polygon --out polygon
  c++ -std=c++14 polygon/files/check.cpp -o check
  echo 1000 >answer
  run 1 ./check answer <(echo 1000.5) answer
  run 0 ./check answer <(echo 1000.001) answer
  run 0 mahjong data build "${relative[@]}" --max-tests 3 --format kattis --out kattis
  grep -q 'float_relative_tolerance 0.001' kattis/problem.yaml
}

test_a_tolerance_or_a_checker_is_packed_or_refused() {
  sum_problem
  sed 's/%d\\n", sum/%.9f\\n", sum + 1e-8/' right.c >near.c
  local format
  for format in flat kattis hydro polygon; do run 0 build --out $format --format $format --tolerance 1e-6; done
  for format in flat kattis; do run 0 mahjong judge near.c --data $format; done
  run 0 mahjong judge near.c --problem polygon
  summing far.c 'sum + 1'
  run 1 mahjong judge far.c --problem polygon
  run 2 build --out fps --format fps --tolerance 1e-6
  shows 'the format fps has no place for a tolerance'
  cat >check.c <<'END'
#include <stdio.h>
int main(int argc, char** argv) {
  double given, wanted;
  if (argc < 4 || fscanf(fopen(argv[3], "r"), "%lf", &wanted) != 1) return 3;
  return fscanf(fopen(argv[2], "r"), "%lf", &given) == 1 && given >= wanted && given < wanted + 0.5 ? 0 : 1;
}
END
  run 0 build --out checked --format polygon --checker check.c
  run 0 mahjong judge near.c --problem checked
  run 2 build --out k --format kattis --checker check.c
  shows "needs a checker that is called as Kattis's"
}

test_anyones_data_is_audited() {
  sum_problem
  mkdir d
  printf '1\n5\n' | tee d/1.in >d/2.in
  printf '1\n-5\n' >d/3.in
  printf '2\n1 2\n' >d/4.in
  echo 5 | tee d/{1,2,3}.out >d/4.out
  run 1 mahjong data check d "${own[@]}"
  shows 'duplicate: 2.in is the same as 1.in' '3.in:2: A_1 = -5 breaks' '4.out' 'never hit: N = 200'
}

test_the_standalone_validator_agrees_with_the_spec() {
  printf '%s\n' T case_1 ... case_T case: 'N Q' S 'u_1 v_1' ... 'u_{N-1} v_{N-1}' query_1 ... query_Q query: '1 l r' '2 x c' \
    '1 <= T, Q <= 3' '2 <= N <= 9' 'sum of N <= 12' 'S is a string of length N over {`a`..`c`}' \
    '(u_i, v_i) is a tree on N vertices' 'if type = 1: 1 <= l < r <= N' '1 <= x <= N' 'x is odd' 'c in {`Up`, `b`}' >cases.txt
  printf '%s\n' 'H W X' 'C_{1,1}...C_{1,W}' ... 'C_{H,1}...C_{H,W}' 'P_1 ... P_H' 'K_1 A_{1,1} ... A_{1,K_1}' ... \
    'K_W A_{W,1} ... A_{W,K_W}' '1 <= H, W <= 6' '0 <= X <= H / 2' 'X has 2 decimal places' 'C_{i,j} in {`.`, `S`}' \
    'count(C_{i,j} = `S`) = 1' 'P is a permutation' '0 <= K_i <= 3' '|A_{i,j}| <= 4' 'A_{i,j} are distinct for each i' >grid.txt
  executable reference <<<'wc -c'
  local spec
  for spec in cases grid; do
    run 0 mahjong data build --spec $spec.txt --reference reference --out $spec --format hydro --max-tests 7
    c++ -std=c++14 $spec/validator.cpp -o validator
    run 0 /usr/bin/python3 "$SRC/harness/data/tests/programs/compare_validators.py" $spec.txt ./validator 30
    grep -qE '^[0-9]{2,} legal, [0-9]{2,} illegal' "$shown"
  done
}

test_a_statements_subtasks_are_those_of_the_data_unless_older_data_or_a_recipe_has_none() {
  sum_problem
  local small=(mahjong data build "${own[@]}" --seed 1 --max-tests 8)
  run 0 "${small[@]}" --out old
  printf '%s\n' '## Subtasks' '1. (30 points) $N \le 3$' '2. (70 points) $N \le 200$' >>sum.txt
  run 0 "${small[@]}" --out data
  same "$(grep '^# subtask' data/manifest.sha256 | sed 's/ *tests=.*//')" $'# subtask points=30 where=\'N <= 3\'\n# subtask points=70'
  mahjong validate --spec sum.txt >printed.txt
  same "$(mahjong validate --spec printed.txt | grep ^subtask)" $'subtask (30 points): N <= 3\nsubtask (70 points): N <= 200'

  sed -i 's/$N \\le 3\$/No lamp is lit/' sum.txt
  run 2 "${small[@]}" --out refused
  shows 'sum.txt:19: subtask 1 cannot be used' 'No lamp is lit'
  run 0 mahjong gen --spec sum.txt
  run 0 mahjong data build --from old/manifest.sha256 --out again
  diff -r old again
  run 0 "${small[@]}" --out old
  shows 'as the old data had none'
  printf '%s\n' 'format = 3' 'subtasks = []' >none.toml
  run 0 "${small[@]}" --recipe none.toml --out none
  diff -r old none
  sed -i 's/No lamp is lit/N = 1/; s/N \\le 200/N \\le 199/' sum.txt
  run 2 "${small[@]}" --out refused
  shows "none has the whole problem's constraints"
}

test_a_subtask_that_narrows_only_a_graph_keeps_its_constraint() {
  printf '%s\n' 'N M' 'u_1 v_1' ... 'u_M v_M' '2 <= N <= 9' '1 <= M <= 20' '1 <= u_i, v_i <= N' 'the graph is simple' \
    'subtask (40 points): the graph is connected' 'subtask (60 points): 2 <= N <= 9; M <= 20' >graph.txt
  run 0 mahjong data build --spec graph.txt --reference cksum --out data --seed 1 --max-tests 8
  same "$(grep -o 'where=.*tests' data/manifest.sha256)" "where='the graph is connected' tests"
}

run_tests "$@"
