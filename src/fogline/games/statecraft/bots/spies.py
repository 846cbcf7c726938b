"""Spies: what to send where, and what to make of the reports."""

from collections.abc import Iterator

from fogline.core import Seat
from fogline.games.statecraft.bots import war_plans
from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.memory import Memory, Mission, Purchase
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.intelligence import cables
from fogline.games.statecraft.records import Report
from fogline.games.statecraft.tables import DAY, FEATURES, TERRAIN, UNITS, Hour
from fogline.games.statecraft.views.shapes import TownView, UnitView
from fogline.games.statecraft.world.hexes import Tile, distance

MOST_SPIES = 3
FULL_TEAM = 3
BETWEEN_SABOTAGES = 4 * DAY
"""More often would pay, but would bury a person under alerts."""


def run_spies(here: Situation, memory: Memory) -> None:
    for report in here.desk["reports"]:
        if memory.strategy.uses_reports and report["id"] > memory.reports_read:
            _believe(here, memory, report)
    spies = here.units["spy"]
    memory.missions = {
        s["id"]: memory.missions[s["id"]] for s in spies if s["id"] in memory.missions
    }
    arrived: dict[Mission, list[int]] = {}
    for spy in spies:
        mission = memory.missions.get(spy["id"])
        if spy["route"]:
            continue
        if mission and mission.post == spy["tile"]:
            arrived.setdefault(mission, []).append(spy["id"])
        elif memory.once_in(12, ("brief", spy["id"]), here.now):
            _dispatch(here, memory, spy)
    for mission, team in arrived.items():
        if mission.operation == "sabotage":
            pause = BETWEEN_SABOTAGES * (4 if memory.strategy.gentle else 1)
            ready = memory.once_in(pause, "sabotage", here.now)
        else:
            ready = len(team) >= mission.team or memory.may(("wait", mission), here.now)
        if ready:
            _carry_out(here, memory, mission, team)


def appointments(here: Situation) -> list[Hour]:
    """When a spy arrives or is trained. The game would tell of it only at the next review."""
    arrivals = [spy["route"]["times"][-1] for spy in here.units["spy"] if spy["route"]]
    recruits = [
        job["done"] for city in here.cities for job in city["queue"] if job["item"] == "spy"
    ]
    return [hour for hour in (*arrivals, *recruits) if hour > here.now]


