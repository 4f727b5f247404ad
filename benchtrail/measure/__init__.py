"""Running benchmarks, in the working tree or at another commit.

`discovery`, `script` and `command` say what to run. A `worker` runs it in a subprocess (`harness`)
and survives crashes. `revision` checks out and builds a commit, for `interleave` (`run --against`),
`backfill` and `bisect`. `repeats` measures again what looks changed.
"""
