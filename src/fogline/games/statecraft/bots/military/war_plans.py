"""Which city to attack, and telling the allies so."""

from fogline.core import Seat
from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.memory import Memory, Plan
from fogline.games.statecraft.bots.military import estimates
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.intelligence import cables
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.views.shapes import TownView
from fogline.games.statecraft.world.hexes import Tile, distance
from fogline.games.statecraft.world.names import nation_name

FURTHEST_WAR = 16
LONGEST_DETOUR = 2
STRIKING_DISTANCE = 3
STORMING_PARTY = 4
STALE_PLAN = 30 * DAY
PREPARATION = 8 * DAY
"""From a plan to the declaration. It gives the victim time to learn of it, and to bargain."""


def review(here: Situation, memory: Memory) -> None:
    _track_wars(here, memory)
    _review_plan(here, memory)
    if memory.once_in(15 * DAY, "dispatch", here.now):
        _tell_plans(here, memory)


def declare(here: Situation, enemy: Seat) -> bool:
    if not here.attempt("declare_war", nation=enemy):
        return False
    wronged = here.opinion(enemy) < 0
    reason = "has wronged us for the last time" if wronged else "holds land that should be ours"
    here.attempt("say", text=f"{nation_name(enemy)} {reason}.")
    return True


def rival(here: Situation, memory: Memory) -> Seat | None:
    """The nation that its spies and smears are aimed at."""
    if (dupe := stance.next_dupe(here, memory)) is not None:
        return dupe
    if memory.plan:
        return memory.plan.enemy
    if memory.warned_by is not None and stance.may_spy_on(here, memory, memory.warned_by):
        return memory.warned_by
    towns = towns_open_to_spies(here, memory)
    town = min(towns, key=lambda town: _reluctance(here, memory, town), default=None)
    return town["nation"] if town else None


def is_about_to_storm(here: Situation, memory: Memory, city: Tile) -> bool:
    plan = memory.plan
    if plan is None or plan.city != city or not plan.launched_with:
        return False
    near = sum(distance(unit["tile"], city) <= STRIKING_DISTANCE for unit in here.soldiers)
    return near >= STORMING_PARTY


def towns_open_to_spies(here: Situation, memory: Memory) -> list[TownView]:
    nations = [other for other in here.others if stance.may_spy_on(here, memory, other)]
    return [town for town in here.rival_towns if town["nation"] in nations]


def alternatives(here: Situation, memory: Memory, plan: Plan) -> list[Tile]:
    """The enemy's other cities, nearest first. A longer march would leave the realm open."""
    cities = [town["id"] for town in _targets(here, memory, [plan.enemy])]
    furthest = min(map(here.gap, cities), default=0) + LONGEST_DETOUR
    return sorted((c for c in cities if c != plan.city and here.gap(c) <= furthest), key=here.gap)


def _targets(here: Situation, memory: Memory, nations: list[Seat]) -> list[TownView]:
    """Those nations' cities that its army could march on."""
    return [
        town
        for town in here.rival_towns
        if town["nation"] in nations
        and not (memory.strategy.gentle and town["capital"])
        and memory.may(("unreachable", town["id"]), here.now)
        and (memory.strategy.rushes or here.gap(town["id"]) <= FURTHEST_WAR)
    ]


def _track_wars(here: Situation, memory: Memory) -> None:
    for other in memory.wars_since.keys() - set(here.enemies):
        memory.not_before["war", other] = here.now + 25 * DAY
        if memory.plan and memory.plan.enemy == other:
            memory.plan = None
    memory.wars_since = {other: memory.wars_since.get(other, here.now) for other in here.enemies}


def _review_plan(here: Situation, memory: Memory) -> None:
    if plan := memory.plan:
        held = any(t["id"] == plan.city and t["nation"] == plan.enemy for t in here.rival_towns)
        distracted = bool(here.enemies) and plan.enemy not in here.enemies
        dropped = stance.calls_off(here, memory, plan.enemy)
        if held and not distracted and not dropped and here.now - plan.made < STALE_PLAN:
            _turn_to_a_weaker_city(here, memory, plan)
            return
        memory.plan = None
    if memory.strategy.first_war is None:
        return
    ready = here.progress >= memory.strategy.first_war * (1 + 2 * memory.patience)
    ready = ready and here.days_left > 15
    fair_game = [other for other in here.others if _is_fair_game(here, memory, other, ready)]
    if towns := _targets(here, memory, fair_game):
        rushing = memory.strategy.is_rushing(here.progress)
        if rushing:
            towns = [town for town in towns if town["capital"]] or towns
        town = min(towns, key=lambda town: _reluctance(here, memory, town))
        # A promise to join a war has its own date.
        urgent = rushing or here.enemies or stance.owed_war(here, memory) == town["nation"]
        opens = here.now if urgent else here.now + PREPARATION
        memory.plan = Plan(town["nation"], town["id"], here.now, opens)
        memory.announce_plans_soon()


def _turn_to_a_weaker_city(here: Situation, memory: Memory, plan: Plan) -> None:
    """Reports have found the enemy's army in the chosen city, and another without it."""
    if plan.launched_with or not estimates.is_too_strong(here, memory, plan.city):
        return
    # If that army is about to attack, marching round it would only trade one city for another.
    if memory.warned_by == plan.enemy and estimates.holds_an_army(here, memory, plan.city):
        return
    for city in alternatives(here, memory, plan):
        if city in memory.city_reports and not estimates.is_too_strong(here, memory, city):
            plan.city = city
            memory.announce_plans_soon()
            return


def _is_fair_game(here: Situation, memory: Memory, nation: Seat, ready: bool) -> bool:
    if here.enemies:
        return nation in here.enemies
    if stance.spares(here, memory, nation):
        return False
    provoked = stance.is_provoked(here, memory, nation)
    return (ready or provoked) and memory.may(("war", nation), here.now)


def _reluctance(here: Situation, memory: Memory, town: TownView) -> float:
    """In tiles. Near cities tempt it, as do those of a nation that it is hostile to or whose army
    is small or bound elsewhere. A nation that is massing against it puts it off, and so does a
    city that is reported to be strong."""
    nation = town["nation"]
    temptation = 2 * town["capital"] + stance.hostility(here, memory, nation)
    temptation += 3 * estimates.is_busy_elsewhere(here, memory, nation)
    temptation += 3 * estimates.is_outnumbered(here, memory, nation)
    temptation -= 5 * (nation == memory.warned_by)
    temptation -= 3 * estimates.is_too_strong(here, memory, town["id"])
    return here.gap(town["id"]) - temptation


def _tell_plans(here: Situation, memory: Memory) -> None:
    """It sends its true plan to each ally, or to its own staff if it has no ally."""
    plan = memory.plan
    aim = cables.war_plan(plan.enemy, plan.city) if plan else cables.NO_WAR_PLAN
    text = f"{aim} {cables.army(len(here.soldiers), len(here.cities))}"
    for reader in here.allies or [here.seat]:
        here.attempt("say", text=text, to=reader)
