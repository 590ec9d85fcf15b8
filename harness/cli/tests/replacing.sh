#!/usr/bin/env bash
# No command loses or leaks a file, and a build of data keeps what made the old data strong.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

# refuses FILE COMMAND...: with the user's own text in FILE.
refuses() {
  mkdir -p "$(dirname "$1")"
  echo '{"mine": 1}' >"$1"
  run 2 "${@:2}"
  shows "will not replace $1"
  same "$(cat "$1")" '{"mine": 1}'
  rm "$1"
}

test_a_run_copies_only_what_is_used_and_no_more_openly() {
  umask 022
  mkdir closed
  echo 'token = 1' >private_settings.py
  echo 'zero = 0' >used.py
  { echo 'import used' && cat "$ZOO/accepted/peel_and_walk.py"; } | tee ok.py >closed/other.py
  cp used.py closed
  chmod 600 private_settings.py used.py
  chmod 700 closed
  run 0 mahjong fuzz '/usr/bin/python3 ok.py' closed/other.py --runs 1 --out night
  run 0 mahjong merge night --out all
  local folder
  for folder in night all; do
    same "$(find $folder/programs -type f -printf '%f:%m\n' | sort | paste -sd ' ')" 'ok.py:644 other.py:600 used.py:600 used.py:600'
  done
  chmod 600 night/report.html
  run 0 mahjong fuzz --runs 1 --out night
  same "$(stat -c %a night/report.html)" 600
}

test_keep_replaces_only_what_it_kept() {
  solution bad.c '#define ZERO 1'
  local file
  for file in input.txt output.txt program; do
    refuses ./$file repro bad.c --keep .
    absent expected.txt
  done
  run 1 repro bad.c --keep .
  run 1 mahjong repro mixed.v1.n1.t9.s2 bad.c --keep .
  same "$(./program <input.txt)" "$(cat output.txt)"
  refuses ./input.txt repro bad.c --keep .
}

test_a_certificate_replaces_only_a_certificate() {
  mahjong gen mixed.v1.n2.t3.s1 >b.in
  refuses a.in mahjong solve --certificate a.in b.in
  touch proof
  run 0 mahjong solve --certificate proof b.in
  run 0 mahjong solve --certificate proof b.in
  run 0 mahjong verify b.in proof
}

test_results_replace_only_results() {
  mkdir data
  mahjong gen mixed.v1.n1.t3.s1 >data/1.in
  solution '=ö.c'
  local judge=(mahjong judge '=ö.c' --data data --out .) file
  for file in results.csv results.json results-so-far.csv; do refuses ./$file "${judge[@]}"; done
  run 0 "${judge[@]}"
  run 0 "${judge[@]}"
  sed -i 's/,100,/,95,/' results.csv
  run 2 "${judge[@]}"
  grep -q ,95, results.csv
  for file in csv json; do cp "$SRC/harness/cli/tests/release-1.1/boards-results.$file" results.$file; done
  run 0 "${judge[@]}"
}

test_reports_replace_only_reports() {
  run 0 mahjong fuzz --runs 1 --out shard
  local file
  for file in report.json junit.xml report.html checkpoint.json checkpoint.previous.json; do
    refuses out/$file mahjong fuzz --runs 1 --out out
  done
  refuses out/merged.json mahjong merge shard --out out
  same "$(ls -A out)" ''
}

test_a_mistyped_command_changes_nothing() {
  solution wrong.c '#define ZERO 1'
  solution right.c
  local night words
  run 1 mahjong fuzz wrong.c --max-n 1 --seed 1 --out wrong
  run 0 mahjong fuzz right.c --max-n 1 --seed 1 --runs 5 --out right
  for night in wrong right; do
    cp -r $night before
    for words in wrnog.c 'wrnog.c --resume' "$night.c --resume --max-n 1 --seed 2" "$night.c --resume --max-n 1 --time-limit 3s" \
      "$night.c --shard 3/2" "$night.c --problem absent.toml" "$night.c --input-file a/b"; do
      # shellcheck disable=SC2086 # several words
      run 2 mahjong fuzz $words --out $night
      diff -r before $night
    done
    rm -r before
  done
  run 1 mahjong merge wrong --out all
  cp -r all before
  run 2 mahjong merge wrnog --out all
  diff -r before all
}

test_a_real_failure_to_start_leaves_no_pass_standing() {
  local fault
  for fault in 'rm ok.c' 'echo oops >ok.c' 'echo // >>ok.c' 'export CC=absent' 'truncate -s 100 night/checkpoint.json'; do
    (
      solution ok.c
      run 0 mahjong fuzz ok.c --max-n 1 --runs 5 --out night
      eval "$fault"
      run 2 mahjong fuzz ok.c --max-n 1 --runs 5 --out night --resume
      same "$(json night/report.json 'it["verdict"]')" UNKNOWN
      rm -r night
    )
  done
}

small=(--max-n 3 --max-tests 24)
origins() { sed -n 's/^# \(file\|hacks\|regressions\) .*/\1/p' "$1/manifest.sha256" | paste -sd ' '; }
digests() { grep -v '^#' "$1/manifest.sha256"; }

