"""Rooms and their live matches. Nothing here knows how a client is connected."""
