"""Which reports the bot wants, and when its spies should make them.

A garrison changes within days, so a spy waits beside the city until the bot is ready to use the
report.
"""

from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.memory import Memory, Mission, Task
from fogline.games.statecraft.bots.military import estimates, war_plans
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.world.hexes import Tile

FULL_TEAM = 3
BETWEEN_INTERCEPTS = 8 * DAY
BETWEEN_INTERCEPTS_AT_WAR = 5 * DAY
BETWEEN_CITY_REPORTS = 4 * DAY
FIRST_INTERCEPT = 0.28
"""The fraction of the match after which the bot starts intercepting, just before the first wars."""
CAPITALS_TAPPED = 2


def inquiries(view: BotView, memory: Memory) -> list[Task]:
    """The reports that the bot wants, most urgent first."""
    if not memory.strategy.uses_reports:
        return []
    return [
        *(
            Task("spy_city", city, _team(view, memory, city))
            for city in _cities_to_watch(view, memory)
        ),
        *(Task("spy_comms", city, 1) for city in _capitals_to_tap(view, memory)),
    ]


def is_due(view: BotView, memory: Memory, mission: Mission, present: int) -> bool:
    """Whether the spies who have reached the post should report now."""
    if mission.operation == "spy_comms":
        at_war = view.scene["towns"][str(mission.city)]["nation"] in view.enemies
        pause = BETWEEN_INTERCEPTS_AT_WAR if at_war else BETWEEN_INTERCEPTS
        return memory.at_most_every(pause, ("intercept", mission.city), view.now)
    plan, age = memory.plan, estimates.report_age(view, memory, mission.city)
    if plan is None:
        return False
    complete = present >= _team(view, memory, mission.city)
    if plan.launched_with:
        wanted_again = complete and age >= 2 * DAY
        first = mission.city not in memory.city_reports
        return war_plans.is_about_to_storm(view, memory, mission.city) and (first or wanted_again)
    could_strike = memory.field_force >= 2 * estimates.LEAST_FORCE and view.now >= plan.opens - DAY
    matters = mission.city == plan.city or estimates.is_too_strong(view, memory, plan.city)
    return could_strike and matters and complete and age >= BETWEEN_CITY_REPORTS


def _team(view: BotView, memory: Memory, city: Tile) -> int:
    owner = view.scene["towns"][str(city)]["nation"]
    return FULL_TEAM if estimates.is_defended(view, memory, owner) else 1


def _cities_to_watch(view: BotView, memory: Memory) -> list[Tile]:
    """The city that the bot plans to attack, and its next choice."""
    plan = memory.plan
    if plan is None or not stance.may_spy_on(view, memory, plan.enemy):
        return []
    return [plan.city, *war_plans.alternatives(view, memory, plan)[:1]]


def _capitals_to_tap(view: BotView, memory: Memory) -> list[Tile]:
    """The capitals of the bot's enemies and nearest neighbours. Each is listed early enough for a
    spy to arrive when the next intercept is due."""
    if view.progress < FIRST_INTERCEPT:
        return []
    towns = war_plans.towns_open_to_spies(view, memory)
    towns.sort(key=lambda town: (town["nation"] not in view.enemies, view.gap(town["id"])))
    feared = list(dict.fromkeys(town["nation"] for town in towns))[:CAPITALS_TAPPED]
    capitals = {town["nation"]: town["id"] for town in reversed(towns) if town["capital"]}
    return [
        city
        for nation in feared
        if (city := capitals.get(nation)) is not None
        and memory.may(("intercept", city), view.now + DAY + 10 * view.gap(city))
    ]
