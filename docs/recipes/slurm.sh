#!/usr/bin/env bash
# Submits one seed's inputs as a Slurm job array, and a job that merges them into OUT/merged.
# Prints the merge's job ID. Every node needs mahjong on PATH and this folder on a shared file system.
# CORPUS names the corpus (default ./corpus); sbatch reads SBATCH_PARTITION, SBATCH_TIMELIMIT and the like.
#
#   SBATCH_TIMELIMIT=8:30:00 slurm.sh runs/tonight 16 solution.cpp --seed 7 --time 8h
set -euo pipefail

if (($# < 3)) || [[ ! $2 =~ ^[1-9][0-9]*$ ]]; then
  echo "Usage: $0 OUT SHARDS [PROGRAM...] --seed S [options of mahjong fuzz]" >&2
  exit 2
fi
out=$1 shards=$2 corpus=${CORPUS:-corpus}
shift 2
mkdir -p "$out"

array=$(
  sbatch --parsable --array "1-$shards" --output "$out/shard-%a.log" \
    /dev/stdin "$shards" "$out" --corpus "$corpus" "$@" <<'END'
#!/usr/bin/env bash
#SBATCH --job-name mahjong-fuzz --cpus-per-task 1 --requeue --open-mode append
shards=$1 folder=$2/shard-$SLURM_ARRAY_TASK_ID
shift 2
rm -f "$folder.refused"
touch "$folder.started"
mahjong fuzz "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
  --keep-going --resume --out "$folder"
status=$?
# A contest also exits 2 if one problem cannot run. It has then written its own file, which says so.
case $status in 2 | 126 | 127) [[ $folder/contest.json -nt $folder.started ]] || touch "$folder.refused" ;; esac
# A finding is a result, not a failed job.
exit $((status == 1 ? 0 : status))
END
)

# afterany, so that a lost shard gives a report that names it instead of a job that waits for ever.
sbatch --parsable --dependency "afterany:${array%%;*}" --output "$out/merge.log" \
  /dev/stdin "$out" "$corpus" <<'END'
#!/usr/bin/env bash
#SBATCH --job-name mahjong-merge
# A refused shard leaves its old checkpoint, which must not pass for this run's result.
if compgen -G "$1/shard-*.refused"; then
  echo "These shards did not start; their logs say why."
  exit 2
fi
exec mahjong merge "$1"/shard-*/ --out "$1/merged" --corpus "$2"
END
