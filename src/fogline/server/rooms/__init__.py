"""Rooms: their seats, who is present, and the operations that clients can request."""
