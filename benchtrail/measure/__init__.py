"""Running benchmarks, here or at another commit."""
