"""Builds the world at the start of a match."""

from random import Random

from fogline.core import Seat, Setup, Turn
from fogline.games.statecraft.diplomacy import chat
from fogline.games.statecraft.economy import cities
from fogline.games.statecraft.economy.income import national_output
from fogline.games.statecraft.military.pathfinding import find_path
from fogline.games.statecraft.military.units import create_unit
from fogline.games.statecraft.mission import starting_position
from fogline.games.statecraft.settings import StatecraftSettings
from fogline.games.statecraft.state import Nation, World
from fogline.games.statecraft.tables import RESOURCES, TECHNOLOGIES, Technology, UnitKind
from fogline.games.statecraft.world import generation
from fogline.games.statecraft.world.hexes import Tile, distance, grid
from fogline.games.statecraft.world.land import invalidate_output
from fogline.games.statecraft.world.sight import explore, update_sight

_MAP_SIZES = {
    "standard": {2: (36, 24), 3: (40, 28), 4: (44, 30), 5: (48, 32), 6: (48, 32)},
    "developed": {2: (28, 20), 3: (30, 22), 4: (34, 24), 5: (38, 26), 6: (40, 28)},
    "mission": {3: (20, 20)},
}
_SPREAD = {"standard": 0.54, "developed": 0.42, "mission": 0.45}
_FIRST_UNITS: tuple[UnitKind, ...] = ("infantry", "infantry", "settler")
_DEVELOPED_KNOWLEDGE: tuple[Technology, ...] = (
    "agriculture",
    "scientific_method",
    "engineering",
    "navigation",
    "banking",
    "electricity",
    "ballistics",
    "radio",
    "rocketry",
)
MINORITY_SHARE = 0.08
FIRST_MONEY = 1200.0
FIRST_SCIENCE = 100.0
"""Enough science to discover one technology immediately."""


def set_up(setup: Setup[StatecraftSettings], turn: Turn) -> World:
    settings, count = setup.settings, len(setup.players)
    width, height = _MAP_SIZES[settings.start][count]
    spread = _SPREAD[settings.start] + (0.06 if count > 3 else 0)
    rng = Random(turn.random("map").getrandbits(128))
    plots, starts = generation.generate(grid(width, height), count, spread, rng)
    world = World(
        width=width,
        height=height,
        last_day=settings.last_day,
        research_pace=settings.research_pace,
        spy_detection=settings.spy_detection,
        plots=plots,
        nations=[new_nation(seat, player.name, count) for seat, player in enumerate(setup.players)],
    )
    for nation, start in zip(world.nations, starts, strict=True):
        _found_capital(world, nation, start, 650.0 if settings.start == "developed" else 400.0)
        if settings.start != "mission":
            for kind in _FIRST_UNITS:
                create_unit(world, nation.seat, kind, start)
    if settings.start == "mission":
        starting_position.arrange(world, turn, setup.players)
    elif settings.start == "developed":
        _develop(world, starts)
    for nation in world.nations:
        nation.mean_output = national_output(world, nation.seat).money
    update_sight(world)
    return world


def rename(world: World, seat: Seat, name: str) -> None:
    chat.sign_past_messages(world, seat, name)
    world.nations[seat].player = name


def new_nation(seat: Seat, player: str, count: int) -> Nation:
    return Nation(
        seat=seat,
        player=player,
        relations=[None if other == seat else "peace" for other in range(count)],
        policies=["tolerate"] * count,
        memories=[{} for _ in range(count)],
        conduct=[{} for _ in range(count)],
        stocks={resource: row.storage / 4 for resource, row in RESOURCES.items()},
    )


def _found_capital(world: World, nation: Nation, tile: Tile, people: float) -> None:
    capital = cities.found(world, nation.seat, tile, people, capital=True)
    each = people * MINORITY_SHARE / (len(world.nations) - 1)
    capital.peoples = {other.seat: each for other in world.nations}
    capital.peoples[nation.seat] = people * (1 - MINORITY_SHARE)
    nation.money, nation.science = FIRST_MONEY, FIRST_SCIENCE
    explore(world, nation, world.grid.within(tile, 5))


def _develop(world: World, starts: list[Tile]) -> None:
    """Gives each nation three cities, the science for intelligence agencies, and an explored route
    to every capital."""
    for nation in [*world.nations, *reversed(world.nations)]:
        start = starts[nation.seat]
        explore(world, nation, world.grid.within(start, 6))
        sites = cities.good_sites(world, nation.seat, start)
        if sites := [site for site in sites if _is_free(world, site)]:
            town = cities.found(world, nation.seat, sites[0], 300.0)
            town.buildings = {"factory": 1, "mine": 1}
            invalidate_output(world, town)
            create_unit(world, nation.seat, "infantry", town.id)
    for nation, start in zip(world.nations, starts, strict=True):
        capital = world.cities[start]
        capital.buildings = {"factory": 1, "power_plant": 1, "laboratory": 2, "space_centre": 1}
        invalidate_output(world, capital)
        nation.known = list(_DEVELOPED_KNOWLEDGE)
        nation.science = float(TECHNOLOGIES["intelligence_agencies"].cost)
        nation.money = 4000.0
        for other in starts:
            road = find_path(
                world.grid, lambda t: 4 * (world.plots[t].terrain != "sea"), start, other
            )
            explore(world, nation, (t for step in road or () for t in world.grid.within(step, 2)))


def _is_free(world: World, site: Tile) -> bool:
    unowned = all(world.plots[tile].owner is None for tile in world.grid.within(site, 1))
    return unowned and all(distance(site, other) >= cities.SPACING for other in world.cities)
