"""Which reports the bot wants, and when a spy who is in place should make one.

A garrison changes within days, so a spy waits beside the city until the answer would be acted on.
"""

from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.memory import Memory, Mission, Task
from fogline.games.statecraft.bots.military import estimates, war_plans
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.hexes import Tile

FULL_TEAM = 3
BETWEEN_INTERCEPTS = 8 * DAY
BETWEEN_INTERCEPTS_AT_WAR = 5 * DAY
BETWEEN_CITY_REPORTS = 4 * DAY
FIRST_INTERCEPT = 0.28
"""How far into the match it starts to listen, which is shortly before the first wars."""
CAPITALS_TAPPED = 2


def inquiries(here: Situation, memory: Memory) -> list[Task]:
    """The most urgent first."""
    if not memory.strategy.uses_reports:
        return []
    return [
        *(
            Task("spy_city", city, _team(here, memory, city))
            for city in _cities_to_watch(here, memory)
        ),
        *(Task("spy_comms", city, 1) for city in _capitals_to_tap(here, memory)),
    ]


def is_due(here: Situation, memory: Memory, mission: Mission, present: int) -> bool:
    """Whether the spies who have reached the post should report now."""
    if mission.operation == "spy_comms":
        at_war = here.scene["towns"][str(mission.city)]["nation"] in here.enemies
        pause = BETWEEN_INTERCEPTS_AT_WAR if at_war else BETWEEN_INTERCEPTS
        return memory.once_in(pause, ("intercept", mission.city), here.now)
    plan, age = memory.plan, estimates.report_age(here, memory, mission.city)
    if plan is None:
        return False
    complete = present >= _team(here, memory, mission.city)
    if plan.launched_with:
        wanted_again = complete and age >= 2 * DAY
        first = mission.city not in memory.city_reports
        return war_plans.is_about_to_storm(here, memory, mission.city) and (first or wanted_again)
    could_strike = memory.field_force >= 2 * estimates.LEAST_FORCE and here.now >= plan.opens - DAY
    matters = mission.city == plan.city or estimates.is_too_strong(here, memory, plan.city)
    return could_strike and matters and complete and age >= BETWEEN_CITY_REPORTS


def _team(here: Situation, memory: Memory, city: Tile) -> int:
    owner = here.scene["towns"][str(city)]["nation"]
    return FULL_TEAM if estimates.is_defended(here, memory, owner) else 1


def _cities_to_watch(here: Situation, memory: Memory) -> list[Tile]:
    """The city that it means to attack, and the one that it would attack instead or next."""
    plan = memory.plan
    if plan is None or not stance.may_spy_on(here, memory, plan.enemy):
        return []
    return [plan.city, *war_plans.alternatives(here, memory, plan)[:1]]


def _capitals_to_tap(here: Situation, memory: Memory) -> list[Tile]:
    """Those of its enemies and nearest neighbours. A spy sets out in time to arrive when due."""
    if here.progress < FIRST_INTERCEPT:
        return []
    towns = war_plans.towns_open_to_spies(here, memory)
    towns.sort(key=lambda town: (town["nation"] not in here.enemies, here.gap(town["id"])))
    feared = list(dict.fromkeys(town["nation"] for town in towns))[:CAPITALS_TAPPED]
    capitals = {town["nation"]: town["id"] for town in reversed(towns) if town["capital"]}
    return [
        city
        for nation in feared
        if (city := capitals.get(nation)) is not None
        and memory.may(("intercept", city), here.now + DAY + 10 * here.gap(city))
    ]
