"""The hardware and frameworks behind `timing.device`: NVIDIA's libraries, and CuPy for AMD."""
