"""benchtrail's commands beside their baselines, on generated histories: `python -m perf.scale`."""
