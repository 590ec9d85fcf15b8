#!/usr/bin/env bash
# Every linter, on every source. Run it through `./dev lint`, which installs them.
set -euo pipefail
cd "$(dirname "$0")/../../.."
# shellcheck source=harness/dev/scripts/packages.sh
. harness/dev/scripts/packages.sh
export tidy

sources() { find oracle solver gen harness corpus docs -type f -name "$1" | sort; }

{ sources '*.[ch]pp'; sources '*.c'; } | xargs clang-format --dry-run -Werror
sources '*.sh' | xargs shellcheck -x dev .ci/run
sources '*.py' | xargs /usr/bin/python3 -m flake8
sources '*.py' | xargs /usr/bin/python3 -m mypy --strict --cache-dir=/dev/null

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
sources '*.java' | xargs -n 1 javac -Xlint:all -Werror -d "$scratch"

# Each target is linted as one unit, which parses the heavy headers once and not once for each file.
cmake --preset lint --log-level=WARNING >/dev/null
sed -n 's/^ *"file": "\(.*unity_.*\.cxx\)".*/\1/p' build-lint/compile_commands.json >"$scratch/units"
xargs cat <"$scratch/units" | sed -n "s|^#include \"$PWD/\(.*\)\"|\1|p" | sort >"$scratch/in-units"
xargs -P "$(nproc)" -n 1 "$tidy" -p build-lint --quiet --checks=-bugprone-suspicious-include \
  --extra-arg=-Wno-unknown-warning-option <"$scratch/units" 2> >(grep -v 'warnings generated' >&2)

# What is in no target stands alone: the zoo, the example, the benchmarks' programs.
check_alone() {
  local compiler=g++ flags=(-std=c++20 -Wall -Wextra -Wconversion -Werror) folder
  [[ $1 != *.c ]] || compiler=gcc flags[0]=-std=c11
  for folder in oracle/*/include solver/include gen/include harness/*/include harness/problems/*/include; do flags+=("-I$folder"); done
  $compiler "${flags[@]}" -fsyntax-only "$1" && "$tidy" --quiet "$1" -- "${flags[0]}" "${flags[@]:5}"
}
export -f check_alone
# shellcheck disable=SC2016 # $1 is the inner shell's
{ sources '*.cpp' | comm -23 - "$scratch/in-units"; sources '*.c'; } |
  xargs -P "$(nproc)" -n 1 bash -c 'check_alone "$1"' lint 2> >(grep -v 'warnings generated' >&2)
echo "lint: clean"
