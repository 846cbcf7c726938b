"""The operations that clients can request of a room. Each declares who may call it, and when."""

from fogline.server.rooms.operations import lobby, matches, models, playing
from fogline.server.rooms.operations.permissions import OPERATIONS

__all__ = ["OPERATIONS", "lobby", "matches", "models", "playing"]
