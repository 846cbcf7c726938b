"""A sabotage next to a city cuts its supplies, which weakens its defence."""

from collections.abc import Mapping

from fogline.games.statecraft.state import Plot, World
from fogline.games.statecraft.tables import Hour
from fogline.games.statecraft.world.hexes import Tile

COVER_WITHOUT_SUPPLIES = 0.75


def cut_until(world: World, plots: Mapping[Tile, Plot], city: Tile) -> Hour:
    """When the city's supplies return, or 0 if they are not cut. `plots` is either the real map or
    a nation's memory of it."""
    around = (plots[tile] for tile in world.grid.around[city] if tile in plots)
    return max((plot.sabotaged_until for plot in around), default=0)


def cover_factor(world: World, city: Tile) -> float:
    return COVER_WITHOUT_SUPPLIES if cut_until(world, world.plots, city) else 1.0
