"""Founding, growing and capturing cities."""

from collections.abc import Callable

from fogline.core import Refusal, Seat, Turn
from fogline.games.statecraft import news, victory
from fogline.games.statecraft.economy import opinion
from fogline.games.statecraft.economy.income import tile_room
from fogline.games.statecraft.military import battles
from fogline.games.statecraft.military.units import clear_trespassers, remove
from fogline.games.statecraft.state import City, Unit, World
from fogline.games.statecraft.tables import DAY, FEATURES
from fogline.games.statecraft.world.hexes import Tile, distance
from fogline.games.statecraft.world.land import change_plot, claim, invalidate_output
from fogline.games.statecraft.world.names import city_name, nation_name
from fogline.games.statecraft.world.sight import known_towns

SETTLERS = 100.0
SPACING = 4
SIZES = (0, 250, 600)
"""The population needed for each city size. From size 2, a city owns two rings of tiles."""
OCCUPATION_DAYS = 15
SITE_REACH = 8


def size_for(population: float) -> int:
    return sum(population >= least for least in SIZES)


def found(world: World, seat: Seat, tile: Tile, people: float, *, capital: bool = False) -> City:
    city = world.cities[tile] = City(tile, seat, {seat: people})
    world.cache.stale_sight.add(seat)
    change_plot(world, tile, town=1, capital=capital, feature=None, trenches_until=0)
    claim(world, city, 1)
    clear_trespassers(world)
    grow_borders(world, city)
    return city


def grow_borders(world: World, city: City) -> None:
    size = size_for(city.population)
    if size > world.plots[city.id].town:
        change_plot(world, city.id, town=size)
        claim(world, city, 2)
        clear_trespassers(world)


def check_site(world: World, seat: Seat, tile: Tile) -> None:
    """Uses the nation's memory of the map, which is accurate where its settler stands."""
    if fault := _site_checker(world, seat)(tile):
        raise Refusal("bad_site", fault)


def good_sites(world: World, seat: Seat, origin: Tile, count: int = 5) -> list[Tile]:
    """The best known places for a city near `origin`, no two of them close together."""
    seen, fault = world.nations[seat].seen, _site_checker(world, seat)

    def appeal(site: Tile) -> float:
        total = -0.9 * distance(origin, site)
        for index, tile in enumerate(world.grid.within(site, 2)[1:]):
            plot = seen.get(tile)
            if plot is None:
                total += 2 if index < 6 else 0.4
            elif plot.owner is None:
                deposit = plot.feature is not None and bool(FEATURES[plot.feature].yields)
                total += tile_room(plot, 1 if index < 6 else 2) + 1.5 * deposit
        return total

    free = [t for t in world.grid.within(origin, SITE_REACH) if t in seen and not fault(t)]
    sites: list[Tile] = []
    for site in sorted(free, key=appeal, reverse=True):
        if len(sites) < count and all(distance(site, other) > 2 for other in sites):
            sites.append(site)
    return sites


def settle(world: World, turn: Turn, settler: Unit) -> None:
    seat, tile = settler.nation, settler.tile
    check_site(world, seat, tile)
    remove(world, settler)
    found(world, seat, tile, SETTLERS)
    news.report(
        world, turn, seat, "city", f"You founded {city_name(tile)}.", tile=tile, review=True
    )


def capture(world: World, turn: Turn, city: City, victor: Seat) -> None:
    loser, name = city.nation, city_name(city.id)
    inside = [unit for unit in world.cache.units_at[city.id] if unit.nation == loser]
    battles.report_losses(world, turn, loser, city.id, inside, f"with {name}")
    for unit in sorted(inside, key=lambda unit: unit.id):
        if unit.id in world.nations[loser].units:
            remove(world, unit)
    invalidate_output(world, city)
    city.nation, city.queue, city.walls = victor, [], 25.0
    quotas = world.nations[loser].quotas
    world.nations[loser].quotas = [quota for quota in quotas if quota["city_id"] != city.id]
    city.occupied_until = world.hour + OCCUPATION_DAYS * DAY
    # Some of the victor's people move in, and some of the loser's leave.
    city.peoples[victor] = city.peoples.get(victor, 0.0) + city.peoples.get(loser, 0.0) * 0.1
    city.peoples[loser] = city.peoples.get(loser, 0.0) * 0.8
    for tile in city.tiles:
        change_plot(world, tile, owner=victor)
    world.cache.stale_sight.update((loser, victor))
    opinion.remember(world, loser, victor, "Took our cities", -15)
    opinion.remember(world, loser, loser, "Lost cities", -8)
    text = f"{nation_name(victor)} captured {name} from {nation_name(loser)}."
    news.record_secret(world, "capture", text, victor, loser, tile=city.id)
    if world.plots[city.id].capital:
        # The city's name is omitted, because it would reveal the location to every nation.
        text = f"{nation_name(victor)} captured a capital from {nation_name(loser)}."
        news.announce(world, turn, "capture", text, victor, tile=city.id, alerts=(loser, victor))
    else:
        for seat, other in ((loser, victor), (victor, loser)):
            news.report(world, turn, seat, "capture", text, tile=city.id, nation=other, alert=True)
    clear_trespassers(world)
    victory.after_capture(world, turn, loser, victor)


def _site_checker(world: World, seat: Seat) -> Callable[[Tile], str | None]:
    seen, within = world.nations[seat].seen, world.grid.within
    own = [town for town in known_towns(world, seat) if seen[town].owner == seat]
    crowded = {tile for town in own for tile in within(town, SPACING - 1)}

    def fault(tile: Tile) -> str | None:
        if tile in crowded:
            return f"A city must be at least {SPACING} tiles from your others."
        if tile in seen and seen[tile].terrain in ("sea", "mountains"):
            return "A city needs plains, forest or hills."
        if any(near in seen and seen[near].owner is not None for near in within(tile, 1)):
            return "A city can't be founded in or next to another nation's land."
        return None

    return fault
