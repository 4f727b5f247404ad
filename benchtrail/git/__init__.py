"""All talk with git."""
