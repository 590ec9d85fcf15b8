#!/usr/bin/env bash
# What release 1.0 stored must open in every later release. It wrote all of release-1.0/; never renew that.
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "$0")/../../dev/testing/script.sh"
old=$SRC/harness/cli/tests/release-1.0

fuzz_wrong=(mahjong fuzz wrong.cpp --seed 5 --max-n 6 --keep-going --runs 3000)

totals() {
  json "$1" '([it[k] for k in ("verdict", "status", "inputs", "cases", "evidence", "by_family", "limits")],
    [(p["name"], p["digest"]) for p in it["programs"]], [[f[k] for k in ("program", "label", "signature",
    "regression", "id", "hits", "n", "cases", "mismatch")] for f in it["findings"]])'
}

same_totals() {
  local got wanted
  got=$(totals "$1")
  wanted=$(totals "$old/whole.json")
  same "$got" "$wanted"
}

test_a_corpus_opens_and_is_left_as_it_is() {
  take "$old"/programs/*
  cp -r "$old/corpus" .
  run 0 mahjong corpus check
  shows '4 regressions whole'
  run 0 mahjong corpus list
  shows n002-19c2e9b34d8d wrong.cpp 'WA: three answered as two' mixed.v1.n2.t20.s591305318043
  run 1 mahjong repro n002-19c2 wrong.cpp
  shows 'WA: three answered as two'
  run 1 mahjong fuzz wrong.cpp --runs 0
  shows '1 failure (1 known) and 3 repeats'
  cp "$ZOO/accepted/cell_counting.cpp" wrong.cpp
  run 0 mahjong fuzz wrong.cpp --runs 0
  shows '(4 fixed)'
  diff -r corpus/regressions "$old/corpus/regressions"
}

test_a_certificate_verifies() {
  run 0 mahjong verify "$old/cases.in" "$old/certificate.json"
}

test_an_interrupted_run_resumes_to_the_totals_of_a_whole_one() {
  take "$old"/programs/*
  cp -r "$old/interrupted" .
  run 1 "${fuzz_wrong[@]}" --out interrupted --resume
  shows 'resuming after 708 inputs'
  same_totals interrupted/report.json
  diff <(ls corpus/regressions) <(ls "$old/corpus/regressions")
}

test_a_run_of_each_kind_of_program_resumes() {
  take "$old"/programs/*
  cp -r "$old/languages" .
  local runs
  for runs in 3 4; do
    run 0 mahjong fuzz one.c one.py One.java 'awk -f one.awk' --max-n 1 --runs $runs --time-limit 20s \
      --memory-limit 128M --stack-limit 8M --out languages --resume
    shows "resuming after $((runs - 1)) inputs" "PASSED: no failure in $runs inputs"
  done
}

test_shards_merge() {
  run 1 mahjong merge "$old/shard-1" "$old/shard-2" --out all
  same_totals all/report.json
}

test_a_shard_that_is_resumed_now_merges_with_one_that_is_not() {
  take "$old"/programs/*
  cp -r "$old/shard-2" .
  run 1 "${fuzz_wrong[@]}" --shard 2/2 --out shard-2 --resume
  run 1 mahjong merge "$old/shard-1" shard-2 --out all
  same_totals all/report.json
}

test_a_report_keeps_every_field() {
  local fields='sorted([*it, *("finding." + k for k in it["findings"][0]),
    *("shrink." + k for k in it["findings"][0]["shrink"]), *("program." + k for k in it["programs"][0])])'
  run 1 mahjong merge "$old/shard-1" "$old/shard-2" --out all
  json "$old/whole.json" "'\n'.join($fields)" >promised
  json all/report.json "'\n'.join($fields)" >given
  grep -qx shrink.from_n promised
  same "$(grep -vxFf given promised)" ''
}

test_every_option_is_still_there() { has_options "$old/options.txt"; }

test_recipes_give_the_same_bytes() {
  [[ -z ${SANITIZED:-} ]] || skip 'slow under a sanitizer'
  local recipe
  for recipe in recipe recipe-thorough; do
    run 0 mahjong data build --recipe "$old/$recipe.toml" --out $recipe
    diff $recipe/manifest.sha256 "$old/$recipe.sha256"
  done
}

run_tests "$@"
