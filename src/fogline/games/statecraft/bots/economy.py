"""The economy: research, new cities, buildings, minorities and spending.

A purchase's urgency is about the percentage of its price that it earns back in a day.
"""

from collections.abc import Iterator

from fogline.core import Json
from fogline.games.statecraft.bots.memory import Memory, Purchase
from fogline.games.statecraft.bots.situation import Situation, destination
from fogline.games.statecraft.economy.governor import SUPPLIERS, daily_earnings
from fogline.games.statecraft.economy.production import level_cost, settler_cost
from fogline.games.statecraft.military.units import SOLDIERS
from fogline.games.statecraft.tables import BUILDINGS, DAY, UNITS, BuildingKind, Technology
from fogline.games.statecraft.views.shapes import CityView
from fogline.games.statecraft.world.hexes import Tile, distance

MOST_CITIES = 9
MOST_GENTLE_CITIES = 4
LAST_SETTLER_DAYS = 45

_RESEARCH_ORDER: tuple[Technology, ...] = (
    "agriculture",
    "scientific_method",
    "intelligence_agencies",
    "electricity",
    "banking",
    "ballistics",
    "medicine",
    "navigation",
    "combustion",
    "automation",
    "rocketry",
    "counter_intelligence",
    "nuclear_fission",
    "submarines",
)
_INTELLIGENCE: tuple[Technology, ...] = ("intelligence_agencies", "counter_intelligence")
_GOVERNED = ("factory", "port", *(kind for kind, _ in SUPPLIERS.values()))


def govern(here: Situation, memory: Memory) -> None:
    if here.own["research"]["goal"] is None:
        skipped = () if memory.strategy.uses_spies else _INTELLIGENCE
        wary = "rocketry" in here.known and memory.patience > 0.15
        order = (*_INTELLIGENCE, *_RESEARCH_ORDER) if wary else _RESEARCH_ORDER
        goals = [t for t in dict.fromkeys(order) if t not in here.known and t not in skipped]
        if goals and memory.strategy.delegates:
            here.attempt("queue_research", technologies=goals)
        elif goals:
            here.attempt("research", technology=goals[0])
    _send_settlers(here, memory)
    people = sum(city["population"] for city in here.cities)
    for minority in here.desk["politics"]["minorities"]:
        nation, restive = minority["nation"], minority["population"] > 0.15 * people
        policy = "welcome" if nation in here.allies else "restrict" if restive else "tolerate"
        if policy != minority["policy"] and memory.once_in(10 * DAY, ("policy", nation), here.now):
            here.attempt("set_policy", nation=nation, policy=policy)


def purchases(here: Situation, memory: Memory) -> Iterator[Purchase]:
    founded = len(here.cities) + here.count("settler")
    most = MOST_GENTLE_CITIES if memory.strategy.gentle else MOST_CITIES
    # Conquests come on top of the cities that it means to found.
    most += 0 if memory.strategy.gentle else sum(_is_conquest(here, city) for city in here.cities)
    has_room = founded < most and memory.may("settle", here.now)
    if has_room and here.days_left > LAST_SETTLER_DAYS and here.count("settler") < 2:
        cost = settler_cost(founded)
        yield Purchase(14_000 / cost, "settler", cost, [city["id"] for city in here.cities])
    scarce = [
        kind
        for name, (kind, least) in SUPPLIERS.items()
        if here.spare(name) < least and not here.count(kind)
    ]
    researching = here.own["research"]["goal"] is not None
    for city in here.cities:
        if not city["queue"]:
            earnings = daily_earnings(city["money"], scarce, researching=researching)
            for kind, earned in earnings.items():
                yield from building_purchase(here, city, kind, earned)


def building_purchase(
    here: Situation, city: CityView, kind: BuildingKind, earned: float
) -> Iterator[Purchase]:
    """The next level, if the city can build it in time for it to matter."""
    row, level = BUILDINGS[kind], city["buildings"].get(kind, 0) + 1
    allowed = (row.needs is None or row.needs in here.known) and (
        city["coastal"] or not row.coastal
    )
    if allowed and earned and level <= row.levels and row.hours * level < here.days_left * DAY:
        cost = level_cost(kind, level)
        yield Purchase(100 * earned / cost, kind, cost, [city["id"]])


