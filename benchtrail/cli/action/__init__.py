"""The GitHub Action, which takes the inputs of github-action-benchmark. See `action.yml`."""
