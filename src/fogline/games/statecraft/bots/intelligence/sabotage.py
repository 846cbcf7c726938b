"""Whom the bot sabotages, where and when.

Being blamed costs it pacts, and harming one rival helps the other rivals equally. So it raids only
a nation that it has a reason to weaken, and reserves one spy for the city that it is attacking.
"""

from fogline.core import Seat
from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.memory import Memory, Mission, Task
from fogline.games.statecraft.bots.military import estimates, war_plans
from fogline.games.statecraft.tables import DAY, FEATURES, TERRAIN
from fogline.games.statecraft.views.view_types import TownView, UnitView
from fogline.games.statecraft.world.hexes import Tile, distance

OPERATIONS = ("raid", "cut_supplies")
MOST_RAIDERS = 2
BETWEEN_RAIDS = 4 * DAY
"""More frequent raids would flood a human opponent with alerts."""


def sieges(view: BotView, memory: Memory) -> list[Task]:
    plan = memory.plan
    if plan is None or not memory.strategy.uses_sabotage or memory.strategy.gentle:
        return []
    wanted = stance.may_spy_on(view, memory, plan.enemy) and not _is_cut_off(view, plan.city)
    return [Task("cut_supplies", plan.city, 1)] if wanted else []


def raiders(view: BotView, memory: Memory) -> int:
    """How many spies it wants for raids."""
    return min(MOST_RAIDERS, 1 + len(view.cities) // 5) if _towns_to_raid(view, memory) else 0


def best_raid(view: BotView, memory: Memory, spy: UnitView) -> Mission | None:
    """The raid with the best ratio of the tile's population to the walking distance."""
    taken = {mission.post for mission in memory.missions.values()}
    best, most = None, 0.0
    for town in _towns_to_raid(view, memory):
        for post in view.grid.around[town["id"]]:
            steps = distance(post, spy["tile"])
            mended = memory.may(("sabotaged", post), view.now + 9 * steps)
            if post in taken or not mended or not memory.may(("no way to", post), view.now):
                continue
            tile = view.tile(post)
            room = TERRAIN[tile["terrain"]].room if tile else 3
            if tile and "feature" in tile:
                room *= FEATURES[tile["feature"]].room + 0.3
            worth = room * (town["size"] + town["capital"]) / (6 + steps)
            if worth > most:
                best, most = Mission("raid", post, town["id"]), worth
    return best


def is_due(view: BotView, memory: Memory, mission: Mission) -> bool:
    """Whether a spy who has reached the post should strike now."""
    if mission.operation == "cut_supplies":
        return war_plans.is_about_to_storm(view, memory, mission.city)
    return memory.at_most_every(
        BETWEEN_RAIDS * (4 if memory.strategy.gentle else 1), "raid", view.now
    )


def carry_out(view: BotView, memory: Memory, post: Tile, victim: Seat, team: list[int]) -> None:
    tile = view.tile(post)
    if tile and tile.get("owner") == victim and victim in view.others:
        memory.not_before["sabotaged", post] = view.now + 7 * DAY
        if "sabotaged" not in tile:
            view.attempt("sabotage", unit_ids=team, frame=_scapegoat(view, victim))


def _towns_to_raid(view: BotView, memory: Memory) -> list[TownView]:
    victim = war_plans.rival(view, memory) if memory.strategy.uses_sabotage else None
    if victim is None or not _is_worth_the_blame(view, memory, victim):
        return []
    return [town for town in view.rival_towns if town["nation"] == victim]


def _is_worth_the_blame(view: BotView, memory: Memory, nation: Seat) -> bool:
    if view.others == [nation] or nation in (*view.enemies, stance.nation_to_betray(view, memory)):
        return True
    # Against a victim without counter-intelligence, a false flag is likelier than being identified.
    marked = nation == stance.leader(view) or (memory.plan and memory.plan.enemy == nation)
    return bool(marked) and not estimates.is_defended(view, memory, nation)


def _is_cut_off(view: BotView, city: Tile) -> bool:
    return any("sabotaged" in (view.tile(tile) or ()) for tile in view.grid.around[city])


def _scapegoat(view: BotView, victim: Seat) -> Seat | None:
    """The nation to frame. The bot prefers an ally of the victim, and never frames its own ally."""
    relations = view.relations_of(victim)
    third = [other for other in view.others if other != victim and other not in view.allies]
    return min(third, key=lambda n: (relations[n] != "alliance", view.opinion(n)), default=None)
