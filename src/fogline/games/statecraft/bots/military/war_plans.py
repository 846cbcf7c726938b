"""Which city to attack, and telling the allies so."""

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.memory import Memory, Plan
from fogline.games.statecraft.bots.military import estimates
from fogline.games.statecraft.intelligence import set_phrases
from fogline.games.statecraft.tables import DAY
from fogline.games.statecraft.views.view_types import TownView
from fogline.games.statecraft.world.hexes import Tile, distance
from fogline.games.statecraft.world.names import nation_name

FURTHEST_WAR = 16
LONGEST_DETOUR = 2
STRIKING_DISTANCE = 3
STORMING_PARTY = 4
STALE_PLAN = 30 * DAY
PREPARATION = 8 * DAY
"""The time between planning a war and declaring it, so that the victim can find out and
negotiate."""


def review(view: BotView, memory: Memory) -> None:
    _track_wars(view, memory)
    _review_plan(view, memory)
    if memory.at_most_every(15 * DAY, "dispatch", view.now):
        _announce_plans(view, memory)


def declare(view: BotView, enemy: Seat) -> bool:
    if not view.attempt("declare_war", nation=enemy):
        return False
    wronged = view.opinion(enemy) < 0
    reason = "has wronged us for the last time" if wronged else "holds land that should be ours"
    view.attempt("say", text=f"{nation_name(enemy)} {reason}.")
    return True


def rival(view: BotView, memory: Memory) -> Seat | None:
    """The nation that the bot's spies and propaganda target."""
    if (dupe := stance.nation_to_betray(view, memory)) is not None:
        return dupe
    if memory.plan:
        return memory.plan.enemy
    if memory.warned_by is not None and stance.may_spy_on(view, memory, memory.warned_by):
        return memory.warned_by
    towns = towns_open_to_spies(view, memory)
    town = min(towns, key=lambda town: _target_cost(view, memory, town), default=None)
    return town["nation"] if town else None


def is_about_to_storm(view: BotView, memory: Memory, city: Tile) -> bool:
    plan = memory.plan
    if plan is None or plan.city != city or not plan.launched_with:
        return False
    near = sum(distance(unit["tile"], city) <= STRIKING_DISTANCE for unit in view.soldiers)
    return near >= STORMING_PARTY


def towns_open_to_spies(view: BotView, memory: Memory) -> list[TownView]:
    nations = [other for other in view.others if stance.may_spy_on(view, memory, other)]
    return [town for town in view.rival_towns if town["nation"] in nations]


def alternatives(view: BotView, memory: Memory, plan: Plan) -> list[Tile]:
    """The enemy's other cities, nearest first. Distant ones are skipped, because a long march would
    leave the bot's own cities undefended."""
    cities = [town["id"] for town in _targets(view, memory, [plan.enemy])]
    furthest = min(map(view.gap, cities), default=0) + LONGEST_DETOUR
    return sorted((c for c in cities if c != plan.city and view.gap(c) <= furthest), key=view.gap)


def _targets(view: BotView, memory: Memory, nations: list[Seat]) -> list[TownView]:
    """The cities of these nations that the bot's army could attack."""
    return [
        town
        for town in view.rival_towns
        if town["nation"] in nations
        and not (memory.strategy.gentle and town["capital"])
        and memory.may(("unreachable", town["id"]), view.now)
        and (memory.strategy.rushes or view.gap(town["id"]) <= FURTHEST_WAR)
    ]


def _track_wars(view: BotView, memory: Memory) -> None:
    for other in memory.wars_since.keys() - set(view.enemies):
        memory.not_before["war", other] = view.now + 25 * DAY
        if memory.plan and memory.plan.enemy == other:
            memory.plan = None
    memory.wars_since = {other: memory.wars_since.get(other, view.now) for other in view.enemies}


def _review_plan(view: BotView, memory: Memory) -> None:
    if plan := memory.plan:
        held = any(t["id"] == plan.city and t["nation"] == plan.enemy for t in view.rival_towns)
        distracted = bool(view.enemies) and plan.enemy not in view.enemies
        dropped = stance.calls_off(view, memory, plan.enemy)
        if held and not distracted and not dropped and view.now - plan.made < STALE_PLAN:
            _turn_to_a_weaker_city(view, memory, plan)
            return
        memory.plan = None
    if memory.strategy.first_war is None:
        return
    ready = view.progress >= memory.strategy.first_war * (1 + 2 * memory.patience)
    ready = ready and view.days_left > 15
    fair_game = [other for other in view.others if _is_valid_target(view, memory, other, ready)]
    if towns := _targets(view, memory, fair_game):
        rushing = memory.strategy.is_rushing(view.progress)
        if rushing:
            towns = [town for town in towns if town["capital"]] or towns
        town = min(towns, key=lambda town: _target_cost(view, memory, town))
        # A promise to join a war has its own date.
        urgent = rushing or view.enemies or stance.owed_war(view, memory) == town["nation"]
        opens = view.now if urgent else view.now + PREPARATION
        memory.plan = Plan(town["nation"], town["id"], view.now, opens)
        memory.announce_plans_soon()


def _turn_to_a_weaker_city(view: BotView, memory: Memory, plan: Plan) -> None:
    """Switches target if reports show that the planned city is too strong and another is not."""
    if plan.launched_with or not estimates.is_too_strong(view, memory, plan.city):
        return
    # If that army is about to attack, marching round it would only trade one city for another.
    if memory.warned_by == plan.enemy and estimates.holds_an_army(view, memory, plan.city):
        return
    for city in alternatives(view, memory, plan):
        if city in memory.city_reports and not estimates.is_too_strong(view, memory, city):
            plan.city = city
            memory.announce_plans_soon()
            return


def _is_valid_target(view: BotView, memory: Memory, nation: Seat, ready: bool) -> bool:
    if view.enemies:
        return nation in view.enemies
    if stance.spares(view, memory, nation):
        return False
    provoked = stance.is_provoked(view, memory, nation)
    return (ready or provoked) and memory.may(("war", nation), view.now)


def _target_cost(view: BotView, memory: Memory, town: TownView) -> float:
    """A target's cost, in tiles of marching. It is lower for a capital, a disliked nation, or one
    whose army is small or busy. It is higher for a nation that plans to attack the bot, or a city
    reported to be strong."""
    nation = town["nation"]
    temptation = 2 * town["capital"] + stance.hostility(view, memory, nation)
    temptation += 3 * estimates.is_busy_elsewhere(view, memory, nation)
    temptation += 3 * estimates.is_outnumbered(view, memory, nation)
    temptation -= 5 * (nation == memory.warned_by)
    temptation -= 3 * estimates.is_too_strong(view, memory, town["id"])
    return view.gap(town["id"]) - temptation


def _announce_plans(view: BotView, memory: Memory) -> None:
    """Sends the bot's true war plan to each ally, or to its own staff if it has no ally."""
    plan = memory.plan
    aim = set_phrases.war_plan(plan.enemy, plan.city) if plan else set_phrases.NO_WAR_PLAN
    text = f"{aim} {set_phrases.army(len(view.soldiers), len(view.cities))}"
    for reader in view.allies or [view.seat]:
        view.attempt("say", text=text, to=reader)