def purchases(here: Situation, memory: Memory) -> Iterator[Purchase]:
    if "intelligence_agencies" in here.known and here.days_left > 6:
        wanted = min(MOST_SPIES, 1 + len(here.cities) // 3) if here.rival_towns else 1
        if here.count("spy") < wanted and here.can_keep("spy"):
            enemy = war_plans.rival(here, memory)
            towns = [town["id"] for town in here.rival_towns if town["nation"] == enemy]
            front = min(towns, key=lambda t: distance(t, here.home["id"]), default=here.far_side)
            yield Purchase(35, "spy", UNITS["spy"].cost, here.cities_by_distance(front)[:4])


def _believe(here: Situation, memory: Memory, report: Report) -> None:
    """City reports are read by the general. An intercept tells of armies and of plans."""
    memory.reports_read = report["id"]
    for message in report.get("messages", ()):
        if (soldiers := cables.soldiers_told(message["said"])) is not None:
            memory.armies[message["sender"]] = soldiers
            memory.warned_of = None
        plan = cables.war_plan_told(message["said"])
        if plan and plan.victim == here.seat:
            named = [city["id"] for city in here.cities if city["name"] == plan.city_name]
            memory.warned_of = named[0] if named else here.home["id"]


def _dispatch(here: Situation, memory: Memory, spy: UnitView) -> None:
    memory.missions.pop(spy["id"], None)
    enemy = war_plans.rival(here, memory)
    towns = [town for town in here.rival_towns if town["nation"] == enemy]
    mission = _inquiry(here, memory, spy, towns) if memory.strategy.uses_reports else None
    if mission is None and memory.strategy.uses_sabotage:
        mission = _best_sabotage(here, memory, spy, towns)
    if mission is None:
        _search(here, memory, spy)
    elif here.send([spy], mission.post):
        memory.missions[spy["id"]] = mission
    else:
        memory.not_before["post", mission.post] = here.now + 30 * DAY


def _search(here: Situation, memory: Memory, spy: UnitView) -> None:
    unexplored = here.tile(here.far_side) is None and memory.once_in(5 * DAY, "search", here.now)
    if not (unexplored and here.send([spy], here.far_side)):
        here.attempt("explore", unit_ids=[spy["id"]])


def _inquiry(
    here: Situation, memory: Memory, spy: UnitView, towns: list[TownView]
) -> Mission | None:
    """A report before an attack, and now and then an intercept."""
    assigned = list(memory.missions.values())
    for mission in assigned:
        if assigned.count(mission) < mission.team:
            return mission
    plan = memory.plan
    if plan and not plan.launched_with and memory.once_in(18 * DAY, ("case", plan.city), here.now):
        # It expects of others the defences that it has itself.
        team = FULL_TEAM if "counter_intelligence" in here.known else 1
        if post := _post_beside(here, memory, spy, plan.city):
            mission = Mission("spy_city", post, plan.city, team)
            memory.not_before["wait", mission] = here.now + 10 * DAY * (team > 1)
            return mission
    for town in towns:
        post = _post_beside(here, memory, spy, town["id"]) if town["capital"] else None
        if post and here.progress > 0.25 and memory.once_in(25 * DAY, "listen", here.now):
            return Mission("spy_comms", post, town["id"])
    return None


def _post_beside(here: Situation, memory: Memory, spy: UnitView, city: Tile) -> Tile | None:
    posts = [
        post
        for post in here.grid.around[city]
        if ((tile := here.tile(post)) is None or tile["terrain"] != "sea")
        and memory.may(("post", post), here.now)
    ]
    return min(posts, key=lambda post: distance(post, spy["tile"]), default=None)


def _best_sabotage(
    here: Situation, memory: Memory, spy: UnitView, towns: list[TownView]
) -> Mission | None:
    """The most crowded tile for the walk that it takes."""
    taken = {mission.post for mission in memory.missions.values()}
    best, most = None, 0.0
    for town in towns:
        for post in here.grid.around[town["id"]]:
            steps = distance(post, spy["tile"])
            if post in taken or not memory.may(("post", post), here.now + 9 * steps):
                continue
            tile = here.tile(post)
            room = TERRAIN[tile["terrain"]].room if tile else 3
            if tile and "feature" in tile:
                room *= FEATURES[tile["feature"]].room + 0.3
            worth = room * (town["size"] + town["capital"]) / (6 + steps)
            if worth > most:
                best, most = Mission("sabotage", post, town["id"]), worth
    return best


def _carry_out(here: Situation, memory: Memory, mission: Mission, team: list[int]) -> None:
    for spy in team:
        del memory.missions[spy]
    tile = here.tile(mission.post)
    owner = tile.get("owner") if tile else None
    town = here.scene["towns"].get(str(mission.city))
    if town is None or not stance.may_spy_on(here, memory, town["nation"]):
        return
    if mission.operation != "sabotage":
        here.attempt(mission.operation, unit_ids=team, city_id=mission.city)
    elif tile and owner == town["nation"] and owner in here.others:
        memory.not_before["post", mission.post] = here.now + 7 * DAY
        if "sabotaged" not in tile:
            here.attempt("sabotage", unit_ids=team, frame=_scapegoat(here, owner))


def _scapegoat(here: Situation, victim: Seat) -> Seat | None:
    """Best of all the victim's own ally, and never the bot's."""
    relations = here.shared["nations"][victim]["relations"]
    third = [other for other in here.others if other != victim and other not in here.allies]
    return min(third, key=lambda n: (relations[n] != "alliance", here.opinion(n)), default=None)
