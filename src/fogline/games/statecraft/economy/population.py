"""Each day's population growth, migration and unrest."""

from fogline.core import Call, Refusal
from fogline.games.statecraft.economy import opinion
from fogline.games.statecraft.economy.cities import grow_borders
from fogline.games.statecraft.economy.income import city_output, city_room, technology_effect
from fogline.games.statecraft.state import City, World
from fogline.games.statecraft.tables import POLICIES, Policy
from fogline.games.statecraft.tool_checks import NationId, order
from fogline.games.statecraft.world.hexes import distance
from fogline.games.statecraft.world.land import invalidate_output

GROWTH = 0.024
DRIFT = 0.006
"""The share of a city that leaves in a day for one that is twice as attractive."""
MOVING_DISTANCE = 6
ARRIVALS = 0.0008
"""The most that arrives each day from a neighbouring nation, as a share of the city's
population."""
BEARABLE_UNREST = 15
"""With more unrest than this, people emigrate from a border city. With less, foreigners arrive."""


@order(examples=[{"nation": 1, "policy": "welcome"}])
def set_policy(world: World, call: Call, nation: NationId, policy: Policy) -> None:
    """Choose how you treat that nation's people in your cities. Welcome gives growth and pleases
    their homeland but adds unrest; restrict does the opposite."""
    # A defeated nation's people remain as a minority, so that nation is accepted too.
    if nation == call.seat or nation >= len(world.nations):
        raise Refusal("no_such_minority", "Name another nation of this match.")
    world.nations[call.seat].policies[nation] = policy


def advance_day(world: World) -> None:
    cities = sorted(world.cities.values(), key=lambda city: city.id)
    _migrate(world, cities)
    for nation in world.living():
        opinion.fade_memories(nation)
        unrest = sum(value for _, value in opinion.national_unrest(world, nation))
        fertility = GROWTH * (1 + technology_effect(nation, "growth"))
        for city in cities:
            if city.nation == nation.seat:
                local = sum(value for _, value in opinion.local_unrest(world, city))
                city.unrest = min(opinion.MOST_UNREST, round(unrest + local))
                _grow(world, city, fertility)


def _grow(world: World, city: City, fertility: float) -> None:
    rate = fertility * max(-0.5, 1 - city.population / city_room(world, city))
    for origin, people in city.peoples.items():
        favour = _policy_factor(world, city, origin) * (1 - city.unrest / 100) if rate > 0 else 1
        city.peoples[origin] = people * (1 + rate * favour)
    invalidate_output(world, city)
    grow_borders(world, city)


def _migrate(world: World, cities: list[City]) -> None:
    """Moves people from each city to the most attractive nearby city of the same nation. Unrest
    counts twice: it reduces income, and it also reduces the city's appeal directly."""
    appeal = {
        city.id: city_output(world, city).money / city.population * (1 - city.unrest / 100)
        for city in cities
    }
    space = {city.id: max(0.0, 1 - city.population / city_room(world, city)) for city in cities}
    layout = [(city.id, city.nation) for city in cities]
    neighbours = world.cache.memoize("neighbours", layout, lambda: _neighbours(cities))
    for city in cities:
        city.migration = 0.0
    for city, near in zip(cities, neighbours, strict=True):
        best = max(near, key=lambda other: appeal[other.id], default=city)
        pull = min(1.0, appeal[best.id] / max(appeal[city.id], 0.01) - 1) * space[best.id] ** 0.5
        if pull > 0.02:
            for origin, people in city.peoples.items():
                moved = people * DRIFT * pull * _policy_factor(world, best, origin)
                if moved > 0.01:
                    city.peoples[origin] -= moved
                    best.peoples[origin] = best.peoples.get(origin, 0.0) + moved
                    city.migration -= moved
                    best.migration += moved
    for city in cities:
        _cross_border(world, city, space[city.id])


def _neighbours(cities: list[City]) -> list[list[City]]:
    return [
        [
            other
            for other in cities
            if other.nation == city.nation and 0 < distance(city.id, other.id) <= MOVING_DISTANCE
        ]
        for city in cities
    ]


def _cross_border(world: World, city: City, space: float) -> None:
    """Migration across a border depends only on this city and its visible border. If it depended on
    the foreign city, this city's figures would leak that city's secrets."""
    owners = {
        world.plots[near].owner for tile in city.tiles for near in world.grid.around[tile]
    } - {city.nation}
    calm, before = 1 - city.unrest / BEARABLE_UNREST, city.population
    for origin in sorted(owner for owner in owners if owner is not None):
        if calm > 0:
            arrivals = before * ARRIVALS * calm * space**0.5 * _policy_factor(world, city, origin)
            city.peoples[origin] = city.peoples.get(origin, 0.0) + arrivals
        else:
            city.peoples = {o: n * (1 + ARRIVALS * calm) for o, n in city.peoples.items()}
    city.migration += city.population - before


def _policy_factor(world: World, city: City, origin: int) -> float:
    if origin == city.nation:
        return 1.0
    return POLICIES[world.nations[city.nation].policies[origin]].growth
