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
test_a_count_of_runs_finds_the_same_with_and_without_screening() {
  # It is wrong only where a file's first case has this size and these costs.
  executable first <<<"text=\$(cat); echo \"\$text\" | awk 'NR == 2 { exit \$1 == 3 && \$2 > \$3 && \$2 % 5 == 0 }' && echo \"\$text\" | mahjong solve"
  local fuzz=(mahjong fuzz ./first --family mixed --max-n 4 --seed 1 --runs 300 --shrink-time 0.001s --no-replay)
  local found='it["inputs"], it["joined_inputs"], [f["id"] for f in it["findings"]]'
  run 1 "${fuzz[@]}" --out usual
  run 1 "${fuzz[@]}" --out single --no-screening
  same "$(json usual/report.json "$found")" "$(json single/report.json "$found")"
  (($(json usual/report.json 'it["inputs"]') > 8))
}

test_only_the_regressions_that_ran_are_counted() {
  cp -r "$SRC/corpus" .
  run 1 mahjong fuzz 'echo wrong' --shrink-time 0.001s --out out
  same "$(json out/report.json 'it["replayed"]')" 1
}

run_tests "$@"
