"""Stores rooms and matches as opaque bytes, in SQLite or PostgreSQL."""
