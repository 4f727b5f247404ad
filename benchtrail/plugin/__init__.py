"""The pytest plugin: the `gpu_benchmark` fixture."""
