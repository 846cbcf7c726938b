"""Fogline hosts real-time, hidden-information games."""
