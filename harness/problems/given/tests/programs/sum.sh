# shellcheck shell=bash disable=SC2016,SC2034 # the dollars are awk's, and the scripts use `own`
# What the scripts in the folder above share: the problem of the sum of n numbers. Awk starts quickly.
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../../../dev/testing/script.sh"
export PYTHON=/usr/bin/python3

sample() {
  local name
  for name; do take "$SRC/harness/problems/given/tests/programs/$name.txt"; done
}

awk_program() { { echo '#!/usr/bin/awk -f' && cat; } >"$1" && chmod +x "$1"; }

# summing FILE STATEMENTS: they run at the end, with `n` and `sum` set.
summing() { awk_program "$1" <<<"NR == 1 { n = \$1 } NR == 2 { for (i = 1; i <= NF; ++i) sum += \$i } END { $2 }"; }

# `wrong` is off by one where three numbers end in 7.
sum_problem() {
  awk_program gen <<<'BEGIN { srand(ARGV[1] + 0); print ARGV[2]; for (i = 1; i <= ARGV[2]; ++i) printf "%d%s", 1 + rand() * 99, i < ARGV[2] ? " " : "\n" }'
  awk_program right <<<'NR == 2 { for (i = 1; i <= NF; ++i) sum += $i; print sum }'
  awk_program wrong <<<'NR == 2 { for (i = 1; i <= NF; ++i) { sum += $i; sevens += $i % 10 == 7 }; print sum + (sevens >= 3) }'
  awk_program valid <<<'NR == 1 { n = $1; ok = NF == 1 } NR == 2 { ok = ok && NF == n && $0 ~ /^[1-9][0-9]?( [1-9][0-9]?)*$/ } END { exit ok && NR == 2 ? 42 : 43 }'
  printf '%s\n' 'gen = "./gen {seed} {n}"' 'reference = "right"' 'validator = "valid"' 'max-n = 200' >problem.toml
  own=(--problem problem.toml)
}

# put N INPUT [ANSWER]: a test of N ones, with its answer.
put() {
  mkdir -p "$(dirname "$2")"
  { echo "$1" && yes 1 | head -n "$1" | paste -sd ' '; } >"$2" || true
  [[ -z ${3:-} ]] || echo "$1" >"$3"
}

# The labels of the findings in the run's folder `out`.
labels() { json out/report.json '" ".join(finding["label"] for finding in it["findings"])'; }

# The verdict and score of each submission in the folder `marks`.
# shellcheck disable=SC2120 # the name of the results is optional
marks() { json "marks/${1:-results}.json" '" ".join("%s:%s" % (one["verdict"], one["score"]) for one in it["submissions"])'; }
