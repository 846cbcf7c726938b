"""The army: a scout, a guard in each city, and a field force that defends or attacks."""

from collections.abc import Iterator

from fogline.games.statecraft.bots.economy import building_purchase
from fogline.games.statecraft.bots.memory import Memory, Plan, Purchase
from fogline.games.statecraft.bots.military import estimates, war_plans
from fogline.games.statecraft.bots.situation import Situation, destination, force, foreign_force
from fogline.games.statecraft.tables import DAY, UNITS, UnitKind
from fogline.games.statecraft.views.shapes import CityView, UnitView
from fogline.games.statecraft.world.hexes import Tile, distance

AMBUSH_FORCE = 900.0
ROUTED = 0.3
"""The share of its force at which an attack is given up."""
MOST_SOLDIERS = 40


def command(here: Situation, memory: Memory) -> None:
    memory.menace = max(memory.menace * 0.97, foreign_force(here.intruders))
    free = [
        u
        for u in here.soldiers
        if u["id"] not in (memory.marine, *memory.campers) and u["doing"] != "exploring"
    ]
    _scout(here, memory, free)
    army = _post_guards(here, memory, free)
    memory.field_force = force(army)
    _pillage(here, army)
    plan = memory.plan
    threatened = _most_threatened(here)
    if threatened:
        memory.front = threatened["id"]
    if plan and plan.launched_with and _can_press_on(here, memory, plan, army, threatened):
        _assault(here, memory, plan, army)
    elif threatened and (
        not plan or force(army) < 2 * memory.menace or _besieged(here, threatened)
    ):
        _defend(here, army, threatened)
    else:
        front = _front(here, memory)
        muster = _ambush(here, memory) or here.nearest_city(front)["id"]
        ready = [u for u in army if distance(u["tile"], front) <= distance(muster, front) + 1]
        if plan and _is_time_to_strike(here, memory, plan, ready) and _open_war(here, plan):
            plan.launched_with, plan.made = force(ready), here.now
            _assault(here, memory, plan, army)
        else:
            _gather(here, memory, army, muster)
    _use_the_bomb(here, memory)


def purchases(here: Situation, memory: Memory) -> Iterator[Purchase]:
    share = memory.strategy.arms_share
    if not share:
        return
    guards = sum(_guards_wanted(here, memory, city) for city in here.cities)
    soldiers = sum(here.count(kind) for kind in ("infantry", "armour", "artillery"))
    in_danger = memory.menace > 0.4 * force(here.soldiers)
    threatened = _most_threatened(here)
    cities = here.cities_by_distance(threatened["id"] if threatened else _front(here, memory))
    urgency, batch = 0.0, 1
    if in_danger or memory.strategy.is_rushing(here.progress):
        urgency, batch = 50, 4
    elif soldiers < guards + 1:
        urgency = 9 if here.progress > 0.08 else 0
    elif _is_arming(here, memory):
        urgency, batch = 30 if memory.spent_on_arms <= share * memory.spent else 0.5, 3
    elif soldiers < guards + 1 + 8 * here.progress:
        urgency = 2.5
    if urgency and soldiers < MOST_SOLDIERS:
        kind = _recruit(here, soldiers < guards or in_danger)
        if here.can_keep(kind) or (in_danger and here.own["resources"]["steel"]["stock"] > 5):
            yield from [Purchase(urgency, kind, UNITS[kind].cost, cities)] * batch
    for city in here.cities:
        exposed = city["id"] == cities[0] and bool(here.enemies or memory.warned_of)
        if not city["queue"] and (exposed or city["capital"]):
            yield from building_purchase(here, city, "fortress", 40 if exposed else 15)
            yield from building_purchase(here, city, "barracks", 10 * exposed)
    enriching = here.own["uranium"] or here.count("enrichment_centre")
    if here.enemies and not enriching and here.days_left > 38:
        yield from building_purchase(here, here.home, "enrichment_centre", 200)


def _is_arming(here: Situation, memory: Memory) -> bool:
    """In peace, it stops at twice the force that its target is likely to need."""
    if here.enemies or (memory.warned_of and memory.field_force < AMBUSH_FORCE):
        return True
    plan = memory.plan
    return bool(plan and memory.field_force < 2 * estimates.force_guessed(here, memory, plan.city))


