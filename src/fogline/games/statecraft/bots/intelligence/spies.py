"""Spies: training them, sending them to their posts, and using them there."""

from collections.abc import Iterator

from fogline.games.statecraft.bots.bot_view import BotView
from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.intelligence import sabotage, scouting
from fogline.games.statecraft.bots.memory import Memory, Mission, Purchase, Task
from fogline.games.statecraft.bots.military import war_plans
from fogline.games.statecraft.tables import DAY, UNITS, Hour
from fogline.games.statecraft.views.view_types import UnitView
from fogline.games.statecraft.world.hexes import Tile, distance


def run_spies(view: BotView, memory: Memory) -> None:
    spies = view.units["spy"]
    memory.missions = {
        s["id"]: memory.missions[s["id"]] for s in spies if s["id"] in memory.missions
    }
    unemployed = any(spy["id"] not in memory.missions and not spy["route"] for spy in spies)
    reviewing = bool(spies) and view.now >= memory.next_review
    just_sent = _assign_spies(view, memory) if unemployed or reviewing else set()
    arrived: dict[Mission, list[int]] = {}
    for spy in spies:
        mission = memory.missions.get(spy["id"])
        if spy["route"] or spy["id"] in just_sent:
            continue
        if mission and mission.post == spy["tile"]:
            arrived.setdefault(mission, []).append(spy["id"])
        elif memory.at_most_every(12, ("brief", spy["id"]), view.now):
            _raid_or_explore(view, memory, spy)
    for mission, team in arrived.items():
        if mission.operation in sabotage.OPERATIONS:
            ready = sabotage.is_due(view, memory, mission)
        else:
            ready = scouting.is_due(view, memory, mission, len(team))
        if ready:
            _carry_out(view, memory, mission, team)


def next_events(view: BotView, memory: Memory) -> list[Hour]:
    """The hours at which the bot needs an extra turn, because a spy is trained or reaches an urgent
    post."""
    arrivals = [
        spy["route"]["times"][-1]
        for spy in view.units["spy"]
        if spy["route"]
        and (mission := memory.missions.get(spy["id"]))
        and _is_urgent(memory, mission, spy["route"]["times"][-1])
    ]
    recruits = [
        job["done"] for city in view.cities for job in city["queue"] if job["item"] == "spy"
    ]
    return [hour for hour in (*arrivals, *recruits) if hour > view.now]


def purchases(view: BotView, memory: Memory) -> Iterator[Purchase]:
    if "intelligence_agencies" not in view.known or view.days_left <= 6:
        return
    wanted = sum(task.team for task in _tasks(view, memory)) + sabotage.raiders(view, memory)
    # One spy is always wanted, to find the rivals' cities.
    lacking = max(1, wanted) - view.count("spy")
    if lacking > 0 and view.can_keep("spy"):
        enemy = war_plans.rival(view, memory)
        towns = [town["id"] for town in view.rival_towns if town["nation"] == enemy]
        front = min(towns, key=lambda t: distance(t, view.home["id"]), default=view.far_side)
        cities = view.cities_by_distance(front)[:4]
        yield from [Purchase(35, "spy", UNITS["spy"].cost, cities)] * min(2, lacking)


def _tasks(view: BotView, memory: Memory) -> list[Task]:
    """All the tasks for spies except raids, most urgent first."""
    return [*scouting.inquiries(view, memory), *sabotage.sieges(view, memory)]


def _is_urgent(memory: Memory, mission: Mission, arrival: Hour) -> bool:
    if mission.operation == "raid":
        return memory.may("raid", arrival)
    return memory.plan is not None and memory.plan.city == mission.city


def _assign_spies(view: BotView, memory: Memory) -> set[int]:
    """Assigns the nearest free spies to each task, and returns the ids of the spies sent."""
    tasks = _tasks(view, memory)
    wanted = {(task.operation, task.city) for task in tasks}
    memory.missions = {
        spy: mission
        for spy, mission in memory.missions.items()
        if mission.operation == "raid" or (mission.operation, mission.city) in wanted
    }
    free = [
        spy
        for spy in view.units["spy"]
        if spy["id"] not in memory.missions or memory.missions[spy["id"]].operation == "raid"
    ]
    sent = set()
    for operation, city, team in tasks:
        staffed = [
            m for m in memory.missions.values() if (m.operation, m.city) == (operation, city)
        ]
        free.sort(key=lambda spy: distance(spy["tile"], city))
        for spy in free[: max(0, team - len(staffed))]:
            post = staffed[0].post if staffed else _post_beside(view, memory, spy, city)
            if post is None or not _send(view, memory, spy, Mission(operation, post, city)):
                break
            staffed.append(memory.missions[spy["id"]])
            free.remove(spy)
            sent.add(spy["id"])
    return sent


def _raid_or_explore(view: BotView, memory: Memory, spy: UnitView) -> None:
    """Sends a spy that has no task on a raid, or else to explore."""
    memory.missions.pop(spy["id"], None)
    if mission := sabotage.best_raid(view, memory, spy):
        _send(view, memory, spy, mission)
    else:
        _search(view, memory, spy)


def _send(view: BotView, memory: Memory, spy: UnitView, mission: Mission) -> bool:
    if not view.send([spy], mission.post):
        memory.not_before["no way to", mission.post] = view.now + 30 * DAY
        return False
    memory.missions[spy["id"]] = mission
    return True


def _search(view: BotView, memory: Memory, spy: UnitView) -> None:
    unexplored = view.tile(view.far_side) is None and memory.at_most_every(
        5 * DAY, "search", view.now
    )
    if not (unexplored and view.send([spy], view.far_side)):
        view.attempt("explore", unit_ids=[spy["id"]])


def _post_beside(view: BotView, memory: Memory, spy: UnitView, city: Tile) -> Tile | None:
    posts = [
        post
        for post in view.grid.around[city]
        if ((tile := view.tile(post)) is None or tile["terrain"] != "sea")
        and memory.may(("no way to", post), view.now)
    ]
    return min(posts, key=lambda post: distance(post, spy["tile"]), default=None)


def _carry_out(view: BotView, memory: Memory, mission: Mission, team: list[int]) -> None:
    for spy in team:
        del memory.missions[spy]
    town = view.scene["towns"].get(str(mission.city))
    if town is None or not stance.may_spy_on(view, memory, town["nation"]):
        return
    if mission.operation in sabotage.OPERATIONS:
        sabotage.carry_out(view, memory, mission.post, town["nation"], team)
    else:
        view.attempt(mission.operation, unit_ids=team, city_id=mission.city)
        # This turn's view does not hold the report yet.
        memory.next_review = view.now + 1
