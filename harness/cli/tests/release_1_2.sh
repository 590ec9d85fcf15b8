#!/usr/bin/env bash
# What release 1.2 stored must open in every later release. It wrote release-1.2/ from the problems there; never renew that.
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "$0")/../../dev/testing/script.sh"
# shellcheck source=harness/cli/tests/programs/releases.sh
. "$(dirname "$0")/programs/releases.sh" 1.2

sum=(--spec sum.md --reference right.c)
wrong=submissions/wrong_answer/seven.c

short_hash() { sha256sum | cut -c1-16; }

is_unchanged() {
  local file
  while read -r file; do cmp "$file" "${file#"$old/"}"; done < <(find "$old/$1" -type f ! -name problem.json)
}

# resumes NAME RUNS COMMAND...: the run was stored at half of RUNS. One that began afresh would have today's date.
resumes() {
  take_folders problems/. "$1-begun"
  run 1 "${@:3}" --seed 5 --keep-going --runs "$2" --out "$1-begun" --resume
  same "$(json "$1-begun/report.json" 'it["started_at"]')" "$(json "$old/$1-begun/checkpoint.json" 'it["state"]["started_at"]')"
  same_totals "$1-begun/report.json" "$1-report.json"
  keeps_fields "$1-begun/report.json" "$1-report.json" findings.shrink.runs
}

test_ids_of_specs_give_the_same_bytes() {
  take_folders problems/.
  local hash id options
  while read -r hash id options; do
    # shellcheck disable=SC2086 # these are several words
    same "$(mahjong gen $options "$id" | short_hash) $id" "$hash $id"
  done <"$old/spec-ids.sha256"
}

test_ids_of_packages_give_the_same_bytes() {
  take_folders problems/.
  local hash id package
  while read -r hash id package; do
    run 0 mahjong repro "$id" submissions/accepted/b.c --problem "$package" --keep "$id.kept"
    same "$(short_hash <"$id.kept/input.txt") $id" "$hash $id"
  done <"$old/package-ids.sha256"
}

test_the_corpus_of_a_spec_opens_with_its_history() {
  take_folders problems/. corpus
  run 0 mahjong corpus check "${sum[@]}"
  shows '2 regressions whole'
  cp five.c mended.c
  run 1 mahjong fuzz seven.c mended.c "${sum[@]}" --runs 0 --keep-going --out night
  same "$(labels night)" 'mended.c regressed, seven.c known'
  is_unchanged corpus
}

test_the_corpus_of_a_package_opens_with_its_history() {
  take_folders problems/. corpus
  local package
  for package in edits seeded; do
    run 1 mahjong fuzz $wrong --problem $package --runs 0 --out $package-night
    same "$(labels $package-night)" "$wrong known"
  done
  is_unchanged corpus
}

test_the_corpus_of_a_package_that_one_works_in_is_found() {
  take_folders problems/.
  export XDG_STATE_HOME=$PWD/state
  mkdir -p state/mahjong
  cp -r "$old/state-corpus" "state/mahjong/seeded-$(printf %s "$(realpath seeded)" | short_hash | cut -c1-8)"
  cd seeded || exit
  run 1 mahjong fuzz $wrong --problem . --runs 0 --out ../night
  same "$(labels ../night)" "$wrong known"
}

test_a_run_of_a_spec_resumes() { resumes spec 400 mahjong fuzz seven.c right.c "${sum[@]}"; }
test_a_run_of_edits_resumes() { resumes edits 40 mahjong fuzz $wrong --problem edits; }
test_a_run_of_a_packages_generators_resumes() { resumes seeded 40 mahjong fuzz $wrong --problem seeded; }

test_a_run_of_schedule_4_resumes() {
  take "$old"/boards-begun/programs/*/boards.c.txt
  resumes boards 120 mahjong fuzz boards.c --max-n 6
}

test_shards_merge() {
  take_folders spec-shard-{1,2}
  run 1 mahjong merge spec-shard-{1,2} --out all
  same_totals all/report.json spec-report.json
}

test_a_run_folder_is_shown_again_without_its_problem() {
  take_folders {spec,edits,seeded}-begun
  take "$old/problems/right.c.txt"
  local name
  for name in spec edits seeded; do
    run 1 mahjong repro $name-begun
    shows WA seven.c '1 of 1 finding'
  done
  run 0 mahjong repro spec-begun right.c
}

test_recipes_of_format_3_give_the_same_bytes() {
  take_folders problems/.
  run 0 mahjong data build "${sum[@]}" --recipe recipe.toml --out sums
  diff sums/manifest.sha256 "$old/recipe.sha256"
  run 0 mahjong data build --recipe boards.toml --out boards
  diff boards/manifest.sha256 "$old/boards.sha256"
}

test_data_from_a_spec_is_made_again() {
  take_folders problems/. data
  run 0 mahjong data build --from data/manifest.sha256 --out again
  diff again/manifest.sha256 data/manifest.sha256
  (cd again && sha256sum --check --quiet manifest.sha256)
}

# Release 1.2 dropped the sentence that makes the row of misread.md rise, and one of refused.md that is not understood.
test_what_rests_on_a_misread_statement_is_refused_and_its_regressions_replay() {
  take_folders problems/. corpus {misread,refused}-run
  local own=(--spec misread.md --reference right.c) name
  run 2 mahjong gen "$(json "$old/misread-run/checkpoint.json" 'it["state"]["findings"][0]["source"]["id"]')" --spec misread.md
  shows 'an earlier release misread'
  run 2 mahjong fuzz seven.c "${own[@]}" --runs 500 --out misread-run --resume
  shows 'cannot resume' 'an earlier release misread misread.md'
  cp "$old/misread.sha256" manifest.sha256
  run 2 mahjong data build --from manifest.sha256 --out again
  shows 'an earlier release misread'
  run 1 mahjong fuzz seven.c "${own[@]}" --runs 0
  shows corpus/misread-771dd379/regressions/n002-45708af5e9d6.in
  sed -i 's/, in which no cactus wilts//; s/a bitonic cactus/a sequence/; s/leq 40/leq 41/' refused.md
  run 1 mahjong fuzz seven.c --spec refused.md --reference right.c --runs 0
  for name in misread refused; do
    run 1 mahjong repro $name-run
    shows "an earlier release misread $name.md" '1 of 1 finding'
    run 1 mahjong merge $name-run --out $name-merged
  done
  is_unchanged corpus
}

test_a_corpus_is_found_after_its_spec_is_renamed_and_edited() {
  take_folders problems/. corpus
  rm -r corpus/{misread,refused}-* corpus/{edits,seeded}
  sed 's/leq 300/leq 400/' sum.md >moved.md
  rm sum.md
  run 1 mahjong fuzz five.c --spec moved.md --reference right.c --runs 0
}

test_every_option_is_still_there() { has_options "$old/options.txt"; }

run_tests "$@"
