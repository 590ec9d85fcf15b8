# shellcheck shell=bash
# Small packages, in each format, for the sum of n numbers from 1 to 99. C compiles quickly.
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../../dev/testing/script.sh"
export PYTHON=/usr/bin/python3

# put FILE LINE...
put() {
  mkdir -p "$(dirname "$1")"
  printf '%s\n' "${@:2}" >"$1"
}

# c_program FILE STATEMENTS
c_program() {
  put "$1" '#include <stdio.h>' '#include <stdlib.h>' '#include <string.h>' "int main(int argc, char** argv) { $2 }"
}

# solution FILE [STATEMENTS]: they run before the sum s is printed. `twins` says whether two neighbours are equal.
solution() {
  c_program "$1" "${3:-} int n, a = 0, b, s = 0, twins = 0; scanf(\"%d\", &n);
    for (int i = 0; i < n; ++i) { b = a; scanf(\"%d\", &a); s += a; twins |= a == b; } ${2:-}; printf(\"%d\\n\", s);"
}

# validator FILE STATUS [MOST]: MOST is the largest n.
validator() {
  c_program "$1" "int n, a; if (scanf(\"%d\", &n) != 1 || n < 1 || n > (${3:-100})) return 1;
    while (n--) if (scanf(\"%d\", &a) != 1 || a < 1 || a > 99) return 1;
    return scanf(\"%*s\") == EOF ? $2 : 1;"
}

# generator FILE N: its seed is its last argument.
generator() {
  c_program "$1" "int n = $2; srand(atoi(argv[argc - 1])); printf(\"%d\\n\", n);
    while (n--) printf(\"%d%c\", 1 + rand() % 9, n ? ' ' : '\\n');"
}

# a_test STEM NUMBER...
a_test() {
  local numbers=${*:2}
  put "$1.in" $(($# - 1)) "$numbers"
  put "$1.ans" $((${numbers// /+}))
}

kattis() {
  put p/problem.yaml 'name: Sum'
  put p/.timelimit 0.3
  a_test p/data/sample/1 1 2
  a_test p/data/secret/few 5 6 7
  # shellcheck disable=SC2046 # the numbers are words
  a_test p/data/secret/many $(seq 60)
  validator p/input_validators/bounds/main.c 42
  solution p/submissions/accepted/a.c
  solution p/submissions/accepted/b.c 's += 0'
  solution p/submissions/wrong_answer/short.c 's -= n > 2'
}

# polygon_solution TAG FILE
polygon_solution() { echo "<solution tag='$1'><source path='solutions/$2' type='c.gcc'/></solution>"; }

testlib_checker() {
  c_program "$1" 'int given, right; return fscanf(fopen(argv[2], "r"), "%d", &given) == 1 &&
    fscanf(fopen(argv[3], "r"), "%d", &right) == 1 && abs(given) == right ? 0 : 1;'
}

polygon() {
  put p/problem.xml '<problem><judging input-file="sum.in" output-file="sum.out"><testset name="tests">' \
    '<time-limit>300</time-limit><memory-limit>268435456</memory-limit>' \
    '<input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>' \
    '<tests><test method="manual"/><test cmd="random 2 1"/><test cmd="exact 1"/></tests></testset></judging>' \
    '<files><executables><executable><source path="files/random.c"/></executable>' \
    '<executable><source path="files/exact.c"/></executable></executables></files>' \
    '<assets><checker><source path="files/check.c"/></checker>' \
    '<validators><validator><source path="files/val.c"/></validator></validators><solutions>' \
    "$(polygon_solution main main.c)$(polygon_solution accepted minus.c)$(polygon_solution wrong-answer twins.c)" \
    '</solutions></assets></problem>'
  put p/tests/01 $'2\r' $'1 2\r'
  generator p/files/random.c 'atoi(argv[1])'
  c_program p/files/exact.c 'puts("1\n9"); return argc != 2;'
  validator p/files/val.c 0
  testlib_checker p/files/check.c
  local files='freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);'
  solution p/solutions/main.c '' "$files"
  solution p/solutions/minus.c 's = -s' "$files"
  solution p/solutions/twins.c 's += twins' "$files"
}

library_checker() {
  put common/testlib.h '#define ACCEPTED 0'
  put math/p/info.toml 'timelimit = 0.3' '[[tests]]' 'name = "example.in"' 'number = 1' \
    '[[tests]]' 'name = "random.cpp"' 'number = 2' '[[solutions]]' 'name = "wa.cpp"' 'expect = "WA"' \
    '[[solutions]]' 'name = "naive.cpp"' 'allow_re = true' '[params]' 'N_MAX = 5_0'
  put math/p/gen/example_00.in 2 '1 2'
  generator math/p/gen/random.cpp N_MAX
  validator math/p/verifier.cpp ACCEPTED N_MAX
  sed -i '1i #include "../params.h"' math/p/gen/random.cpp
  sed -i '1i #include "params.h"\n#include "testlib.h"' math/p/verifier.cpp
  testlib_checker math/p/checker.cpp
  solution math/p/sol/correct.cpp
  solution math/p/sol/wa.cpp 's += twins'
  solution math/p/sol/naive.cpp 'if (n > 9) return 1'
}

# Prints all that would show a change to a folder.
fingerprint() { find "$1" -printf '%p %s %T@\n' | sort; }
