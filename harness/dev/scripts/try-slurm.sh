#!/usr/bin/env bash
# Tries docs/recipes/slurm.sh on a two-node Slurm cluster that lives only as long as this script:
# four shards, merged, must equal one run. Needs root or sudo. Not part of CI.
#
#   harness/dev/scripts/try-slurm.sh [MAHJONG]     the executable; by default it is built
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
# shellcheck source=harness/dev/scripts/packages.sh
. "$root/harness/dev/scripts/packages.sh"

elevate=()
((EUID == 0)) || elevate=(sudo)

install_slurm() {
  local service new_services=()
  for service in munge slurmctld slurmd; do
    [[ -x /usr/sbin/$service || -x /usr/sbin/${service}d ]] || new_services+=("$service")
  done
  need munge slurmctld slurmd slurm-client iproute2 python3
  # Debian starts a service when it installs it. Those that were here before are not ours to stop.
  if ((${#new_services[@]} > 0)) && [[ -d /run/systemd/system ]]; then
    "${elevate[@]}" systemctl disable --now "${new_services[@]}"
  fi
}

# wait_for SECONDS COMMAND...
wait_for() {
  local deadline=$((SECONDS + $1))
  shift
  until "$@"; do
    if ((SECONDS > deadline)); then
      echo "Gave up waiting for: $*" >&2
      tail -n 15 "$work"/*.log >&2
      exit 3
    fi
    sleep 0.5
  done
}

nodes_are_idle() { [[ $(sinfo --noheader --states idle --format %D 2>/dev/null) == 2 ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

write_configuration() {
  cat >"$SLURM_CONF" <<END
ClusterName=mahjong
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.socket
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool-%n
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd-%n.pid
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SlurmdParameters=config_overrides
SchedulerParameters=sched_interval=1,batch_sched_delay=0
NodeName=n1 NodeHostname=localhost NodeAddr=127.0.0.1 Port=17001 CPUs=1
NodeName=n2 NodeHostname=localhost NodeAddr=127.0.0.1 Port=17002 CPUs=1
PartitionName=all Nodes=n1,n2 Default=YES State=UP
END
}

# start_daemon NAME COMMAND...
start_daemon() {
  "${@:2}" >"$work/$1.log" 2>&1 &
  daemons+=($!)
}

start_cluster() {
  hostname localhost # the daemons listen on the address of the host's name
  ip link set lo up
  ip address add 127.0.0.2/8 dev lo # with 127.0.0.1 alone, getaddrinfo sees no IPv4
  mkdir "$work"/{state,spool-n1,spool-n2}
  write_configuration
  mungekey --create --keyfile "$work/munge.key"
  start_daemon munged munged --foreground --socket "$work/munge.socket" --key-file "$work/munge.key" \
    --pid-file "$work/munged.pid" --seed-file "$work/munged.seed"
  wait_for 20 test -S "$work/munge.socket"
  start_daemon slurmctld slurmctld -D
  start_daemon n1 slurmd -D -N n1
  start_daemon n2 slurmd -D -N n2
  wait_for 60 nodes_are_idle
  echo "Listening on: $(ss --no-header --listening --tcp --numeric | awk '{ print $4 }' | sort | xargs)"
}

stop_cluster() {
  if ((${#daemons[@]} > 0)); then kill "${daemons[@]}" 2>/dev/null || true; fi
  wait
  rm -rf "$work"
}

compare_with_one_run() {
  local wrong=$root/corpus/solutions/wrong_answer started=$SECONDS merge_job
  local settings=("$wrong/parity_skipped.cpp" "$wrong/rows_first_only.cpp" --seed 7 --runs 400 --max-n 16)
  merge_job=$("$root/docs/recipes/slurm.sh" sharded 4 "${settings[@]}")
  wait_for 600 queue_is_empty
  echo "Four shards and their merge took $((SECONDS - started)) s under $(sinfo --version):"
  scontrol --oneliner show job | sed -E 's/.*(JobName=\S+).*(JobState=\S+).* (ExitCode=\S+).* (NodeList=\S+).*/  \1 \2 \3 \4/'
  tail -n 1 sharded/merge.log
  if [[ $(scontrol show job "$merge_job") != *" ExitCode=1:0"* ]]; then
    echo "The merge should have exited 1, for its findings." >&2
    tail -n 15 sharded/*.log >&2
    exit 1
  fi
  mahjong fuzz "${settings[@]}" --jobs 1 --keep-going --corpus whole-corpus --out whole >whole.log || (($? == 1))
  tail -n 1 whole.log
  python3 - whole/report.json sharded/merged/report.json <<'END'
import json, sys

def essence(path):
    with open(path) as file:
        report = json.load(file)
    kept = {key: report[key] for key in ("status", "inputs", "cases", "evidence", "by_family")}
    kept["findings"] = [[finding[key] for key in ("program", "label", "signature", "regression", "id", "hits")]
                        for finding in report["findings"]]
    return kept

whole, merged = map(essence, sys.argv[1:])
for key in whole:
    if whole[key] != merged[key]:
        sys.exit(f"Different {key}:\n  one run: {whole[key]}\n  merged:  {merged[key]}")
print("The merged shards equal one run in counts and findings.")
END
}

if [[ ${1:-} != --isolated ]]; then
  (($# > 0)) || "$root/dev" run --version
  mahjong=$(realpath -e "${1:-$root/build-release/mahjong}")
  install_slurm
  # A network with nothing but loopback, and a process tree that ends with the script.
  exec "${elevate[@]}" unshare --net --uts --pid --mount-proc --kill-child "$BASH" "${BASH_SOURCE[0]}" --isolated "$mahjong"
fi

work=$(mktemp -d) daemons=()
trap stop_cluster EXIT
trap 'exit 130' INT TERM
chmod 755 "$work" # munged insists that all can reach its socket
mkdir "$work/bin"
ln -s "$2" "$work/bin/mahjong"
export SLURM_CONF=$work/slurm.conf MAHJONG_CACHE=$work/cache PATH=$work/bin:$PATH:/usr/sbin
cd "$work"
start_cluster
compare_with_one_run
