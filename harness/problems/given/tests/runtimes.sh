#!/usr/bin/env bash
# A right program passes in each language, and each crash is named by its cause.
# shellcheck disable=SC2016 # the dollars are the programs'
# shellcheck source=harness/problems/given/tests/programs/sum.sh
. "$(dirname "$0")/programs/sum.sh"

# counts STATUS N PROGRAM [OPTION...]: it should print the numbers up to N.
counts() { run "$1" mahjong repro <(echo "$2") "${@:3}" --reference "seq $2"; }

test_node_prints_all_before_it_exits() {
  sample exits.js
  counts 0 1000000 exits.js
  counts 0 1000000 'node exits.js'
}

test_java_may_use_its_whole_heap_and_no_more() {
  sample Large.java
  counts 0 1 Large.java
  counts 1 1 Large.java --memory-limit 170M
  shows MLE
}

test_go_collects_garbage_before_the_limit() {
  cat >garbage.go <<'END'
package main
import "fmt"
var kept, garbage []byte
func fill(size int) []byte { b := make([]byte, size); for i := 0; i < size; i += 4096 { b[i] = 1 }; return b }
func main() { kept = fill(80 << 20); for i := 0; i < 400; i++ { garbage = fill(1 << 20) }; fmt.Println(kept[0]) }
END
  counts 0 1 garbage.go --memory-limit 128M --time-limit 20s
}

test_a_sanitizer_leaves_room_for_deep_recursion() {
  sample deep.cpp
  counts 0 1 deep.cpp --sanitize --time-limit 60s
}

test_sanitized_rust_checks_overflow_and_is_no_debug_build() {
  command -v rustc >/dev/null || skip 'there is no rustc'
  echo 'fn main() { if cfg!(debug_assertions) { println!("debug"); } println!("1"); }' >quiet.rs
  counts 0 1 quiet.rs --sanitize
  echo 'fn main() { println!("{}", 255 + std::env::args().count() as u8); }' >wraps.rs
  counts 1 1 wraps.rs --sanitize
  shows 'panic at wraps.rs:1'
}

test_java_text_in_another_encoding_is_named() {
  printf 'class Main { public static void main(String[] a) { System.out.println("1\260"); } }\n' >Main.java
  run 2 mahjong repro <(echo 1) Main.java --reference 'echo 1°'
  shows 'not UTF-8' -encoding
  run 0 mahjong repro <(echo 1) Main.java --reference 'echo 1°' --flags='-encoding windows-1252'
}

test_each_test_starts_alike() {
  echo 1 >state.txt
  executable edits <<<'cat "$1"; echo 2 >>"$1"'
  counts 0 1 './edits state.txt' --times 3
  counts 0 1 "sh -c 'cat state.txt; echo 2 >>state.txt'" --times 3
  same "$(cat state.txt)" 1
}

test_old_sources_are_mended_only_when_asked() {
  echo 'int main() { puts("1"); }' >bare.cpp
  printf '#include <stdio.h>\nvoid main() { puts("1"); }\n' >void.cpp
  put 1 data/1.in data/1.ans
  run 2 mahjong judge bare.cpp void.cpp --data data --reference 'echo 1' --out marks
  same "$(marks)" 'CE:0 CE:0'
  run 0 mahjong judge bare.cpp void.cpp --data data --reference 'echo 1' --dialect hdu
}

test_old_c_builds_with_each_compiler() {
  printf '%s\n' 'twice(x) { if (!x) return; return 2 * x; }' 'void say(n) { return printf("%d\n", n); }' 'main() { say(twice(1) - 1); }' >old.c
  local compiler
  for compiler in gcc clang; do
    ! command -v $compiler >/dev/null || CC=$compiler counts 0 1 old.c --dialect hdu
  done
}

test_a_newer_standard_is_tried_and_a_missing_library_is_named() {
  sample cpp23.cpp
  run 0 mahjong repro <(echo 1 1) cpp23.cpp --reference 'echo 1'
  printf '#include <atcoder/absent>\nint main() {}\n' >library.cpp
  counts 2 1 library.cpp
  shows 'the AtCoder Library' '--flags=-I'
  run 2 mahjong repro <(echo 1) --reference library.cpp
  shows '--helper-flags=-I'
}

test_a_crash_is_named_by_its_cause_and_line() {
  local file signature source
  while IFS='|' read -r file signature source; do
    printf '%b\n' "$source" >"$file"
    counts 1 1 "$file"
    shows "RE: $signature in $file"
  done <<'END'
a.cpp|SIGABRT: std::out_of_range|#include <array>\nint main() { return std::array<int, 1>().at(3); }
a.py|exit status 1: JSONDecodeError at a.py:2|import json\njson.loads("")
b.py|exit status 1: RecursionError|def f(): f()\nf()
a.js|exit status 1: TypeError at a.js:2|\nnull.x;
Main.java|exit status 1: NumberFormatException at Main.java:2|class Main { public static void main(String[] a) {\nInteger.parseInt("x"); } }
a.go|exit status 2: panic at a.go:3|package main\nvar a []int\nfunc main() { a[1] = 0 }
END
}

test_a_later_run_removes_what_a_killed_one_left() {
  mkdir tmp tmp/mahjong-backup
  export TMPDIR=$PWD/tmp
  zip -q data.zip -j "$(put 1 1.in && echo 1.in)"
  mahjong judge 'sleep 100' --data data.zip --reference 'echo 1' --time-limit 100s 2>/dev/null &
  local killed=$!
  until compgen -G 'tmp/*/*/1.in' >/dev/null; do sleep 0.01; done
  counts 0 1 cat
  compgen -G 'tmp/*/*/1.in' >/dev/null # that run still needs it
  kill -9 $killed
  wait
  counts 0 1 cat
  run 1 compgen -G 'tmp/*/*/1.in'
  test -d tmp/mahjong-backup
}

run_tests "$@"
