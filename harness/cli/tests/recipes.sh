#!/usr/bin/env bash
# The recipe for GNU parallel.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

recipe() { PARALLEL_HOME=$PWD "$SRC/docs/recipes/parallel.sh" "$@"; }

test_four_shards_merged_equal_one_run() {
  cp "$ZOO/wrong_answer/rows_first_only.cpp" 'my solution.cpp'
  local settings=('my solution.cpp' --seed 7 --runs 80 --max-n 4)
  run 1 mahjong fuzz --jobs 1 --keep-going --corpus whole-corpus --out whole "${settings[@]}"
  same "$(json whole/report.json 'it["inputs"]')" 80

  run 1 recipe 'the night' 4 "${settings[@]}"
  shows '4 shards'
  same_counts_and_findings 'the night/merged' whole
  test -e "corpus/regressions/$(json whole/report.json 'it["findings"][0]["regression"]').in"

  rm -r 'the night/shard-3'
  run 1 recipe 'the night' 4 "${settings[@]}"
  shows 'resuming after 20 inputs'
  same_counts_and_findings 'the night/merged' whole
}

test_an_old_pass_does_not_stand_for_a_refused_run() {
  run 0 recipe night 2 --seed 1 --runs 10 --max-n 4
  shows PASSED
  run 2 recipe night 2 --seed 2 --runs 10 --max-n 4
  shows 'cannot resume'
  hides PASSED
  run 2 recipe night none --seed 1
  shows Usage:
}

run_tests "$@"
