"""Where results go unless told otherwise. Imports nothing, so that `--help` stays quick."""

DEFAULT_FOLDER = "gh-pages-data"
DATA_FILE = "data.js"
DEFAULT_SUITE = "Benchmark"
