"""Generates a map with one continent, some islands, and fair starting positions.

A mirrored map would be fair too, but each nation could then infer the others' land from its own.
"""

import math
from random import Random

from fogline.games.statecraft.state import Plot
from fogline.games.statecraft.tables import Feature, Terrain
from fogline.games.statecraft.world.hexes import Grid, Tile, centre, distance, tile_at

LAND_SHARE = 0.56
TRIES = 6
FAIR_ENOUGH = 0.9

_FEATURE_ODDS: dict[Terrain, dict[Feature, float]] = {
    "plains": {"farmland": 0.16, "oil": 0.06, "ruins": 0.015},
    "forest": {"rare_earths": 0.08, "oil": 0.03, "ruins": 0.025},
    "hills": {"ore": 0.24, "rare_earths": 0.08},
    "mountains": {"ore": 0.25, "rare_earths": 0.1},
    "sea": {},
}
_PLAINS, _FOREST, _FARM = Plot("plains"), Plot("forest"), Plot("plains", "farmland")
_HOME_RINGS = (
    [_PLAINS],
    [_FARM, _FARM, _PLAINS, _FOREST, Plot("plains", "oil"), Plot("hills", "ore")],
    [*[_PLAINS] * 6, *[_FOREST] * 3, *[Plot("hills")] * 2, Plot("forest", "rare_earths")],
)


def generate(
    grid: Grid, nations: int, spread: float, rng: Random
) -> tuple[dict[Tile, Plot], list[Tile]]:
    """Returns the plots and each nation's starting tile. `spread`, from 0 to 1, is how far the
    starts are from the centre."""
    starts = _starts(grid, nations, spread, rng)
    land: set[Tile] = set()
    fairness = -1.0
    for _ in range(TRIES):
        tried = _continent(grid, starts, rng)
        if (evenness := _fairness(tried, starts)) > fairness:
            land, fairness = tried, evenness
        if fairness >= FAIR_ENOUGH:
            break
    islands = _islands(grid, land, nations + 2, rng)
    plots = _add_terrain(grid, land.union(*islands), rng)
    for island in islands:
        plots[island[0]] = Plot("plains", "ruins")
    for start in starts:
        for steps, ring in enumerate(_HOME_RINGS):
            tiles = [tile for tile in grid.within(start, 2) if distance(start, tile) == steps]
            plots.update(zip(tiles, rng.sample(ring, len(ring)), strict=True))
    return plots, starts


def _starts(grid: Grid, nations: int, spread: float, rng: Random) -> list[Tile]:
    turned = rng.uniform(-0.4, 0.4) if nations == 2 else rng.uniform(0, math.tau)
    angles = [turned + math.tau * index / nations for index in range(nations)]
    starts = [
        tile_at(
            round((grid.width - 1) / 2 * (1 + spread * math.cos(angle))),
            round((grid.height - 1) / 2 * (1 + spread * math.sin(angle))),
        )
        for angle in angles
    ]
    rng.shuffle(starts)
    return starts


def _continent(grid: Grid, starts: list[Tile], rng: Random) -> set[Tile]:
    """The continent's tiles: a random shape, plus land around each start and a land bridge from
    each start to the centre."""
    middle = tile_at(grid.width // 2, grid.height // 2)
    middle_x, middle_y = centre(middle)
    coarse, fine = _noise(grid, 6, rng), _noise(grid, 2.5, rng)
    height = {}
    for tile in grid.tiles:
        x, y = centre(tile)
        outward = abs(x / middle_x - 1) ** 2.6 + abs(y / middle_y - 1) ** 2.6
        inland = len(grid.around[tile]) == 6
        height[tile] = coarse[tile] + 0.5 * fine[tile] - 0.9 * outward if inland else -9
    land = set(sorted(height, key=height.__getitem__)[-int(len(height) * LAND_SHARE) :])
    for start in starts:
        land.update(grid.within(start, 3))
        tile = start
        while tile != middle:
            tile = min(grid.around[tile], key=lambda near: distance(near, middle))
            land.update(grid.within(tile, 1))
    joined, edge = {middle}, [middle]
    while edge:
        fresh = [near for near in grid.around[edge.pop()] if near in land and near not in joined]
        joined.update(fresh)
        edge += fresh
    return joined


def _fairness(land: set[Tile], starts: list[Tile]) -> float:
    """Assigns each tile to its nearest start, and returns the smallest share divided by the
    largest."""
    shares = dict.fromkeys(starts, 0)
    for tile in land:
        shares[min(starts, key=lambda start: distance(start, tile))] += 1
    return min(shares.values()) / max(shares.values())


def _islands(grid: Grid, land: set[Tile], count: int, rng: Random) -> list[list[Tile]]:
    shore = {near for tile in land for near in grid.within(tile, 1)}
    islands: list[list[Tile]] = []
    for heart in rng.sample(grid.tiles, len(grid.tiles)):
        if len(islands) < count and heart not in shore and len(grid.around[heart]) == 6:
            beside = [t for t in grid.around[heart] if t not in shore and len(grid.around[t]) == 6]
            islands.append([heart, *rng.sample(beside, min(len(beside), rng.randint(1, 4)))])
            shore.update(grid.within(heart, 4))
    return islands


def _add_terrain(grid: Grid, land: set[Tile], rng: Random) -> dict[Tile, Plot]:
    relief, damp = _noise(grid, 2.6, rng), _noise(grid, 3.2, rng)
    by_relief = sorted(sorted(land), key=lambda tile: relief[tile] + rng.random() * 0.15)
    low, high = int(len(land) * 0.76), int(len(land) * 0.93)
    by_damp = sorted(by_relief[:low], key=lambda tile: damp[tile] + rng.random() * 0.25)
    dry = int(low * 0.68)
    kinds: dict[Terrain, list[Tile]] = {
        "plains": by_damp[:dry],
        "forest": by_damp[dry:],
        "hills": by_relief[low:high],
        "mountains": by_relief[high:],
    }
    plots = dict.fromkeys(grid.tiles, Plot("sea"))
    for terrain, tiles in kinds.items():
        odds = _FEATURE_ODDS[terrain]
        choices = [Plot(terrain), *(Plot(terrain, feature) for feature in odds)]
        weights = [1 - sum(odds.values()), *odds.values()]
        plots.update(zip(tiles, rng.choices(choices, weights, k=len(tiles)), strict=True))
    return plots


def _noise(grid: Grid, scale: float, rng: Random) -> dict[Tile, float]:
    """Smooth values from 0 to 1, with hills about `scale` tiles across."""
    columns, rows = int(grid.width / scale) + 3, int(grid.height / scale) + 3
    lattice = [[rng.random() for _ in range(columns)] for _ in range(rows)]
    values = {}
    for tile in grid.tiles:
        x, y = centre(tile)
        (column, across), (row, down) = divmod(x / scale, 1), divmod(y / scale, 1)
        upper, lower, left = lattice[int(row)], lattice[int(row) + 1], int(column)
        top = upper[left] + (upper[left + 1] - upper[left]) * across
        bottom = lower[left] + (lower[left + 1] - lower[left]) * across
        values[tile] = top + (bottom - top) * down
    return values
