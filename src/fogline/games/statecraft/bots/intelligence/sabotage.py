"""Whom the bot sabotages, where and when.

Blame costs pacts, and the harm to one rival helps the others as much as the saboteur. So it raids
only a nation that it has cause to bring down, and keeps one spy for the city that it attacks.
"""

from fogline.core import Seat
from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.memory import Memory, Mission, Task
from fogline.games.statecraft.bots.military import estimates, war_plans
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.tables import DAY, FEATURES, TERRAIN
from fogline.games.statecraft.views.shapes import TownView, UnitView
from fogline.games.statecraft.world.hexes import Tile, distance

OPERATIONS = ("raid", "cut_supplies")
MOST_RAIDERS = 2
BETWEEN_RAIDS = 4 * DAY
"""More often would bury a person under alerts."""


def sieges(here: Situation, memory: Memory) -> list[Task]:
    plan = memory.plan
    if plan is None or not memory.strategy.uses_sabotage or memory.strategy.gentle:
        return []
    wanted = stance.may_spy_on(here, memory, plan.enemy) and not _is_cut_off(here, plan.city)
    return [Task("cut_supplies", plan.city, 1)] if wanted else []


def raiders(here: Situation, memory: Memory) -> int:
    """How many spies it wants for raids."""
    return min(MOST_RAIDERS, 1 + len(here.cities) // 5) if _towns_to_raid(here, memory) else 0


def best_raid(here: Situation, memory: Memory, spy: UnitView) -> Mission | None:
    """The most crowded tile for the walk that it takes."""
    taken = {mission.post for mission in memory.missions.values()}
    best, most = None, 0.0
    for town in _towns_to_raid(here, memory):
        for post in here.grid.around[town["id"]]:
            steps = distance(post, spy["tile"])
            mended = memory.may(("sabotaged", post), here.now + 9 * steps)
            if post in taken or not mended or not memory.may(("no way to", post), here.now):
                continue
            tile = here.tile(post)
            room = TERRAIN[tile["terrain"]].room if tile else 3
            if tile and "feature" in tile:
                room *= FEATURES[tile["feature"]].room + 0.3
            worth = room * (town["size"] + town["capital"]) / (6 + steps)
            if worth > most:
                best, most = Mission("raid", post, town["id"]), worth
    return best


def is_due(here: Situation, memory: Memory, mission: Mission) -> bool:
    """Whether a spy who has reached the post should strike now."""
    if mission.operation == "cut_supplies":
        return war_plans.is_about_to_storm(here, memory, mission.city)
    return memory.once_in(BETWEEN_RAIDS * (4 if memory.strategy.gentle else 1), "raid", here.now)


def carry_out(here: Situation, memory: Memory, post: Tile, victim: Seat, team: list[int]) -> None:
    tile = here.tile(post)
    if tile and tile.get("owner") == victim and victim in here.others:
        memory.not_before["sabotaged", post] = here.now + 7 * DAY
        if "sabotaged" not in tile:
            here.attempt("sabotage", unit_ids=team, frame=_scapegoat(here, victim))


def _towns_to_raid(here: Situation, memory: Memory) -> list[TownView]:
    victim = war_plans.rival(here, memory) if memory.strategy.uses_sabotage else None
    if victim is None or not _is_worth_the_blame(here, memory, victim):
        return []
    return [town for town in here.rival_towns if town["nation"] == victim]


def _is_worth_the_blame(here: Situation, memory: Memory, nation: Seat) -> bool:
    if here.others == [nation] or nation in (*here.enemies, stance.next_dupe(here, memory)):
        return True
    # Without counter-intelligence a false flag takes in the victim more often than it fails.
    marked = nation == stance.leader(here) or (memory.plan and memory.plan.enemy == nation)
    return bool(marked) and not estimates.is_defended(here, memory, nation)


def _is_cut_off(here: Situation, city: Tile) -> bool:
    return any("sabotaged" in (here.tile(tile) or ()) for tile in here.grid.around[city])


def _scapegoat(here: Situation, victim: Seat) -> Seat | None:
    """Best of all the victim's own ally, and never the bot's."""
    relations = here.relations_of(victim)
    third = [other for other in here.others if other != victim and other not in here.allies]
    return min(third, key=lambda n: (relations[n] != "alliance", here.opinion(n)), default=None)
