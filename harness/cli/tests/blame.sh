#!/usr/bin/env bash
# A program is blamed only for what it did.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

test_a_flood_does_not_count_as_the_next_programs_memory() {
  needs_plain_build
  sample flood.c
  take_ok ok.c
  run 1 mahjong fuzz flood.c ok.c --memory-limit 12M --keep-going --runs 3 --jobs 1 --shrink-time 1s
  shows 'OLE in flood.c' '1 failure'
  solution lean.c
  run 0 repro lean.c --memory-limit 2M
}

test_memory_is_that_of_all_processes_and_shared_pages_count_once() {
  local start='#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
char* volatile held;
void hold(void) { held = malloc(25 << 20); memset(held, 1, 25 << 20); }
void children(int own) {
  for (int i = 0; i < 4; ++i) if (fork() == 0) { if (own) hold(); usleep(500000); _exit(0); }
  while (wait(0) > 0) {}
}'
  solution four.c "$start"$'\n#define START children(1)'
  run 1 repro four.c --memory-limit 48M
  shows 'MLE in four.c'
  solution shared.c "$start"$'\n#define START hold(); children(0)'
  run 0 repro shared.c --memory-limit 48M
}

test_only_a_program_that_hangs_idle_is_pointed_to_the_sanitizers() {
  solution idle.c $'#include <unistd.h>\n#define START pause()'
  run 1 repro idle.c --time-limit 100ms
  shows TLE 'hangs without computing'
  solution busy.c '#define START for (;;) {}'
  run 1 repro busy.c --time-limit 100ms
  hides 'hangs without computing'
}

test_a_hard_stack_limit_is_named() {
  sample deep_stack.cpp
  run 0 repro deep_stack.cpp --stack-limit 256M
  run 3 under '-s 8192' repro deep_stack.cpp --stack-limit 256M
  shows 'hard limit' 'ulimit -Hs 8192'
  run 3 under '-s 8192' mahjong fuzz deep_stack.cpp --max-n 1 --runs 2
  absent corpus
  run 1 under '-s 8192' repro deep_stack.cpp --stack-limit 8M
  shows 'RE: SIGSEGV'
}

test_an_address_space_limit_is_named_or_does_no_harm() {
  needs_plain_build
  sample plain.java
  export MAHJONG_CACHE=$PWD/cache
  run 0 under '-v 4000000' repro plain.java --stack-limit 64M
  run 3 under '-v 1000000' repro plain.java
  shows 'ulimit -v 1000000'
  solution ok.c
  run 3 under '-v 4000000' repro ok.c --sanitize
  shows 'ulimit -v 4000000'
  solution crash.c '#define START *(volatile int*)0 = 1'
  run 1 under '-v 4000000' repro crash.c
}

test_a_file_size_limit_is_named() {
  solution ok.c
  MAHJONG_CACHE=$PWD/cache run 3 under '-f 8' repro ok.c
  shows 'ulimit -f 8'
  hides 'does not compile'
  executable large <<<'truncate -s 1025M large-file && exec mahjong solve'
  run 3 repro ./large
  shows 'size limit'
  executable careless <<<"trap '' XFSZ; truncate -s 1024M large-file; echo more >>large-file; exit 0"
  run 3 repro ./careless
  shows 'large-file reached the size limit of 1024.0 MiB'
}

test_a_process_limit_is_named() {
  solution ok.c
  run 3 as_plain_user bash -c 'ulimit -u 5; exec mahjong repro mixed.v1.n1.t5.s1 ok.c'
  shows 'ulimit -u 5'
}

test_a_full_scratch_folder_is_named() {
  needs_mounts
  solution ok.c
  export MAHJONG_CACHE=$PWD/cache
  TMPDIR=$PWD/small run 3 with_tmpfs size=4k small mahjong repro mixed.v1.n1.t5.s1 ok.c
  shows "$PWD/small (TMPDIR)"
  hides 'does not compile'
  executable spills <<<'head -c 100000 /dev/zero >spill 2>/dev/null && mahjong solve; exit 0'
  TMPDIR=$PWD/small run 3 with_tmpfs size=4k small mahjong fuzz ./spills --runs 1
  shows "$PWD/small (TMPDIR) is full"
  absent corpus
}

