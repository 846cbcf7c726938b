"""The position from which the first mission starts. From there on the usual rules apply."""

from collections.abc import Sequence

from fogline.core import Player, Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import conduct, promises
from fogline.games.statecraft.military.units import create_unit
from fogline.games.statecraft.mission.records import NATIONS_IN_MISSION, Mission
from fogline.games.statecraft.state import City, World
from fogline.games.statecraft.tables import RESOURCES, SPIES_RESOURCE
from fogline.games.statecraft.world.hexes import Tile, distance
from fogline.games.statecraft.world.land import change_plot, invalidate_output
from fogline.games.statecraft.world.names import nation_name
from fogline.games.statecraft.world.sight import explore

MONEY = 3000.0
GARRISON = 2
RIVALS_ARMY = 10
OLD_WAR = 0.35
"""How much weight the neighbour still gives to the rival's past attack on it."""
SABOTEURS = 6
"""A false flag works less than half the time, so there are spies for several tries."""
SPIES_DISTANCE = 3
"""The spies start this many tiles from their target capital, just outside its land."""


def arrange(world: World, turn: Turn, players: Sequence[Player]) -> None:
    """The mission goes to the first seat that is not a bot's. The others play as in any match."""
    people = (seat for seat, each in enumerate(players) if each.kind.partition(":")[0] != "bot")
    player = next(people, 0)
    rival, neighbour = ((player + offset) % NATIONS_IN_MISSION for offset in (1, 2))
    world.mission = Mission(player, rival, neighbour)
    capitals = {city.nation: city for city in world.cities.values()}
    for nation in world.nations:
        nation.money = MONEY
        nation.known = ["scientific_method"]
        for capital in capitals.values():
            explore(world, nation, world.grid.within(capital.id, 4))
        for _ in range(RIVALS_ARMY if nation.seat == rival else GARRISON):
            create_unit(world, nation.seat, "infantry", capitals[nation.seat].id)
        if nation.seat != player:
            text = f"This is {nation_name(player)}'s first mission. The match ends when that does."
            news.report(world, turn, nation.seat, "mission", text)
    _ally_with_grudge(world, rival, neighbour)
    # The mine pays the army's upkeep in steel.
    capitals[rival].buildings = {"mine": 2}
    invalidate_output(world, capitals[rival])
    home = capitals[player]
    _enable_spies(world, home)
    _post_spies(world, player, home.id, capitals[rival].id, 1)
    _post_spies(world, player, home.id, capitals[neighbour].id, SABOTEURS)


def _ally_with_grudge(world: World, rival: Seat, neighbour: Seat) -> None:
    """Allies the two bots, with a grudge that ends the alliance once a promise also seems
    broken."""
    for ally, other in ((rival, neighbour), (neighbour, rival)):
        world.nations[ally].relations[other] = "alliance"
        promises.make(world, ally, other, {"no_spying": True})
    conduct.note(world, neighbour, rival, "declared_war", OLD_WAR)


def _enable_spies(world: World, home: City) -> None:
    """Gives the player spy technology, and enough high-tech that no spy wears down while they
    read."""
    nation = world.nations[home.nation]
    nation.known.append("intelligence_agencies")
    # An expensive goal, so that the player is not prompted to choose research during the mission.
    nation.goal = "counter_intelligence"
    nation.stocks[SPIES_RESOURCE] = RESOURCES[SPIES_RESOURCE].storage
    home.buildings = {"laboratory": 3}
    bare = next(tile for tile in home.tiles[1:] if world.plots[tile].feature is None)
    change_plot(world, bare, feature="rare_earths")


def _post_spies(world: World, seat: Seat, home: Tile, target: Tile, count: int) -> None:
    """Puts each spy on a separate tile, so that one click never selects them all."""
    ring = [
        tile
        for tile in world.grid.within(target, SPIES_DISTANCE)
        if distance(tile, target) == SPIES_DISTANCE
    ]
    for tile in sorted(ring, key=lambda tile: distance(tile, home))[:count]:
        create_unit(world, seat, "spy", tile)
