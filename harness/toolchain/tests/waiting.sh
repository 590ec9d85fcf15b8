#!/usr/bin/env bash
# What is remembered between runs, so that users wait less, and that it changes no result.
# shellcheck disable=SC2016 # the dollars are the programs'
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "$0")/../../dev/testing/script.sh"

# prints ANSWER FIRST_LINES BODY [OPTION...]: requires that this program prints the answer.
prints() {
  mkdir -p data && echo 1 >data/1.in && echo "$1" >data/1.out
  printf '%b\n#include <bits/stdc++.h>\nusing namespace std;\nsigned main() { %s }\n' "$2" "$3" >a.cpp
  run 0 mahjong judge a.cpp --data data --tolerance 0 "${@:4}"
}

# This compiler lists its commands.
logging_compiler() {
  mkdir bin
  executable bin/g++ <<<"echo \"\$*\" >>'$PWD/commands'; exec '$(command -v g++)' \"\$@\""
  export CXX=$PWD/bin/g++ MAHJONG_CACHE=$PWD/cache
}

test_a_precompiled_header_changes_no_program() {
  export MAHJONG_CACHE=$PWD/cache
  prints 1 '' 'cout << 1;'
  hides precompiling
  prints 4 '/* a\n comment */ // and another' 'cout << __LINE__ - 1;'
  shows precompiling
  local debug='cout << is_same_v<vector<int>, __debug::vector<int>>;'
  prints 1 '#define _GLIBCXX_DEBUG' "$debug"
  prints 1 '// a lone return ends this\r#define _GLIBCXX_DEBUG' "$debug"
  prints 5 '#define NDEBUG\n#pragma GCC optimize("O3")' 'assert(false); cout << 5;'
  truncate -s 1000000 cache/headers-*/all.h.gch
  printf '#include <bits/stdc++.h>\nint main() { undeclared(); }\n' >a.cpp
  run 2 mahjong judge a.cpp --data data --tolerance 0
  shows precompiling 'a.cpp:2:14: error'
}

test_a_build_is_cached_without_the_compiler_until_a_header_may_differ() {
  logging_compiler
  printf '#include <cstdio>\nint main() { puts("Case #1: 0"); }\n' >a.cpp
  local repro=(mahjong repro equal.v1.n1.t1.s1 a.cpp --unconfined)
  run 0 "${repro[@]}"
  rm commands
  run 0 "${repro[@]}"
  absent commands
  sed -i 's/main()/main(void)/' a.cpp
  run 0 "${repro[@]}"
  run 1 grep -E -- ' -M$' commands
  cp a.cpp before
  echo '#define LATE 0' >late.h
  printf '%s\n' '#import "late.h"' 'int late[1 - 2 * LATE];' >>a.cpp
  run 0 "${repro[@]}"
  echo '#define LATE 1' >late.h
  run 2 "${repro[@]}"
  mv before a.cpp
  mkdir mine
  printf '#include <stdio.h>\n#define puts(text) puts("Case #1: 1")\n' >mine/cstdio
  CPATH=$PWD/mine run 1 "${repro[@]}"
  sed -i 's/<cstdio>/"cstdio"/' a.cpp
  run 0 "${repro[@]}"
  cp mine/cstdio .
  run 1 "${repro[@]}"
}

test_a_pythons_shim_is_not_started_for_each_input() {
  mkdir shims
  executable shims/python3 <<<"echo >>'$PWD/starts'; exec /usr/bin/python3 \"\$@\""
  printf '#!/usr/bin/env python3\nimport sys\nprint(sys.argv[1])\n' >gen.py
  chmod +x gen.py
  echo 'print(input())' >echo.py
  PATH=$PWD/shims:$PATH run 0 mahjong fuzz cat --gen './gen.py {seed}' --reference 'python3 echo.py' --runs 20 --unconfined
  (($(wc -l <starts) <= 4))
}

test_only_a_generator_that_repeats_itself_is_remembered() {
  export MAHJONG_CACHE=$PWD/cache
  executable gen <<<'date +%s'
  for _ in 1 2; do
    run 2 mahjong fuzz cat --gen './gen {seed}' --reference cat --runs 1
    shows 'gave other bytes'
  done
  absent "$(echo cache/fact-*)"
  executable gen <<<'echo $1'
  run 0 mahjong fuzz cat --gen './gen {seed}' --reference cat --runs 1
  ls cache/fact-* >/dev/null
}

run_tests "$@"
