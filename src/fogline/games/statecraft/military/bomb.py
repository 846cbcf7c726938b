"""Uranium enrichment and nuclear strikes."""

from fogline.core import Call, Refusal, Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.diplomacy import treaties
from fogline.games.statecraft.economy import opinion
from fogline.games.statecraft.economy.income import building_effect
from fogline.games.statecraft.military import battles
from fogline.games.statecraft.military.units import remove
from fogline.games.statecraft.state import City, Nation, World
from fogline.games.statecraft.tool_checks import CityId, order
from fogline.games.statecraft.world.hexes import Tile
from fogline.games.statecraft.world.land import add_condition, invalidate_output
from fogline.games.statecraft.world.names import city_name, nation_name
from fogline.games.statecraft.world.sight import explore

FULL = 100.0
WARNED = 0.5
SURVIVORS = 0.35


@order(reveals=True)
def nuclear_strike(world: World, call: Call, city_id: CityId) -> None:
    """Spend a full stockpile of uranium to wreck an enemy city that you know of: most of its
    people, its garrison, its walls and two levels of every building. Every people, your own
    too, turns against you."""
    check_strike(world, call.seat, city_id)
    city, striker = world.cities[city_id], world.nations[call.seat]
    victim = city.nation
    striker.uranium = 0.0
    # The city may have a new owner since the attacker last saw it.
    if striker.relations[victim] != "war":
        treaties.go_to_war(world, call, call.seat, victim)
    _wreck(world, call, city)
    explore(world, striker, world.grid.within(city_id, 1))
    for nation in world.living():
        horror = -30 if nation is striker else -60
        opinion.remember(world, nation.seat, call.seat, "Used the bomb", horror)
    text = f"{nation_name(call.seat)} dropped the bomb on a city of {nation_name(victim)}."
    story = f"{nation_name(call.seat)} dropped the bomb on {city_name(city_id)}."
    news.record_secret(world, "bomb", story, call.seat, victim, tile=city_id)
    everybody = tuple(range(len(world.nations)))
    news.announce(world, call, "bomb", text, call.seat, tile=city_id, alerts=everybody)


def check_strike(world: World, seat: Seat, city_id: Tile) -> None:
    nation = world.nations[seat]
    plot = nation.seen.get(city_id)
    if plot is None or not plot.town or plot.owner is None or plot.owner == seat:
        raise Refusal(
            "no_target", "You know of no foreign city there.", f"{city_id} is not such a city's id."
        )
    if nation.uranium < FULL:
        message = f"Needs a full stockpile of uranium, and yours is at {int(nation.uranium)}%."
        raise Refusal("needs_uranium", message)
    if nation.relations[plot.owner] != "war":
        raise Refusal("not_at_war", f"Declare war on {nation_name(plot.owner)} first.")


def begin_enriching(world: World, turn: Turn, city: City) -> None:
    """Other nations may hear of a nation's first enrichment centre, but never of later ones."""
    nation = world.nations[city.nation]
    if nation.has_enriched:
        return
    nation.has_enriched = True
    name = nation_name(nation.seat)
    warned = turn.random("uranium", nation.seat).random() < WARNED
    story = f"{name} began to enrich uranium, and {'the world' if warned else 'nobody'} found out."
    news.record_secret(world, "uranium", story, nation.seat, tile=city.id)
    if warned:
        others = tuple(other.seat for other in world.nations if other is not nation)
        text = f"Inspectors warn that {name} is enriching uranium."
        news.announce(world, turn, "uranium", text, nation.seat, alerts=others)


def enrich(world: World, turn: Turn, nation: Nation) -> None:
    if nation.uranium < FULL:
        gained = sum(building_effect(city, "enrichment") for city in world.cities_of(nation.seat))
        nation.uranium = min(FULL, nation.uranium + gained)
        if nation.uranium >= FULL:
            news.report(world, turn, nation.seat, "uranium", "Your bomb is ready.", review=True)


def _wreck(world: World, turn: Turn, city: City) -> None:
    city.peoples = {origin: people * SURVIVORS for origin, people in city.peoples.items()}
    city.buildings = {kind: level - 2 for kind, level in city.buildings.items() if level > 2}
    city.queue, city.walls, city.attacked_at = [], 0.0, world.hour
    units = world.nations[city.nation].units
    inside = [unit for unit in units.values() if unit.tile == city.id]
    battles.report_losses(world, turn, city.nation, city.id, inside, "to the bomb")
    for unit in inside:
        if unit.id in units:
            remove(world, unit)
    for tile in world.grid.within(city.id, 1):
        if world.plots[tile].terrain != "sea":
            add_condition(world, tile, "bombed_until")
    invalidate_output(world, city)
