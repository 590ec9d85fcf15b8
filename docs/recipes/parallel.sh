#!/usr/bin/env bash
# Runs one seed's inputs as SHARDS jobs of GNU parallel, and merges them into OUT/merged.
# The same command again goes on from the shards' checkpoints. CORPUS names the corpus (default ./corpus).
#
#   parallel.sh runs/tonight 4 solution.cpp --seed 7 --time 8h
set -euo pipefail

if (($# < 3)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
  echo "Usage: $0 OUT SHARDS [PROGRAM...] --seed S [options of mahjong fuzz]" >&2
  exit 2
fi
out=$1 shards=$2 corpus=${CORPUS:-corpus}
shift 2
mkdir -p "$out"
rm -f "$out/joblog"
touch "$out/started"

# A shard that finds a failure exits 1, and parallel counts it as failed: the job log tells them apart.
seq "$shards" | parallel --quote --joblog "$out/joblog" --tagstring 'shard {}:' --line-buffer \
  mahjong fuzz "$@" --shard "{}/$shards" --jobs 1 --keep-going --resume \
  --corpus "$corpus" --out "$out/shard-{}" >&2 || true
worst=$(awk -F '\t' 'NR > 1 && $7 > worst { worst = $7 } END { print worst + 0 }' "$out/joblog")

# A refused shard leaves its old checkpoint, which must not pass for this run's result.
# A contest also exits 2 if one problem cannot run. It has then written its own file, which says so.
while read -r shard; do
  [[ $out/shard-$shard/contest.json -nt $out/started ]] || exit 2
done < <(awk -F '\t' '$7 == 2 { print $1 }' "$out/joblog")

status=0
mahjong merge "$out"/shard-*/ --out "$out/merged" --corpus "$corpus" || status=$?
exit $((worst > status ? worst : status))
