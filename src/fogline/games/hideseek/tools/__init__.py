"""What players call."""
