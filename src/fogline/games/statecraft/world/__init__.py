"""The map: its grid, its generation, tile ownership and visibility."""
