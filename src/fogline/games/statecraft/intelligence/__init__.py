"""Spies, reports, propaganda and satellites."""
