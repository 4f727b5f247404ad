"""What runs in a worker process: pytest or a user's script, and the channel back to benchtrail."""
