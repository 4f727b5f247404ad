"""How likely a step is at each point of each stretch. docs/detection.md explains the method."""
