"""The summary's first lines as SVG in the page itself, until the script has drawn the overview."""

from collections.abc import Iterator

import numpy as np

from site_gen.series.model import Floats
from site_gen.site.payload import ListedTimeline, SiteIndex
from site_gen.site.samples import LOG_STEP
from site_gen.units import is_speed

_LINES = 4
_LEFT, _WIDTH, _TOP, _BOTTOM = 4, 192, 12, 43  # As in templates/scripts/widgets/sparkline.js.
_LEAST_SPAN = 0.1  # Of the level, so that a flat line looks flat.


def summary_previews(index: SiteIndex) -> Iterator[tuple[str, str]]:
    """A timeline's label, and the path of its chained geometric mean."""
    for timeline in index.timelines[:_LINES]:
        if len(timeline.sampled_runs) < 2:
            continue
        runs, means = np.array(timeline.sampled_runs), _chained_mean(timeline)
        middle = (means.min() + means.max()) / 2
        span = max(np.ptp(means), _LEAST_SPAN * middle)
        xs = _LEFT + _WIDTH * (runs - runs[0]) / np.ptp(runs)
        ys = (_TOP + _BOTTOM) / 2 - (means - middle) / span * (_BOTTOM - _TOP)
        yield (
            timeline.label,
            "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in zip(xs, ys, strict=True)),
        )


def _chained_mean(timeline: ListedTimeline) -> Floats:
    speeds = [each for each in timeline.benchmarks if is_speed(each.unit)]
    sums, counts = np.zeros((2, len(timeline.sampled_runs)))
    for each in speeds or timeline.benchmarks:
        if each.better and (samples := each.samples) and not samples.plain:
            spanned = np.ones(len(samples.steps))
            spanned[[0, *samples.breaks]] = 0
            own = slice(samples.first, samples.first + len(spanned))
            sums[own] += spanned * samples.steps * (1 if each.better == "higher" else -1)
            counts[own] += spanned
    logs = LOG_STEP * (sums / np.maximum(counts, 1)).cumsum()
    means: Floats = np.exp(logs - logs.max())
    return means
