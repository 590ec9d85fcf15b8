#!/usr/bin/env bash
# A setter's own bounds, tests, subtasks, statement and solutions.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

small() { mahjong data build --seed 1 --jobs 1 --max-n 3 "$@"; }

hand_made() {
  printf '1\n2 5 7\n1 2\n3 4\n2 1\n3 4\n' >swap.in
  printf '1\r\n2 1 1\r\n1 1\r\n2 2\r\n1 2\r\n1 2\r\n' >twins.in
}

test_the_manuals_variant_builds_in_every_format() {
  needs_plain_build
  # shellcheck disable=SC2016 # the backquotes are Markdown's
  sed -n '/^```toml$/,/^```$/{/^```/!p}' "$SRC/docs/judge-data.md" >variant.toml
  hand_made
  local format
  for format in flat kattis icpc-2025 domjudge hydro dmoj fps luogu polygon; do
    run 0 mahjong data build --jobs 1 --recipe variant.toml --format $format --out $format
    run 0 mahjong data check --no-zoo $format
    [[ $format == *icpc* ]] || hides skipped
  done
  (($(cat flat/*.in flat/*.out | wc -c) <= 5 << 20))
  same "$(grep -h 'score:' hydro/mahjong/testdata/config.yaml | xargs)" '- score: 20 - score: 30 - score: 50'
  same "$(grep -h 'points:' dmoj/init.yml | xargs)" '- points: 20 - points: 30 - points: 50'
  same "$(xml polygon/problem.xml '[group.get("points") for group in it.iter("group")]')" "['0.0', '20.0', '30.0', '50.0']"
  same "$(awk '/score/ { score = $2 } /subtaskId: 2/ { sum += score } END { print sum }' luogu/tests/config.yml)" 30
  grep -qx 'accept_score: 30' kattis/data/secret/group02/testdata.yaml
  grep -qx 'max_score: 30' icpc-2025/data/secret/group02/test_group.yaml
  grep -qx '  memory: 160' domjudge/problem.yaml
  c++ hydro/validator.cpp -o validator
  run 42 ./validator --group 2 < <(mahjong gen two.v1.n20.t1.s1)
  run 43 ./validator --group 1 < <(mahjong gen two.v1.n20.t1.s1)
  mahjong gen two.v1.n5.t1.s1 >flat/2.in
  run 1 mahjong data check --no-zoo flat
  shows 'invalid input: 2.in' 'from 1 to 4'
}

test_the_polygon_checker_builds_alone_and_judges() {
  run 0 small --out p --format polygon --max-tests 5
  unzip -q p/mahjong.zip -d unpacked
  c++ -std=c++14 -Wall -Wextra -Wconversion -Werror unpacked/files/check.cpp -o check
  local input=unpacked/tests/01 answer=unpacked/tests/01.a
  sed 's/ /  /; s/$/ \r/; $s/$/\n/' $answer >spaced
  head -c -1 $answer >unended
  sed '2s/$/0/' $answer >wrong
  sed '$d' $answer >short
  xargs <$answer >joined
  sed '$s/$/\n\n0/' $answer >long
  local row
  for row in 0:$answer 0:spaced 0:unended 1:wrong 1:short 1:joined 1:/dev/null 2:long 2:missing; do
    run "${row%%:*}" ./check $input "${row#*:}" $answer
  done
  run 1 ./check $input wrong $answer report
  same "$(cat report)" "line 2 should be '$(sed -n 2p $answer)'"
  run 3 ./check $input $answer missing
  run 3 ./check $input $answer
}

test_the_polygon_checker_takes_an_importers_testlib() {
  run 0 small --out p --format polygon --max-tests 5
  cat >p/files/testlib.h <<'END'
#include <cstdlib>
enum { _ok = 42, _wa = 43 };
struct {
  bool seekEof() { return true; }
  bool eof() { return true; }
  std::string readLine() { return ""; }
} ans, ouf;
void registerTestlibCmd(int, char**) {}
void quitf(int status, const char*, ...) { std::exit(status); }
END
  c++ -std=c++14 p/files/check.cpp -o check
  run 42 ./check p/tests/01 p/tests/01.a p/tests/01.a
}

test_any_bounds_and_room_pass_their_own_audit() {
  local options
  for options in '--max-n 1' '--max-colour 8 --max-cost 2' '--max-n 5 --max-cases 1' '--max-n 60 --max-size 300K'; do
    # shellcheck disable=SC2086 # options and their values
    run 0 mahjong data build --seed 1 --jobs 1 --out d $options
    run 0 mahjong data check --no-zoo d
  done
  shows 'room for only'
  run 2 mahjong data build --seed 1 --out d --max-size 1M
  shows 'max-size is 1024K, but this set needs at least'
  run 2 mahjong data build --out d --max-size 9M --recipe "$SRC/corpus/recipe-1.0.toml"
  shows 'lists its own files'
}

test_hand_made_tests_are_checked_and_kept() {
  hand_made
  run 0 small --out d --max-tests 8 --add twins.in --add-sample swap.in
  shows "twins.in is not in the contest's exact format"
  cmp swap.in d/1.in
  same "$(cat d/1.out)" 'Case #1: 5'
  tr -d '\r' <twins.in | cmp - d/5.in
  echo 'Case #1: 7' >swap.ans
  run 2 small --out d --add swap.in
  shows 'swap.ans: case 1'
  mahjong gen two.v1.n4.t1.s1 >large.in
  run 2 small --out d --add large.in
  shows 'large.in' 'line 2'
}

# shellcheck disable=SC2016 # the dollars and backquotes are the title's and Markdown's
test_a_title_stays_text_and_a_statement_is_split() {
  local title='=<b>"50%" & $x_1$: #1'
  printf '\xef\xbb\xbfUp to {max_n} *rows*.\r\n\r\n## Input\r\n\r\nBoards.\r\n\r\n## Output\r\n\r\nCosts.' >mine.md
  printf 'format = 2\nstatement = "mine.md"\n' >r.toml
  run 0 small --out f --format fps --recipe r.toml --title "$title"
  same "$(xml f/mahjong.xml '"|".join(it.findtext("item/" + part).strip() for part in ("title", "description", "input", "output"))')" \
    "$title|<p>Up to 3 <em>rows</em>.</p>|<p>Boards.</p>|<p>Costs.</p>"
  run 0 small --out k --format kattis --title "$title"
  grep -qF '50\%' k/problem_statement/problem.en.tex
  grep -qxF 'name: "=<b>\"50%\" & $x_1$: #1"' k/problem.yaml
  run 0 small --out h --format hydro --language zh
  grep -q '`n` 在 1 到 3 之间' h/mahjong/problem.md
  printf 'Fine.\n\xc2\xe9\xbd\xab\n' >mine.md
  run 2 small --out h --recipe r.toml
  shows 'mine.md: line 2' UTF-8
}

test_packed_solutions_build_on_the_judge_or_are_left_out() {
  cp "$ZOO"/accepted/*.java .
  local java=(*.java)
  mv "${java[0]}" renamed.java
  sample i64d.cpp
  printf 'format = 2\naccepted = ["renamed.java"]\nwrong = ["i64d.cpp"]\n' >r.toml
  run 0 small --out k --format kattis --recipe r.toml
  shows 'left out i64d.cpp' '%I64d'
  absent k/submissions/wrong_answer
  javac -d classes k/submissions/accepted/*.java
  absent k/submissions/accepted/renamed.java
}

test_an_icpc_package_gives_no_language_more_time() {
  printf 'import os, time\nwhile time.process_time() < 0.15: pass\nos.execvp("mahjong", ["mahjong", "solve"])\n' >slow.py
  printf 'format = 2\naccepted = ["slow.py"]\nsecret = ["two.v1.n2.t1.s1"]\nlimits.time = "100ms"\n' >r.toml
  run 0 mahjong data build --out d --format dmoj --recipe r.toml
  run 2 mahjong data build --out k --format icpc-2025 --recipe r.toml
  shows 'slow.py gets TLE'
}

test_hydro_gets_fewer_tests_and_each_the_whole_limit() {
  run 0 mahjong data build --seed 1 --out h --format hydro --max-n 12
  shows 'to fit Hydro' 'They reach ' 'raise total_time_limit' '--max-tests 49'
  (($(grep -c input: h/mahjong/testdata/config.yaml) <= 15))
  same "$(grep time h/mahjong/testdata/config.yaml)" 'time: 2000ms'
  run 0 mahjong data build --seed 1 --out h --format hydro --max-n 12 --max-tests 49
  shows 'total_time_limit is 60 s unless raised'
  hides 'to fit Hydro'
}

test_a_hack_past_the_most_tests_is_refused() {
  solution rare.c '#define ZERO (x == 777)'
  run 2 mahjong data build --seed 1 --out d --max-n 1 --max-tests 4 --against rare.c --hack-time 1s
  shows 'the hacks would make 5 tests, but --max-tests is 4'
  absent d
}

test_solutions_must_get_what_they_are_listed_for() {
  take_ok good.c
  take_wrong 'my bad.c'
  echo 'int main(void) { for (;;) {} }' >slow.c
  printf 'format = 2\naccepted = ["good.c"]\nwrong = ["my bad.c", "slow.c"]\nlimits.time = "200ms"\n' >r.toml
  run 0 small --out k --format kattis --recipe r.toml
  shows 'slow.c, takes over 600 ms' 'will set the time limit to 1.0 s'
  same "$(cd k/submissions && echo */*)" 'accepted/good.c accepted/mahjong.cpp time_limit_exceeded/slow.c wrong_answer/my_bad.c'
  printf 'format = 2\naccepted = ["my bad.c"]\n' >r.toml
  run 2 small --out k --recipe r.toml
  shows 'my bad.c gets WA'
  printf 'format = 2\nwrong = ["good.c"]\n' >r.toml
  run 2 small --out k --recipe r.toml
  shows 'good.c is listed as wrong, but passes'
  printf 'format = 1\nsecret = ["equal.v1.n1000.t1.s1"]\nlimits = {max-n = 1000, memory = "16M"}\n' >r.toml
  run 2 mahjong data build --out k --recipe r.toml
  shows 'our own solution gets MLE'
  test -e k/submissions/accepted/good.c
}

test_submissions_that_pass_are_hacked_by_few_tests() {
  mkdir class
  solution class/right.c
  solution class/cost.c '#define ZERO (a == 4321)'
  solution class/cost_again.c '#define ZERO 2 * (a == 4321)'
  solution class/colour.c '#define ZERO (x == 777)'
  solution class/plain.c '#define ZERO 1'
  echo 'int main(' >class/broken.c
  run 0 mahjong data build --seed 1 --out d --max-n 1 --max-tests 9 --against class --hack-time 1ms
  shows 'Of 6 submissions: 1 already rejected, 3 hacked by 1 new test, 1 survived, 1 did not compile'
  grep -qE '^hacked +class/colour.c +WA.* on 6.in \(2 cases' "$shown"
  run 2 mahjong judge class --data d
  shows '1 of 6 submissions passed'
}

test_a_hack_for_memory_is_a_full_file() {
  needs_plain_build
  solution hungry.c $'#include <stdlib.h>\n#include <string.h>\nchar *volatile kept;\n#define ZERO (a == 4321 && memset(kept = malloc(12 << 20), 1, 12 << 20) == 0)'
  run 0 mahjong data build --seed 1 --out d --max-n 1 --max-tests 9 --against hungry.c --hack-time 1ms
  grep -qE '^hacked +hungry.c +MLE on 6.in \((18|20) cases' "$shown"
}

run_tests "$@"
