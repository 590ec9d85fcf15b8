#!/usr/bin/env bash
# The recipes for GNU parallel and GitHub Actions.
# shellcheck source=harness/cli/tests/programs/common.sh
. "$(dirname "$0")/programs/common.sh"

recipe() { PARALLEL_HOME=$PWD "$SRC/docs/recipes/parallel.sh" "$@"; }

test_four_shards_merged_equal_one_run() {
  cp "$ZOO/wrong_answer/rows_first_only.cpp" 'my solution.cpp'
  local settings=('my solution.cpp' --seed 7 --runs 80 --max-n 4)
  run 1 mahjong fuzz --jobs 1 --keep-going --corpus whole-corpus --out whole "${settings[@]}"
  same "$(json whole/report.json 'it["inputs"]')" 80

  run 1 recipe 'the night' 4 "${settings[@]}"
  shows '4 shards'
  same_counts_and_findings 'the night/merged' whole
  test -e "corpus/regressions/$(json whole/report.json 'it["findings"][0]["regression"]').in"

  rm -r 'the night/shard-3'
  run 1 recipe 'the night' 4 "${settings[@]}"
  shows 'resuming after 20 inputs'
  local totals='it["by_family"], [(one["signature"], one["label"], one["hits"]) for one in it["findings"]]'
  same "$(json 'the night/merged/report.json' "$totals")" "$(json whole/report.json "$totals")"
}

test_an_old_pass_does_not_stand_for_a_refused_run() {
  run 0 recipe night 2 --seed 1 --runs 10 --max-n 4
  shows PASSED
  run 2 recipe night 2 --seed 2 --runs 10 --max-n 4
  shows 'cannot resume'
  hides PASSED
  run 2 recipe night none --seed 1
  shows Usage:
}

# job_script JOB SHARD SHARDS: prints a job of the workflow as a script. Its `run` steps are as written. Artifacts go
# through ../artifacts as the two actions move them: run bits are lost, and a lone match gets no folder of its own.
job_script() {
  /usr/bin/python3 - "$SRC/docs/recipes/github-actions.yml" "$@" <<'END'
import shlex, sys, yaml
path, job, shard, shards = sys.argv[1:]
text = open(path).read().replace("${{ matrix.shard }}", shard).replace("${{ strategy.job-total }}", shards)
print("status=0")
for step in yaml.safe_load(text)["jobs"][job]["steps"]:
    action, given = step.get("uses", "").split("@")[0], step.get("with")
    if action == "actions/upload-artifact":
        script = """to=../artifacts/{name}; mkdir -p $to
            if [ -d {path} ]; then cp -r --no-preserve=mode {path}/* $to; else cp --no-preserve=mode {path} $to; fi
            """.format(**given)
    elif action == "actions/download-artifact":
        script = """mkdir -p {path}; set -- ../artifacts/{pattern}
            if [ $# = 1 ] || [ {merges} = True ]; then cp -r "${{@/%//.}}" {path}; else cp -r "$@" {path}; fi
            """.format(merges=given.get("merge-multiple"), **given)
    elif "run" in step:
        script = step["run"]
    else:
        continue
    command = shlex.join(["env", *(f"{k}={v}" for k, v in step.get("env", {}).items()), "bash", "-ec", script])
    print(("" if "always()" in step.get("if", "") else "[ $status != 0 ] || ") + command + " || status=$?")
print("exit $status")
END
}

# job JOB SHARD SHARDS: runs a job in a checkout of its own, whose ./dev swaps the hour for a few inputs.
job() (
  mkdir "$1-$2"
  cp wrong "$1-$2"
  cd "$1-$2" || exit
  executable dev <<'END'
shift
exec mahjong $(echo "$@" | sed 's/--time 1h/--runs 20 --max-n 1/')
END
  job_script "$@" >../job.sh
  CI=true GITHUB_RUN_ID=7 PROGRAM=./wrong bash ../job.sh
)

# The program is an executable, so its copy in the report is of no use without its run bit.
workflow_finds_a_failure() {
  solution wrong.c '#define ZERO 1'
  cc wrong.c -o wrong
  local shard
  for shard in $(seq "$1"); do run 0 job fuzz "$shard" "$1"; done
  run 1 job merge 0 "$1"
  same "$(json artifacts/report/report.json 'it["status"], it["shards"], it["inputs"], it["findings"][0]["label"]')" \
    "('complete', $1, 20, 'new')"
  test -s artifacts/report/report.html
  rm -r wrong fuzz-* merge-0
  tar -xf artifacts/report/merged.tar
  test -x merged/programs/*/wrong
  run 1 mahjong repro merged
  shows WA
}

test_the_workflow_runs_with_one_shard() { workflow_finds_a_failure 1; }

test_the_workflow_runs_with_two_shards() { workflow_finds_a_failure 2; }

test_warnings_are_errors_in_our_ci_and_not_in_a_users() {
  mkdir -p bin .ci harness/dev/scripts
  cp "$SRC/dev" .
  cp "$SRC/.ci/run" .ci
  echo 'need() { :; }' >harness/dev/scripts/packages.sh
  executable bin/cmake <<<'echo "cmake $*"; exit 9'
  unset MAHJONG_STRICT
  PATH=$PWD/bin:$PATH
  CI=true run 3 ./dev run --version
  shows '--preset release'
  hides WERROR
  run 9 .ci/run
  shows -DMAHJONG_WERROR=ON
}

run_tests "$@"
