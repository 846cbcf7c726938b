"""What each seat sees. Nothing reaches a player unless it is named here or by a tool."""

from fogline.games.hideseek.views.private import seat_view, secret_view
from fogline.games.hideseek.views.public import shared_view

__all__ = ["seat_view", "secret_view", "shared_view"]
