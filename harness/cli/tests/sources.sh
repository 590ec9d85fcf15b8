#!/usr/bin/env bash
# What runs is what the user gave, as it was when the run began, however it was written.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

test_every_header_and_library_is_followed() {
  mkdir system
  solution spaced.c '#include  "h.h"'
  solution macro.c $'#define HEADER "h.h"\n#include HEADER'
  solution angled.c '#include <zero.h>'
  solution linked.c $'int zero(void);\n#define ZERO zero()'
  local zero
  for zero in 0 1; do
    echo "#define ZERO $zero" | tee h.h >system/zero.h
    echo "int zero(void) { return $zero; }" | gcc -x c -c - -o zero.o
    ar rcs libzero.a zero.o
    run $zero repro spaced.c
    run $zero repro macro.c
    run $zero repro angled.c --flags='-isystem system'
    CPATH=system run $zero repro angled.c
    run $zero repro linked.c --flags=zero.o
    run $zero repro linked.c --flags='-L. -lzero'
  done
}

test_a_resume_sees_a_changed_header() {
  solution spaced.c '#include  "h.h"'
  echo '#define ZERO 0' >h.h
  run 0 mahjong fuzz spaced.c --max-n 1 --runs 1 --out out
  echo '#define ZERO 1' >h.h
  run 2 mahjong fuzz spaced.c --max-n 1 --runs 2 --out out --resume
  shows 'spaced.c has changed'
}

test_a_run_keeps_the_files_that_it_began_with() {
  take "$SRC"/harness/cli/tests/release-1.0/programs/{one,message}.py.txt
  sample one.js message.js
  cp one.py quoted.py
  echo 'exec mahjong solve' >solve.sh
  # shellcheck disable=SC2016 # the script's own
  executable script <<<'. "$(dirname "$0")"/solve.sh'
  sed -i 's/^from message.*/MESSAGE = "Take off the shoes!"/' quoted.py
  executable edits <<<"cd $PWD; for file in *.py *.js script; do echo 'broken (' >\$file; done; exec mahjong solve"
  run 0 mahjong fuzz ./edits --unconfined one.py one.js 'python3 quoted.py' ./script --max-n 1 --runs 2 --jobs 1
  same "$(cat message.py)" 'broken ('
}

test_messages_name_the_users_own_files() {
  echo '1 / 0' >fails.py
  run 1 repro fails.py
  shows "File \"$PWD/fails.py\""
}

test_a_command_runs_as_in_a_shell() {
  sample plain.java
  cp plain.java Main.java
  javac -d Main Main.java
  run 0 repro 'java -cp Main Main'
  (cd Main && run 0 repro 'java Main' && run 0 repro 'java -cp ../Main Main')
  (mkdir sub && cd sub && run 0 repro 'java -cp .:../Main Main')
  touch ./-c
  run 0 mahjong fuzz "sh -c 'cat >copy; mahjong solve copy'" --runs 20
  absent copy
}

test_a_command_writes_its_own_files_and_not_the_users() {
  echo mine | tee in.txt >notes.txt
  chmod +x in.txt notes.txt # as on a Windows drive
  mkdir work
  echo 'mkdir work && echo | tee notes.txt >in.txt && exec mahjong solve' >writes.sh
  run 0 mahjong fuzz 'sh writes.sh' "sh -c 'cat >in.txt; sleep 0.01; mahjong solve in.txt'" --runs 20 --jobs 2
  same "$(cat in.txt notes.txt)" $'mine\nmine'
}

