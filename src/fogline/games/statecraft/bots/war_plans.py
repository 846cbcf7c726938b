"""Which city to attack, and telling the allies so."""

from fogline.core import Seat
from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.memory import Memory, Plan
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.intelligence import cables
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.views.shapes import TownView
from fogline.games.statecraft.world.hexes import distance
from fogline.games.statecraft.world.names import nation_name

FURTHEST_WAR = 16
STALE_PLAN = 30 * DAY


def review(here: Situation, memory: Memory) -> None:
    _keep_count_of_wars(here, memory)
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
    """The nation that it most wishes ill."""
    if memory.plan:
        return memory.plan.enemy
    towns = [t for t in here.rival_towns if stance.may_spy_on(here, memory, t["nation"])]
    town = min(towns, key=lambda town: _reluctance(here, memory, town), default=None)
    return town["nation"] if town else None


def _keep_count_of_wars(here: Situation, memory: Memory) -> None:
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
            return
        memory.plan = None
    first_war = memory.strategy.first_war
    if first_war is None:
        return
    ready = here.progress >= first_war * (1 + 2 * memory.patience) and here.days_left > 15
    targets = [
        town
        for town in here.rival_towns
        if _is_fair_game(here, memory, town["nation"], ready)
        and not (memory.strategy.gentle and town["capital"])
        and memory.may(("unreachable", town["id"]), here.now)
        and (not first_war or _gap(here, town) <= FURTHEST_WAR)
    ]
    if targets:
        if memory.strategy.is_rushing(here.progress):
            targets = [town for town in targets if town["capital"]] or targets
        town = min(targets, key=lambda town: _reluctance(here, memory, town))
        memory.plan = Plan(town["nation"], town["id"], here.now)
        memory.not_before.pop("dispatch", None)


def _is_fair_game(here: Situation, memory: Memory, nation: Seat, ready: bool) -> bool:
    if here.enemies:
        return nation in here.enemies
    if stance.spares(here, memory, nation):
        return False
    provoked = stance.is_provoked(here, memory, nation)
    return (ready or provoked) and memory.may(("war", nation), here.now)


def _reluctance(here: Situation, memory: Memory, town: TownView) -> float:
    """In tiles: near cities tempt it, and so do those of nations that it is hostile to."""
    return _gap(here, town) - 2 * town["capital"] - stance.hostility(here, memory, town["nation"])


def _gap(here: Situation, town: TownView) -> int:
    return min(distance(city["id"], town["id"]) for city in here.cities)


def _tell_plans(here: Situation, memory: Memory) -> None:
    """The truth, to each ally, or for want of one to its own staff."""
    plan = memory.plan
    aim = cables.war_plan(plan.enemy, plan.city) if plan else cables.NO_WAR_PLAN
    text = f"{aim} {cables.army(len(here.soldiers), len(here.cities))}"
    for reader in here.allies or [here.seat]:
        here.attempt("say", text=text, to=reader)
