# shellcheck shell=bash
# What the scripts in the folder above share. The programs here solve only n = 1.
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../../dev/testing/script.sh"

# sample NAME...: copies programs of this folder to the current one.
sample() {
  local name
  for name; do take "$SRC/harness/cli/tests/programs/$name.txt"; done
}

repro() { mahjong repro mixed.v1.n1.t5.s1 "$@"; }

# A correct solution, and one that is wrong from n = 2.
take_ok() { cp "$ZOO/accepted/parity_union_find.c" "$1"; }
take_wrong() { cp "$ZOO/wrong_answer/greedy_pairing.c" "$1"; }

# solution FILE [TEXT]: a C or C++ solution for n = 1, with TEXT before it. It prints ZERO for equal boards.
solution() {
  printf '%s\n' "${2:-}" >"$1"
  cat >>"$1" <<'END'
#include <stdio.h>
#ifndef ZERO
#define ZERO 0
#endif
#ifndef START
#define START
#endif
int main() {
  int t, n, a, b, x, y, k;
  START;
  if (scanf("%d", &t) != 1) return 0;
  for (k = 1; k <= t && scanf("%d%d%d%d%d", &n, &a, &b, &x, &y) == 5; ++k) {
    if (x == y) printf("Case #%d: %d\n", k, (int)(ZERO));
    else printf("Case #%d: Take off the shoes!\n", k);
  }
  return 0;
}
END
}

# xml FILE EXPRESSION: prints a Python expression of the file's root element, `it`.
xml() {
  /usr/bin/python3 -c 'import sys, xml.etree.ElementTree as tree; it = tree.parse(sys.argv[1]).getroot(); print(eval(sys.argv[2]))' "$@"
}

# under 'ULIMIT OPTIONS' COMMAND...
under() {
  (
    # shellcheck disable=SC2086 # an option and its value
    ulimit $1
    "${@:2}"
  )
}

needs_plain_build() { [[ -z ${SANITIZED:-} ]] || skip 'a sanitizer changes the memory that mahjong takes'; }

# with_tmpfs OPTIONS FOLDER COMMAND...: mounts it for this command alone.
with_tmpfs() {
  mkdir -p "$2"
  # shellcheck disable=SC2016 # the inner shell's
  unshare --map-root-user --mount sh -c 'mount -t tmpfs -o "$1" tmpfs "$2" && shift 2 && exec "$@"' sh "$@"
}
needs_mounts() { with_tmpfs size=4k probe true || skip 'mount namespaces are not allowed here'; }

# Root is exempt from file permissions and from ulimit -u.
as_plain_user() {
  if ((EUID != 0)); then
    "$@"
    return
  fi
  mkdir -p bin && cp "$(command -v mahjong)" bin/ && chmod a+rwX . .. bin
  PATH=$PWD/bin:/usr/bin:/bin MAHJONG_CACHE=$PWD/cache setpriv --reuid 54321 --regid 54321 --clear-groups "$@"
}

# same_counts_and_findings RUN_DIR RUN_DIR: but for what depends on the clock or on folder names.
same_counts_and_findings() {
  local kept='({k: v for k, v in it.items() if k not in ("seconds", "timeline", "shard", "shards", "corpus", "findings", "programs", "started_at", "joined_inputs")},
    [(p["name"], p["digest"]) for p in it["programs"]],
    [{k: v for k, v in f.items() if k not in ("repro", "found_after_seconds", "shrink")} for f in it["findings"]])'
  json "$1/report.json" "$kept" >first.totals
  json "$2/report.json" "$kept" >second.totals
  diff first.totals second.totals
}