def _recruit(here: Situation, for_defence: bool) -> UnitKind:
    infantry = here.count("infantry")
    if for_defence and infantry < 2 * len(here.cities) + 4:
        return "infantry"
    if "ballistics" in here.known and here.count("artillery") * 3 < infantry - len(here.cities):
        return "artillery"
    wants_armour = "combustion" in here.known and here.count("armour") < infantry
    return "armour" if wants_armour and here.can_keep("armour") else "infantry"


def _scout(here: Situation, memory: Memory, free: list[UnitView]) -> None:
    """One infantry explores, and strikes out across the map if that finds nobody."""
    exploring = [unit for unit in here.soldiers if unit["doing"] == "exploring"]
    eager = memory.strategy.rushes or here.progress > 0.12
    scouts = [u for u in free if u["kind"] == "infantry"]
    scout = next((u for u in [*exploring, *scouts] if u["id"] == memory.scout), None)
    if scout is None and len(here.soldiers) > 1 and memory.once_in(25 * DAY, "scout", here.now):
        scout = next(iter(exploring or scouts), None)
    memory.scout = scout["id"] if scout else None
    if scout is None:
        return
    if scout in free:
        free.remove(scout)
    if eager and not here.rival_towns and memory.once_in(12 * DAY, "far side", here.now):
        here.send([scout], here.far_side)
    elif scout["doing"] == "idle" and not here.attempt("explore", unit_ids=[scout["id"]]):
        memory.scout = None


def _guards_wanted(here: Situation, memory: Memory, city: CityView) -> int:
    settled = city["capital"] or here.progress > 0.2
    capital_guard = int(0.6 + 5 * here.progress) if city["capital"] else 0
    return settled + capital_guard + 2 * (city["id"] == memory.warned_of)


def _post_guards(here: Situation, memory: Memory, free: list[UnitView]) -> list[UnitView]:
    """Fills each city's guard with infantry, and returns the soldiers left for the field."""
    spare = {unit["id"]: unit for unit in free}
    gaps = []
    for city in sorted(here.cities, key=lambda city: not city["capital"]):
        wanted = _guards_wanted(here, memory, city)
        bound = [u for u in free if u["kind"] == "infantry" and destination(u) == city["id"]]
        for unit in sorted(bound, key=lambda unit: unit["tile"] != city["id"])[:wanted]:
            del spare[unit["id"]]
        gaps += [city["id"]] * (wanted - len(bound))
    for gap in gaps:
        idle = [u for u in spare.values() if u["kind"] == "infantry" and u["doing"] == "idle"]
        if idle and memory.may(("cut off", gap), here.now):
            guard = min(idle, key=lambda unit: distance(unit["tile"], gap))
            if here.send([guard], gap):
                del spare[guard["id"]]
            else:
                memory.not_before["cut off", gap] = here.now + 8 * DAY
    return list(spare.values())


def _most_threatened(here: Situation) -> CityView | None:
    if not here.intruders:
        return None
    worst = max(here.intruders, key=lambda stack: foreign_force([stack]))
    nearest = here.nearest_city(worst["tile"])
    lead = distance(here.home["id"], worst["tile"]) - distance(nearest["id"], worst["tile"])
    return here.home if lead <= 2 else nearest


def _besieged(here: Situation, city: CityView) -> bool:
    hostile = [stack["tile"] for stack in here.intruders if stack["nation"] in here.enemies]
    return any(distance(tile, city["id"]) <= 2 for tile in hostile)


def _front(here: Situation, memory: Memory) -> Tile:
    return memory.plan.city if memory.plan else memory.warned_of or memory.front or here.home["id"]


def _ambush(here: Situation, memory: Memory) -> Tile | None:
    """The city in which to await an attack that it has read of. A war under way comes first."""
    return memory.warned_of if memory.warned_by in here.enemies or not here.enemies else None


