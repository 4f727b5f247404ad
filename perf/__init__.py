"""Benchmarks of benchtrail itself."""
