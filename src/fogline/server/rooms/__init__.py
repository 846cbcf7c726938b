"""Rooms: who sits where, who is present, and what may be asked of a room."""
