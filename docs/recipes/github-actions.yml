# Copy to .github/workflows/nightly.yml in a repository that holds mahjong, and set PROGRAM.
# For a package or a contest, set it to --problem=FOLDER.
# The corpus is kept in the Actions cache, so the job fails only on what is new or has regressed.
# GitHub drops a cache that is unused for seven days; known failures are then new once more.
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
      - uses: actions/checkout@v7
      - uses: actions/cache/restore@v5
        with:
          path: nightly-corpus
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-
      # The run's ID is the seed: the same in every shard, and new each night.
      # A finding exits 1; it fails the merge job, with the report, and not this one.
      - name: Fuzz
        env:
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        run: |
          ./dev run fuzz "$PROGRAM" --seed "$GITHUB_RUN_ID" --shard "$SHARD/$SHARDS" \
            --time 1h --keep-going --corpus nightly-corpus --out "runs/shard-$SHARD" || [ $? -eq 1 ]
      # An artifact drops run bits and hidden files. A tar keeps them, and the folder's name too.
      - name: Pack
        if: always()
        env:
          SHARD: ${{ matrix.shard }}
        run: tar -cf "shard-$SHARD.tar" "runs/shard-$SHARD"
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.tar
          overwrite: true

  merge:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache/restore@v5
        with:
          path: nightly-corpus
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-
      # Without merge-multiple, the paths would depend on whether one artifact matches or several.
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
          path: runs/packed
      - name: Unpack
        run: for shard in runs/packed/shard-*.tar; do tar -xf "$shard"; done
      - name: Merge
        run: ./dev run merge runs/shard-* --out runs/merged --corpus nightly-corpus --fail-on new
      - uses: actions/cache/save@v5
        if: ${{ always() && hashFiles('nightly-corpus/**') != '' }}
        with:
          path: nightly-corpus
          key: corpus-${{ github.run_id }}-${{ github.run_attempt }}
      # The artifact holds the reports, and in merged.tar the whole folder, for `mahjong repro merged`.
      - name: Pack
        if: always()
        run: |
          mkdir runs/report
          cp runs/merged/{report.html,report.json,junit.xml} runs/report
          tar -cf runs/report/merged.tar -C runs merged
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: report
          path: runs/report
          overwrite: true
