"""Verdicts on one new run. `judge` shows the pipeline."""
