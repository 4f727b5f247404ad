"""GitHub's REST API: the client, comments, and the workflow that comments for a fork."""
