"""Statistics: ratings, the difference between two players, and when to stop early."""
