"""The army: a scout, a guard in each city, and a field force that defends or attacks."""

from collections.abc import Iterator

from fogline.games.statecraft.bots.bot_view import BotView, destination, force, foreign_force
from fogline.games.statecraft.bots.economy import building_purchase
from fogline.games.statecraft.bots.memory import Memory, Plan, Purchase
from fogline.games.statecraft.bots.military import estimates, war_plans
from fogline.games.statecraft.tables import DAY, UNITS, UnitKind
from fogline.games.statecraft.views.view_types import CityView, UnitView
from fogline.games.statecraft.world.hexes import Tile, distance

AMBUSH_FORCE = 900.0
ROUTED = 0.3
"""An attack is abandoned when the army falls below this share of its initial force."""
MOST_SOLDIERS = 40


def command(view: BotView, memory: Memory) -> None:
    memory.threat = max(memory.threat * 0.97, foreign_force(view.intruders))
    free = [
        u
        for u in view.soldiers
        if u["id"] not in (memory.marine, *memory.campers) and u["doing"] != "exploring"
    ]
    _scout(view, memory, free)
    army = _post_guards(view, memory, free)
    memory.field_force = force(army)
    _pillage(view, army)
    plan = memory.plan
    threatened = _most_threatened(view)
    if threatened:
        memory.front = threatened["id"]
    if plan and plan.launched_with and _can_continue_attack(view, memory, plan, army, threatened):
        _assault(view, memory, plan, army)
    elif threatened and (
        not plan or force(army) < 2 * memory.threat or _besieged(view, threatened)
    ):
        _defend(view, army, threatened)
    else:
        front = _front(view, memory)
        muster = _ambush(view, memory) or view.nearest_city(front)["id"]
        ready = [u for u in army if distance(u["tile"], front) <= distance(muster, front) + 1]
        if plan and _is_time_to_strike(view, memory, plan, ready) and _open_war(view, plan):
            plan.launched_with, plan.made = force(ready), view.now
            _assault(view, memory, plan, army)
        else:
            _gather(view, memory, army, muster)
    _use_the_bomb(view, memory)


def purchases(view: BotView, memory: Memory) -> Iterator[Purchase]:
    share = memory.strategy.arms_share
    if not share:
        return
    guards = sum(_guards_wanted(view, memory, city) for city in view.cities)
    soldiers = sum(view.count(kind) for kind in ("infantry", "armour", "artillery"))
    in_danger = memory.threat > 0.4 * force(view.soldiers)
    threatened = _most_threatened(view)
    cities = view.cities_by_distance(threatened["id"] if threatened else _front(view, memory))
    urgency, batch = 0.0, 1
    if in_danger or memory.strategy.is_rushing(view.progress):
        urgency, batch = 50, 4
    elif soldiers < guards + 1:
        urgency = 9 if view.progress > 0.08 else 0
    elif _is_arming(view, memory):
        urgency, batch = 30 if memory.spent_on_arms <= share * memory.spent else 0.5, 3
    elif soldiers < guards + 1 + 8 * view.progress:
        urgency = 2.5
    if urgency and soldiers < MOST_SOLDIERS:
        kind = _recruit(view, soldiers < guards or in_danger)
        if view.can_keep(kind) or (in_danger and view.own["resources"]["steel"]["stock"] > 5):
            yield from [Purchase(urgency, kind, UNITS[kind].cost, cities)] * batch
    for city in view.cities:
        exposed = city["id"] == cities[0] and bool(view.enemies or memory.warned_of)
        if not city["queue"] and (exposed or city["capital"]):
            yield from building_purchase(view, city, "fortress", 40 if exposed else 15)
            yield from building_purchase(view, city, "barracks", 10 * exposed)
    enriching = view.own["uranium"] or view.count("enrichment_centre")
    if view.enemies and not enriching and view.days_left > 38:
        yield from building_purchase(view, view.home, "enrichment_centre", 200)


def _is_arming(view: BotView, memory: Memory) -> bool:
    """Whether the bot wants more soldiers. At peace, it stops at twice the force that its target
    probably needs."""
    if view.enemies or (memory.warned_of and memory.field_force < AMBUSH_FORCE):
        return True
    plan = memory.plan
    return bool(plan and memory.field_force < 2 * estimates.force_guessed(view, memory, plan.city))


