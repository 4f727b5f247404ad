"""One module for each tool, with a `read(file, found)` that the registry imports on demand."""
