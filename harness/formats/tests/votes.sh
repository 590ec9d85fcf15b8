#!/usr/bin/env bash
# A package's doubts blame nobody, and no answer file rests on them.
# shellcheck source=harness/formats/tests/programs/packages.sh
. "$(dirname "$0")/programs/packages.sh"

quick=(--seed 1 --shrink-time 3s)
first='it["findings"][0]'

# seeded LINE...: gives the package a generator of four numbers, and these lines in generators.yaml.
seeded() {
  generator p/generators/random.c 4
  put p/generators/generators.yaml "$@" 'data:' '  secret:' '    data:' '      few: random.c {seed}'
}

# reader FILE STATEMENTS: it reads n and m edges, and runs the statements on each edge from u to v.
reader() {
  c_program "$1" "int n, m, u, v, s = 0; scanf(\"%d %d\", &n, &m);
    while (m--) { scanf(\"%d %d\", &u, &v); s += u + v; $2; } printf(\"%d\\n\", s);"
}

test_a_tie_shows_both_answers_and_blames_neither() {
  kattis
  solution p/submissions/accepted/a.c 's += twins'
  run 1 mahjong fuzz --problem p "${quick[@]}" --runs 30 --out run
  shows 'TIE: a.c | b.c [new]' $'a.c gives:\n    3' $'b.c gives:\n    2' 'FAILED: 1 disagreement between accepted solutions (1 new) in'
  hides WA 'Cases by size'
  same "$(cat corpus/*/regressions/*.{in,ans} run/regressions/*.ans)" $'2\n1 1\n(no answer is known)\n(no answer is known)'
  absent run/package
  same "$(json run/report.json '[(f["program"], [s["answer"] for s in f["sides"]]) for f in it["findings"]]')" "[(None, ['3\\n', '2\\n'])]"
  same "$(grep -c 'type="TIE"' run/junit.xml)" 2
  if grep -q '✓ passed' run/report.html; then fail 'a side has passed'; fi
  run 1 mahjong repro run
  shows 'TIE: a.c | b.c on n003'
  run 1 mahjong fuzz --problem p --runs 0
  shows 'TIE: a.c | b.c [known]'
  run 1 mahjong corpus run --problem p
  shows 'UNKNOWN: submissions/accepted/b.c passes 0 of 1'
  solution mine.c
  run 0 mahjong fuzz mine.c --problem p --runs 0
  shows 'Nobody was blamed on an edited input where the solutions split: a.c | b.c'
  run 2 mahjong corpus run mine.c --problem p
  shows 'UNKNOWN: mine.c passes 0 of 1'
  run 1 mahjong fuzz --problem p --runs 0 --reference submissions/accepted/b.c
  shows 'WA in submissions/accepted/a.c' 'That is a tie, which the main solution, submissions/accepted/b.c, breaks.'
  # The stored answer now rests on a choice that the next run has not made.
  run 1 mahjong fuzz --problem p --runs 0
  shows 'TIE: a.c | b.c'
  same "$(cat corpus/*/regressions/*.ans)" '(no answer is known)'
  solution p/submissions/accepted/a.c
  run 0 mahjong fuzz --problem p --runs 0
  shows 'no longer shows a TIE'
}

test_the_first_two_to_agree_are_no_majority_and_a_named_main_solution_breaks_a_tie() {
  kattis
  seeded
  solution p/submissions/accepted/a.c 's += twins'
  solution p/submissions/accepted/b.c 's = s + twins'
  solution p/submissions/accepted/c.c
  solution p/submissions/accepted/d.c 's += 0'
  run 1 mahjong fuzz --problem p --seed 1 --runs 8 --shrink-time 0.2s --no-replay
  shows 'TIE: a.c, b.c | c.c, d.c'
  hides WA
  rm p/submissions/accepted/{b,d}.c
  seeded 'solution: /submissions/accepted/c.c'
  run 1 mahjong fuzz --problem p "${quick[@]}" --runs 8 --no-replay --out run
  shows 'WA in submissions/accepted/a.c' 'the main solution, submissions/accepted/c.c, breaks'
  same "$(cat "run/$(json run/report.json "${first}['new_test']")")" $'2\n1 1'
  grep -q "href='./package/data/secret/hack-" run/report.html
}

test_an_edit_that_the_checker_fails_on_is_passed_over_and_counted() {
  kattis
  put p/problem.yaml 'validation: custom'
  seeded
  c_program p/generators/random.c 'return 1;'
  c_program p/output_validators/check.c 'int n, a, b = 0, given, right; FILE* in = fopen(argv[1], "r"); fscanf(in, "%d", &n);
    for (; n--; b = a) if (fscanf(in, "%d", &a), a < b) abort();
    fscanf(fopen(argv[2], "r"), "%d", &right); return scanf("%d", &given) == 1 && given == right ? 42 : 43;'
  run 0 mahjong fuzz --problem p --seed 1 --runs 20 --out run
  shows 'edited input that the checker output_validators/check.c failed on' 'Dropped generators/random.c' \
    "Passed over $(json run/report.json 'it["spared_inputs"]') of 20 inputs"
}

test_an_edit_is_held_to_the_relations_of_the_tests() {
  put p/problem.yaml ''
  put p/data/sample/1.in '3 2' '1 2' '3 2'
  put p/data/sample/1.ans 8
  put p/data/secret/1.in '5 6' '1 2' '5 4' '3 4' '2 5' '1 5' '4 2'
  put p/data/secret/1.ans 38
  c_program p/input_validators/lax.c 'int n, m, u, v; if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1) return 1;
    while (m--) if (scanf("%d %d", &u, &v) != 2) return 1; return scanf("%*s") == EOF ? 42 : 1;'
  reader p/submissions/accepted/a.c ''
  reader p/submissions/accepted/b.c 's += 0'
  reader p/submissions/accepted/c.c 'if (u < 1 || v < 1 || u > n || v > n) abort()'
  run 0 mahjong fuzz --problem p --seed 1 --runs 30
  shows 'above number 1 of the first line'
  reader loops.c 's += u == v'
  run 1 mahjong fuzz loops.c --problem p "${quick[@]}" --runs 30
  same "$(cat corpus/*/regressions/*.in)" $'1 1\n1 1'
}

test_an_edited_grid_is_held_to_the_width_that_the_tests_keep() {
  put p/problem.yaml ''
  put p/data/secret/1.in '4 5' '#.#..' '..#.#' '##...' '.....'
  put p/data/secret/1.ans 4
  c_program p/input_validators/lax.c 'int h, w; if (scanf("%d %d", &h, &w) != 2 || h < 1 || w < 1) return 1;
    while (h--) if (scanf("%*s") == EOF) return 1; return scanf("%*s") == EOF ? 42 : 1;'
  local name rows='int h, w, end; scanf("%d %d", &h, &w); for (int i = 0; i < h; ++i) { scanf(" "); scanf("%*s%n", &end);'
  for name in a b; do c_program "p/submissions/accepted/$name.c" "$rows } printf(\"%d\\n\", h); /* $name */"; done
  c_program p/submissions/accepted/c.c "$rows if (end != w) abort(); } printf(\"%d\\n\", h);"
  run 0 mahjong fuzz --problem p --seed 1 --runs 30
  shows 'whose length is not number 2 of the first line'
}

test_a_crash_on_an_edit_needs_two_witnesses_also_when_it_is_replayed() {
  kattis
  solution mine.c 'if (twins) abort()'
  run 1 mahjong fuzz mine.c --problem p "${quick[@]}" --runs 30
  shows 'RE: SIGABRT in mine.c [new]' 'This input was edited.'
  # Release 1.2 did not store this.
  sed -i '/"edited"/d' corpus/*/regressions/*.json
  run 1 mahjong fuzz mine.c --problem p --runs 30 --out run
  shows 'RE: SIGABRT in mine.c [known]' 'This input was edited.' 'The run stopped at a failure in the replay'
  grep -q 'were replayed; at first on .*; the run stopped there' run/report.html
  rm p/submissions/accepted/b.c
  run 0 mahjong fuzz mine.c --problem p --seed 1 --runs 30
  shows 'withdrawn: mine.c' 'where mine.c gets RE, with only submissions/accepted/a.c to show that it is legal'
  # A crash on an input that is no edit is a fact, and is still shrunk.
  put given.in 4 '3 9 9 4'
  run 1 mahjong shrink mine.c given.in --problem p --corpus given
  same "$(cat given/regressions/*.in)" $'2\n1 1'
  run 1 mahjong fuzz mine.c --problem p --corpus given --runs 0
  shows '[known]' 'This input was edited.'
}

test_the_packages_own_small_tests_come_first_with_their_answers() {
  kattis
  solution p/submissions/accepted/a.c 's += s == 18'
  local label
  for label in new known; do
    run 1 mahjong fuzz --problem p --runs 0 --shrink-time 1s
    shows "WA in submissions/accepted/a.c [$label]" "the package's own test data/secret/few.in"
    same "$(cat corpus/*/regressions/*.ans)" 18
  done
}

test_an_id_notices_that_its_input_has_changed() {
  kattis
  solution mine.c 's += twins'
  local id change
  for change in 'a_test p/data/sample/1 7 8 9 3; rm p/data/secret/*' 'generator p/generators/random.c 5'; do
    run 1 mahjong fuzz mine.c --problem p --seed 1 --runs 30 --shrink-time 0.1s --no-replay --out run
    id=$(json run/report.json "${first}['id']")
    run 1 mahjong repro "$id" mine.c --problem p
    eval "$change"
    run 2 mahjong repro "$id" mine.c --problem p
    shows "$id"
    [[ $id == like-* ]] || seeded
  done
  shows 'has changed'
  same "$(mahjong gen "${id%.h*}" --problem p | sed -n 1p)" 5
}

test_a_new_test_replaces_nothing_that_was_edited() {
  kattis
  local fuzz=(mahjong fuzz submissions/wrong_answer/short.c --problem p "${quick[@]}" --out run) file
  run 1 "${fuzz[@]}"
  file=$(echo run/package/data/secret/*.ans)
  echo mine >"$file"
  run 1 "${fuzz[@]}"
  run 1 "${fuzz[@]}"
  same "$(cat "$file" "${file%.ans}-2.ans"; find run/package -type f | wc -l)" $'mine\n3\n4'
}

test_a_runs_folder_takes_a_program_of_the_package_or_any_other() {
  kattis
  solution p/submissions/accepted/c.c 's += n > 2'
  run 1 mahjong fuzz --problem p "${quick[@]}" --runs 0 --out run
  run 0 mahjong repro run submissions/accepted/b.c
  run 1 mahjong repro run p/submissions/accepted/c.c
  solution p/submissions/accepted/c.c
  cd p || exit
  run 0 mahjong repro ../run submissions/accepted/c.c
}

run_tests "$@"
