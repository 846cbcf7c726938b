"""Spies: training them, sending them to their posts, and using them there."""

from collections.abc import Iterator

from fogline.games.statecraft.bots.diplomacy import stance
from fogline.games.statecraft.bots.intelligence import sabotage, scouting
from fogline.games.statecraft.bots.memory import Memory, Mission, Purchase, Task
from fogline.games.statecraft.bots.military import war_plans
from fogline.games.statecraft.bots.situation import Situation
from fogline.games.statecraft.tables import DAY, UNITS, Hour
from fogline.games.statecraft.views.shapes import UnitView
from fogline.games.statecraft.world.hexes import Tile, distance


def run_spies(here: Situation, memory: Memory) -> None:
    spies = here.units["spy"]
    memory.missions = {
        s["id"]: memory.missions[s["id"]] for s in spies if s["id"] in memory.missions
    }
    unemployed = any(spy["id"] not in memory.missions and not spy["route"] for spy in spies)
    reviewing = bool(spies) and here.now >= memory.next_review
    just_sent = _staff_tasks(here, memory) if unemployed or reviewing else set()
    arrived: dict[Mission, list[int]] = {}
    for spy in spies:
        mission = memory.missions.get(spy["id"])
        if spy["route"] or spy["id"] in just_sent:
            continue
        if mission and mission.post == spy["tile"]:
            arrived.setdefault(mission, []).append(spy["id"])
        elif memory.once_in(12, ("brief", spy["id"]), here.now):
            _dispatch(here, memory, spy)
    for mission, team in arrived.items():
        if mission.operation in sabotage.OPERATIONS:
            ready = sabotage.is_due(here, memory, mission)
        else:
            ready = scouting.is_due(here, memory, mission, len(team))
        if ready:
            _carry_out(here, memory, mission, team)


def appointments(here: Situation, memory: Memory) -> list[Hour]:
    """When a spy is trained, or arrives with work that should not wait for the next review."""
    arrivals = [
        spy["route"]["times"][-1]
        for spy in here.units["spy"]
        if spy["route"]
        and (mission := memory.missions.get(spy["id"]))
        and _is_urgent(memory, mission, spy["route"]["times"][-1])
    ]
    recruits = [
        job["done"] for city in here.cities for job in city["queue"] if job["item"] == "spy"
    ]
    return [hour for hour in (*arrivals, *recruits) if hour > here.now]


def purchases(here: Situation, memory: Memory) -> Iterator[Purchase]:
    if "intelligence_agencies" not in here.known or here.days_left <= 6:
        return
    wanted = sum(task.team for task in _tasks(here, memory)) + sabotage.raiders(here, memory)
    # One spy is always wanted, to find the rivals' cities.
    lacking = max(1, wanted) - here.count("spy")
    if lacking > 0 and here.can_keep("spy"):
        enemy = war_plans.rival(here, memory)
        towns = [town["id"] for town in here.rival_towns if town["nation"] == enemy]
        front = min(towns, key=lambda t: distance(t, here.home["id"]), default=here.far_side)
        cities = here.cities_by_distance(front)[:4]
        yield from [Purchase(35, "spy", UNITS["spy"].cost, cities)] * min(2, lacking)


def _tasks(here: Situation, memory: Memory) -> list[Task]:
    """The most urgent first."""
    return [*scouting.inquiries(here, memory), *sabotage.sieges(here, memory)]


def _is_urgent(memory: Memory, mission: Mission, arrival: Hour) -> bool:
    if mission.operation == "raid":
        return memory.may("raid", arrival)
    return memory.plan is not None and memory.plan.city == mission.city


def _staff_tasks(here: Situation, memory: Memory) -> set[int]:
    """Give each task the nearest spies who are on no other. Returns those who were sent."""
    tasks = _tasks(here, memory)
    wanted = {(task.operation, task.city) for task in tasks}
    memory.missions = {
        spy: mission
        for spy, mission in memory.missions.items()
        if mission.operation == "raid" or (mission.operation, mission.city) in wanted
    }
    free = [
        spy
        for spy in here.units["spy"]
        if spy["id"] not in memory.missions or memory.missions[spy["id"]].operation == "raid"
    ]
    sent = set()
    for operation, city, team in tasks:
        staffed = [
            m for m in memory.missions.values() if (m.operation, m.city) == (operation, city)
        ]
        free.sort(key=lambda spy: distance(spy["tile"], city))
        for spy in free[: max(0, team - len(staffed))]:
            post = staffed[0].post if staffed else _post_beside(here, memory, spy, city)
            if post is None or not _send(here, memory, spy, Mission(operation, post, city)):
                break
            staffed.append(memory.missions[spy["id"]])
            free.remove(spy)
            sent.add(spy["id"])
    return sent


def _dispatch(here: Situation, memory: Memory, spy: UnitView) -> None:
    """A spy whom no task needs goes on a raid, or else explores."""
    memory.missions.pop(spy["id"], None)
    if mission := sabotage.best_raid(here, memory, spy):
        _send(here, memory, spy, mission)
    else:
        _search(here, memory, spy)


def _send(here: Situation, memory: Memory, spy: UnitView, mission: Mission) -> bool:
    if not here.send([spy], mission.post):
        memory.not_before["no way to", mission.post] = here.now + 30 * DAY
        return False
    memory.missions[spy["id"]] = mission
    return True


def _search(here: Situation, memory: Memory, spy: UnitView) -> None:
    unexplored = here.tile(here.far_side) is None and memory.once_in(5 * DAY, "search", here.now)
    if not (unexplored and here.send([spy], here.far_side)):
        here.attempt("explore", unit_ids=[spy["id"]])


def _post_beside(here: Situation, memory: Memory, spy: UnitView, city: Tile) -> Tile | None:
    posts = [
        post
        for post in here.grid.around[city]
        if ((tile := here.tile(post)) is None or tile["terrain"] != "sea")
        and memory.may(("no way to", post), here.now)
    ]
    return min(posts, key=lambda post: distance(post, spy["tile"]), default=None)


def _carry_out(here: Situation, memory: Memory, mission: Mission, team: list[int]) -> None:
    for spy in team:
        del memory.missions[spy]
    town = here.scene["towns"].get(str(mission.city))
    if town is None or not stance.may_spy_on(here, memory, town["nation"]):
        return
    if mission.operation in sabotage.OPERATIONS:
        sabotage.carry_out(here, memory, mission.post, town["nation"], team)
    else:
        here.attempt(mission.operation, unit_ids=team, city_id=mission.city)
        # This turn's view does not hold the report yet.
        memory.next_review = here.now + 1
