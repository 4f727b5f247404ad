"""Finds the commits that moved a benchmark to a new level. docs/detection.md has the method.

A series goes through these modules in order:

1. `preprocess` keeps its trusted points, and takes their logarithms.
2. `hmm` gives the probability of a step at each point.
3. `changepoints` turns those into change points. `placement` holds each to the series' own values,
   `profiles` adds the jumps that come with other GPU code, and `drifts` merges slopes.
4. `filters` drops the false positives.
5. `piecewise` runs all of the above and fits a level between the change points. `residuals` reads
   the scatter around those levels.
6. `changes` decides which change points are findings, with `bimodal` for runners of two speeds and
   `causes` for changes of environment. Its `find_changes` is the entry point.
7. `groups` joins the changes of a family. The result types are in `findings`.
"""
