#!/usr/bin/env bash
# Solving, proving, validating and generating.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

three_phases=$'2 3 5\n1 2\n3 4\n1 3\n2 4'

test_every_method_gives_the_known_answers_with_proofs() {
  local input
  for input in "$SRC"/solver/tests/vectors/*.in; do
    mahjong solve <"$input" | cmp - "${input%.in}.ans"
    mahjong solve "$input" --method two-sat --certificate 'proof é.json' | cmp - "${input%.in}.ans"
    mahjong verify "$input" 'proof é.json' | sed '$d' | cmp - "${input%.in}.ans"
  done
  for input in "$SRC"/solver/tests/vectors/*-n00[2-5].in; do
    mahjong solve --method oracle "$input" | cmp - "${input%.in}.ans"
  done
  run 2 mahjong solve --method oracle < <(mahjong gen two.v1.n6.t1.s1)
  shows 'reaches only n = 5'
}

test_untidy_files_are_read_or_refused_with_their_place() {
  local file untidy=$SRC/oracle/problem/tests/untidy
  for file in "$untidy"/accept/*; do
    mahjong solve <"$file" 2>notes | cmp - "$untidy/expected.ans"
    if [[ $file == */title-line.in ]]; then test -s notes; else test ! -s notes; fi
  done
  for file in "$untidy"/refuse/*; do
    run 2 mahjong solve "$file"
    shows "$file: line "
  done
}

test_verify_fails_unless_every_case_is_proved() {
  printf '2\n%s\n1 4 4\n1\n2\n' "$three_phases" >a.in
  run 0 mahjong solve a.in --certificate a.json
  run 1 mahjong verify a.in - < <(sed 's/"answer": 11/"answer": 8/' a.json)
  shows 'Case #1: not proved'
  run 1 mahjong verify a.in - <<<'{"format": 1, "cases": []}'
  shows 'it has no certificate'
  run 1 mahjong verify - a.json <<<"1 $three_phases"
  shows 'for no case of this file'
  run 2 mahjong verify a.in - < <(head -c 100 a.json)
}

test_bad_input_leaves_an_old_certificate_alone() {
  echo old >proof.json
  run 2 mahjong solve --certificate proof.json <<<'2 1 1 1 1 1'
  run 2 mahjong solve proof.json --certificate ./proof.json
  same "$(cat proof.json; ls -A)" $'old\nproof.json'
}

test_explains_the_class_the_plan_and_the_refutations() {
  run 0 mahjong solve --explain <<<"1 $three_phases"
  shows 'Case #1: 11' 'Class three: 3 phases (rows, columns, rows) at cost 3 + 5 + 3 = 11.' 'after columns' \
    'Columns then rows: colours'
}

test_validate_holds_files_to_the_limits() {
  printf '%s\r\n' 1 '1 1 1' 100001 1 >crlf.in
  printf '%s\n' 1 '1 1 1' 1 1 >good.in
  run 2 mahjong validate crlf.in good.in
  shows 'crlf.in: line 3' 'good.in: valid'
  run 0 mahjong validate crlf.in --max-colour 200000
  run 2 mahjong validate crlf.in --strict
  shows 'line 1, column 2'
}

test_gen_names_the_id_of_what_it_wrote() {
  mahjong gen --family chain --n 320 --seed 3 --costs limit 2>note >a.in
  mahjong gen "$(sed 's/.* //' note)" | cmp - a.in
  run 0 mahjong gen --list
  grep -qE 'core-odd +n >= 4 +plants three' "$shown"
}

# Each line of ids.sha256 pins one family version: never change a line, only add.
test_no_id_changes_its_bytes() {
  "$SRC/gen/tests/fingerprint.sh" mahjong | diff - "$SRC/gen/tests/ids.sha256"
}

test_exhaust_prints_the_known_counts() {
  mahjong exhaust --n 2 | tr -s ' \n' ' ' >counts
  grep -q 'source patterns 10 pairs 114 equal 10 rows 22 columns 22 either 1 two 55 three 4' counts
  run 1 mahjong exhaust --n 2 "$ZOO/wrong_answer/either_takes_rows.cpp"
  shows 'WA: either answered as rows'
  run 2 mahjong exhaust --n 4
  shows 'from 1 to 3'
}

run_tests "$@"
