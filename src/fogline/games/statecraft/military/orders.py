"""Orders to units. Each order has a separate check, which `list_orders` also runs to explain why
the order is unavailable."""

from typing import Annotated

from pydantic import Field

from fogline.core import Call, Refusal, Seat
from fogline.games.statecraft import news
from fogline.games.statecraft.economy import cities, opinion
from fogline.games.statecraft.military import movement, units
from fogline.games.statecraft.military.combat import targets_in_range
from fogline.games.statecraft.state import Unit, World
from fogline.games.statecraft.tables import UNITS
from fogline.games.statecraft.tool_checks import TileId, UnitIds, on_map, order, own_units
from fogline.games.statecraft.views.result_types import Marching
from fogline.games.statecraft.views.view_types import RouteView
from fogline.games.statecraft.world.hexes import Tile, distance
from fogline.games.statecraft.world.land import add_condition
from fogline.games.statecraft.world.names import nation_name
from fogline.games.statecraft.world.sight import place_name

DIGGING_HOURS = 12
LOOT = 150

Site = Annotated[TileId | None, Field(description="Leave it out to found it where it stands.")]


@order(examples=[{"unit_ids": [10], "tile": 1014}])
def move(world: World, call: Call, unit_ids: UnitIds, tile: TileId) -> Marching:
    """Send units to a tile, explored or not. Those on one tile keep together. Soldiers attack
    any enemy in their way, and capture an enemy city that they are sent to. Passengers go ashore
    if their launch is next to land."""
    plans = plan_moves(world, own_units(world, call.seat, unit_ids), tile)
    for party, route in plans:
        movement.start_route(party, route, "moving")
    return slowest(plans)


@order(examples=[{"unit_ids": [10]}])
def halt(world: World, call: Call, unit_ids: UnitIds) -> None:
    """Stop whatever the units are doing."""
    for unit in own_units(world, call.seat, unit_ids):
        units.halt(unit)


@order(examples=[{"unit_ids": [10]}])
def explore(world: World, call: Call, unit_ids: UnitIds) -> None:
    """The units keep walking to the nearest unexplored tile; soldiers also search ruins."""
    for party, route in plan_explorers(world, own_units(world, call.seat, unit_ids)):
        movement.start_route(party, route, "exploring")


@order()
def found_city(world: World, call: Call, unit_ids: UnitIds, tile: Site = None) -> None:
    """A settler walks to the tile and founds a city: at least 4 tiles from your others, and not
    next to foreign land. survey suggests sites."""
    settler = settler_among(own_units(world, call.seat, unit_ids))
    if tile is None or tile == settler.tile:
        cities.settle(world, call, settler)
    else:
        cities.check_site(world, call.seat, on_map(world, tile))
        movement.start_route([settler], movement.plan(world, [settler], tile), "settling")


@order()
def bombard(world: World, call: Call, unit_ids: UnitIds, tile: TileId) -> None:
    """Artillery and destroyers fire on an enemy within 2 tiles until it is gone. When idle, they
    fire on the nearest by themselves."""
    guns = guns_among(own_units(world, call.seat, unit_ids))
    guns = [gun for gun in guns if tile in targets_in_range(world, gun)]
    if not guns:
        raise Refusal("no_target", "You see no enemy in range on that tile.")
    for gun in guns:
        units.halt(gun)
        gun.doing, gun.target = "bombarding", tile


@order()
def pillage(world: World, call: Call, unit_ids: UnitIds) -> None:
    """Soldiers on an enemy's tile take 150 million, and cut its yield to a quarter for 10 days."""
    for tile, victim in pillageable(world, own_units(world, call.seat, unit_ids)).items():
        add_condition(world, tile, "pillaged_until")
        world.nations[call.seat].money += LOOT
        opinion.remember(world, victim, call.seat, "Pillaged our land", -4)
        text = f"{nation_name(call.seat)} pillaged your land {place_name(world, victim, tile)}."
        news.report(world, call, victim, "pillage", text, tile=tile, nation=call.seat, review=True)


