"""Findings into pages. `build` shows the pipeline; `urls` is all that a link to a page needs."""
