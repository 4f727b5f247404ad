"""Running in CI: its variables, the pages branch, the GitHub API and the action."""
