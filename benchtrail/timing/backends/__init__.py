"""What the timer needs of each vendor and framework."""
