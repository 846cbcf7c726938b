"""Read-only tools that describe a tile, a city, an area, or one topic of the nation's affairs."""

from typing import Annotated, Literal

from pydantic import Field

from fogline.core import Call, Json, tool
from fogline.games.statecraft.economy import cities, opinion, production
from fogline.games.statecraft.economy.income import tile_yield
from fogline.games.statecraft.intelligence import supplies
from fogline.games.statecraft.military import bomb
from fogline.games.statecraft.military.combat import TRENCH_COVER
from fogline.games.statecraft.state import City, Plot, World
from fogline.games.statecraft.tables import (
    BUILDINGS,
    FEATURES,
    TERRAIN,
    UNITS,
    BuildingKind,
    UnitKind,
    day_of,
)
from fogline.games.statecraft.tool_checks import CityId, TileId, on_map, own_city, why_not
from fogline.games.statecraft.views import digest, panels, scene
from fogline.games.statecraft.views.result_types import (
    Card,
    Choice,
    CityReadout,
    Survey,
    TileReadout,
)
from fogline.games.statecraft.world.land import CONDITION_DAYS, city_owning
from fogline.games.statecraft.world.names import city_name, nation_name
from fogline.games.statecraft.world.sight import place_name

Topic = Literal[
    "cities",
    "units",
    "foreign",
    "technologies",
    "politics",
    "spies",
    "reports",
    "news",
    "chat",
    "diplomacy",
]
LINES_READ = 20

_CONDITION_NAMES = {
    "trenches_until": "Trenches",
    "pillaged_until": "Pillaged",
    "sabotaged_until": "Sabotaged",
    "bombed_until": "Bombed",
}


@tool(reads=True, examples=[{"tile": 1014}])
def inspect_tile(world: World, call: Call, tile: TileId) -> TileReadout:
    """What you know of a tile. For one of your own, its yield with every factor."""
    nation = world.nations[call.seat]
    plot = nation.seen.get(on_map(world, tile))
    where = place_name(world, call.seat, tile)
    readout = TileReadout(
        tile=tile,
        fog="in_sight" if tile in nation.sight else "explored" if plot else "unexplored",
        where=where[0].upper() + where[1:],
        terrain=plot.terrain if plot else None,
        feature=plot.feature if plot else None,
        owner=plot.owner if plot else None,
        notes=_notes(plot) if plot else [],
        output=None,
        strike=None,
    )
    if plot and plot.town and (until := supplies.cut_until(world, nation.seen, tile)) > world.hour:
        cut = f"Its supplies are cut until day {day_of(until)}: it has a quarter less cover."
        readout["notes"].append(cut)
    city = city_owning(world, tile)
    if city and city.nation == call.seat:
        readout["output"] = tile_yield(world, city, tile)
    elif plot and plot.town and nation.uranium:
        readout["strike"] = Choice(
            why_not=why_not(lambda: bomb.check_strike(world, call.seat, tile))
        )
    return readout


@tool(reads=True)
def inspect_city(world: World, call: Call, city_id: CityId) -> CityReadout:
    """One of your cities in full, with the price of all that it can train and build."""
    city = own_city(world, call.seat, city_id)
    national = opinion.national_unrest(world, world.nations[call.seat])
    return CityReadout(
        city=panels.city_view(world, city),
        unrest=panels.causes_view([*national, *opinion.local_unrest(world, city)]),
        train=[_unit_card(world, city, kind) for kind in UNITS],
        build=[_building_card(world, city, kind) for kind in BUILDINGS],
    )


@tool(reads=True, examples=[{"tile": 1014, "radius": 2}])
def survey(
    world: World, call: Call, tile: TileId, radius: Annotated[int, Field(ge=0, le=4)] = 2
) -> Survey:
    """The explored tiles around a tile, nearest first, and the best sites for a city near it."""
    seen = world.nations[call.seat].seen
    near = world.grid.within(on_map(world, tile), radius)
    return Survey(
        tiles=[_tile_line(each, seen[each]) for each in near if each in seen],
        city_sites=cities.good_sites(world, call.seat, tile),
    )


@tool(reads=True, examples=[{"topic": "politics"}])
def read_desk(world: World, call: Call, topic: Topic) -> Json:
    """More on one topic than your view holds. In reports and chat, `said` is a player's words."""
    details = panels.desk_scene(world, world.nations[call.seat])
    seen = scene.seat_scene(world, call.seat)
    abroad = [town for town in seen["towns"].values() if town["nation"] != call.seat]
    topics: dict[Topic, Json] = {
        "cities": [digest.city_line(city) for city in details["cities"].values()],
        "units": [digest.stack_line(stack) for stack in digest.stacks_of(seen["units"].values())],
        "foreign": [
            *map(digest.town_line, abroad),
            *map(digest.foreign_line, seen["foreign"].values()),
        ],
        "technologies": details["technologies"],
        "politics": details["politics"],
        "spies": details["spies"],
        "reports": details["reports"],
        "news": [digest.news_line(line) for line in details["news"][-LINES_READ:]],
        "diplomacy": details["relations"],
        "chat": details["chat"][-LINES_READ:],
    }
    return {topic: topics[topic]}


def _unit_card(world: World, city: City, kind: UnitKind) -> Card:
    work = production.unit_work(world, city, kind)
    reason = why_not(lambda: production.check_training(world, city, kind))
    return Card(item=kind, level=None, cost=work.cost, hours=work.hours, why_not=reason)


def _building_card(world: World, city: City, kind: BuildingKind) -> Card:
    work = production.building_work(city, kind)
    level = min(production.next_level(city, kind), BUILDINGS[kind].levels)
    reason = why_not(lambda: production.check_building(world, city, kind))
    return Card(item=kind, level=level, cost=work.cost, hours=work.hours, why_not=reason)


def _notes(plot: Plot) -> list[str]:
    row = TERRAIN[plot.terrain]
    notes = [FEATURES[plot.feature].text] if plot.feature else []
    if not plot.town and plot.terrain != "sea":
        notes.append(f"Infantry enter it in {row.hours} hours.")
        cover = row.cover * (TRENCH_COVER if plot.trenches_until else 1)
        notes += [f"Defenders have {cover - 1:.0%} more cover."] * (cover > 1)
    for condition in CONDITION_DAYS:
        if until := getattr(plot, condition):
            notes.append(f"{_CONDITION_NAMES[condition]} until day {day_of(until)}.")
    return notes


def _tile_line(tile: int, plot: Plot) -> str:
    words = [str(tile), f"city {city_name(tile)}" if plot.town else plot.terrain, plot.feature]
    words.append(None if plot.owner is None else nation_name(plot.owner))
    words += [
        _CONDITION_NAMES[condition].lower()
        for condition in CONDITION_DAYS
        if getattr(plot, condition)
    ]
    return " ".join(filter(None, words))
