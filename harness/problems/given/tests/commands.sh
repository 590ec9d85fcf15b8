#!/usr/bin/env bash
# Every command, on a problem that is given as programs: the sum of n numbers.
# shellcheck disable=SC2016 # the dollars are the programs'
# shellcheck source=harness/problems/given/tests/programs/sum.sh
. "$(dirname "$0")/programs/sum.sh"

test_a_failure_is_found_shrunk_stored_and_reported() {
  sum_problem
  run 1 mahjong fuzz wrong --gen './gen {seed} {n}' --reference right --validator valid --min-n 200 --seed 1 --out run
  shows 'WA in wrong [new]' 'at word 1, "22" should be "21"' 'Shrunk from 201 words' 'to 4 words (8 bytes)' 'Found on gen.n200.s'
  shows 'Answers rest on the reference, right, and not on a proof.'
  same "$(cat corpus/regressions/*.in)" $'3\n7 7 7'
  same "$(json run/report.json 'it["answers_rest_on"], it["findings"][0]["bytes"], len(it["programs"])')" "('right', 8, 1)"
  grep -q 'not on a proof' run/junit.xml
  grep -q 'not on a proof' run/report.html
  run 1 eval "$(json run/report.json 'it["findings"][0]["repro"]')"
  run 1 mahjong repro "$(json run/report.json 'it["findings"][0]["id"]')" wrong "${own[@]}"
  shows '[182 more words]'
  run 0 mahjong repro n004 right "${own[@]}"
  run 0 mahjong corpus list
  shows '8 bytes'
  run 0 mahjong corpus check "${own[@]}"
  run 1 mahjong corpus run wrong right "${own[@]}"
  shows 'FAILED: wrong passes 0 of 1' 'PASSED: right'

  cp wrong again && cp right wrong
  run 0 mahjong fuzz wrong "${own[@]}" --runs 1
  shows 'fixed: wrong'
  cp again wrong
  run 1 mahjong fuzz wrong "${own[@]}" --runs 1
  shows '[regressed]'
}

test_without_a_validator_it_only_regenerates() {
  sum_problem
  ./gen 1 200 >large.in
  run 1 mahjong shrink wrong large.in --gen './gen {seed} {n}' --reference right --shrink-time 3s
  (($(wc -w <corpus/regressions/n*.in) < 20))
  ./valid corpus/regressions/n*.in || same $? 42
}

test_an_untidy_file_shrinks_as_a_clean_one_and_an_illegal_one_is_refused() {
  sum_problem
  printf '\357\273\2774\r\n17 5 27 97\r\n' >saved.in
  run 1 mahjong shrink wrong saved.in --reference right --validator valid
  same "$(cat corpus/regressions/*.in)" $'3\n7 7 7'
  printf '9\n7 7 7\n' >illegal.in
  run 2 mahjong shrink wrong illegal.in --reference right --validator valid
  shows 'the validator valid refuses illegal.in'
}

test_shards_and_resumes_add_up_to_one_run() {
  sum_problem
  local fuzz=(mahjong fuzz wrong "${own[@]}" --seed 3 --keep-going --no-replay)
  run 1 "${fuzz[@]}" --runs 70 --out whole --corpus one
  run 1 "${fuzz[@]}" --runs 70 --shard 1/2 --out first --corpus two
  run 0 "${fuzz[@]}" --runs 4 --shard 2/2 --out second --corpus two
  run 1 "${fuzz[@]}" --runs 70 --shard 2/2 --out second --corpus two --resume
  echo '# edited' >>right
  run 2 "${fuzz[@]}" --runs 70 --shard 2/2 --out second --corpus two --resume
  shows "the problem's settings or programs differ"
  rm gen right valid
  run 1 mahjong merge first second --out merged --corpus three
  local summary='it["by_family"], [(one["regression"], one["id"], one["hits"]) for one in it["findings"]]'
  same "$(json merged/report.json "$summary")" "$(json whole/report.json "$summary")"
  diff one/problem.json three/problem.json
}

test_a_moved_run_has_its_checker() {
  mkdir setter && cd setter || exit
  sum_problem
  executable check <<<'[ "$(cat "$2")" -le "$(cat "$3")" ] || { echo "<b>too high" >&2; exit 1; }'
  printf '%s\n' 'checker = "check"' 'time-limit = "3s"' >>problem.toml
  cd .. || exit
  run 1 mahjong fuzz setter/wrong --problem setter/problem.toml --min-n 60 --seed 1 --out run
  shows 'the checker says: <b>too high' 'of 3.0 s'
  grep -q '&lt;b&gt;too high' run/report.html
  mv run moved && rm -r setter corpus
  run 1 mahjong repro moved
  shows 'too high' '1 of 1 finding showed again'
  run 0 mahjong repro moved 'echo 0'
}

