name: Benchmark pull request
on: pull_request
concurrency:
  group: benchmark-${{ github.ref }}
  cancel-in-progress: true
permissions:
  contents: read
jobs:
  measure:
    strategy:
      matrix:
        shard: [1, 2, 3]
    runs-on: [self-hosted, gpu]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install ".[cuda12]"
      - run: benchtrail run --shard ${{ matrix.shard }}/3 --results shard-${{ matrix.shard }}.json
      - uses: actions/upload-artifact@v7
        with:
          name: results-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  compare:
    needs: measure
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v7
        with: # Every commit, to find the baseline, but no old files.
          fetch-depth: 0
          filter: blob:none
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install .
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          path: ${{ runner.temp }}/results
      - run: benchtrail compare "$RUNNER_TEMP/results" --comment --fail-on regression
        env:
          GITHUB_TOKEN: ${{ github.token }}
