# shellcheck shell=bash disable=SC2016,SC2034 # the dollars are awk's, and the scripts use `own`
# What the scripts in the folder above share: the sum of N numbers, by its statement.
# shellcheck source=harness/dev/testing/script.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../../dev/testing/script.sh"

# summing FILE EXPRESSION: a program that prints an expression of `n`, the numbers `a`, and their `sum`.
summing() {
  cat >"$1" <<END
#include <stdio.h>
int a[999];
int main(void) {
  int n, sum = 0;
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n && scanf("%d", &a[i]) == 1; ++i) sum += a[i];
  printf("%d\n", $2);
  return 0;
}
END
}

sum_problem() {
  cat >sum.txt <<'END'
## Problem Statement
Add the numbers.
## Constraints
- $1 \leq N \leq 200$
- $0 \leq A_i \leq 10^6$
## Input
> $N$
> $A_1$ $A_2$ $\ldots$ $A_N$
## Output
Print the sum.
```input1
2
3 4
```
```output1
7
```
END
  summing right.c sum
  own=(--spec sum.txt --reference right.c)
}

hashes() { grep -v '^#' "$1/manifest.sha256"; }

# only_adds OLD NEW: each file of OLD is in NEW, under its name.
only_adds() { (cd "$2" && sha256sum --quiet -c) < <(hashes "$1"); }
