name: Benchmark
on:
  push:
    branches: [main]
permissions:
  contents: write
jobs:
  measure:
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    runs-on: [self-hosted, gpu]
    steps:
      - uses: actions/checkout@v7
        with: # Every commit and tag, to place the run, but no old files.
          fetch-depth: 0
          filter: blob:none
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install ".[cuda12]"
      - run: benchtrail run --shard ${{ matrix.shard }}/3 --results results.json
      # When one benchmark fails, the others are still worth keeping.
      - if: ${{ !cancelled() && hashFiles('results.json') }}
        run: benchtrail publish results.json
