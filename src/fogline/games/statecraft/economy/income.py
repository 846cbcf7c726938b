"""The output of tiles and cities, the upkeep of units, and each hour's income."""

from fogline.core import Seat, Turn
from fogline.games.statecraft import news
from fogline.games.statecraft.military.units import remove
from fogline.games.statecraft.state import City, Land, Nation, Output, Plot, World
from fogline.games.statecraft.tables import (
    BUILDINGS,
    DAY,
    FEATURES,
    RESOURCES,
    TECHNOLOGIES,
    TERRAIN,
    UNITS,
    Effect,
    Feature,
    Resource,
)
from fogline.games.statecraft.views.result_types import Factor, TileYield
from fogline.games.statecraft.world.hexes import Tile, distance
from fogline.games.statecraft.world.names import item_name

CENTRE_ROOM = 5.0
OUTSKIRTS_ROOM = 0.2
PEOPLE_PER_ROOM = 20.0
PILLAGED = 0.25
ENTRENCHED = 0.8
DEPOSIT_BONUS = 0.5
BASE_SCIENCE = 18.0
PEOPLE_PER_SCIENCE = 200.0
WEAR = 10.0
OUTPUT_MEMORY_DAYS = 20

Factors = list[tuple[str, float]]


def technology_effect(nation: Nation, effect: Effect) -> float:
    return sum(TECHNOLOGIES[known].effects.get(effect, 0.0) for known in nation.known)


def building_effect(city: City, effect: Effect) -> float:
    levels = city.buildings.items()
    return sum(BUILDINGS[kind].effects.get(effect, 0.0) * level for kind, level in levels)


def tile_room(plot: Plot, steps: int) -> float:
    """The tile's weight when a city's people are spread over its tiles. `steps` is its distance
    from the city."""
    if steps == 0:
        return CENTRE_ROOM
    room = TERRAIN[plot.terrain].room * (FEATURES[plot.feature].room if plot.feature else 1)
    return room * (OUTSKIRTS_ROOM if steps > 1 else 1)


def city_room(world: World, city: City) -> float:
    bonus = technology_effect(world.nations[city.nation], "room")
    return _land(world, city).room * PEOPLE_PER_ROOM * (1 + bonus)


def tile_yield(world: World, city: City, tile: Tile) -> TileYield:
    """A tile's yield with each factor, for display. `city_output` applies the same factors."""
    plot = world.plots[tile]
    people = city.population * tile_room(plot, distance(city.id, tile)) / _land(world, city).room
    factors = [_terrain_factor(plot), *_city_factors(world, city), *_damage_factors(plot)]
    resources = (
        _deposit_yield(city, plot.feature, _product(_damage_factors(plot))) if plot.feature else {}
    )
    return TileYield(
        city_id=city.id,
        people=round(people, 1),
        factors=[Factor(label=label, times=round(times, 3)) for label, times in factors],
        money=round(people * _product(factors), 1),
        resources={resource: round(amount, 1) for resource, amount in resources.items()},
    )


def city_output(world: World, city: City) -> Output:
    output = world.cache.city_output.get(city.id)
    if output is None:
        land, population = _land(world, city), city.population
        capital = world.plots[city.id].capital
        resources = {name: row.from_capital * capital for name, row in RESOURCES.items()}
        for kind, level in city.buildings.items():
            for resource, amount in BUILDINGS[kind].yields.items():
                resources[resource] += amount * level
        for feature, working in land.deposits.items():
            for resource, amount in _deposit_yield(city, feature, working).items():
                resources[resource] += amount
        output = world.cache.city_output[city.id] = Output(
            money=population * land.worth * _product(_city_factors(world, city)),
            resources=resources,
            science=population / PEOPLE_PER_SCIENCE + building_effect(city, "science"),
        )
    return output


def national_output(world: World, seat: Seat) -> Output:
    output = world.cache.output.get(seat)
    if output is None:
        parts = [city_output(world, city) for city in world.cities_of(seat)]
        science = BASE_SCIENCE + sum(part.science for part in parts) if parts else 0.0
        output = world.cache.output[seat] = Output(
            money=sum(part.money for part in parts),
            resources={name: sum(part.resources[name] for part in parts) for name in RESOURCES},
            science=science * world.research_pace,
        )
    return output


