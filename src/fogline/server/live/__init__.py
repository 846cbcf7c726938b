"""A match in play: its runner, clock, time-outs, bots, waits and viewers."""