test_a_rebuild_keeps_hacks_added_tests_and_regressions() {
  printf '1\n1 777 778\n5\n5\n' >added.in
  printf '1\n1 8 9\n5\n6\n' >sample.in
  take_wrong wrong.c
  run 1 mahjong fuzz wrong.c --seed 1 --max-n 3 --corpus found
  solution sub.c '#define ZERO (a == 4321)'
  local build=(mahjong data build --out data --max-n 1 --seed 1)
  run 0 "${build[@]}" --against sub.c --hack-time 0.1s
  same "$(origins data)" hacks
  run 0 mahjong data build --out data --add added.in --add-sample sample.in --corpus found "${small[@]}"
  same "$(origins data)" 'file hacks file regressions'
  digests data >before
  run 0 mahjong data build --out data --time-limit 3s --add added.in "${small[@]}"
  shows 'kept from the old data: 1 test of hacks, 1 of regressions and 2 added' 'seed 1, as in the old data'
  digests data | diff before -
  run 0 mahjong data build --out data --format kattis "${small[@]}"
  same "$(origins data)" 'file hacks file regressions'
  cmp sample.in data/data/sample/*.in

  cp -r data old
  run 2 mahjong data build --out data --max-cost 500 "${small[@]}"
  shows 'the new bounds forbid' 'hacks sub.c' --fresh
  diff -r old data
  rm data/data/secret/*-regressions.in
  run 0 mahjong data build --out data --max-n 1
  shows "has been deleted"
  run 1 mahjong judge sub.c --data data
  run 0 "${build[@]}" --fresh
  same "$(origins data)" ''
  run 0 mahjong judge sub.c --data data
}

test_a_recipe_keeps_its_regressions_from_any_folder() {
  mkdir job && cd job || exit
  take_wrong wrong.c
  run 1 mahjong fuzz wrong.c --seed 1 --max-n 3
  printf '%s\n' 'format = 2' '[limits]' 'max-n = 3' >r.toml
  run 0 mahjong data build --recipe r.toml --out d
  shows 'these are the public tests'
  cd .. && cp -r job/d before
  run 0 mahjong data build --recipe job/r.toml --out job/d
  diff -r before job/d
  same "$(origins job/d)" regressions
  sed -i '1a corpus = "corpus"' job/r.toml
  run 2 mahjong data build --recipe job/r.toml --out new
  shows 'line 2: corpus needs format = 3'
  sed -i '1s/2/3/' job/r.toml
  run 0 mahjong data build --recipe job/r.toml --out new
  same "$(origins new)" regressions
}

test_a_build_draws_its_seed_and_keeps_it() {
  printf '%s\n' 'format = 3' >r.toml
  run 0 mahjong data build --out b --recipe r.toml "${small[@]}"
  run 0 mahjong data build --out a "${small[@]}"
  local seed
  seed=$(sed -n 's/^# seed //p' a/manifest.sha256)
  shows "--seed $seed repeats"
  if cmp -s a/3.in b/3.in; then fail 'two builds have the same secret test'; fi
  cp -r a before
  run 0 mahjong data build --out a "${small[@]}"
  diff -r before a
  run 0 mahjong data build --out c --seed "$seed" "${small[@]}"
  diff -r a c
  echo "seed = $seed" >>r.toml
  run 0 mahjong data build --out b --recipe r.toml "${small[@]}"
  diff -r a b
  run 0 mahjong data build --out a --fresh "${small[@]}"
  if cmp -s a/3.in b/3.in; then fail '--fresh kept the seed'; fi
}

test_a_drawn_seed_keeps_the_zoo_in_a_package() {
  [[ -z ${SANITIZED:-} ]] || skip 'slow under a sanitizer'
  run 0 mahjong data build --out mahjong --format kattis
  shows 'repeats these tests'
  cmp mahjong/submissions/wrong_answer/parity_skipped.cpp "$ZOO/wrong_answer/parity_skipped.cpp"
}

# Such recipes give the bytes of release 1.1, whose manifests do not state the seed.
test_the_seed_of_older_data_is_kept() {
  printf '%s\n' 'format = 2' '[limits]' 'max-n = 3' 'max-tests = 24' >planned.toml
  printf '%s\n' 'format = 1' 'secret = ["two.v1.n3.t2.s7", "mixed.v1.n3.t2.s8"]' >listed.toml
  local recipe seed
  for recipe in planned listed; do
    for seed in '' 5 18446744073709551615; do
      run 0 mahjong data build --recipe $recipe.toml --out data --fresh ${seed:+--seed "$seed"}
      if grep '^# seed' data/manifest.sha256; then fail 'the manifest has changed'; fi
      digests data >before
      run 0 mahjong data build --recipe $recipe.toml --out data
      digests data | diff before -
      [[ $recipe == planned ]] || continue
      run 0 mahjong data build --out data "${small[@]}"
      shows "${seed:-these are the public tests}"
      digests data | diff before -
    done
  done
}

run_tests "$@"
