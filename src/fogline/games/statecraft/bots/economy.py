"""The economy: research, new cities, buildings, minorities and spending.

A purchase's urgency is about the percentage of its price that it earns back in a day.
"""

from collections.abc import Iterator

from fogline.core import Json
from fogline.games.statecraft.bots.bot_view import BotView, destination
from fogline.games.statecraft.bots.memory import Memory, Purchase
from fogline.games.statecraft.economy.governor import SUPPLIERS, daily_earnings
from fogline.games.statecraft.economy.production import level_cost, settler_cost
from fogline.games.statecraft.military.units import SOLDIERS
from fogline.games.statecraft.tables import BUILDINGS, DAY, UNITS, BuildingKind, Technology
from fogline.games.statecraft.views.view_types import CityView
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


def govern(view: BotView, memory: Memory) -> None:
    if view.own["research"]["goal"] is None:
        skipped = () if memory.strategy.uses_spies else _INTELLIGENCE
        wary = "rocketry" in view.known and memory.patience > 0.15
        order = (*_INTELLIGENCE, *_RESEARCH_ORDER) if wary else _RESEARCH_ORDER
        goals = [t for t in dict.fromkeys(order) if t not in view.known and t not in skipped]
        if goals and memory.strategy.delegates:
            view.attempt("queue_research", technologies=goals)
        elif goals:
            view.attempt("research", technology=goals[0])
    _send_settlers(view, memory)
    people = sum(city["population"] for city in view.cities)
    for minority in view.desk["politics"]["minorities"]:
        nation, restive = minority["nation"], minority["population"] > 0.15 * people
        policy = "welcome" if nation in view.allies else "restrict" if restive else "tolerate"
        if policy != minority["policy"] and memory.at_most_every(
            10 * DAY, ("policy", nation), view.now
        ):
            view.attempt("set_policy", nation=nation, policy=policy)


def purchases(view: BotView, memory: Memory) -> Iterator[Purchase]:
    founded = len(view.cities) + view.count("settler")
    most = MOST_GENTLE_CITIES if memory.strategy.gentle else MOST_CITIES
    # Captured cities do not count towards the limit.
    most += 0 if memory.strategy.gentle else sum(_is_conquest(view, city) for city in view.cities)
    has_room = founded < most and memory.may("settle", view.now)
    if has_room and view.days_left > LAST_SETTLER_DAYS and view.count("settler") < 2:
        cost = settler_cost(founded)
        yield Purchase(14_000 / cost, "settler", cost, [city["id"] for city in view.cities])
    scarce = [
        kind
        for name, (kind, least) in SUPPLIERS.items()
        if view.spare(name) < least and not view.count(kind)
    ]
    researching = view.own["research"]["goal"] is not None
    for city in view.cities:
        if not city["queue"]:
            earnings = daily_earnings(city["money"], scarce, researching=researching)
            for kind, earned in earnings.items():
                yield from building_purchase(view, city, kind, earned)


def building_purchase(
    view: BotView, city: CityView, kind: BuildingKind, earned: float
) -> Iterator[Purchase]:
    """The next level, if the city can build it in time for it to matter."""
    row, level = BUILDINGS[kind], city["buildings"].get(kind, 0) + 1
    allowed = (row.needs is None or row.needs in view.known) and (
        city["coastal"] or not row.coastal
    )
    if allowed and earned and level <= row.levels and row.hours * level < view.days_left * DAY:
        cost = level_cost(kind, level)
        yield Purchase(100 * earned / cost, kind, cost, [city["id"]])


def spend(view: BotView, memory: Memory, wanted: list[Purchase]) -> None:
    treasury = view.own["treasury"]
    money = treasury["money"] - treasury["propaganda"]
    idle = {city["id"] for city in view.cities if not city["queue"]}
    memory.spent *= 0.97
    memory.spent_on_arms *= 0.97
    for purchase in sorted(wanted, key=lambda purchase: -purchase.urgency):
        city = next((tile for tile in purchase.cities if tile in idle), None)
        if city is None:
            continue
        if purchase.cost > money:
            return
        if _buy(view, memory, purchase, city):
            idle.remove(city)
            money -= purchase.cost