test_paths_may_go_up_and_through_links() {
  mkdir real use
  take "$SRC"/harness/cli/tests/release-1.0/programs/{one,message}.py.txt
  echo 'import os; open(os.path.dirname(__file__) + "/beside-the-link")' >>one.py
  mv ./*.py real/
  cd use || exit
  ln -s ../real/one.py link.py
  touch beside-the-link
  executable edits <<<"cd $PWD/../real; for file in *.py; do echo 'broken (' >\$file; done; exec mahjong solve"
  run 0 mahjong fuzz ./edits --unconfined link.py 'python3 ./link.py' 'python3 ./../use/link.py' --max-n 1 --runs 2 --jobs 1
}

test_what_compiles_today_and_then_misbehaves_is_mended() {
  solution no-return.cpp $'#include <iostream>\nint zero = 1; clear() { zero = 0; } int idle() {}\n#define START idle(); clear()\n#define ZERO zero'
  solution void-main.c
  sed -i 's/^int main/void main/; s/return 0;$/return;/' void-main.c
  sed 's/main()/main(int count, char* words[])/' void-main.c >void-main.cpp
  solution read.cpp $'#include <iostream>\nint read[9];\n#define START std::ios::sync_with_stdio(false); std::cin.read(0, 0); std::cin.peek(); rewind(stdin)\n#define ZERO read[0]'
  solution typedef.cpp $'typedef long long __int64;\n__int64 y1; int index;\n#include <cstring>\n#define ZERO y1 + fabs(index)'
  local file
  for file in *.c*; do
    run 0 repro "$file"
    run 0 repro "$file" --dialect hdu
  done
  run 1 repro read.cpp --dialect modern
  shows 'without --dialect modern'
}

test_old_sources_build_in_the_hdu_dialect() {
  solution index.cpp $'#include <cstring>\n#include <cmath>\n#include <ctime>\nint index, y1[3], time;\n#define ZERO index + y1[2] + time'
  solution rank.cpp $'#include <algorithm>\nusing namespace std;\nint rank[9];\n#define ZERO [] { auto r = rank[0]; return r; }()'
  solution size.cpp $'#include <vector>\nusing namespace std;\nint size;\n#define ZERO size + vector<int>().size()'
  solution next.cpp $'#include <utility>\nvoid f() throw(int) {}\nint nullptr;\n#define ZERO nullptr'
  solution gets.cpp $'char line[99];\n#define ZERO (0 && gets(line))'
  solution int64.cpp $'unsigned __int64 zero;\n#define ZERO zero'
  solution int64.c $'#include <stdlib.h>\n__int64 zero; int random;\n#define ZERO zero + random'
  local file
  for file in *.c*; do
    run 0 repro "$file"
    same "$(grep -c 'hdu dialect' "$shown")" 1
  done
  run 0 repro index.cpp --dialect hdu
  shows 'names that clash today: index, time, y1'
  for file in *.c*; do run 2 repro "$file" --dialect modern; done
}

test_a_missing_type_is_refused_only_by_the_modern_dialect() {
  solution typeless.cpp
  sed -i 's/^int main/main/' typeless.cpp
  solution implicit.c $'zero(a) { return a; }\n#define ZERO zero(0)'
  local file
  for file in typeless.cpp implicit.c; do
    run 0 repro $file
    run 0 repro $file --dialect hdu
    run 2 repro $file --dialect modern
  done
}

test_i64d_prints_as_on_the_contests_judge() {
  sample i64d.cpp
  run 0 repro i64d.cpp
  shows '%I64d is taken as %lld'
  run 1 repro i64d.cpp --dialect modern
  shows 'without --dialect modern, %I64d is taken as %lld'
  solution portable.c $'#ifdef _WIN32\n#define LONG "%I64d"\n#endif'
  run 0 repro portable.c
  hides I64d
}

test_line_numbers_stay_the_users() {
  solution old.cpp $'#include <cstring>\nint index[4]; __int64 far = 4;\nint get() { return index[far]; }\n#define ZERO get()'
  run 1 repro old.cpp --sanitize
  shows 'At old.cpp:3: int get() { return index[far]; }'
  solution typo.cpp $'#include <cstring>\nint index;\nint get() { return index.x; }'
  run 2 repro typo.cpp
  shows 'typo.cpp:3:' "in 'index'"
  hides redeclared
}

test_only_the_first_errors_are_shown() {
  { echo '#include <iostream>' && echo 'struct S {}; int main() {' && seq -f 'std::cout << S() << %g;' 30 && echo '}'; } >long.cpp
  run 2 repro long.cpp
  shows 'long.cpp does not compile' 'long.cpp:3:' 'and more'
  (($(wc -l <"$shown") <= 16))
}

test_a_program_may_use_files() {
  solution files.c '#define START freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout)'
  echo mine | tee in.txt >out.txt
  run 0 mahjong fuzz files.c --max-n 1 --runs 5 --input-file in.txt --output-file out.txt
  run 0 repro "sh -c 'mahjong solve in.txt >out.txt'" --input-file in.txt --output-file out.txt
  same "$(cat in.txt out.txt)" $'mine\nmine'
  run 1 repro files.c
  shows 'WA: no output' --input-file --output-file
  run 1 mahjong fuzz files.c --max-n 1 --input-file in.txt --output-file other.txt
  shows 'nothing was written to other.txt' 'files.c --input-file=in.txt --output-file=other.txt'
  run 1 repro "sh -c 'yes >out.txt'" --output-file out.txt
  shows OLE
  run 2 repro files.c --input-file ../in.txt
  solution crashes.c '#define START getc(fopen("in.txt", "r"))'
  run 1 repro crashes.c
  shows 'RE: SIGSEGV' --input-file
}

test_java_runs_as_a_judge_would_run_it() {
  local files=(two_mains.java nested_main.java online_judge.java gbk_comment.java)
  sample "${files[@]}" plain.java
  sed 's/^public class Main {/public record Main(int x) {/' plain.java >record.java
  run 0 mahjong fuzz "${files[@]}" record.java --max-n 1 --runs 1
  sed "s/^public class Main {/& char c = '是';/" plain.java | iconv -t GBK >gbk.java
  run 0 repro gbk.java --flags='-encoding GBK'
}

test_java_finds_and_follows_its_sibling_packages() {
  sample plain.java
  mkdir -p solution/lib
  sed 's/^import.*/&\nimport lib.Help;/; s/"0"/Help.zero()/' plain.java >solution/Main.java
  echo 'package lib; public class Help { public static String zero() { return Deeper.ZERO; } }' >solution/lib/Help.java
  local zero
  for zero in 0 1; do
    echo "package lib; class Deeper { static String ZERO = \"$zero\"; }" >solution/lib/Deeper.java
    run $zero repro solution/Main.java
  done
  echo 'class Main { int x = y; }' >typo.java
  run 2 repro typo.java
  shows "$PWD/typo.java:1:"
}

