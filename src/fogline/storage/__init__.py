"""Keeps rooms and matches. It stores bytes, and knows nothing of what they mean."""
