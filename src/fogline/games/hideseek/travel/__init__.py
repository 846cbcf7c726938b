"""Riding the railway: routes, trips, fares, and the paths that the screen draws."""