test_go_javascript_and_upper_case_extensions() {
  sample one.js message.js one.go UPPER.CPP
  mv one.go one_test.go
  cp one.js UPPER.JS
  run 0 mahjong fuzz one.js UPPER.JS one_test.go UPPER.CPP --max-n 1 --runs 2
  echo 'const dive = (d) => d && 1 + dive(d - 1); dive(500000); require("./one");' >deep.js
  run 0 repro deep.js
  echo 'for (const all = []; ; ) all.push(new Array(1e5).fill(1.5));' >hog.js
  run 1 repro hog.js --memory-limit 64M --time-limit 60s
  shows 'MLE in hog.js'
  echo 'let (' >typo.js
  run 2 repro typo.js
  printf 'package main\nfunc main() { typo }\n' >typo.go
  run 2 repro typo.go
  shows 'typo.go:2'
}

test_python_runs_under_the_interpreter_that_it_names() {
  sample shebang2.py
  sed -i '1s/python2/python2.1/' shebang2.py
  run 2 repro shebang2.py
  shows 'names python2.1' missing
  take "$SRC"/harness/cli/tests/release-1.0/programs/{one,message}.py.txt
  sed -i '1s|.*|#!/usr/bin/env pypy3.1|' one.py
  run 0 repro one.py
  mkdir bin
  executable bin/pypy3.1 <<<"touch $PWD/used; exec python3 \"\$@\""
  PATH=$PWD/bin:$PATH run 0 repro one.py --unconfined
  rm used
  mv bin/pypy3.1 bin/python3
  sed -i "1s|.*|#!$PWD/bin/python3|" one.py
  run 0 repro one.py --unconfined
  test -e used
}

run_tests "$@"