test_a_missing_tmpdir_or_a_noexec_cache_is_named() {
  solution ok.c
  TMPDIR=$PWD/nowhere run 3 repro ok.c
  shows "$PWD/nowhere" TMPDIR
  needs_mounts
  MAHJONG_CACHE=$PWD/cache run 3 with_tmpfs noexec cache mahjong repro mixed.v1.n1.t5.s1 ok.c
  shows "$PWD/cache" noexec MAHJONG_CACHE
  executable right <<<'exec mahjong solve'
  MAHJONG_CACHE=$PWD/cache run 0 with_tmpfs noexec cache mahjong repro mixed.v1.n1.t5.s1 ./right
}

test_a_damaged_cache_entry_is_built_again() {
  export MAHJONG_CACHE=$PWD/cache
  solution ok.c
  sample plain.java
  run 0 mahjong fuzz ok.c plain.java --max-n 1 --runs 1
  truncate -s 100 cache/*/program cache/*/classes/Main.class
  run 0 mahjong fuzz ok.c plain.java --max-n 1 --runs 1
  shows 'compiling ok.c' 'compiling plain.java'
  executable wipes <<<"rm -f $PWD/cache/*/program; exec mahjong solve"
  run 3 mahjong fuzz ./wipes ok.c --max-n 1 --runs 1 --unconfined
  shows MAHJONG_CACHE
  absent corpus
}

test_a_compiler_that_builds_nothing_is_not_the_sources_fault() {
  solution ok.c
  CC='gcc -include absent.h' run 3 repro ok.c
  shows 'even an empty program' absent.h
}

test_the_jvms_options_and_words_are_not_the_programs() {
  sample plain.java Hog.java
  JAVA_TOOL_OPTIONS=-XX:+UseG1GC JDK_JAVA_OPTIONS=-XX:+UseParallelGC run 0 repro plain.java
  JAVA='java -Xlog:gc' run 0 repro plain.java
  executable chatty <<<'echo "a warning of the JVM"; exec java "$@"'
  JAVA=./chatty run 3 repro plain.java
  shows 'a warning of the JVM'
  _JAVA_OPTIONS=-Xmx2g run 1 repro Hog.java --memory-limit 32M
  shows 'MLE in Hog.java'
}

test_a_timeout_or_a_kill_must_recur_in_every_command() {
  executable stalls <<<"mkdir $PWD/once 2>/dev/null && sleep 100; exec mahjong solve"
  executable killed <<<"mkdir $PWD/once 2>/dev/null && kill -9 \$\$; exec mahjong solve"
  mkdir data
  mahjong gen mixed.v1.n1.t5.s1 >data/1.in
  local program command
  for program in ./stalls ./killed; do
    for command in 'repro data/1.in @' 'shrink @ data/1.in' 'judge @ --data data' 'exhaust @ --n 1' \
      'fuzz @ --runs 1' "corpus run @ --corpus $SRC/harness/cli/tests/release-1.0/corpus"; do
      # shellcheck disable=SC2086 # several words
      run 0 mahjong ${command/@/$program} --time-limit 0.3s --unconfined
      rmdir once
    done
  done
  absent corpus
}

test_a_suspended_run_is_not_a_timeout() {
  executable pauses <<<"mkdir $PWD/once || exit 9; kill -STOP \$PPID; sleep 3; kill -CONT \$PPID; sleep 0.1; exec mahjong solve"
  run 0 repro ./pauses --time-limit 1s --unconfined
}

test_no_core_handler_runs() {
  [[ $(ulimit -Hc) != 0 ]] || skip 'the hard limit is 0'
  executable limits <<<'grep core /proc/self/limits >&2; exit 1'
  run 1 repro ./limits
  grep -qE 'Max core file size +1 ' "$shown"
}

test_a_sanitized_program_is_at_a_fixed_address() {
  solution ok.c
  MAHJONG_CACHE=$PWD/cache run 0 repro ok.c --sanitize
  run 0 readelf --file-header cache/*/program
  shows 'EXEC (Executable file)'
}

run_tests "$@"