def delegate(view: BotView, memory: Memory, wanted: list[Purchase]) -> None:
    """Buys what the governor never buys, and sets a standing order for the next such purchase."""
    treasury = view.own["treasury"]
    money = treasury["money"] - treasury["propaganda"]
    free_at = {
        city["id"]: city["queue"][-1]["done"] if city["queue"] else view.now for city in view.cities
    }
    memory.spent = 0.9 * memory.spent + treasury["output"]
    memory.spent_on_arms *= 0.9
    for purchase in sorted(wanted, key=lambda purchase: -purchase.urgency):
        city = next((tile for tile in purchase.cities if free_at[tile] <= view.now + DAY), None)
        if city is None:
            continue
        if purchase.cost > money:
            _save_for(view, None if purchase.item in _GOVERNED else purchase, city)
            return
        if purchase.item in _GOVERNED:
            money -= purchase.cost
            free_at[city] += BUILDINGS[purchase.item].hours
        elif made := _buy(view, memory, purchase, city):
            money -= purchase.cost
            free_at[city] = made["done"]
    _save_for(view, None, view.home["id"])


def _is_conquest(view: BotView, city: CityView) -> bool:
    return city["peoples"].get(str(view.seat), 0) < city["population"] / 2


def _save_for(view: BotView, purchase: Purchase | None, city: Tile) -> None:
    """Saves for a purchase: with a `keep_units` order for a unit, or with a reserve for a
    building."""
    orders, unit = (
        view.own["standing_orders"],
        purchase.item if purchase and purchase.item in UNITS else None,
    )
    for quota in orders["keep_units"]:
        if quota["unit"] != unit:
            view.attempt("keep_units", **{**quota, "count": 0})
    if unit:
        count = view.count(unit) + 1 + (len(view.cities) if unit == "settler" else 0)
        if (order := {"unit": unit, "count": count, "city_id": city}) not in orders["keep_units"]:
            view.attempt("keep_units", **order)
    reserve = purchase.cost if purchase and not unit else 0
    if (orders["governor"], orders["reserve"]) != (True, reserve):
        view.attempt("set_governor", on=True, reserve=reserve)


def _buy(view: BotView, memory: Memory, purchase: Purchase, city: Tile) -> Json:
    if purchase.item in UNITS:
        made = view.attempt("train", city_id=city, unit=purchase.item)
    else:
        made = view.attempt("build", city_id=city, building=purchase.item)
    if made:
        memory.spent += purchase.cost
        memory.spent_on_arms += purchase.cost * (purchase.item in SOLDIERS)
    return made


def _sites(view: BotView, origin: Tile) -> Iterator[Tile]:
    """City sites, starting near the capital. Sites closer to a rival's capital are skipped."""
    home = view.home["id"]
    capitals = [town["id"] for town in view.rival_towns if town["capital"]]
    for centre in dict.fromkeys((home, origin)):
        for site in view.call("survey", tile=centre, radius=0)["city_sites"]:
            if all(distance(site, home) <= distance(site, other) for other in capitals):
                yield site


def _send_settlers(view: BotView, memory: Memory) -> None:
    taken = [destination(unit) for unit in view.units["settler"] if unit["route"]]
    for settler in view.units["settler"]:
        if settler["doing"] != "idle" or not memory.may(("site", settler["id"]), view.now):
            continue
        for site in _sites(view, settler["tile"]):
            apart = all(distance(site, other) >= 4 for other in taken)
            if apart and view.attempt("found_city", unit_ids=[settler["id"]], tile=site):
                taken.append(site)
                break
        else:
            # Another of its cities may have room nearby.
            memory.not_before["settle"] = view.now + 12 * DAY
            memory.not_before["site", settler["id"]] = view.now + 3 * DAY
            view.send([settler], memory.chance.choice(view.cities)["id"])