@order()
def dig_trenches(world: World, call: Call, unit_ids: UnitIds) -> None:
    """Soldiers dig for 12 hours. For 20 days the tile then gives half as much cover again, and
    yields a fifth less."""
    for unit in diggers(world, own_units(world, call.seat, unit_ids)):
        units.halt(unit)
        unit.doing, unit.due = "digging", world.hour + DIGGING_HOURS


@order()
def board(world: World, call: Call, unit_ids: UnitIds, launch_id: int) -> None:
    """Put infantry or spies aboard your launch, on their tile or next to it. It holds four."""
    party = own_units(world, call.seat, unit_ids)
    [launch] = own_units(world, call.seat, [launch_id])
    check_boarding(world, party, launch)
    for unit in party:
        unit.aboard = launch.id
        units.halt(unit)
        units.place(world, unit, launch.tile)


@order()
def disband(world: World, call: Call, unit_ids: UnitIds) -> None:
    """Dismiss units for good, to save their upkeep. A launch's passengers go with it."""
    for unit in own_units(world, call.seat, unit_ids):
        if unit.id in world.nations[call.seat].units:
            units.remove(world, unit)


Plans = list[tuple[movement.Party, RouteView]]


def plan_moves(world: World, chosen: list[Unit], tile: Tile) -> Plans:
    on_map(world, tile)
    return [(party, movement.plan(world, party, tile)) for party in _travellers(chosen)]


def slowest(plans: Plans) -> Marching:
    route = max((route for _, route in plans), key=lambda route: route["times"][-1])
    return Marching(route=route, arrives=route["times"][-1])


def plan_explorers(world: World, chosen: list[Unit]) -> Plans:
    plans = [(party, movement.plan_exploring(world, party)) for party in _travellers(chosen)]
    if not any(route for _, route in plans):
        raise Refusal("all_explored", "There is nothing left to explore within their reach.")
    return [(party, route) for party, route in plans if route]


def settler_among(chosen: list[Unit]) -> Unit:
    for unit in chosen:
        if unit.kind == "settler":
            return unit
    raise Refusal("needs_settler", "Only a settler can found a city.")


def guns_among(chosen: list[Unit]) -> list[Unit]:
    if guns := [unit for unit in chosen if UNITS[unit.kind].range]:
        return guns
    raise Refusal("needs_guns", "Only artillery and destroyers can bombard.")


def pillageable(world: World, chosen: list[Unit]) -> dict[Tile, Seat]:
    found = {}
    for unit in _soldiers_ashore(chosen):
        plot = world.plots[unit.tile]
        relations = world.nations[unit.nation].relations
        if plot.owner is not None and relations[plot.owner] == "war" and not plot.pillaged_until:
            found[unit.tile] = plot.owner
    if not found:
        raise Refusal("nothing_to_pillage", "Needs an enemy's tile that is not yet pillaged.")
    return found


def diggers(world: World, chosen: list[Unit]) -> list[Unit]:
    plots = world.plots
    soldiers = _soldiers_ashore(chosen)
    if found := [u for u in soldiers if not (plots[u.tile].town or plots[u.tile].trenches_until)]:
        return found
    raise Refusal("cannot_dig", "Needs open ground, with no city and no trenches.")


def check_boarding(world: World, party: list[Unit], launch: Unit) -> None:
    room = UNITS[launch.kind].carries
    if not room or not all(UNITS[unit.kind].boards for unit in party):
        raise Refusal("cannot_board", "Only infantry and spies can board, and only a launch.")
    if any(distance(unit.tile, launch.tile) > 1 for unit in party):
        raise Refusal("too_far", "Needs your launch on the same tile or the next.")
    if len({unit.id for unit in party + units.passengers(world, launch)}) > room:
        raise Refusal("launch_full", f"A launch holds {room}.")


def _travellers(chosen: list[Unit]) -> list[movement.Party]:
    """Groups the units that move. Passengers selected together with their launch stay aboard."""
    ids = {unit.id for unit in chosen}
    return movement.parties([unit for unit in chosen if unit.aboard not in ids])


def _soldiers_ashore(chosen: list[Unit]) -> list[Unit]:
    if found := [unit for unit in chosen if unit.kind in units.SOLDIERS and unit.aboard is None]:
        return found
    raise Refusal("needs_soldiers", "Only soldiers on land can do this.")