test_a_corpus_refuses_another_problem() {
  sum_problem
  run 1 mahjong shrink 'echo 0' <(./gen 1 1) --reference right
  run 2 mahjong fuzz --problem hdu4306 --runs 1
  shows 'is of another problem, whose reference or spec is right'
  run 2 mahjong corpus check --reference wrong
  shows 'is of another problem'
  run 2 mahjong fuzz wrong "${own[@]}" --corpus "$SRC/corpus"
  shows 'is of the built-in problem'
  # An edited reference is of the same problem, and its word beats a stored answer.
  awk_program right <<<'END { print -1 }'
  run 1 mahjong corpus check --reference right
  shows 'disagrees with the reference'
}

# faulty OPTION SCRIPT: with that program in place of the problem's own, the right solution is not blamed.
faulty() {
  executable bad <<<"$2"
  local -A programs=([gen]='./gen {seed} {n}' [reference]=right [validator]=valid)
  local name options=()
  programs[$1]=bad
  [[ $1 != gen ]] || programs[gen]='./bad {seed} {n}'
  for name in "${!programs[@]}"; do options+=("--$name" "${programs[$name]}"); done
  run 2 mahjong fuzz "${3:-right}" "${options[@]}" --helper-time-limit 0.2s --seed 1 --runs 60 --out run
  same "$(json run/report.json 'it["verdict"], it["status"], it["findings"]')" "('UNKNOWN', 'fault', [])"
  absent corpus
}

test_a_fault_of_a_generator_or_reference_is_its_own() {
  sum_problem
  faulty gen 'echo oops >&2; exit 5'
  shows 'the generator ./bad is at fault: it ended with exit status 5 as `./bad 1 12`' oops
  faulty gen 'echo 1; echo $((1 + $(date +%s) % 90))'
  shows 'gave other bytes when it was run again'
  faulty gen 'echo "$2"; echo 1'
  shows 'the generator ./bad or the validator valid is at fault: the validator valid refuses bad.n2.s'
  faulty reference 'kill -SEGV $$'
  shows 'the reference bad is at fault: it was killed by SIGSEGV on gen.n1.s' 'Input:'
  faulty reference 'while :; do :; done'
  shows 'the reference bad is at fault: it ran past its limit'
}

test_a_pass_says_that_a_generator_ignored_its_seed() {
  sum_problem
  run 0 mahjong fuzz right --gen './gen 1 {n} {seed}' --reference right --runs 2
  shows 'Note: `./gen 1 12 1` gave the same input for five seeds'
}

test_a_fault_of_a_checker_is_its_own() {
  sum_problem
  faulty checker 'exit 3'
  shows 'the checker bad is at fault: it ended with exit status 3'
  faulty checker 'exit 1'
  shows 'the checker rejects that answer'
  faulty checker 'exit 0'
  shows 'accepts both nonsense and no output'
  faulty checker "exec /usr/bin/python3 -c 'import sys; int(open(sys.argv[2]).read())' \"\$@\"" 'echo many'
  shows 'the checker bad is at fault' ValueError many
}

test_a_reference_that_fails_on_a_shrunk_input_does_not_lose_the_finding() {
  sum_problem
  executable fragile <<<'text=$(cat); case $text in 3*) exit 9 ;; esac; echo "$text" | '"$PWD/right"
  run 1 mahjong shrink wrong <(printf '6\n7 1 17 2 27 3\n') --reference fragile --validator valid
  shows 'shrinking passes over a test: the reference fragile is at fault' 'to 5 words'
}

test_sources_take_arguments_and_a_long_answer_is_no_ole() {
  printf '%s\n' 'import sys' 'print(sys.argv[1] * int(sys.argv[2]))' >'say it.py'
  PYTHON=/usr/bin/python3 run 0 mahjong repro <(echo 1) "'say it.py' ab 5000000" --reference "'say it.py' abab 2500000"
}

test_judge_takes_answer_files_and_asks_the_reference_for_the_rest() {
  sum_problem
  mkdir data
  printf '3\n7 7 7\n' >data/1.in && echo 21.0000001 >data/1.ans
  run 1 mahjong judge right wrong --data data --tolerance 1e-6
  shows 'PASSED: right' 'FAILED: wrong' 'not on a proof'
  printf '1\n5\n' >data/2.in
  run 2 mahjong judge right --data data --tolerance 1e-6
  shows 'has no answer'
  run 0 mahjong judge right --data data --tolerance 1e-6 --reference right
}

test_what_is_only_for_boards_says_so() {
  sum_problem
  run 2 mahjong fuzz "${own[@]}" --thorough
  shows '--thorough is for HDU 4306'
  run 2 mahjong fuzz wrong --gen ./gen --reference right
  shows 'a generator that is given a seed'
  run 2 mahjong fuzz wrong --gen './gen {seed}'
  shows 'needs a --reference'
}

run_tests "$@"
