# Copy to .github/workflows/nightly.yml in a repository that holds mahjong, and set PROGRAM.
name: nightly fuzz

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  PROGRAM: corpus/solutions/accepted/cell_counting.cpp

jobs:
  fuzz:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      # The run's ID is the seed: the same in every shard, and new each night.
      # A finding exits 1; it fails the merge job, with the report, and not this one.
      - name: Fuzz
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          ./dev run fuzz "$PROGRAM" --seed "$GITHUB_RUN_ID" --shard "$SHARD/$SHARDS" \
            --time 1h --keep-going --out "runs/shard-$SHARD" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: runs/shard-${{ matrix.shard }}
          overwrite: true

  merge:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: runs
      - name: Merge
        run: ./dev run merge runs/shard-* --out runs/merged
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: report
          path: runs/merged
          overwrite: true
