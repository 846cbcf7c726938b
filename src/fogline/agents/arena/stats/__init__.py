"""What the results say: ratings, the difference between two players, and when to stop."""
