"""Change points in a history. `changes` shows the pipeline."""
