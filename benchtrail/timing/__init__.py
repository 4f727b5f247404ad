"""Measuring one call, on a GPU or on the host. It needs no pytest.

1. `benchmark` is what users hold, through the fixture or `recorder`.
2. `result.measure` shows the order: warm up, trace, sample, then host times and memory.
3. `methods` takes the samples, by the first method that can time the call.
4. `profile` says what the call did. `clocks` and `peaks` raise doubts, and `accuracy` is the error.

`session` finds the GPU, `device` is what is asked of it, and `backends` talks to the hardware.
Only the standard library loads until a call is measured.
"""
