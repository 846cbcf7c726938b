"""Satellites, each of which maps a random spot every two days."""

from fogline.core import Call, Refusal, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.state import City, Nation, Satellite, World
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.tool_checks import CityId, order, own_city
from fogline.games.statecraft.world.names import nation_name
from fogline.games.statecraft.world.sight import explore

SWEEP_HOURS = 2 * DAY
SWEEP_RADIUS = 2


@order()
def launch_satellite(world: World, call: Call, city_id: CityId) -> None:
    """Launch a satellite, free: one for each level of the city's space launch centre. It maps a
    random spot every 2 days and makes your people proud. Every nation hears of the launch."""
    check_launch(world, own_city(world, call.seat, city_id))
    world.nations[call.seat].satellites.append(Satellite(city_id, world.hour + SWEEP_HOURS))
    text = f"{nation_name(call.seat)} launched a satellite."
    news.record_secret(world, "satellite", text, call.seat, tile=city_id)
    news.announce(world, call, "satellite", text, call.seat)


def check_launch(world: World, city: City) -> None:
    levels = city.buildings.get("space_centre", 0)
    if not levels:
        raise Refusal("needs_space_centre", "Needs a space launch centre in this city.")
    if sum(each.city_id == city.id for each in world.nations[city.nation].satellites) >= levels:
        message = "Each level of the centre allows one satellite. Build another level."
        raise Refusal("no_launch_slot", message)


def sweep(world: World, turn: Turn, nation: Nation) -> None:
    for number, satellite in enumerate(nation.satellites):
        if satellite.next_sweep <= world.hour:
            spot = turn.random("sweep", nation.seat, number).choice(world.grid.tiles)
            explore(world, nation, world.grid.within(spot, SWEEP_RADIUS))
            satellite.next_sweep += SWEEP_HOURS
            satellite.last_spot = spot
            world.cache.revision += 1
