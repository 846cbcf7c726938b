"""A live match: its runner, clock, timeouts, bots, blocked `wait` calls and viewers."""
