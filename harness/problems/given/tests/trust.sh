#!/usr/bin/env bash
# A problem's own programs are run as a solution is, and are not trusted blindly.
# shellcheck disable=SC2016 # the dollars are the programs'
# shellcheck source=harness/problems/given/tests/programs/sum.sh
. "$(dirname "$0")/programs/sum.sh"

# The programs below are wrong by chance, which they draw from the kernel.
coin='"od -An -N2 -tu2 /dev/urandom" | getline coin'

# make_faulty KIND K: breaks one of the problem's programs in a way that can be seen, from n = K where it can.
make_faulty() {
  case $1 in
    reference-flaky) summing right "$coin; print sum + (n >= $2) * (coin % 3 == 0) * coin" ;;
    reference-silent) summing right '' ;;
    reference-crashes) summing right "if (n >= $2) exit 3; print sum" ;;
    reference-cut-short) summing right "if (n >= $2) system(\"kill -SEGV \$PPID\"); print sum" ;;
    checker-lax) executable check <<<'echo 0.0' ;;
    checker-strict) executable check <<<"[ \$(head -n 1 \"\$1\") -lt $2 ] && cmp -s \"\$2\" \"\$3\"" ;;
    checker-crashes) executable check <<<"[ \$(head -n 1 \"\$1\") -lt $2 ] || kill -SEGV \$\$; cmp -s \"\$2\" \"\$3\"" ;;
    checker-no-points) executable check <<<'echo "partially correct (0) none" >&2' ;;
    validator-lax) executable valid <<<'exit 0' ;;
    validator-crashes) executable valid <<<'kill -SEGV $$' ;;
    validator-strict) summing valid "exit !(NR == 2 && n < $2)" ;;
    generator-illegal) sed -i "s/print ARGV\[2\]/print ARGV[2] + (ARGV[2] + 0 >= $2)/" gen ;;
    generator-unseeded) sed -i "s#srand(ARGV\[1\] + 0)#$coin; srand(coin + 0)#" gen ;;
    generator-crashes) sed -i "s/srand/if (ARGV[2] + 0 >= $2) exit 1; srand/" gen ;;
  esac
}

make_wrong() {
  case $1 in
    answer) summing solution "print sum + (n == $2)" ;;
    silent) summing solution "if (n != $2) print sum" ;;
    wordy) summing solution "print sum; if (n == $2) print 0" ;;
    crash) summing solution "print sum; exit n == $2" ;;
  esac
}

# trial KIND K SEED HAS_CHECKER: through each command, a fault blames nobody and a wrong solution fails.
trial() {
  mkdir "$1-$3" && cd "$1-$3" || exit
  local shown=$PWD/shown wanted=2 n
  sum_problem
  cp right solution
  [[ $4 == 0 ]] || executable check <<<'cmp -s "$2" "$3"'
  if [[ $1 == *-* ]]; then make_faulty "$1" "$2"; else make_wrong "$1" "$2" && wanted=1; fi
  [[ ! -e check ]] || echo 'checker = "check"' >>problem.toml
  run $wanted mahjong fuzz solution "${own[@]}" --max-n 8 --seed "$3" --runs 150 --jobs 1 --out out
  [[ $wanted == 1 ]] || same "$(json out/report.json 'it["verdict"], it["findings"]')" "('UNKNOWN', [])"
  [[ $1 != generator-* ]] || return 0
  for n in {1..60}; do put $((1 + n % 8)) "data/$n.in"; done
  run $wanted mahjong judge solution "${own[@]}" --data data --out marks
  [[ $1 != reference-flaky ]] || return 0 # one input may well show no fault
  put "$2" one.in
  run $wanted mahjong shrink solution one.in "${own[@]}"
  [[ $wanted == 1 ]] || { absent corpus && absent marks/results.json; }
}

test_no_right_program_is_blamed_and_no_wrong_one_passes() {
  RANDOM=7
  local kind job jobs=()
  for kind in reference-{flaky,flaky,silent,crashes,cut-short} checker-{lax,strict,crashes,no-points} validator-{lax,crashes,strict} \
    generator-{illegal,unseeded,crashes} {answer,silent,wordy,crash}{,}; do
    set -- $((2 + RANDOM % 6)) $RANDOM $((RANDOM % 2))
    trial "$kind" "$@" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job"; done
}

test_each_fault_is_named() {
  sum_problem
  cp right solution
  make_faulty reference-flaky 1
  run 2 mahjong fuzz solution "${own[@]}"
  shows 'the reference right is at fault: it is not repeatable' 'One answer:' 'Another:'
  make_faulty reference-silent
  run 2 mahjong fuzz right "${own[@]}"
  shows 'it printed nothing on any input'
  executable valid <<<'echo cannot open bounds >&2; kill -SEGV $$'
  run 2 mahjong fuzz solution "${own[@]}"
  shows 'the generator ./gen or the validator valid is at fault' 'killed by SIGSEGV, and has accepted no input' 'cannot open bounds'
}

test_one_empty_answer_can_be_right() {
  sum_problem
  summing right 'if (n > 1) print sum'
  summing solution 'print sum'
  run 1 mahjong fuzz solution "${own[@]}"
  shows 'the output goes on with'
}

test_a_reference_may_give_any_answer_that_the_checker_accepts() {
  sum_problem
  summing right "$coin; print sum, coin"
  executable check <<<'read -r given _ <"$2"; read -r right _ <"$3"; [ "$given" = "$right" ]'
  run 1 mahjong shrink wrong <(printf '4\n7 1 7 7\n') --reference right --validator valid --checker check
}

