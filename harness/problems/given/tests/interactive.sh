#!/usr/bin/env bash
# Interactive and multi-pass problems. Each order of ending is forced by what a side waits for, never by a clock.
# shellcheck disable=SC2016 # the dollars are the programs'
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "$0")/../../../dev/testing/script.sh"

put() { mkdir -p "$(dirname "$1")" && printf '%s\n' "${@:2}" >"$1"; }

# The judge says the hidden number, and wants it doubled.
doubling() {
  put hidden.txt 'N' '1 <= N <= 50'
  put data/1.in 7
  executable judge <<<'read -r n <"$1"; echo "$n"; read -r m; [ "$m" = $((2 * n)) ] && exit 42; echo "not $m" >&2; exit 43'
  executable right <<<'read -r n; echo $((2 * n))'
}

judged() { mahjong judge "$1" --data data --interactor "${2:-judge}" "${@:3}"; }
fuzzed() { mahjong fuzz "$1" --spec hidden.txt --interactor "${2:-judge}" --seed 1 --runs 60 "${@:3}"; }

# kattis_package TYPE: the validator is standard input, as Python.
kattis_package() {
  put p/problem.yaml 'problem_format_version: 2025-09' "type: $1" 'limits: {time_limit: 20}'
  put p/data/secret/1.in 7
  put p/data/secret/1.ans ''
  put p/input_validators/v.py 'import sys' 'words = sys.stdin.read().split()' \
    'sys.exit(42 if len(words) == 1 and words[0].isdigit() and 1 <= int(words[0]) <= 50 else 43)'
  put p/output_validator/v.py 'import os, sys' 'hidden = open(sys.argv[1]).read().strip()' "$(cat)"
}

test_a_finding_is_shrunk_and_shows_its_dialogue() {
  doubling
  run 0 fuzzed right
  shows PASSED 'Answers rest on the interactor, judge'
  executable wrong <<<'read -r n; [ "$n" -ge 9 ] && echo "<b>" || echo $((2 * n))'
  run 1 fuzzed wrong judge --out out
  shows 'WA in wrong' $'Hidden input:\n' '  judge:   9' '! program: <b>' 'the interactor says: not <b>'
  same "$(json out/report.json 'it["findings"][0]["dialogue"]')" $'  judge:   9\n! program: <b>'
  grep -qF '<mark>! program: &lt;b&gt;</mark>' out/report.html
  rm judge wrong
  run 1 mahjong repro out --keep kept
  same "$(cat kept/transcript.txt)" $'<9\n><b>'
  same "$(cat kept/input.txt)" 9
}

test_a_testlib_interactor_is_told_apart_and_may_be_in_the_problem_file() {
  doubling
  executable lib <<<'[ -f "$2" ] && [ -f "$3" ] || exit 3; read -r n <"$1"; echo "$n"; read -r m; [ "$m" = $((2 * n)) ]'
  put problem.toml 'gen = "gen {seed}"' 'interactor = "lib"'
  executable gen <<<'echo $(($1 % 50 + 1))'
  run 0 mahjong fuzz right --runs 10
  executable wrong <<<'read -r n; echo "$n"'
  run 1 mahjong fuzz wrong --runs 10
  shows 'the interactor rejects it'
  echo 31 >big.in
  run 1 mahjong shrink wrong big.in
  shows 'WA in wrong'
}

test_who_ends_first_decides() {
  doubling
  # Only the interactor's end lets these two go on, to a SIGPIPE and to a crash.
  executable talks_on <<<'read -r n; echo 0; read -r n; exec yes'
  executable crashes_after <<<'read -r n; echo 0; read -r n; kill -SEGV $$'
  for solution in talks_on crashes_after; do
    run 1 judged $solution
    shows WA '! program: 0'
  done
  executable crashes_when_accepted <<<'read -r n; echo 14; read -r n; kill -SEGV $$'
  run 1 judged crashes_when_accepted
  shows 'RE' SIGSEGV
  executable talks_when_accepted <<<'read -r n; echo 14; read -r n; seq 400000'
  run 0 judged talks_when_accepted
  executable quits <<<'exit 0'
  run 1 judged quits
  shows WA
}

