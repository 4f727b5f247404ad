name: Benchmark comment for forks
on:
  workflow_run:
    workflows: [Benchmark pull request]
    types: [completed]
permissions:
  actions: read
  contents: read
  pull-requests: write
jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request'
      && contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
      && (github.event.workflow_run.head_repository.full_name != github.repository
      || github.event.workflow_run.actor.login == 'dependabot[bot]')
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7 # The default branch, never the fork's code.
        with:
          fetch-depth: 0
          filter: blob:none
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install .
      - uses: actions/download-artifact@v8
        with:
          pattern: results-*
          path: ${{ runner.temp }}/results # Outside the checkout.
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - run: benchtrail compare "$RUNNER_TEMP/results" --comment
        env:
          GITHUB_TOKEN: ${{ github.token }}
