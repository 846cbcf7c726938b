"""A bot's spies, propaganda and satellites."""
