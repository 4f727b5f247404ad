"""The pipeline from results to pages: files in, files out."""
