"""Trials of what a long life, a crowd or a careless visitor can do to one server."""
