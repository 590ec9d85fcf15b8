#!/usr/bin/env bash
# Fuzzes each parser from real files of its kind. Usage: run.sh MAHJONG FUZZER [SECONDS]
# With SECONDS all run at once, for that long; without, each takes a fixed number of seeded steps.
set -euo pipefail
mahjong=$1 fuzzer=$2 seconds=${3:-}
root=$(cd "$(dirname "$0")/../../.." && pwd)
seeds=$(mktemp -d)
trap 'rm -rf "$seeds"' EXIT
cd "$seeds"

parsers=(cases strict answers ids certificates recipes problems specs inputs manifests records checkpoints)
mkdir "${parsers[@]}"
cp "$root"/oracle/problem/tests/untidy/*/*.in cases/
"$mahjong" gen mixed.v1.n6.t3.s1 | tee cases/mixed >strict/mixed
printf 'Case #1: 11\nCase #2: Take off the shoes!\n' >answers/two
for family in $("$mahjong" gen --list | cut -d ' ' -f 1); do
  printf %s "$family.v1.n8.t2.s7.colours-low16.costs-one.twins-all.sizes-rising.max-colour40.max-cost9" >"ids/$family"
done
"$mahjong" gen core-odd.v1.n4.t1.s1 | "$mahjong" solve --certificate certificates/odd >/dev/null
"$mahjong" gen unreachable.v1.n2.t1.s1 | "$mahjong" solve --certificate certificates/unreachable >/dev/null
cp "$root/corpus/recipe.toml" recipes/
cp "$root/docs/own-problem/problem.toml" problems/
# shellcheck disable=SC2016 # the backquotes are Markdown's
sed -n '/^```text$/,/^```$/{/^```/!p}' "$root/docs/specs.md" >specs/typed
cp "$root"/harness/dev/parsers/{statement.md,prose.txt} specs/
printf '2 2\n07\n1 2\n1 -0.25\n2 2 3 4\n' >inputs/legal
cp "$root/corpus/data.sha256" manifests/
"$mahjong" fuzz 'echo Case #1: 9' --seed 1 --runs 1 --out run >/dev/null || [[ $? == 1 ]]
cp run/regressions/*.json records/
cp run/checkpoint.json checkpoints/
cp "$root/harness/cli/tests/release-1.0/languages/checkpoint.json" checkpoints/1.0.json

for parser in "${parsers[@]}"; do
  budget=(-seed=1 -runs=1000)
  [[ $parser != specs ]] || budget=(-seed=1 -runs=300) # a statement takes twenty times as long as other files
  [[ -z $seconds ]] || budget=(-max_total_time="$seconds")
  if MAHJONG_PARSER=$parser "$fuzzer" "${budget[@]}" -max_len=8192 -timeout=60 \
    -artifact_prefix="$(dirname "$fuzzer")/$parser-" "$parser" >"$parser.log" 2>&1; then
    echo "$parser: $(tail -n 1 "$parser.log")"
  else
    tail -n 40 "$parser.log"
    touch failed
  fi &
done
wait
[[ ! -e failed ]]
