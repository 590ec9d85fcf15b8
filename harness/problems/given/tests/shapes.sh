#!/usr/bin/env bash
# Adversarial inputs from a spec. Each wrong program here is right on random inputs.
# shellcheck disable=SC2016 # the dollars are the programs'
# shellcheck source=harness/problems/given/tests/programs/sum.sh
. "$(dirname "$0")/programs/sum.sh"

spec=(--spec problem.txt --reference right)

# row_program NAME END: the second line's numbers are a[1] to a[n], with the sum s. They turn from rising to
# falling, or back, `turns` times.
row_program() {
  executable "$1" <<END
exec awk 'NR == 2 {
  for (n = 1; n <= NF; n++) { s += a[n] = \$n; turns += n > 2 && (a[n] > a[n - 1]) != (a[n - 1] > a[n - 2]) }
  n = NF
} END { $2 }'
END
}

rows() {
  printf 'N\nA_1 ... A_N\n1 <= N <= 1000\n0 <= A_i <= 10^6\n' >problem.txt
  row_program right 'print n'
  row_program pipe 'print n + (n > 900 && turns == 1 && a[1] < a[300] && a[n] < a[700])'
}

test_a_shape_is_tried_at_full_size_and_its_id_gives_it_again() {
  rows
  run 1 mahjong fuzz pipe "${spec[@]}" --thorough --seed 1 --shrink-time 1ms --out run
  local id
  id=$(json run/report.json 'it["findings"][0]["id"]')
  [[ $id == spec.v2.*.n1000.*.as-most_organ-pipe ]]
  mahjong gen "$id" --spec problem.txt | cmp - corpus/*/regressions/*.in
  run 2 mahjong gen "${id}s" --spec problem.txt
  run 2 mahjong gen "${id/v2/v1}" --spec problem.txt
  shows 'is not an ID'
}

test_data_has_the_shapes_at_each_subtasks_bounds_and_check_names_those_that_are_lacking() {
  rows
  printf 'format = 3\n[[subtasks]]\npoints = 1\nwhere = "N <= 20"\n[[subtasks]]\npoints = 1\n' >recipe.toml
  run 0 mahjong data build "${spec[@]}" --recipe recipe.toml --max-tests 16 --seed 1 --out data
  run 1 mahjong judge pipe --data data --spec problem.txt
  mkdir own
  { echo 1000 && seq -s ' ' 1000; } >own/1.in
  echo 1000 >own/1.ans
  mahjong data check own "${spec[@]}" >checked.txt || true
  run 0 cat checked.txt
  shows 'No large test has these shapes: A_i falling; A_i nearly all equal.'
}

test_a_word_of_the_source_is_tried_whole_and_nearly() {
  printf 'S\nS is a string of lowercase letters\n1 <= |S| <= 100\n' >problem.txt
  executable right <<<'echo 0'
  cat >near.c <<'END'
#include <stdio.h>
#include <string.h>
int main(void) {
  char s[101];
  return scanf("%s", s) != 1 || printf("%d\n", strstr(s, "mahjong") != NULL && strlen(s) > 7) < 0;
}
END
  run 1 mahjong fuzz near.c "${spec[@]}" --thorough --seed 1 --shrink-time 1s
  shows mahjong '.w6d61686a6f6e67.as-'
}

test_the_rare_answer_is_sought_at_full_size() {
  printf 'N K D\nA_1 ... A_N\n2 <= N <= 3000\n1 <= K, D, A_i <= 10^9\n' >problem.txt
  local answer='NR == 1 { n = $1; rare = $2 == 10^9 && $3 == 1 }'
  executable right <<<"exec awk '$answer END { print rare ? \"No\" : \"Yes\" }'"
  executable guess <<<"exec awk '$answer END { print rare && n < 3000 ? \"No\" : \"Yes\" }'"
  run 1 mahjong fuzz guess "${spec[@]}" --thorough --seed 1 --shrink-time 1ms
}

run_tests "$@"
