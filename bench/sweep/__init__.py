"""Sweep files, in the schema of ROCm's rocBLAS benchmark configuration."""
