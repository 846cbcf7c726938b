"""What a game declares, and what its rules are given."""