def _is_time_to_strike(here: Situation, memory: Memory, plan: Plan, ready: list[UnitView]) -> bool:
    at_war = plan.enemy in here.enemies
    # A nation that expects an attack does better to meet it behind walls than to start a war.
    if not at_war and (here.now < plan.opens or memory.warned_of):
        return False
    spy_sent = any(
        m.operation == "spy_city" and m.city == plan.city for m in memory.missions.values()
    )
    patience = plan.made + DAY if at_war else plan.opens + 3 * DAY
    if spy_sent and plan.city not in memory.city_reports and here.now < patience:
        return False
    return force(ready) >= estimates.force_needed(here, memory, plan.city)


def _can_press_on(
    here: Situation, memory: Memory, plan: Plan, army: list[UnitView], threatened: CityView | None
) -> bool:
    home_at_risk = threatened is here.home and foreign_force(here.intruders) > estimates.LEAST_FORCE
    just_reported = estimates.report_age(here, memory, plan.city) < DAY // 2
    hopeless = just_reported and estimates.force_needed(here, memory, plan.city) > 2 * force(army)
    if force(army) < ROUTED * plan.launched_with or home_at_risk or hopeless:
        plan.launched_with = 0.0
    return plan.launched_with > 0


def _open_war(here: Situation, plan: Plan) -> bool:
    return plan.enemy in here.enemies or war_plans.declare(here, plan.enemy)


def _assault(here: Situation, memory: Memory, plan: Plan, army: list[UnitView]) -> None:
    """Guns in range stop and fire. Latecomers wait until they are three."""
    guns = [u for u in army if UNITS[u["kind"]].range and distance(u["tile"], plan.city) <= 2]
    if len(guns) == len(army):
        guns = []
    if to_aim := [gun["id"] for gun in guns if gun["target"] != plan.city or gun["route"]]:
        here.attempt("bombard", unit_ids=to_aim, tile=plan.city)
    muster = here.nearest_city(plan.city)["id"]
    free = [unit for unit in army if unit["doing"] != "attacking" and unit not in guns]
    behind = [u for u in free if distance(u["tile"], plan.city) > distance(muster, plan.city) + 1]
    behind = [unit for unit in behind if destination(unit) != plan.city]
    waiting = [unit for unit in free if unit["tile"] == muster and not unit["route"]]
    going = [u for u in free if u not in behind and (len(waiting) >= 3 or u not in waiting)]
    _gather(here, memory, behind, muster)
    if not here.send(going, plan.city):
        memory.not_before["unreachable", plan.city] = here.now + 30 * DAY
        memory.plan = None


def _defend(here: Situation, army: list[UnitView], city: CityView) -> None:
    """The army stays behind the walls, unless it is clearly stronger than the attackers."""
    enemies = [stack for stack in here.intruders if stack["nation"] in here.enemies]
    near = [stack for stack in enemies if distance(stack["tile"], city["id"]) <= 3]
    at_hand = [unit for unit in army if distance(unit["tile"], city["id"]) <= 2]
    if near and force(at_hand) > 1.6 * foreign_force(near):
        here.send([unit for unit in at_hand if unit["doing"] != "attacking"], near[0]["tile"])
        army = [unit for unit in army if unit not in at_hand]
    here.send(army, city["id"])


def _gather(here: Situation, memory: Memory, units: list[UnitView], muster: Tile) -> None:
    """Those who are cut off dig in where they are, and try again later."""
    stacks: dict[Tile, list[UnitView]] = {}
    for unit in units:
        stacks.setdefault(unit["tile"], []).append(unit)
    for tile, stack in stacks.items():
        if memory.may(("stranded", tile), here.now) and not here.send(stack, muster):
            memory.not_before["stranded", tile] = here.now + 8 * DAY
            here.attempt("dig_trenches", unit_ids=[unit["id"] for unit in stack])


def _pillage(here: Situation, army: list[UnitView]) -> None:
    if here.enemies:
        ids = [
            unit["id"]
            for unit in army
            if (tile := here.tile(unit["tile"]))
            and tile.get("owner") in here.enemies
            and "pillaged" not in tile
        ]
        if ids:
            here.attempt("pillage", unit_ids=ids)


def _use_the_bomb(here: Situation, memory: Memory) -> None:
    """It bombs only a nation that its people already hate."""
    plan = memory.plan
    if plan and here.own["uranium"] >= 100 and here.opinion(plan.enemy) < -20:
        here.attempt("nuclear_strike", city_id=plan.city)
