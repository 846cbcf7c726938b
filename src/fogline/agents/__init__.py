"""What drives a seat that no person holds: the bot runner, language models and the arena."""
