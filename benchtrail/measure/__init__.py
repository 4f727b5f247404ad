"""Running benchmarks, here or at another commit.

Here: `benchmarks` (which to run) -> `pytest_run` (which starts `harness`) -> `repeats`.
At another commit: `past` (a worktree, with `todays_files` and `startup`) -> `turns`, `backfill`
and `bisect`, whose `search` takes values from a `probe` and confirms its answer by a `duel`.
"""
