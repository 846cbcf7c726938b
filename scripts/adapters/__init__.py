"""Each adapter of the environment, run against its real framework."""
