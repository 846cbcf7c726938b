"""Requests in each provider's own format, through pydantic-ai. Reach it by `exchange.connect`."""