def _recruit(view: BotView, for_defence: bool) -> UnitKind:
    infantry = view.count("infantry")
    if for_defence and infantry < 2 * len(view.cities) + 4:
        return "infantry"
    if "ballistics" in view.known and view.count("artillery") * 3 < infantry - len(view.cities):
        return "artillery"
    wants_armour = "combustion" in view.known and view.count("armour") < infantry
    return "armour" if wants_armour and view.can_keep("armour") else "infantry"


def _scout(view: BotView, memory: Memory, free: list[UnitView]) -> None:
    """Keeps one infantry exploring, and sends it across the map if no rival has been found."""
    exploring = [unit for unit in view.soldiers if unit["doing"] == "exploring"]
    eager = memory.strategy.rushes or view.progress > 0.12
    scouts = [u for u in free if u["kind"] == "infantry"]
    scout = next((u for u in [*exploring, *scouts] if u["id"] == memory.scout), None)
    if (
        scout is None
        and len(view.soldiers) > 1
        and memory.at_most_every(25 * DAY, "scout", view.now)
    ):
        scout = next(iter(exploring or scouts), None)
    memory.scout = scout["id"] if scout else None
    if scout is None:
        return
    if scout in free:
        free.remove(scout)
    if eager and not view.rival_towns and memory.at_most_every(12 * DAY, "far side", view.now):
        view.send([scout], view.far_side)
    elif scout["doing"] == "idle" and not view.attempt("explore", unit_ids=[scout["id"]]):
        memory.scout = None


def _guards_wanted(view: BotView, memory: Memory, city: CityView) -> int:
    settled = city["capital"] or view.progress > 0.2
    capital_guard = int(0.6 + 5 * view.progress) if city["capital"] else 0
    return settled + capital_guard + 2 * (city["id"] == memory.warned_of)


def _post_guards(view: BotView, memory: Memory, free: list[UnitView]) -> list[UnitView]:
    """Fills each city's guard with infantry, and returns the soldiers left for the field."""
    spare = {unit["id"]: unit for unit in free}
    gaps = []
    for city in sorted(view.cities, key=lambda city: not city["capital"]):
        wanted = _guards_wanted(view, memory, city)
        bound = [u for u in free if u["kind"] == "infantry" and destination(u) == city["id"]]
        for unit in sorted(bound, key=lambda unit: unit["tile"] != city["id"])[:wanted]:
            del spare[unit["id"]]
        gaps += [city["id"]] * (wanted - len(bound))
    for gap in gaps:
        idle = [u for u in spare.values() if u["kind"] == "infantry" and u["doing"] == "idle"]
        if idle and memory.may(("cut off", gap), view.now):
            guard = min(idle, key=lambda unit: distance(unit["tile"], gap))
            if view.send([guard], gap):
                del spare[guard["id"]]
            else:
                memory.not_before["cut off", gap] = view.now + 8 * DAY
    return list(spare.values())


def _most_threatened(view: BotView) -> CityView | None:
    if not view.intruders:
        return None
    worst = max(view.intruders, key=lambda stack: foreign_force([stack]))
    nearest = view.nearest_city(worst["tile"])
    lead = distance(view.home["id"], worst["tile"]) - distance(nearest["id"], worst["tile"])
    return view.home if lead <= 2 else nearest


def _besieged(view: BotView, city: CityView) -> bool:
    hostile = [stack["tile"] for stack in view.intruders if stack["nation"] in view.enemies]
    return any(distance(tile, city["id"]) <= 2 for tile in hostile)


def _front(view: BotView, memory: Memory) -> Tile:
    return memory.plan.city if memory.plan else memory.warned_of or memory.front or view.home["id"]


def _ambush(view: BotView, memory: Memory) -> Tile | None:
    """The city in which to wait for an attack that an intercept predicts. An ongoing war with
    another nation takes priority."""
    return memory.warned_of if memory.warned_by in view.enemies or not view.enemies else None


