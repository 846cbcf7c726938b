"""Sends requests in each provider's format, through pydantic-ai. Use `conversation.connect`."""