test_a_crash_is_the_fault_of_its_own_side() {
  doubling
  executable frail <<<'read -r n <"$1"; echo "$n"; read -r m || kill -ABRT $$; [ "$m" = 14 ] && exit 42; kill -SEGV $$'
  executable crashes <<<'read -r n; exit 5'
  run 1 judged crashes frail
  shows 'RE' 'exit status 5'
  executable wrong <<<'read -r n; echo 1; read -r n'
  run 2 fuzzed wrong frail
  shows 'the interactor frail is at fault' SIGSEGV 'program: 1'
  hides 'in wrong'
  absent corpus
}

test_an_interactor_must_be_able_to_reject_and_must_take_the_reference() {
  doubling
  executable lax <<<'echo 1; read -r m; exit 42'
  run 2 fuzzed right lax
  shows 'the interactor lax is at fault' 'accepts both nonsense'
  executable harsh <<<'echo 1; read -r m; exit 43'
  run 2 fuzzed right harsh --reference right
  shows 'the reference right or the interactor harsh is at fault'
}

test_a_deadlock_is_named_long_before_any_limit() {
  doubling
  put unflushed.c '#include <stdio.h>' 'int main() { int n; scanf("%d", &n); printf("%d\n", 2 * n); scanf("%d", &n); }'
  run 2 fuzzed unflushed.c judge --time-limit 1h --helper-time-limit 1h
  shows UNKNOWN 'unflushed.c and the interactor judge wait for each other' flush
  kattis_package interactive <<<'print(hidden, flush=True); sys.exit(42 if input() == "14" else 43)'
  run 1 mahjong judge unflushed.c --problem p --time-limit 1h
  shows TLE 'waited for the interactor' flush
}

test_time_is_each_sides_own() {
  doubling
  executable slow <<<'sleep 1; echo 7; read -r m; [ "$m" = 14 ] && exit 42; exit 43'
  run 0 judged right slow --time-limit 0.2s
  executable sleeps <<<'exec sleep 1000'
  run 1 judged sleeps judge --time-limit 0.1s
  shows TLE 'slept or waited'
  run 2 fuzzed right sleeps --helper-time-limit 0.1s
  shows 'the interactor sleeps is at fault'
}

test_a_flood_either_way_is_the_flooders_fault() {
  doubling
  executable floods <<<'exec cat /dev/zero'
  executable listens <<<'cat >/dev/null; exit 43'
  run 1 judged floods listens --time-limit 1h
  shows OLE 'more than 256.0 MiB'
  run 2 fuzzed listens floods --time-limit 1h --helper-time-limit 1h
  shows 'the interactor floods is at fault' 'printed more than'
}

test_both_sides_may_write_as_much_ahead_as_on_a_judge() {
  doubling
  executable long <<<'head -c 900000 /dev/zero; [ "$(head -c 900000 | wc -c)" = 900000 ] && exit 42; exit 43'
  executable ahead <<<'head -c 900000 /dev/zero; cat >/dev/null'
  run 0 judged ahead long
}

test_an_interactor_may_close_its_output_and_go_on() {
  doubling
  executable closes <<<'echo 7; exec >&-; read -r m; [ "$m" = 14 ] && exit 42; exit 43'
  executable reads_all <<<'n=$(cat); echo $((2 * n))'
  run 0 judged reads_all closes
}

test_a_solution_cannot_read_the_hidden_input() {
  doubling
  executable tells <<<'echo "$1"; read -r m; [ "$m" = "$(cat "$1")" ] && exit 42; exit 43'
  executable peeks <<<'read -r file; cat "$file"; true'
  run 1 fuzzed peeks tells
  shows 'WA in peeks' 'Permission denied'
  run 0 fuzzed peeks tells --unconfined
}

test_a_random_interactor_is_named() {
  doubling
  executable varies <<<'echo "$(od -An -N4 -tu4 /dev/urandom)"; read -r m; [ "$m" = 1 ] && exit 42; exit 43'
  executable guesses <<<'read -r n; echo $((n % 3))'
  run 1 fuzzed guesses varies --shrink-time 1s
  shows 'The interactor draws random numbers'
}