def _is_time_to_strike(view: BotView, memory: Memory, plan: Plan, ready: list[UnitView]) -> bool:
    at_war = plan.enemy in view.enemies
    # A nation that expects an attack does better to meet it behind walls than to start a war.
    if not at_war and (view.now < plan.opens or memory.warned_of):
        return False
    spy_sent = any(
        m.operation == "spy_city" and m.city == plan.city for m in memory.missions.values()
    )
    patience = plan.made + DAY if at_war else plan.opens + 3 * DAY
    if spy_sent and plan.city not in memory.city_reports and view.now < patience:
        return False
    return force(ready) >= estimates.force_needed(view, memory, plan.city)


def _can_continue_attack(
    view: BotView, memory: Memory, plan: Plan, army: list[UnitView], threatened: CityView | None
) -> bool:
    home_at_risk = threatened is view.home and foreign_force(view.intruders) > estimates.LEAST_FORCE
    just_reported = estimates.report_age(view, memory, plan.city) < DAY // 2
    hopeless = just_reported and estimates.force_needed(view, memory, plan.city) > 2 * force(army)
    if force(army) < ROUTED * plan.launched_with or home_at_risk or hopeless:
        plan.launched_with = 0.0
    return plan.launched_with > 0


def _open_war(view: BotView, plan: Plan) -> bool:
    return plan.enemy in view.enemies or war_plans.declare(view, plan.enemy)


def _assault(view: BotView, memory: Memory, plan: Plan, army: list[UnitView]) -> None:
    """Attacks the planned city. Ranged units stop and fire once in range, and reinforcements wait
    until there are three of them."""
    guns = [u for u in army if UNITS[u["kind"]].range and distance(u["tile"], plan.city) <= 2]
    if len(guns) == len(army):
        guns = []
    if to_aim := [gun["id"] for gun in guns if gun["target"] != plan.city or gun["route"]]:
        view.attempt("bombard", unit_ids=to_aim, tile=plan.city)
    muster = view.nearest_city(plan.city)["id"]
    free = [unit for unit in army if unit["doing"] != "attacking" and unit not in guns]
    behind = [u for u in free if distance(u["tile"], plan.city) > distance(muster, plan.city) + 1]
    behind = [unit for unit in behind if destination(unit) != plan.city]
    waiting = [unit for unit in free if unit["tile"] == muster and not unit["route"]]
    going = [u for u in free if u not in behind and (len(waiting) >= 3 or u not in waiting)]
    _gather(view, memory, behind, muster)
    if not view.send(going, plan.city):
        memory.not_before["unreachable", plan.city] = view.now + 30 * DAY
        memory.plan = None


def _defend(view: BotView, army: list[UnitView], city: CityView) -> None:
    """The army stays behind the walls, unless it is clearly stronger than the attackers."""
    enemies = [stack for stack in view.intruders if stack["nation"] in view.enemies]
    near = [stack for stack in enemies if distance(stack["tile"], city["id"]) <= 3]
    at_hand = [unit for unit in army if distance(unit["tile"], city["id"]) <= 2]
    if near and force(at_hand) > 1.6 * foreign_force(near):
        view.send([unit for unit in at_hand if unit["doing"] != "attacking"], near[0]["tile"])
        army = [unit for unit in army if unit not in at_hand]
    view.send(army, city["id"])


def _gather(view: BotView, memory: Memory, units: list[UnitView], muster: Tile) -> None:
    """Sends units to the rally point. Units with no route there dig in, and try again later."""
    stacks: dict[Tile, list[UnitView]] = {}
    for unit in units:
        stacks.setdefault(unit["tile"], []).append(unit)
    for tile, stack in stacks.items():
        if memory.may(("stranded", tile), view.now) and not view.send(stack, muster):
            memory.not_before["stranded", tile] = view.now + 8 * DAY
            view.attempt("dig_trenches", unit_ids=[unit["id"] for unit in stack])


def _pillage(view: BotView, army: list[UnitView]) -> None:
    if view.enemies:
        ids = [
            unit["id"]
            for unit in army
            if (tile := view.tile(unit["tile"]))
            and tile.get("owner") in view.enemies
            and "pillaged" not in tile
        ]
        if ids:
            view.attempt("pillage", unit_ids=ids)


def _use_the_bomb(view: BotView, memory: Memory) -> None:
    """The bot bombs only a nation that its people already hate."""
    plan = memory.plan
    if plan and view.own["uranium"] >= 100 and view.opinion(plan.enemy) < -20:
        view.attempt("nuclear_strike", city_id=plan.city)
