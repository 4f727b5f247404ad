"""benchtrail."""