def spend(here: Situation, memory: Memory, wanted: list[Purchase]) -> None:
    treasury = here.own["treasury"]
    money = treasury["money"] - treasury["propaganda"]
    idle = {city["id"] for city in here.cities if not city["queue"]}
    memory.spent *= 0.97
    memory.spent_on_arms *= 0.97
    for purchase in sorted(wanted, key=lambda purchase: -purchase.urgency):
        city = next((tile for tile in purchase.cities if tile in idle), None)
        if city is None:
            continue
        if purchase.cost > money:
            return
        if _buy(here, memory, purchase, city):
            idle.remove(city)
            money -= purchase.cost


def delegate(here: Situation, memory: Memory, wanted: list[Purchase]) -> None:
    """Buy what the governor would not, and leave a standing order for the next such thing."""
    treasury = here.own["treasury"]
    money = treasury["money"] - treasury["propaganda"]
    free_at = {
        city["id"]: city["queue"][-1]["done"] if city["queue"] else here.now for city in here.cities
    }
    memory.spent = 0.9 * memory.spent + treasury["output"]
    memory.spent_on_arms *= 0.9
    for purchase in sorted(wanted, key=lambda purchase: -purchase.urgency):
        city = next((tile for tile in purchase.cities if free_at[tile] <= here.now + DAY), None)
        if city is None:
            continue
        if purchase.cost > money:
            _save_for(here, None if purchase.item in _GOVERNED else purchase, city)
            return
        if purchase.item in _GOVERNED:
            money -= purchase.cost
            free_at[city] += BUILDINGS[purchase.item].hours
        elif made := _buy(here, memory, purchase, city):
            money -= purchase.cost
            free_at[city] = made["done"]
    _save_for(here, None, here.home["id"])


def _is_conquest(here: Situation, city: CityView) -> bool:
    return city["peoples"].get(str(here.seat), 0) < city["population"] / 2


def _save_for(here: Situation, purchase: Purchase | None, city: Tile) -> None:
    """A unit is trained as soon as the money is there. For a building the money is kept back."""
    orders, unit = (
        here.own["standing_orders"],
        purchase.item if purchase and purchase.item in UNITS else None,
    )
    for quota in orders["keep_units"]:
        if quota["unit"] != unit:
            here.attempt("keep_units", **{**quota, "count": 0})
    if unit:
        count = here.count(unit) + 1 + (len(here.cities) if unit == "settler" else 0)
        if (order := {"unit": unit, "count": count, "city_id": city}) not in orders["keep_units"]:
            here.attempt("keep_units", **order)
    reserve = purchase.cost if purchase and not unit else 0
    if (orders["governor"], orders["reserve"]) != (True, reserve):
        here.attempt("set_governor", on=True, reserve=reserve)


def _buy(here: Situation, memory: Memory, purchase: Purchase, city: Tile) -> Json:
    if purchase.item in UNITS:
        made = here.attempt("train", city_id=city, unit=purchase.item)
    else:
        made = here.attempt("build", city_id=city, building=purchase.item)
    if made:
        memory.spent += purchase.cost
        memory.spent_on_arms += purchase.cost * (purchase.item in SOLDIERS)
    return made


def _sites(here: Situation, origin: Tile) -> Iterator[Tile]:
    """Near the capital first, and never nearer to a rival's capital than to its own."""
    home = here.home["id"]
    capitals = [town["id"] for town in here.rival_towns if town["capital"]]
    for centre in dict.fromkeys((home, origin)):
        for site in here.call("survey", tile=centre, radius=0)["city_sites"]:
            if all(distance(site, home) <= distance(site, other) for other in capitals):
                yield site


def _send_settlers(here: Situation, memory: Memory) -> None:
    taken = [destination(unit) for unit in here.units["settler"] if unit["route"]]
    for settler in here.units["settler"]:
        if settler["doing"] != "idle" or not memory.may(("site", settler["id"]), here.now):
            continue
        for site in _sites(here, settler["tile"]):
            apart = all(distance(site, other) >= 4 for other in taken)
            if apart and here.attempt("found_city", unit_ids=[settler["id"]], tile=site):
                taken.append(site)
                break
        else:
            # Another of its cities may have room nearby.
            memory.not_before["settle"] = here.now + 12 * DAY
            memory.not_before["site", settler["id"]] = here.now + 3 * DAY
            here.send([settler], memory.chance.choice(here.cities)["id"])
