"""How often findings and verdicts are right: `python -m perf.accuracy HISTORY...`."""
