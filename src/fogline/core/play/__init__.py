"""Runs a match: calls, waiting, lockstep, views and stand-ins."""