test_ctrl_c_leaves_no_process() {
  doubling
  executable waits <<<'exec sleep 96.25'
  executable idles <<<'sleep 96.75 & wait'
  set -m
  mahjong judge waits --data data --interactor idles --time-limit 1h --helper-time-limit 1h >log 2>&1 &
  until pgrep -fx 'sleep 96.25' >/dev/null && pgrep -fx 'sleep 96.75' >/dev/null; do sleep 0.01; done
  kill -INT $!
  run 130 wait $!
  run 1 pgrep -fx 'sleep 96.[27]5'
}

test_a_kattis_package_is_audited_and_fuzzed() {
  kattis_package interactive <<<'print(hidden, flush=True); sys.exit(42 if sys.stdin.readline() == f"{2 * int(hidden)}\n" else 43)'
  put p/submissions/accepted/a.py 'print(2 * int(input()))'
  put p/submissions/wrong_answer/w.py 'print(input())'
  put p/submissions/run_time_error/r.py 'assert not input()'
  run 0 mahjong data check --problem p
  shows '3 of 3 solutions as promised'
  put fourteen.py 'print(14)'
  run 1 mahjong fuzz fourteen.py --problem p --seed 1 --runs 50
  shows '! program: 14' 'This input was edited'
  echo 'print(hidden, flush=True); sys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)' | kattis_package interactive
  put p/data/secret/1.ans 14
  run 0 mahjong data check --problem p
  run 2 mahjong fuzz --problem p
  shows 'reads the answer file'
}

test_a_polygon_checker_judges_what_the_interactor_leaves() {
  put p/problem.xml '<problem><judging><testset name="tests"><time-limit>9000</time-limit><memory-limit>268435456</memory-limit>' \
    '<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>' \
    '<tests><test/></tests></testset></judging><assets><checker><source path="c.py"/></checker>' \
    '<interactor><source path="i.py"/></interactor><solutions><solution tag="main"><source path="a.py"/></solution>' \
    '</solutions></assets></problem>'
  put p/tests/01 7
  put p/i.py 'import sys' 'print(open(sys.argv[1]).read(), end="", flush=True)' 'open(sys.argv[2], "w").write(input())'
  put p/c.py 'import sys' 'sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())'
  put p/a.py 'print(2 * int(input()))'
  run 0 mahjong judge p/a.py --problem p
  put wrong.py 'print(3 * int(input()))'
  run 1 mahjong judge wrong.py --problem p
  shows WA 'program: 21' Expected 14
}

test_only_nextpass_in_is_carried_from_pass_to_pass() {
  kattis_package multi-pass <<'END'
said, secret, following = sys.stdin.read().strip(), sys.argv[3] + "secret", sys.argv[3] + "nextpass.in"
if os.path.exists(secret):
    sys.exit(42 if said == open(secret).read() else 43)
open(secret, "w").write(hidden)
open(following, "w").write("-" + said[:9] + "\n")
sys.exit(42)
END
  put right.py 'print(abs(int(input())))'
  run 0 mahjong judge right.py --problem p
  put keeps.py 'import os' 'n = input()' 'if n[0] != "-": open("kept", "w").write(n)' \
    'print(open("kept").read() if n[0] == "-" and os.path.exists("kept") else 0)'
  run 1 mahjong judge keeps.py --problem p
  shows WA '[the next pass]' 'judge:   -0' '! program: 0'
  kattis_package '[interactive, multi-pass]' <<<'print(1, flush=True); input(); open(sys.argv[3] + "nextpass.in", "w"); sys.exit(42)'
  run 2 mahjong judge right.py --problem p
  shows 'nextpass.in in the last pass'
}

test_an_interactive_statement_asks_for_an_interactor() {
  doubling
  put hidden.txt 'This is an interactive problem.' '' '## Interaction' '' 'Read a number and double it.' '' 'Hacks' '' \
    'The only line should contain an integer $n$ ($1 \le n \le 50$).'
  run 2 mahjong fuzz right --spec hidden.txt
  shows 'is interactive. Give an --interactor'
  run 0 fuzzed right
}

run_tests "$@"