test_the_reference_gets_the_files_or_the_streams() {
  sum_problem
  sample files.cpp
  executable chatty <<<'seq 99999; ./right <sum.in >sum.out'
  local reference
  for reference in files.cpp right './chatty right'; do
    run 0 mahjong repro <(printf '2\n3 4\n') files.cpp --reference "$reference" --input-file sum.in --output-file sum.out
  done
}

test_the_callers_locale_changes_nothing() {
  sample Half.java half.py
  put 3 1.in
  LC_ALL=C run 0 mahjong repro 1.in Half.java --reference half.py
  LC_ALL=de_DE.UTF-8 LANG=de_DE.UTF-8 LANGUAGE=de run 0 mahjong repro 1.in "sh -c 'echo \$LC_ALL \$LANG \$LANGUAGE'" --reference 'echo C.UTF-8'
  echo 'print("1.5 \u00bd")' >text.py
  PYTHONIOENCODING=latin-1 run 0 mahjong repro 1.in text.py --reference half.py
}

test_a_byte_order_mark_counts_only_where_the_answer_has_none() {
  sum_problem
  summing marked 'print "\357\273\277" sum'
  put 3 1.in
  run 0 mahjong repro 1.in marked --reference marked
  run 0 mahjong repro 1.in right --reference marked
  run 1 mahjong repro 1.in marked --reference right
  run 1 mahjong shrink 'echo 0' 1.in --reference marked
  run 0 mahjong corpus run marked --reference marked
}

test_a_generator_runs_as_in_a_shell() {
  mkdir work && cd work || exit
  sum_problem
  put 2 tests/01
  put 3 ../above.txt
  echo 'print(open("tests/01").read(), end="")' >beside.py
  printf '#include <stdio.h>\nint main(int n, char** words) { return printf("%%s %%s %%d", words[1], words[3], !fopen(words[3], "r")) < 0; }\n' >echo.c
  run 0 mahjong repro beside.s1 'echo 2' --gen 'beside.py {seed}' --reference right
  local file
  for file in tests/01 ../above.txt; do
    printf 'reference = "cat"\ngen = [{command = "echo.c ./gen {seed} %s", name = "g"}]\n' $file >echo.toml
    run 0 mahjong repro g.s1 "echo './gen $file 0'" --problem echo.toml
  done
}

test_checkers_of_kattis_and_with_points_work() {
  sum_problem
  put 3 data/1.in data/1.ans
  summing high 'print sum + 1'
  executable kattis <<<'[ "$(cat)" = "$(cat "$2")" ] && exit 42; printf "not\nequal\n" >"$3/judgemessage.txt"; exit 43'
  executable points <<<'cmp -s "$2" "$3" && echo "points 2.5 all" >&2 || echo "points 1 some" >&2; exit 7'
  executable partial <<<'cmp -s "$2" "$3" || echo "partially correct (0) nothing" >&2'
  sed 's/exit 7/exit 0/' points | executable old-points
  executable scores <<<'[ "$(cat)" = "$(cat "$2")" ] && echo 10 >"$3/score.txt" || echo 0 >"$3/score.txt"; exit 42'
  local checker
  for checker in kattis points old-points partial scores; do
    run 1 mahjong judge high right --data data --checker $checker --out marks
    same "$(marks)" 'WA:0 AC:100'
  done
  run 1 mahjong repro data/1.in high --reference right --checker kattis
  grep -A1 'the checker says: not$' "$shown" | grep -q '^ *equal$'
}

test_a_helper_that_only_prints_its_verdict_passes_nothing() {
  sum_problem
  put 3 data/1.in data/1.ans
  executable prints <<<'[ -s "$2" ] || exit 1; cmp -s "$2" "$3" && echo AC || echo WA'
  run 2 mahjong judge 'echo 4' --data data --checker prints
  shows 'the checker prints is at fault' 'not by printing'
  executable says <<<'grep -q 1 && echo OK || echo INVALID'
  echo 7 >seven.in
  run 0 mahjong validate data/1.in --validator says
  run 2 mahjong validate seven.in --validator says
}

test_a_stale_answer_gives_way_to_the_corrected_reference() {
  sum_problem
  cp right solution
  cp wrong right
  run 1 mahjong shrink solution <(printf '3\n7 7 7\n') "${own[@]}"
  cp solution right
  run 1 mahjong fuzz wrong solution "${own[@]}" --runs 0 --keep-going --out out
  shows 'disagrees with the reference, whose answer is used' 'withdrawn: solution is no longer blamed' 'WA in wrong [new]'
  echo 22 >"$(echo corpus/regressions/*.ans)"
  run 1 mahjong corpus run wrong solution "${own[@]}"
  shows 'FAILED: wrong' 'PASSED: solution'
}

test_a_forgotten_problem_accuses_nobody() {
  sum_problem
  put 2 data/1.in data/1.ans
  mkdir other
  cp problem.toml right other
  run 2 mahjong fuzz other/right
  shows 'other/problem.toml is beside the program' '--problem other/problem.toml'
  absent corpus
  run 2 mahjong judge right --data data
  shows 'HDU 4306 was assumed' --reference
  run 0 mahjong fuzz 'mahjong solve' --problem hdu4306 --runs 1
}

test_tests_of_no_named_problem_are_graded_by_their_answer_files() {
  put 5 data/1.in data/1.ans # it starts as a board does
  put 3 data/2.in data/2.ans
  put 2 data/3.in data/3.ans
  run 1 mahjong judge 'head -n 1' 'echo 5' --data data --out marks
  shows 'the answer files decide' 2.in
  same "$(marks)" 'AC:100 WA:0'
  rm data/3.*
  run 2 mahjong judge 'echo 5' --data data
  shows 'data/1.in: line 2' 'HDU 4306 was assumed'
}

run_tests "$@"
