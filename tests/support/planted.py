"""Timelines with planted answers, for the tests of detection."""

import numpy as np

from site_gen.analysis.detect.changes import find_changes
from site_gen.model import Commit, Entry, Measurement, Provenance
from site_gen.series.build import build_timelines
from site_gen.settings import Settings
from tests.support.histories import START, sha

NO_SETTINGS = Settings()


def noisy(levels, lengths=1, *, noise=0.01, seed=0):
    """Each level for its length of runs, with relative noise."""
    clean = np.repeat(np.array(levels, dtype=float), lengths)
    return clean * np.random.default_rng(seed).lognormal(0, noise, len(clean))


def findings_of(columns, settings=NO_SETTINGS, *, unit="ms", tool="customSmallerIsBetter"):
    """`columns` is one benchmark's values, or maps names to values. NaN is a gap."""
    columns = columns if isinstance(columns, dict) else {"kernel": columns}
    entries = [
        Entry(
            "Benchmark",
            Provenance(Commit(sha(run))),
            START + run,
            tool,
            [Measurement(name, float(v), unit) for name, v in zip(columns, row, strict=True)],
        )
        for run, row in enumerate(zip(*columns.values(), strict=True))
    ]
    return findings_in(entries, settings)


def findings_in(entries, settings=NO_SETTINGS):
    (timeline,) = build_timelines(entries, settings)
    return find_changes(timeline, settings)


def steps(findings):
    return [(change.run, change.kind) for change in findings.changes]


def only_fit(findings):
    (fit,) = findings.fits.values()
    return fit
