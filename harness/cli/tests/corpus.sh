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

# Short files of one family, so that the rarer faults are met after joining has begun.
test_the_zoos_findings_do_not_depend_on_screening() {
  [[ -z ${SANITIZED:-} ]] || skip 'its time goes to programs that are not ours to sanitize'
  local solution fuzz found='it["inputs"], [(f["id"], f["signature"]) for f in it["findings"]]' late_finds=0
  for solution in "$ZOO"/wrong_answer/*.c*; do
    fuzz=(mahjong fuzz "$solution" --family mixed --max-n 5 --max-cases 2 --seed 1 --runs 300 --shrink-time 0.001s --no-replay)
    "${fuzz[@]}" --out joined &>/dev/null || [[ $? == 1 ]]
    "${fuzz[@]}" --out single --no-screening &>/dev/null || [[ $? == 1 ]]
    same "$solution $(json joined/report.json "$found")" "$solution $(json single/report.json "$found")"
    late_finds=$((late_finds + $(json joined/report.json 'int(it["joined_inputs"] > 0 and it["verdict"] == "FAILED")')))
  done
  ((late_finds > 0))
}

run_tests "$@"
