"""Measuring one call, on a GPU or on the host. It needs no pytest.

`benchmark` is what users hold, `methods` takes the samples, `profile` says what the call did, and
`backends` talks to the hardware. Only the standard library loads until a call is measured.
"""
