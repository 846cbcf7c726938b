"""The map: its hexes, how it is made, who owns it and who sees it."""
