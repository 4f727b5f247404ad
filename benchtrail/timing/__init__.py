"""Measuring one call, on a GPU or on the host."""
