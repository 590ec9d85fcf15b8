#!/usr/bin/env bash
# The committed corpus against the zoo that it came from.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

test_the_corpus_is_whole_and_correct_solutions_pass_it() {
  run 0 mahjong corpus check --corpus "$SRC/corpus"
  run 0 mahjong validate --strict "$SRC"/corpus/regressions/*.in
  run 0 mahjong corpus run --corpus "$SRC/corpus"
  run 0 mahjong corpus run --corpus "$SRC/corpus" --time-limit 60s "$ZOO"/accepted/*
}

# Slowness is left out: whether it shows is a matter of the machine, which the zoo's benchmark measures.
test_the_corpus_gives_each_wrong_solution_its_verdict() {
  [[ -z ${SANITIZED:-} ]] || skip 'its time goes to programs that are not ours to sanitize'
  local solution verdict record records
  for solution in "$ZOO"/wrong_answer/* "$ZOO"/run_time_error/*; do
    verdict=$(sed -n '1s/.*verdict: //p' "$solution")
    mapfile -t records < <(grep -l "\"verdict\": \"$verdict\"" "$SRC"/corpus/regressions/*.json)
    # Its own regression first, since each try loads the program again.
    mapfile -t records < <(grep -lF "\"${solution##*/}\"" "${records[@]}" || true; printf '%s\n' "${records[@]}")
    for record in "${records[@]}"; do
      mahjong repro "$record" "$solution" --time-limit 60s >verdict 2>/dev/null || true
      ! grep -q "^$verdict" verdict || continue 2
    done
    fail "no regression gives $solution $verdict"
  done
}

# Large boards are left out, since no file of them is ever joined.
test_the_zoos_findings_do_not_depend_on_screening() {
  [[ -z ${SANITIZED:-} ]] || skip 'its time goes to programs that are not ours to sanitize'
  local programs=("$ZOO"/wrong_answer/*.c* "$ZOO"/accepted/*.c) way
  for way in joined single; do
    # shellcheck disable=SC2046 # one option or none
    run 1 mahjong fuzz "${programs[@]}" --max-n 4 --seed 1 --runs 700 --keep-going --shrink-time 0.001s --corpus $way --out $way \
      $([[ $way == joined ]] || echo --no-screening)
  done
  same "$(json joined/report.json 'it["joined_inputs"] > 100'), $(json single/report.json 'it["joined_inputs"]')" 'True, 0'
  local found='sorted({(f["program"], f["id"]) for f in it["findings"]})'
  same "$(json joined/report.json "$found")" "$(json single/report.json "$found")"
}

run_tests "$@"
