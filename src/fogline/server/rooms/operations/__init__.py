"""Everything that can be asked of a room. Each operation declares who may ask for it, and when."""

from fogline.server.rooms.operations import lobby, matches, models, playing
from fogline.server.rooms.operations.permissions import OPERATIONS

__all__ = ["OPERATIONS", "lobby", "matches", "models", "playing"]
