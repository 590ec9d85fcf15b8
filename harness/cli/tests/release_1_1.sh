#!/usr/bin/env bash
# What release 1.1 stored must open in every later release. It wrote all of release-1.1/; never renew that.
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "$0")/../../dev/testing/script.sh"
# shellcheck source=harness/cli/tests/programs/releases.sh
. "$(dirname "$0")/programs/releases.sh" 1.1

own=(--problem problem.toml)
fuzz_own=(mahjong fuzz seven.c signed.c "${own[@]}" --seed 5 --runs 200 --keep-going)
fuzz_files=(mahjong fuzz files.c --gen 'gen.c {seed} {n}' --reference reference.c --validator validate.c
  --input-file sum.in --output-file sum.out --max-n 12 --seed 5 --runs 200 --keep-going)
fuzz_boards=(mahjong fuzz boards.c --seed 5 --max-n 6 --runs 1500 --keep-going)

# resumes FOLDER OLD_REPORT COMMAND...: a run that began afresh would have today's date.
resumes() {
  take "$old"/programs/*
  take_folders "$1"
  run 1 "${@:3}" --out "$1" --resume
  same "$(json "$1/report.json" 'it["started_at"]')" "$(json "$old/$1/checkpoint.json" 'it["state"]["started_at"]')"
  same_totals "$1/report.json" "$2"
  cmp "corpus/regressions/$(json "$old/$2" 'it["findings"][0]["regression"]').in" "$old/$1"/regressions/*.in
}

test_a_corpus_opens_with_its_history() {
  take "$old"/programs/*
  cp -r "$old/corpus" .
  run 0 mahjong corpus check "${own[@]}"
  run 0 mahjong corpus list "${own[@]}"
  shows n002-45708af5e9d6 mended.c gen.n7.s287989976 n005-499dda568319 three.c
  run 1 mahjong repro n005-499d three.c "${own[@]}"
  cp signed.c mended.c
  run 0 mahjong fuzz mended.c three.c "${own[@]}" --runs 0 --fail-on new --out still
  same "$(labels still)" 'three.c known'
  cp seven.c mended.c
  cp signed.c three.c
  run 1 mahjong fuzz mended.c three.c "${own[@]}" --runs 0 --fail-on new --out changed
  same "$(labels changed)" 'mended.c regressed, three.c fixed'
  local file
  for file in "$old"/corpus/{regressions,history}/*; do cmp "$file" "${file#"$old/"}"; done
}

test_a_corpus_still_refuses_another_problem() {
  take "$old"/programs/*
  cp -r "$old/corpus" .
  run 2 mahjong corpus run right.c
  sed -i 's/^name = "sum"/name = "other"/' problem.toml
  run 2 mahjong corpus run signed.c "${own[@]}"
  diff -r corpus "$old/corpus"
}

test_an_interrupted_run_of_an_own_problem_resumes() {
  resumes own-interrupted own-run/report.json "${fuzz_own[@]}"
  keeps_fields own-interrupted/report.json own-run/report.json findings.shrink.from_bytes
}

test_an_interrupted_run_with_named_files_resumes() {
  resumes files-interrupted files-report.json "${fuzz_files[@]}"
}

test_an_interrupted_run_on_boards_resumes() {
  resumes boards-interrupted boards-run/report.json "${fuzz_boards[@]}"
  keeps_fields boards-interrupted/report.json boards-run/report.json checklist.reached
}

test_shards_merge() {
  local problem
  for problem in own boards; do
    take_folders $problem-shard-{1,2}
    run 1 mahjong merge $problem-shard-{1,2} --out $problem
    same_totals $problem/report.json $problem-run/report.json
  done
}

test_a_shard_that_is_resumed_now_merges_with_one_that_is_not() {
  take "$old"/programs/*
  take_folders own-shard-{1,2}
  run 1 "${fuzz_own[@]}" --shard 2/2 --out own-shard-2 --resume
  run 1 mahjong merge own-shard-{1,2} --out all
  same_totals all/report.json own-run/report.json
}

# Only the stored checker accepts what signed.c prints.
test_a_run_folder_is_shown_again_without_its_problem() {
  take_folders own-run boards-run
  take "$old"/programs/{signed,right}.c.txt
  run 1 mahjong repro own-run
  shows WA seven.c
  run 0 mahjong repro own-run signed.c
  run 1 mahjong repro boards-run
  shows WA boards.c
  run 0 mahjong repro boards-run right.c
}

same_marks() {
  keeps_fields "$1" "$2" submissions.tests.memory_bytes
  same_values '([it[k] for k in ("format", "data", "tests", "full_score")], [([s[k] for k in ("submission", "verdict",
    "first_failing_test", "score", "tests_passed", "time_limit_seconds", "memory_limit_bytes")], s["error"] is None,
    [(t["test"], t["verdict"], t["signature"]) for t in s["tests"]]) for s in it["submissions"]])' "$1" "$2"
}

test_a_recipe_gives_the_same_bytes_and_the_same_marks() {
  take "$old"/programs/*
  run 0 mahjong data build --recipe "$old/recipe.toml" --out data
  diff data/manifest.sha256 "$old/recipe.sha256"
  (cd data && sha256sum --check --quiet "$old/recipe.sha256")
  run 2 mahjong judge right.c boards.c broken.c --data data --out marks
  same_marks marks/results.json boards-results.json
  diff <(cut -d, -f1-5 marks/results.csv) <(cut -d, -f1-5 "$old/boards-results.csv")
}

test_an_own_problem_gives_the_same_marks() {
  take "$old"/programs/*
  cp -r "$old/sums" .
  run 1 mahjong judge signed.c seven.c three.c --data sums "${own[@]}" --out marks
  same_marks marks/results.json own-results.json
}

test_ids_give_the_same_bytes() {
  take "$old"/programs/*
  local hash id
  while read -r hash id; do
    same "$(mahjong gen "$id" | sha256sum) $id" "$hash  - $id"
  done <"$old/ids.sha256"
  while read -r hash id; do
    run 0 mahjong repro "$id" signed.c "${own[@]}" --keep "$id.kept"
    same "$(sha256sum <"$id.kept/input.txt") $id" "$hash  - $id"
  done <"$old/own-ids.sha256"
}

test_every_option_is_still_there() { has_options "$old/options.txt"; }

run_tests "$@"
