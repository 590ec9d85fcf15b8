#!/usr/bin/env bash
# mahjong worst
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

accepted=$SRC/corpus/solutions/accepted/parity_union_find.c

test_the_heaviest_files_are_legal_and_can_be_run_again() {
  run 0 mahjong worst "$accepted" --time 1s --seed 1 --max-n 12 --max-cases 3 --out 'my files'
  shows 'took at most' 'Slowest:' 'Most memory:' 'shapes'
  mahjong worst "$accepted" --time 1ms --max-n 12 --max-cases 3 --out 'my files' >short.txt
  run 0 grep 'raise --time' short.txt
  for file in 'my files'/*.in; do
    run 0 mahjong validate --strict "$file" --max-n 12
    same "$(mahjong solve "$file")" "$(cat "${file%.in}.ans")"
    run 0 mahjong repro "$file" "$accepted"
    shows '3 cases up to n = 12'
  done
}

test_a_failure_ends_the_search_with_a_line_that_repeats_it() {
  executable crash <<<'exit 7'
  run 1 mahjong worst ./crash "$accepted" --time 100ms --max-n 6
  shows 'RE: ' 'the search ended there' 'Slowest:'
  mahjong worst ./crash --max-n 6 >found.txt || true
  # shellcheck disable=SC2046 # the line's words
  run 1 $(grep 'mahjong repro' found.txt)
  shows 'RE: '
}

# interrupt_at CONDITION OPTION...: presses Ctrl-C in the first run of a right program for which the shell's
# CONDITION holds. It may use $runs, the number of earlier runs. What mahjong prints is left in printed.txt.
interrupt_at() {
  cc "$accepted" -o right
  : >runs
  rm -f waiting
  executable counted <<END
runs=\$(wc -l <$PWD/runs)
echo >>$PWD/runs
cat >$PWD/input
if $1; then touch $PWD/waiting; sleep 500; fi
exec $PWD/right <$PWD/input
END
  mahjong worst ./counted --unconfined "$accepted" --max-n 6 --time-limit 400s "${@:2}" >printed.txt &
  wait_for waiting
  kill -INT $!
  run 130 wait $!
  run 0 cat printed.txt
}

# shellcheck disable=SC2016 # the conditions are the program's
test_ctrl_c_keeps_the_heaviest_so_far() {
  interrupt_at '[ $runs = 9 ]' --time 1h
  shows 'counted took at most' 'Most memory:' 'interrupted'
  hides parity_union_find 'raise --time'
  run 0 mahjong repro "$(awk '/^Slowest:/ { getline; print $1 }' printed.txt)" "$accepted"
  interrupt_at true
  same "$(cat printed.txt)" ''
}

test_limits_that_no_file_meets_are_refused() {
  run 2 mahjong worst "$accepted" --max-n 4000
  shows 'too large to hold in memory'
  run 2 mahjong worst "$accepted" --max-n 100 --max-colour 10
  shows 'colour'
}

test_a_folder_that_cannot_be_written_is_refused_before_the_search() {
  touch taken
  mkdir -m 555 locked
  executable crash <<<'exit 7'
  run 2 mahjong worst ./crash --out taken
  shows taken
  run 2 as_plain_user mahjong worst ./crash --out locked
  shows locked
  hides 'RE: '
}

run_tests "$@"
