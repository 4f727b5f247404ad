"""The bundled suites: pytest benchmarks over `kernels`."""