def upkeep(world: World, seat: Seat) -> dict[Resource, float]:
    total = world.cache.upkeep.get(seat)
    if total is None:
        total = world.cache.upkeep[seat] = dict.fromkeys(RESOURCES, 0.0)
        for unit in world.nations[seat].units.values():
            for resource, amount in UNITS[unit.kind].upkeep.items():
                total[resource] += amount
    return total


def collect(world: World, nation: Nation) -> None:
    """Adds one hour's income, and deducts one hour's upkeep."""
    output, costs = national_output(world, nation.seat), upkeep(world, nation.seat)
    nation.money += output.money / DAY
    for resource, row in RESOURCES.items():
        stock = nation.stocks[resource] + (output.resources[resource] - costs[resource]) / DAY
        # A deal can raise a stock above the storage limit. The excess is kept, but can't grow.
        room = max(float(row.storage), nation.stocks[resource])
        nation.stocks[resource] = 0.0 if stock < 0 else min(stock, room)


def settle_upkeep(world: World, turn: Turn, nation: Nation) -> None:
    """Updates the average output, and damages units in proportion to their unpaid upkeep."""
    output, costs = national_output(world, nation.seat), upkeep(world, nation.seat)
    nation.mean_output += (output.money - nation.mean_output) / OUTPUT_MEMORY_DAYS
    unpaid = {
        resource: 1 - output.resources[resource] / cost
        for resource, cost in costs.items()
        if nation.stocks[resource] <= 0 and cost > output.resources[resource]
    }
    for resource in unpaid:
        if resource not in nation.short_of:
            text = f"{RESOURCES[resource].name} has run out. Units that need it are wearing down."
            news.report(world, turn, nation.seat, "shortage", text, alert=True)
    nation.short_of = list(unpaid)
    for unit in list(nation.units.values()) if unpaid else ():
        shortfall = max(unpaid.get(resource, 0.0) for resource in UNITS[unit.kind].upkeep)
        unit.hp -= WEAR * min(1.0, 3 * shortfall)
        if unit.hp <= 0 and unit.id in nation.units:
            remove(world, unit)
            text = f"Your unpaid {item_name(unit.kind).lower()} has disbanded."
            news.report(world, turn, nation.seat, "shortage", text, tile=unit.tile)


def _land(world: World, city: City) -> Land:
    land = world.cache.land.get(city.id)
    if land is None:
        room = worth = 0.0
        deposits: dict[Feature, float] = {}
        for tile in city.tiles:
            plot = world.plots[tile]
            share = tile_room(plot, distance(city.id, tile))
            working = _product(_damage_factors(plot))
            room += share
            worth += share * _terrain_factor(plot)[1] * working
            if plot.feature:
                deposits[plot.feature] = deposits.get(plot.feature, 0.0) + working
        land = world.cache.land[city.id] = Land(room, worth / room, deposits)
    return land


def _deposit_yield(city: City, feature: Feature, working: float) -> dict[Resource, float]:
    row = FEATURES[feature]
    level = city.buildings.get(row.worked_by, 0) if row.worked_by else 0
    bonus = 1 + DEPOSIT_BONUS * level
    return {resource: amount * working * bonus for resource, amount in row.yields.items()}


def _terrain_factor(plot: Plot) -> tuple[str, float]:
    return TERRAIN[plot.terrain].name, TERRAIN[plot.terrain].money


def _city_factors(world: World, city: City) -> Factors:
    factors = [
        ("Buildings", 1 + building_effect(city, "money")),
        ("Technology", 1 + technology_effect(world.nations[city.nation], "money")),
        ("Unrest", 1 - city.unrest / 100),
    ]
    return [factor for factor in factors if factor[1] != 1]


def _damage_factors(plot: Plot) -> Factors:
    factors = []
    if plot.pillaged_until:
        factors.append(("Pillage", PILLAGED))
    if plot.bombed_until:
        factors.append(("Fallout", PILLAGED))
    if plot.trenches_until:
        factors.append(("Trenches", ENTRENCHED))
    if plot.sabotaged_until:
        factors.append(("Sabotage", 0.0))
    return factors


def _product(factors: Factors) -> float:
    product = 1.0
    for _, times in factors:
        product *= times
    return product
