"""A comparison as JSON."""

import msgspec

from site_gen.analysis.verdicts import Comparison


def as_json(comparison: Comparison) -> str:
    document = {
        "suite": comparison.suite,
        "commit": comparison.provenance.commit.id,
        "base": comparison.base,
        "baselines": [
            {
                "machine": used.machine,
                "commit": used.commit.id,
                "date": used.date,
                "runs": used.runs,
            }
            for used in comparison.baselines
        ],
        "notes": comparison.notes,
        "rows": comparison.rows,
    }
    return msgspec.json.format(msgspec.json.encode(document)).decode() + "\n"
