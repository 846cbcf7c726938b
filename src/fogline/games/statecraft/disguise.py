"""For `fogline check`: a world that differs in all that one nation may not know."""

from random import Random

from msgspec.structs import replace

from fogline.core import Seat
from fogline.games.statecraft.economy import cities
from fogline.games.statecraft.military import units
from fogline.games.statecraft.records import Message
from fogline.games.statecraft.state import Campaign, Nation, Plot, Work, World
from fogline.games.statecraft.tables import TECHNOLOGIES, TERRAIN
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.sight import look_around


def disguise(world: World, seat: Seat, rng: Random) -> None:
    me = world.nations[seat]
    watched = {near for tile in me.sight for near in world.grid.within(tile, 1)}
    hidden = [tile for tile in world.grid.tiles if tile not in watched]
    _reshape_land(world, hidden, rng)
    for other in world.living():
        if other is not me:
            _change_papers(world, other, me, rng)
            _change_forces(world, other, me, hidden, rng)
    look_around(world)
    world.forget()


def _reshape_land(world: World, hidden: list[Tile], rng: Random) -> None:
    occupied = {unit.tile for nation in world.nations for unit in nation.units.values()}
    for tile in hidden:
        plot = world.plots[tile]
        if tile not in occupied and not plot.town and rng.random() < 0.4:
            terrain = rng.choice(list(TERRAIN))
            world.plots[tile] = replace(Plot(terrain), owner=plot.owner)
    world.forget()


def _change_papers(world: World, other: Nation, me: Nation, rng: Random) -> None:
    other.money += rng.randint(1, 5000)
    other.governor, other.reserve = rng.random() < 0.5, rng.randint(0, 5000)
    other.uranium = rng.uniform(0, 100)
    other.known = [name for name in TECHNOLOGIES if rng.random() < 0.5]
    other.cables.append(Message(at=world.hour, sender=other.seat, to=other.seat, said="Secret."))
    # A campaign's shift so far shows in its audience's opinion; its budget does not.
    if all((c.audience, c.subject) != (me.seat, me.seat) for c in other.campaigns):
        other.campaigns.append(Campaign(me.seat, me.seat, "smear", budget=10))
    for campaign in other.campaigns:
        campaign.budget += rng.randint(10, 500)
    other.memories[me.seat]["Unknown to them"] = rng.uniform(-30, 30)
    for city in world.cities_of(other.seat):
        city.buildings["fortress"] = rng.randint(1, 3)
        city.peoples[other.seat] = city.peoples.get(other.seat, 0.0) + rng.uniform(1, 9)
        city.queue = [Work("spy", 250, 24)]


def _change_forces(
    world: World, other: Nation, me: Nation, hidden: list[Tile], rng: Random
) -> None:
    unseen = set(hidden)
    for unit in list(other.units.values()):
        gone = (unit.kind == "spy" or unit.tile in unseen) and rng.random() < 0.5
        if gone and unit.id in other.units:
            units.remove(world, unit)
    open_land = [t for t, plot in world.plots.items() if plot.terrain != "sea" and not plot.town]
    near_me = [tile for tile in open_land if tile in me.sight]
    for tile in rng.sample(near_me, min(8, len(near_me))):
        units.enlist(world, other.seat, "spy", tile)
    for city in world.cities_of(other.seat):
        # A garrison is hidden, but one behind fallen walls would stop soldiers who walk in.
        if city.walls > 0:
            units.enlist(world, other.seat, "infantry", city.id)
    free = {t for t in unseen if world.plots[t].owner is None and t not in world.cache.at}
    if sites := [tile for tile in open_land if free.issuperset(world.grid.within(tile, 2))]:
        city = cities.found(world, other.seat, rng.choice(sites), cities.SETTLERS)
        units.enlist(world, other.seat, "armour", city.id)
