"""Findings into a static site. `build` shows the pipeline, and `payload` what the browser reads."""
