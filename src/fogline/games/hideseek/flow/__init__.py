"""How a match proceeds: rounds, the hiding and the seeking, timers, the clock and the score."""
