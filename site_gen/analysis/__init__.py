"""Changes and verdicts: series in, findings out."""
