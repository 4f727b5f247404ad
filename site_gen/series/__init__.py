"""Entries into series: runs in commit order, benchmark identity, and values in base units."""
